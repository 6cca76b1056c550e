//! The items and skills that there are.

use dotori::prelude::*;
use dotori::{Error, Picture};

/// An item or a skill. Its id names its icon and its messages.
#[derive(Debug, PartialEq)]
pub struct Thing {
    pub id: &'static str,
    pub price: u32,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    None,
    /// Is used up, for health and mana.
    Restores(u32, u32),
    /// Is worn in this one of the equipment's slots, for more attack.
    Worn {
        slot: usize,
        attack: u32,
    },
    Skill {
        mana: u32,
        seconds: f32,
        heals: u32,
        hits: u32,
        reach: f32,
    },
}

const fn item(id: &'static str, price: u32, effect: Effect) -> Thing {
    Thing { id, price, effect }
}

pub const RED_POTION: Thing = item("red_potion", 50, Effect::Restores(50, 0));
pub const BLUE_POTION: Thing = item("blue_potion", 80, Effect::Restores(0, 30));
pub const APPLE: Thing = item("apple", 10, Effect::Restores(15, 0));
pub const MUSHROOM: Thing = item("mushroom", 20, Effect::Restores(0, 10));
pub const ACORN: Thing = item("acorn", 200, Effect::None);
pub const SCROLL: Thing = item("scroll", 9900, Effect::None);
pub const HAT: Thing = item("hat", 300, Effect::Worn { slot: 0, attack: 2 });
pub const CAPE: Thing = item("cape", 450, Effect::Worn { slot: 1, attack: 3 });
pub const SWORD: Thing = item("sword", 1200, Effect::Worn { slot: 2, attack: 12 });
pub static ITEMS: [Thing; 9] =
    [APPLE, MUSHROOM, RED_POTION, BLUE_POTION, ACORN, HAT, CAPE, SWORD, SCROLL];

pub static SKILLS: [Thing; 3] = [
    item("slash", 0, Effect::Skill { mana: 0, seconds: 0.4, heals: 0, hits: 1, reach: 48.0 }),
    item("fireball", 0, Effect::Skill { mana: 12, seconds: 2.0, heals: 0, hits: 4, reach: 200.0 }),
    item("heal", 0, Effect::Skill { mana: 10, seconds: 4.0, heals: 30, hits: 0, reach: f32::MAX }),
];

impl Thing {
    pub fn icon(&self, ui: &mut Ui) -> Result<Picture, Error> {
        ui.load_picture(&format!("../../assets/items.json#{}", self.id))
    }

    pub fn name(&self) -> Text {
        Text::message(self.id)
    }

    pub fn about(&self) -> Text {
        Text::message(&format!("{}-about", self.id))
    }

    /// Its name in the language being shown, for use inside another message.
    pub fn spoken(&self, ui: &mut Ui) -> String {
        let mut name = self.name();
        ui.resolve_text(&mut name, false);
        name.as_str().to_owned()
    }
}

/// The tooltip of an item or a skill.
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

/// Shows what each slot holds, lets the player drag it as `payload(index)`, and gives it a tooltip.
pub fn fill_slots<P: PartialEq + 'static>(
    ui: &mut Ui,
    slots: &[Handle<Slot>],
    holds: impl Fn(usize) -> Option<(&'static Thing, u32)>,
    payload: fn(usize) -> P,
) -> Result<(), Error> {
    for (index, slot) in slots.iter().enumerate() {
        let icon = holds(index).map(|(thing, _)| thing.icon(ui)).transpose()?;
        ui.edit(*slot).set_item(icon.as_ref(), holds(index).map_or(0, |(_, count)| count));
        ui.edit(*slot).set_payload(icon.map(|_| payload(index)));
    }
    match ui.tooltip::<Tip>(slots).and_then(|(index, tip)| Some((tip, holds(index)?))) {
        Some((tip, (thing, _))) => tip.show(ui, thing),
        None => Ok(()),
    }
}
