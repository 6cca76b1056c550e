//! `<input>`: a text field that composes Hangul by itself.

mod display;
mod history;
mod keys;

use std::time::Duration;

use smol_str::SmolStr;

use crate::attribute::{Reading, Syntax, Value};
use crate::color::Color;
use crate::draw::Painter;
use crate::editing::{Editor, Rules};
use crate::geometry::{Point, Size};
use crate::input::PointerButton;
use crate::text::{IntoText, Text, TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, Handle, Press, Traits, Tree, View, Widget};
use crate::{Attributes, Keyword};

const NATURAL_WIDTH: i32 = 120;

/// What letter keys type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Keyword)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum InputMode {
    #[default]
    Latin,
    Hangul,
}

/// A text field.
#[derive(Default, Attributes)]
pub struct Input {
    /// What it holds.
    #[attribute]
    text: Typed,
    /// What it shows while it is empty.
    #[attribute]
    placeholder: Text,
    /// Whether it hides what it holds, takes only Latin keys, and cannot be copied from.
    #[attribute]
    password: bool,
    /// The most characters that the player can put in, the one being composed included.
    #[attribute(range(1, 1e6))]
    max_length: Option<i32>,
    /// Whether it takes only digits.
    #[attribute]
    digits: bool,
    /// Makes it a field of several lines, this many tall. Enter then breaks the line, and
    /// Ctrl+Enter submits.
    #[attribute(range(1, 1000))]
    lines: Option<i32>,
    /// What letter keys type until the player switches.
    #[attribute(paint)]
    mode: InputMode,
    /// Whether it shows a clickable 가/A mark while it has the focus.
    #[attribute(surface)]
    mode_mark: bool,
    /// The path of a button that Enter clicks.
    #[attribute]
    submits: SmolStr,
    /// How many submitted lines Up and Down can bring back. A password is never kept.
    #[attribute(range(0, 1000))]
    history: i32,
    /// The colour of the caret; the text's unless given.
    #[attribute(paint, look)]
    caret_color: Option<Color>,
    /// The colour of the placeholder; the text's, faded, unless given.
    #[attribute(paint, look)]
    placeholder_color: Option<Color>,
    /// The colour behind selected text; the text's, faded, unless given.
    #[attribute(paint, look)]
    selection_color: Option<Color>,
    block: TextBlock,
    submitted: history::History,
    hint: TextBlock,
    mark: TextBlock,
    scroll: Point,
    /// Whether the next painting scrolls to the caret.
    follows_caret: bool,
    /// When the caret last moved, which is when it starts to blink from.
    touched: Duration,
    is_selecting: bool,
    /// Whether the 가/A mark was painted. The click that brings the focus finds none there.
    shows_mark: bool,
    /// How far across a run of Up and Down began, which a short line on the way does not change.
    column: Option<i32>,
}

/// The value of an input's `text` attribute.
#[derive(Default)]
pub struct Typed(Editor);

/// What an [`Input`] tells the game. It has no `Debug`, as it may hold a password.
#[derive(Clone, PartialEq, Eq)]
pub enum InputAction {
    /// The player changed the text.
    Changed,
    /// The player pressed Enter on this text.
    Submitted(String),
}

impl Typed {
    fn new(text: &str) -> Self {
        let mut editor = Editor::default();
        editor.rules.multiline = true;
        editor.set_text(text);
        Self(editor)
    }
}

impl Clone for Typed {
    fn clone(&self) -> Self {
        Self::new(self.0.text())
    }
}

impl PartialEq for Typed {
    fn eq(&self, other: &Self) -> bool {
        self.0.text() == other.0.text()
    }
}

impl Value for Typed {
    const SYNTAX: Syntax = Syntax::Form("text");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        Ok(Self::new(text))
    }
}

impl Input {
    /// What it holds, with the syllable that is still being composed.
    pub fn text(&self) -> &str {
        self.text.0.text()
    }

    /// Whether it hides what it holds.
    pub fn is_password(&self) -> bool {
        self.password
    }

    /// The editor, under the rules that the attributes give now.
    fn editor(&mut self) -> &mut Editor {
        let max_length = self.max_length.map(|length| length as usize);
        self.text.0.rules =
            Rules { max_length, digits_only: self.digits, multiline: self.lines.is_some() };
        &mut self.text.0
    }

    fn types_hangul(&self, tree: &Tree) -> bool {
        !self.password
            && !self.digits
            && tree.hangul_mode().unwrap_or(self.mode == InputMode::Hangul)
    }

    fn switch_mode(&mut self, cx: &mut Context<'_, Self>) {
        let hangul = cx.hangul_mode().unwrap_or(self.mode == InputMode::Hangul);
        cx.set_hangul_mode(!hangul);
        self.editor().commit();
    }

