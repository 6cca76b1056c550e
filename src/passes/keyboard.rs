//! Gives keys to the focused widget and to hot keys, and leaves the rest to the game.

use crate::geometry::Point;
use crate::input::{InputEvent, Key, KeyPress};
use crate::tree::{Dismiss, Event, Handle, Tree};

impl Tree {
    pub(super) fn key_down(&mut self, press: KeyPress) {
        (self.input.modifiers, self.input.last_press) = (press.modifiers, None);
        self.input.by_keyboard = true;
        self.note_modifier(press.key, true);
        if let Some(letter) = press.text.filter(char::is_ascii_alphabetic) {
            self.input.caps_lock = letter.is_ascii_uppercase() != press.modifiers.shift;
        } else if press.key == Key::CapsLock && !press.repeat {
            self.input.caps_lock ^= true;
        }
        if self.is_stale(press) || self.take_key(press) {
            // A key that repeats into a field or a popup stops walking the player.
            self.release_key(press.key);
            return;
        }
        if !self.input.game_keys.contains(&press.key) {
            self.input.game_keys.push(press.key);
        }
        self.input.unhandled.push(InputEvent::KeyDown(press));
    }

    /// Whether a letter repeats that was held before a field had the focus, to walk or to open it.
    fn is_stale(&mut self, press: KeyPress) -> bool {
        let (typing, early) = (self.is_typing(), &mut self.input.early_keys);
        if !press.repeat {
            early.retain(|key| *key != press.key);
            early.extend((!typing).then_some(press.key));
        }
        typing && press.text.is_some() && early.contains(&press.key)
    }

    /// Says whether the UI keeps a key.
    fn take_key(&mut self, press: KeyPress) -> bool {
        if press.key == Key::Escape && self.let_go(None) {
            return true;
        }
        let typing = self.is_typing();
        // A widget that was only clicked leaves Space, Enter and the arrows to the game.
        let focus = self
            .input
            .focus
            .filter(|_| typing || self.input.focus_shows || self.top_modal().is_some());
        if focus.is_some_and(|focus| self.bubble(focus, |_, _| Event::Key(press)).is_some()) {
            return true;
        }
        let is_plain = !press.modifiers.control && !press.modifiers.alt;
        let taken = match (press.key, focus) {
            (Key::Hangul, _) if self.input.hangul_keys.contains(&Key::Hangul.into()) => {
                let hangul = self.input.hangul.unwrap_or(false);
                self.set_hangul_mode(hangul == press.repeat);
                true
            }
            (Key::Escape, _) => press.repeat || self.escape(focus),
            (Key::Tab, _) if is_plain => self.tab(press.modifiers.shift),
            (Key::Char(' '), Some(focus))
                if is_plain && !press.repeat && self.carry_by_keyboard(focus) =>
            {
                true
            }
            (Key::Function(10), Some(focus)) if press.modifiers.shift => self.open_menu(focus),
            (Key::Enter | Key::Char(' '), Some(focus)) if is_plain => {
                press.repeat || self.activate(focus)
            }
            (Key::Left, Some(focus)) if !typing => self.step_focus(focus, Point::new(-1, 0)),
            (Key::Right, Some(focus)) if !typing => self.step_focus(focus, Point::new(1, 0)),
            (Key::Up, Some(focus)) => self.step_focus(focus, Point::new(0, -1)),
            (Key::Down, Some(focus)) => self.step_focus(focus, Point::new(0, 1)),
            _ => false,
        };
        let is_quiet = typing && !matches!(press.key, Key::Function(_));
        taken || is_quiet || self.press_hotkey(press) || self.top_modal().is_some()
    }

    fn press_hotkey(&mut self, press: KeyPress) -> bool {
        let answers = |handle: &&Handle| {
            let node = self.nodes.get(**handle).filter(|node| node.is_active());
            node.and_then(|node| node.style.hotkey).is_some_and(|hotkey| press.is(hotkey))
                && self.is_reachable(**handle)
        };
        let Some(&handle) = self.hotkeys.iter().rfind(answers) else { return false };
        if !press.repeat && !self.activate(handle) && self.can_take_focus(handle) {
            self.focus(handle);
        }
        true
    }

    /// Space picks up the payload of the focused widget, or drops what is carried on it.
    fn carry_by_keyboard(&mut self, focus: Handle) -> bool {
        self.let_go(Some((Some(focus), self.rect(focus).center()))) || self.pick_up(focus, true)
    }

    /// Offers Escape to each widget that raises, the frontmost first.
    fn escape_window(&mut self) -> bool {
        let is_window = |handle: &Handle| {
            self.nodes[*handle].tag.traits.raises && self.nodes[*handle].is_active()
        };
        let windows: Vec<_> = self.nodes.subtree(self.top).filter(is_window).collect();
        windows.into_iter().rev().any(|window| self.send(window, &Event::Escape))
    }

    /// Escape closes the top popup, leaves a text field, closes the front window or drops the focus.
    fn escape(&mut self, focus: Option<Handle>) -> bool {
        match self.top_dismissable() {
            Some(popup) => self.edit(popup).close(),
            None if self.top_modal().is_some() => return false,
            None if !self.is_typing() && self.escape_window() => {}
            None if focus.is_some() => self.clear_focus(),
            None => return false,
        }
        true
    }

    /// The highest open floating widget that the player can close.
    pub(super) fn top_dismissable(&self) -> Option<Handle> {
        let reachable =
            self.overlays[self.top_modal().unwrap_or(0)..].iter().map(|floating| floating.handle);
        reachable.rev().find(|handle| {
            self.nodes[*handle].presence.live
                && self.nodes[*handle].overlay().dismiss != Dismiss::Never
        })
    }

    pub(super) fn key_up(&mut self, key: Key) {
        self.note_modifier(key, false);
        self.release_key(key);
    }

    fn release_key(&mut self, key: Key) {
        if self.input.game_keys.contains(&key) {
            self.input.game_keys.retain(|held| *held != key);
            self.input.unhandled.push(InputEvent::KeyUp(key));
        }
    }

    /// A modifier's own event does not always count it as held yet.
    fn note_modifier(&mut self, key: Key, held: bool) {
        match key {
            Key::Shift => self.input.modifiers.shift = held,
            Key::Control => self.input.modifiers.control = held,
            Key::Alt | Key::RightAlt => self.input.modifiers.alt = held,
            _ => {}
        }
    }

    pub(super) fn release_keys(&mut self) {
        self.input.modifiers = Default::default();
        self.input.unhandled.extend(self.input.game_keys.drain(..).map(InputEvent::KeyUp));
        if let Some(focus) = self.input.focus {
            self.send(focus, &Event::Interrupt);
        }
    }
}
