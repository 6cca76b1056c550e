//! Skills and items on the number keys.

use dotori::Error;
use dotori::prelude::*;

use crate::town::player::{FromBag, FromHotbar, Player};
use crate::town::slots::fill_slots;
use crate::town::things::{SKILLS, Thing};

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/hotbar.xml", component = "Hotbar")]
pub struct Hotbar {
    #[bind("Slot*")]
    slots: Vec<Handle<Slot>>,
}

impl Hotbar {
    /// Gives what the player wants to use, and its slot.
    pub fn frame(
        &self,
        ui: &mut Ui,
        player: &mut Player,
    ) -> Result<Option<(&'static Thing, Handle<Slot>)>, Error> {
        let slots = &self.slots[..self.slots.len().min(player.hotbar.len())];
        let mut used = None;
        for (index, slot) in slots.iter().enumerate() {
            // A skill is nowhere else, so nothing may take its place.
            if let Some(FromBag(from)) = ui.dropped_on(*slot)
                && player.hotbar[index].is_none_or(|thing| !SKILLS.contains(thing))
            {
                player.hotbar[index] = player.bag[*from].map(|(thing, _)| thing);
            }
            if let Some(FromHotbar(from)) = ui.dropped_on(*slot) {
                player.hotbar.swap(*from, index);
            }
            if ui.used(*slot) && !ui[*slot].is_cooling() {
                used = player.hotbar[index].map(|thing| (thing, *slot));
            }
        }
        let holds = |index: usize| player.hotbar[index].map(|thing| (thing, player.count(thing)));
        fill_slots(ui, slots, holds, FromHotbar)?;
        Ok(used)
    }
}
