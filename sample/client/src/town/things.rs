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
const MUSHROOM: Thing = item("mushroom", 20, Effect::Restores(0, 10));
pub const ACORN: Thing = item("acorn", 200, Effect::None);
const SCROLL: Thing = item("scroll", 9900, Effect::None);
pub const HAT: Thing = item("hat", 300, Effect::Worn { slot: 0, attack: 2 });
const CAPE: Thing = item("cape", 450, Effect::Worn { slot: 1, attack: 3 });
const SWORD: Thing = item("sword", 1200, Effect::Worn { slot: 2, attack: 12 });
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
        ui.translate(self.name())
    }
}
