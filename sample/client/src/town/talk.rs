//! The elder's typewritten talk, and the player's answers.

use dotori::Error;
use dotori::prelude::*;

use crate::town::player::Player;
use crate::town::things::ACORN;

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/talk.xml", component = "Talk")]
pub struct Talk {
    #[bind(".")]
    window: Handle<Window>,
    #[bind("Line")]
    line: Handle<Label>,
    #[bind("Choices/About")]
    about: Handle<Button>,
    #[bind("Choices/Gift")]
    gift: Handle<Button>,
    was_speaking: bool,
}

impl Talk {
    /// Opens the talk, or hurries the elder if it is open.
    pub fn begin(&self, ui: &mut Ui) {
        if ui.is_open(self.window) {
            return ui.edit(self.line).reveal_all();
        }
        ui.edit(self.line).set_text(Text::message("elder-hello"));
        ui.edit(self.window).open();
    }

    pub fn frame(&mut self, ui: &mut Ui, player: &mut Player) -> Result<(), Error> {
        if ui.clicked(self.about) {
            ui.edit(self.line).set_text(Text::message("elder-about"));
        } else if ui.clicked(self.gift) && player.give(&ACORN, 5) {
            ui.edit(self.line).set_text(Text::message("elder-gift"));
            ui.edit(self.gift).set_enabled(false);
        } else if ui.clicked(self.gift) {
            ui.toast(Text::message("bag-full"));
        } else if ui.is_pressed(self.line) {
            ui.edit(self.line).reveal_all();
        }
        let is_speaking = !ui[self.line].is_revealed();
        if std::mem::replace(&mut self.was_speaking, is_speaking) && !is_speaking && !ui.is_typing()
        {
            ui.focus(self.about);
        }
        ui.set_state(self.window, "speaking", is_speaking)
    }
}
