//! The player's name, level, health, mana and experience.

use dotori::prelude::*;

use crate::town::player::{LEVEL_EXPERIENCE, MAX_HEALTH, MAX_MANA, Player};

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/status.xml", component = "Status")]
pub struct Status {
    #[bind("Name")]
    name: Handle<Label>,
    #[bind("Level")]
    level: Handle<Label>,
    #[bind("Health")]
    health: Meter,
    #[bind("Mana")]
    mana: Meter,
    #[bind("Experience")]
    experience: Handle<Gauge>,
}

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/status.xml", component = "Meter")]
struct Meter {
    #[bind(".")]
    gauge: Handle<Gauge>,
    #[bind("Amount")]
    amount: Handle<Label>,
}

impl Status {
    pub fn frame(&self, ui: &mut Ui, name: &str, player: &Player) {
        ui.edit(self.name).set_text(name);
        ui.edit(self.level).set_text(format_args!("Lv.{}", player.level()));
        ui.edit(self.experience).set_amount(player.experience % LEVEL_EXPERIENCE, LEVEL_EXPERIENCE);
        for (meter, value, max) in
            [(&self.health, player.health, MAX_HEALTH), (&self.mana, player.mana, MAX_MANA)]
        {
            ui.edit(meter.gauge).set_amount(value, max);
            ui.edit(meter.amount).set_text(format_args!("{value} / {max}"));
        }
    }
}
