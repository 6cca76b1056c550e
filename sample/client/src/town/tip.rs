//! The tooltip of an item or a skill.

use dotori::Error;
use dotori::prelude::*;

use crate::town::things::Thing;

#[derive(Bind, Clone)]
#[bind(layout = "../../ui_layouts/town/tip.xml", component = "Tip")]
pub struct Tip {
    #[bind("Icon")]
    icon: Handle<Image>,
    #[bind("Name")]
    name: Handle<Label>,
    #[bind("About")]
    about: Handle<Label>,
}

impl Tip {
    pub fn show(&self, ui: &mut Ui, thing: &Thing) -> Result<(), Error> {
        let icon = thing.icon(ui)?;
        ui.edit(self.icon).set_picture(icon);
        ui.edit(self.name).set_text(thing.name());
        ui.edit(self.about).set_text(thing.about());
        Ok(())
    }
}
