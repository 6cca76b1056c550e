//! A text field to type into.

use dotori::{Harness, Input, InputEvent, KeyPress, Shortcut, Size};

use crate::support::{Probe, open};

/// A screen of 200×100 with the focused field `F` at its corner, 120 px wide. It is white on
/// black with a red caret and a blue selection, and its text starts at 0,0. Below are the field
/// `Other` and the button `Send`.
pub fn field(attributes: &str) -> Harness {
    let mut ui = open(&format!(
        r##"<style name="bare" for="input" width="120" padding="0" border="0" radius="0" fill="#000" color="#fff"
                   caret-color="#f00" selection-color="#00f" mode-mark="false"/>
            <input name="F" class="bare" {attributes}/>
            <input name="Other" y="70"/>
            <button name="Send" x="140" y="70" text="전송"/>"##
    ));
    ui.resize(Size::new(200, 100));
    let field = ui.at("F");
    ui.focus(field);
    ui
}

/// The press of a key that a script would call `name`.
pub fn press(name: &str) -> KeyPress {
    name.parse::<Shortcut>().unwrap().into()
}

/// Shorthand for a screen that has the field `F`.
pub trait Typing {
    /// Plays steps that are parted by `;`.
    fn act(&mut self, steps: &str);
    /// Presses a key, and lets it repeat so many times without coming up.
    fn hold(&mut self, name: &str, repeats: usize);
    /// Pastes text that a script's line cannot hold.
    fn paste(&mut self, text: &str);
    /// All that the field holds, as the game reads it.
    fn held(&self) -> &str;
    /// The field's committed text, then the syllable being composed in angle brackets.
    fn composed(&mut self) -> String;
    /// What Ctrl+C copies.
    fn copied(&mut self) -> String;
}

impl Typing for Harness {
    #[track_caller]
    fn act(&mut self, steps: &str) {
        self.steps(&steps.replace(';', "\n"));
    }

    fn hold(&mut self, name: &str, repeats: usize) {
        for count in 0..=repeats {
            self.input(InputEvent::KeyDown(KeyPress { repeat: count > 0, ..press(name) }));
        }
    }

    fn paste(&mut self, text: &str) {
        self.clipboard().write(text);
        self.act("key ctrl+v");
    }

    fn held(&self) -> &str {
        self[self.at("F").cast::<Input>()].text()
    }

    fn composed(&mut self) -> String {
        let field = self.widget("F").own;
        format!("{}<{}>", field.text.unwrap(), field.preedit.unwrap())
    }

    fn copied(&mut self) -> String {
        self.clipboard().write("");
        self.act("key ctrl+c");
        self.clipboard().read().unwrap()
    }
}
