//! The inventory: move, use, split, link and discard items.

use dotori::prelude::*;
use dotori::{Dialog, Dropped, Error};

use crate::town::player::{BAG_SLOTS, FromBag, FromEquipment, Player};
use crate::town::slots::fill_slots;
use crate::town::things::Thing;

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/bag.xml", component = "Bag", init = Self::add_slots)]
pub struct Bag {
    #[bind(".")]
    pub window: Handle<Window>,
    #[bind("Slots")]
    grid: Handle<Group>,
    #[bind("Gold")]
    gold: Handle<Label>,
    #[bind("Menu")]
    menu: Handle<Menu>,
    #[bind("Menu/Use")]
    use_item: Handle<Button>,
    #[bind("Menu/Split")]
    split: Handle<Button>,
    #[bind("Menu/Link")]
    link: Handle<Button>,
    #[bind("Menu/Discard")]
    discard: Handle<Button>,
    #[bind("Splitting/Count")]
    split_count: Handle<Stepper>,
    #[bind("Splitting/Ok")]
    split_ok: Handle<Button>,
    slots: Vec<Handle<Slot>>,
    /// The question whether to discard a slot's stack.
    discarding: (Dialog, usize),
}

impl Bag {
    fn add_slots(&mut self, ui: &mut Ui) -> Result<(), Error> {
        for _ in 0..BAG_SLOTS {
            self.slots.push(ui.add_component(self.grid, "BagSlot")?.cast());
        }
        Ok(())
    }

    /// Gives an item that the player wants to link in the chat.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
    ) -> Result<Option<&'static Thing>, Error> {
        for (index, slot) in self.slots.iter().enumerate() {
            if let Some(FromBag(from)) = ui.dropped_on(*slot) {
                player.shift(*from, index);
            }
            if ui.used(*slot) {
                player.use_item(index);
            }
        }
        if let Some(FromEquipment(place)) = ui.dropped_on(self.window)
            && !player.take_off(*place)
        {
            ui.toast(Text::message("bag-full"));
        }
        if let Some(Dropped { payload: &FromBag(slot), target: None, .. }) = ui.dropped() {
            self.ask_to_discard(ui, player, slot)?;
        }
        if ui.accepted(self.discarding.0) {
            player.bag[self.discarding.1] = None;
        }
        let linked = self.menu_frame(ui, player)?;
        ui.edit(self.gold).set_text(dotori::thousands(player.gold.into()));
        fill_slots(ui, &self.slots, |index| player.bag[index], FromBag)?;
        Ok(linked)
    }

    fn menu_frame(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
    ) -> Result<Option<&'static Thing>, Error> {
        let slot = self.slots.iter().position(|slot| ui[self.menu].target() == Some(slot.any()));
        let Some((slot, (thing, count))) = slot.and_then(|slot| Some((slot, player.bag[slot]?)))
        else {
            return Ok(None);
        };
        ui.edit(self.split).set_enabled(count > 1);
        if ui.clicked(self.split) {
            ui.edit(self.split_count).set_value(count as i32 / 2, 1..=count as i32 - 1);
        } else if ui.clicked(self.split_ok)
            && !player.split(slot, ui[self.split_count].value() as u32)
        {
            ui.toast(Text::message("bag-full"));
        } else if ui.clicked(self.use_item) {
            player.use_item(slot);
        } else if ui.clicked(self.discard) {
            self.ask_to_discard(ui, player, slot)?;
        }
        Ok(ui.clicked(self.link).then_some(thing))
    }

    fn ask_to_discard(&mut self, ui: &mut Ui, player: &Player, slot: usize) -> Result<(), Error> {
        if let Some((thing, _)) = player.bag[slot] {
            let question = Text::message("discard-question").arg("item", thing.spoken(ui));
            self.discarding = (ui.confirm(question)?, slot);
        }
        Ok(())
    }
}
