//! The UI's scale, the language, and the way out.

use dotori::prelude::*;
use dotori::{Dialog, Error};

use crate::settings::Settings;

/// In the order of the radios.
const LANGUAGES: [&str; 2] = ["ko", "en"];

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/options.xml", component = "Options")]
pub struct Options {
    #[bind("Scale")]
    scale: Handle<Dropdown>,
    #[bind("Language/*")]
    languages: Vec<Handle<Radio>>,
    #[bind("LogOut")]
    log_out: Handle<Button>,
    leaving: Dialog,
}

impl Options {
    /// Says whether the player is logging out.
    pub fn frame(&mut self, ui: &mut Ui, settings: &mut Settings) -> Result<bool, Error> {
        if let Some(scale) = ui.picked(self.scale) {
            settings.change(|settings| settings.scale = (scale > 0).then_some(scale as u32));
        }
        if let Some(language) = ui.chosen(&self.languages).and_then(|radio| LANGUAGES.get(radio)) {
            ui.set_language(language);
            settings.change(|settings| settings.language = Some((*language).to_owned()));
        }
        ui.edit(self.scale).select(settings.scale.unwrap_or(0) as usize);
        for (radio, language) in self.languages.iter().zip(LANGUAGES) {
            let is_current = ui.language() == language;
            ui.edit(*radio).set_checked(is_current);
        }
        if ui.clicked(self.log_out) {
            self.leaving = ui.confirm(Text::message("log-out-question"))?;
        }
        Ok(ui.accepted(self.leaving))
    }
}
