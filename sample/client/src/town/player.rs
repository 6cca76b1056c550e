//! What the player has, and the few rules about it.

use crate::town::things::{ACORN, APPLE, BLUE_POTION, Effect, HAT, RED_POTION, SKILLS, Thing};

pub const BAG_SLOTS: usize = 20;
pub const MAX_HEALTH: u32 = 120;
pub const MAX_MANA: u32 = 60;
pub const LEVEL_EXPERIENCE: u32 = 300;
const STACK: u32 = 99;

pub type Stack = (&'static Thing, u32);

pub struct Player {
    pub health: u32,
    pub mana: u32,
    pub experience: u32,
    pub gold: u32,
    pub bag: [Option<Stack>; BAG_SLOTS],
    pub worn: [Option<&'static Thing>; 3],
    pub hotbar: [Option<&'static Thing>; 6],
}

/// Payloads: the number of the slot that something is being dragged out of.
#[derive(PartialEq)]
pub struct FromBag(pub usize);
#[derive(PartialEq)]
pub struct FromEquipment(pub usize);
#[derive(PartialEq)]
pub struct FromHotbar(pub usize);

impl Default for Player {
    fn default() -> Self {
        let hotbar =
            [Some(&SKILLS[0]), Some(&SKILLS[1]), Some(&SKILLS[2]), Some(&RED_POTION), None, None];
        let mut bag = [None; BAG_SLOTS];
        bag[..5].copy_from_slice(
            &[(&RED_POTION, 12), (&BLUE_POTION, 5), (&APPLE, 30), (&ACORN, 3), (&HAT, 1)].map(Some),
        );
        Self {
            health: MAX_HEALTH,
            mana: MAX_MANA,
            experience: 0,
            gold: 2500,
            bag,
            worn: [None; 3],
            hotbar,
        }
    }
}

impl Player {
    pub fn level(&self) -> u32 {
        1 + self.experience / LEVEL_EXPERIENCE
    }

    pub fn attack(&self) -> u32 {
        let bonus = |thing: &&Thing| {
            if let Effect::Worn { attack, .. } = thing.effect { attack } else { 0 }
        };
        8 + self.level() + self.worn.iter().flatten().map(bonus).sum::<u32>()
    }

    pub fn count(&self, thing: &Thing) -> u32 {
        self.bag.iter().flatten().filter(|(own, _)| *own == thing).map(|(_, count)| count).sum()
    }

    pub fn find(&self, thing: &Thing) -> Option<usize> {
        self.bag.iter().position(|slot| slot.is_some_and(|(own, _)| own == thing))
    }

    pub fn restore(&mut self, health: u32, mana: u32) {
        self.health = (self.health + health).min(MAX_HEALTH);
        self.mana = (self.mana + mana).min(MAX_MANA);
    }

    /// Puts things in the bag, and says whether there was room.
    pub fn give(&mut self, thing: &'static Thing, count: u32) -> bool {
        let fitting =
            self.bag.iter().position(|slot| slot.is_some_and(|stack| joins(stack, (thing, count))));
        let Some(slot) = fitting.or_else(|| self.empty_slot()) else { return false };
        self.bag[slot].get_or_insert((thing, 0)).1 += count;
        true
    }

    fn empty_slot(&self) -> Option<usize> {
        self.bag.iter().position(Option::is_none)
    }

    fn take(&mut self, slot: usize, count: u32) {
        self.bag[slot] =
            self.bag[slot].filter(|(_, own)| *own > count).map(|(thing, own)| (thing, own - count));
    }

    /// Moves a stack onto another slot, joining what is there or trading places with it.
    pub fn shift(&mut self, from: usize, to: usize) {
        match (self.bag[from], self.bag[to]) {
            (Some(moved), Some(other)) if from != to && joins(moved, other) => {
                (self.bag[from], self.bag[to]) = (None, Some((moved.0, moved.1 + other.1)));
            }
            _ => self.bag.swap(from, to),
        }
    }

    /// Moves part of a stack to an empty slot, and says whether there was one.
    pub fn split(&mut self, slot: usize, count: u32) -> bool {
        let (Some((thing, own)), Some(empty)) = (self.bag[slot], self.empty_slot()) else {
            return false;
        };
        self.bag[empty] = Some((thing, count.min(own)));
        self.take(slot, count);
        true
    }

    /// Eats, drinks or puts on what a slot holds.
    pub fn use_item(&mut self, slot: usize) {
        match self.bag[slot].map(|(thing, _)| (thing, thing.effect)) {
            Some((_, Effect::Restores(health, mana))) => {
                self.take(slot, 1);
                self.restore(health, mana);
            }
            Some((thing, Effect::Worn { slot: place, .. })) => {
                self.bag[slot] = self.worn[place].replace(thing).map(|old| (old, 1))
            }
            _ => {}
        }
    }

    /// Says whether the bag had room.
    pub fn take_off(&mut self, place: usize) -> bool {
        let fits = self.worn[place].is_none_or(|thing| self.give(thing, 1));
        self.worn[place].take_if(|_| fits);
        fits
    }
}

fn joins((thing, count): Stack, (other, more): Stack) -> bool {
    thing == other && count + more <= STACK && !matches!(thing.effect, Effect::Worn { .. })
}
