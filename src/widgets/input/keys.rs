//! What each key does in a text field.

use crate::editing::Motion;
use crate::geometry::Point;
use crate::input::{Key, KeyPress, Modifiers};
use crate::tree::Context;
use crate::widgets::input::{Input, InputAction};

impl Input {
    /// Says whether the field took the key.
    pub(super) fn key(&mut self, press: KeyPress, cx: &mut Context<'_, Self>) -> bool {
        self.column = self.column.filter(|_| matches!(press.key, Key::Up | Key::Down | Key::Shift));
        // Shift lingers after a capital or a mark, and a password must get its space all the same.
        let is_for_password = self.password && press.text.is_some();
        if !is_for_password && cx.hangul_keys().iter().any(|shortcut| press.is(*shortcut)) {
            if !press.repeat {
                self.switch_mode(cx);
            }
            return true;
        }
        let Modifiers { shift, control, alt } = press.modifiers;
        // Windows reports AltGr, which types characters, as Ctrl and Alt.
        if let Some(character) = press.text.filter(|_| !control || alt) {
            self.type_character(character, shift, cx);
            return true;
        }
        // Alt and the arrows move the window around the field, where they are not for words.
        if alt && !control && !cfg!(target_os = "macos") {
            return false;
        }
        // Stepping by words would tell where a password's spaces are.
        let (left, right) = match (control || alt && cfg!(target_os = "macos"), self.password) {
            (false, _) => (Motion::Left, Motion::Right),
            (true, false) => (Motion::WordLeft, Motion::WordRight),
            (true, true) => (Motion::Start, Motion::End),
        };
        let is_multiline = self.lines.is_some();
        match press.key {
            Key::Left => self.editor().move_caret(left, shift),
            Key::Right => self.editor().move_caret(right, shift),
            Key::Home if control || !is_multiline => self.editor().move_caret(Motion::Start, shift),
            Key::End if control || !is_multiline => self.editor().move_caret(Motion::End, shift),
            Key::Home => self.jump(Point::new(-(1 << 28), 0), shift, cx),
            Key::End => self.jump(Point::new(1 << 28, 0), shift, cx),
            Key::Up if is_multiline => self.jump(Point::new(0, -1), shift, cx),
            Key::Down if is_multiline => self.jump(Point::new(0, 1), shift, cx),
            Key::Up | Key::Down if self.history > 0 => {
                let line = if press.key == Key::Up {
                    self.submitted.older(self.text.0.text())
                } else {
                    self.submitted.newer()
                };
                line.into_iter().for_each(|line| self.editor().set_text(&line));
            }
            Key::Backspace => self.editor().delete(left),
            Key::Char('x') if control => self.cut(cx),
            Key::Delete if shift => self.cut(cx),
            Key::Delete => self.editor().delete(right),
            Key::Char('c') | Key::Insert if control => drop(self.copy(cx)),
            Key::Char('v') if control => self.paste(cx),
            Key::Insert if shift => self.paste(cx),
            Key::Char('a') if control => self.editor().select_all(),
            Key::Char('z') if control && !shift => self.editor().undo(),
            Key::Char('z' | 'y') if control => self.editor().redo(),
            Key::Enter if is_multiline && !control => self.editor().type_char('\n'),
            Key::Enter if press.repeat => {}
            Key::Enter => self.submit(cx),
            Key::Shift | Key::Control | Key::Alt | Key::RightAlt | Key::CapsLock => return false,
            // Its parent or the tree may have a use for it.
            _ => {
                self.editor().commit();
                cx.repaint();
                return false;
            }
        }
        true
    }

    fn type_character(&mut self, character: char, shift: bool, cx: &Context<'_, Self>) {
        if character.is_ascii_alphabetic() && self.types_hangul(cx) {
            // Shift, and not Caps Lock, makes ㄲ of ㄱ.
            let key =
                if shift { character.to_ascii_uppercase() } else { character.to_ascii_lowercase() };
            self.editor().type_hangul(key);
        } else {
            self.editor().type_char(character);
        }
    }

    /// Moves the caret by pixels across and by lines down, as the text is wrapped on the screen.
    fn jump(&mut self, by: Point, extend: bool, cx: &Context<'_, Self>) {
        let view = cx.view();
        self.set_block(&view);
        let mut from = self.caret_box(&view).center();
        if by.y != 0 {
            from.x = *self.column.get_or_insert(from.x);
        }
        let offset = self.offset_at(from + Point::new(by.x, by.y * self.block.line_pitch()), &view);
        self.editor().place_caret(offset, extend);
    }

    fn copy(&mut self, cx: &mut Context<'_, Self>) -> bool {
        self.editor().commit();
        let selected =
            Some(self.text.0.selected()).filter(|selected| !selected.is_empty() && !self.password);
        selected.map(|selected| cx.clipboard().write(selected)).is_some()
    }

    fn cut(&mut self, cx: &mut Context<'_, Self>) {
        if self.copy(cx) {
            self.editor().delete(Motion::Right);
        }
    }

    fn paste(&mut self, cx: &mut Context<'_, Self>) {
        match cx.clipboard().read() {
            Some(text) => self.editor().paste(&text),
            None => self.editor().commit(),
        }
    }

    fn submit(&mut self, cx: &mut Context<'_, Self>) {
        self.editor().commit();
        self.submitted
            .record(self.text.0.text(), if self.password { 0 } else { self.history as usize });
        cx.emit(InputAction::Submitted(self.text().to_owned()));
        if let Some(button) = cx.follow(&self.submits, "submits") {
            cx.activate(button);
        }
    }
}