    fn press(&mut self, Press { at, count, .. }: Press, cx: &mut Context<'_, Self>) {
        (self.is_selecting, self.column) = (false, None);
        if self.shows_mark && self.mark_box(&cx.view()).is_some_and(|mark| mark.contains(at)) {
            return self.switch_mode(cx);
        }
        let (offset, extend) = (self.offset_at(at, &cx.view()), cx.modifiers().shift);
        match count {
            1 => self.editor().place_caret(offset, extend),
            2 if !self.password => {
                let letter = self.letter_at(at, &cx.view());
                self.editor().select_word(letter.unwrap_or(offset));
            }
            _ => self.editor().select_all(),
        }
        self.is_selecting = count == 1;
    }

    fn masked(&self, text: &str) -> String {
        if self.password { display::mask(text) } else { text.to_owned() }
    }
}

impl Widget for Input {
    const TAG: &'static str = "input";
    const TRAITS: Traits = Traits { takes_text: true, ..Traits::CONTROL };
    type Action = InputAction;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        if self.lines.is_none() && self.text().contains('\n') {
            let text = self.text().to_owned();
            self.editor().set_text(&text);
        }
        cx.resolve(&mut self.placeholder, false, "placeholder");
        let wrap = if self.lines.is_some() { Wrap::Word } else { Wrap::None };
        cx.set_text(&mut self.hint, &self.placeholder, wrap, "placeholder");
        self.set_block(&cx.view());
        if let Some(warning) = self.block.warning() {
            cx.warn("text", warning);
        }
        cx.follow(&self.submits, "submits");
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        let revision = self.text.0.revision();
        match *event {
            Event::Key(press) if !self.key(press, cx) => return false,
            Event::Key(_) => {}
            Event::Press(press @ Press { button: PointerButton::Left, .. }) => {
                self.press(press, cx)
            }
            Event::Drag(at) if self.is_selecting => {
                let offset = self.offset_at(at, &cx.view());
                self.editor().place_caret(offset, true);
            }
            Event::Wheel(notches) if self.lines.is_some() => {
                self.scroll.y =
                    self.scroll.y.saturating_add((notches * self.block.line_pitch() as f32) as i32);
                cx.repaint();
                return true;
            }
            Event::Focus(_) | Event::Interrupt => self.editor().commit(),
            _ => return false,
        }
        (self.touched, self.follows_caret) = (cx.time(), true);
        cx.repaint();
        if self.text.0.revision() != revision {
            cx.emit(InputAction::Changed);
            cx.request_update();
        }
        true
    }

    fn measure(&mut self, _: Option<i32>, view: &View<'_>) -> Size {
        let height =
            self.block.line_pitch() * self.lines.unwrap_or(1) - view.lettering().line_spacing;
        Size::new(NATURAL_WIDTH, height)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        self.paint_field(painter, view);
    }

    fn describe(&self) -> Description {
        let (mut text, preedit) = (self.text().to_owned(), self.text.0.preedit());
        let preedit = String::from_iter(text.drain(preedit));
        Description {
            text: Some(self.masked(&text)),
            preedit: Some(self.masked(&preedit)),
            ..Description::default()
        }
    }

    fn describe_action(&self, action: &InputAction) -> Option<(&'static str, Option<String>)> {
        match action {
            InputAction::Submitted(text) => Some(("submitted", Some(self.masked(text)))),
            InputAction::Changed => None,
        }
    }
}

impl Edit<'_, Input> {
    /// Replaces what it holds, and puts the caret at the end.
    pub fn set_text(&mut self, text: &str) {
        self.change(Input::TEXT, |_| false);
        self.update(|input| {
            input.editor().set_text(text);
            (input.follows_caret, input.column) = (true, None);
        });
    }

    /// Empties it, and gives what it held, with the syllable that was being composed.
    pub fn take_text(&mut self) -> String {
        let text = self.update(|input| input.text().to_owned());
        self.set_text("");
        text.unwrap_or_default()
    }

    /// Selects all that it holds, so that typing replaces it.
    pub fn select_all(&mut self) {
        self.update(|input| input.editor().select_all());
    }

    /// Sets what it shows while it is empty.
    pub fn set_placeholder(&mut self, text: impl IntoText) {
        self.change(Input::PLACEHOLDER, |own| text.write_to(own));
    }
}

impl Tree {
    /// The text that the player pressed Enter on in this frame.
    pub fn submitted(&self, input: Handle<Input>) -> Option<&str> {
        self.actions(input).find_map(|action| match action {
            InputAction::Submitted(text) => Some(text.as_str()),
            InputAction::Changed => None,
        })
    }
}
