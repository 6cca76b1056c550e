//! What the hero wears, on a paper doll.

use dotori::Error;
use dotori::prelude::*;

use crate::town::player::{FromBag, FromEquipment, Player};
use crate::town::slots::fill_slots;
use crate::town::things::Effect;

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/equipment.xml", component = "Equipment")]
pub struct Equipment {
    #[bind(".")]
    window: Handle<Window>,
    #[bind("Doll/Body")]
    pub body: Handle<Sprite>,
    #[bind("Doll/Hat")]
    hat: Handle<Sprite>,
    #[bind("Doll/Cape")]
    cape: Handle<Sprite>,
    #[bind("Doll/Sword")]
    sword: Handle<Sprite>,
    #[bind("Slots/*")]
    slots: Vec<Handle<Slot>>,
}

impl Equipment {
    pub fn frame(&self, ui: &mut Ui, player: &mut Player) -> Result<(), Error> {
        if let Some(&FromBag(slot)) = ui.dropped_on(self.window)
            && player.bag[slot]
                .is_some_and(|(thing, _)| matches!(thing.effect, Effect::Worn { .. }))
        {
            player.use_item(slot);
        }
        for (place, (slot, layer)) in
            self.slots.iter().zip([self.hat, self.cape, self.sword]).enumerate()
        {
            if ui.used(*slot) && !player.take_off(place) {
                ui.toast(Text::message("bag-full"));
            }
            ui.edit(layer).set_visible(player.worn[place].is_some());
        }
        fill_slots(ui, &self.slots, |place| Some(((*player.worn.get(place)?)?, 1)), FromEquipment)
    }
}
