//! The town: a walk about under a whole HUD. Each window is a layout and a module of its own.

mod bag;
mod chat;
mod equipment;
mod hotbar;
mod labels;
mod options;
mod player;
mod shop;
mod slots;
mod status;
mod talk;
mod things;
mod tip;
pub mod world;

use std::time::Duration;

use dotori::prelude::*;
use dotori::{Dye, Error};
use dotori_server::ChatLine;

use self::player::{MAX_HEALTH, MAX_MANA, Player};
use self::things::{Effect, Thing};
use self::world::Npc;
use crate::context::{Context, Next};

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town.xml", root = "Canvas/UICanvas/Town")]
pub struct Town {
    #[bind("Status")]
    status: status::Status,
    #[bind("Minimap/Map")]
    pub minimap: Handle<Canvas>,
    #[bind("Chat")]
    chat: chat::ChatBox,
    #[bind("Hotbar")]
    hotbar: hotbar::Hotbar,
    #[bind("Bag")]
    bag: bag::Bag,
    #[bind("Equipment")]
    equipment: equipment::Equipment,
    #[bind("Shop")]
    shop: shop::Shop,
    #[bind("Talk")]
    talk: talk::Talk,
    #[bind("Options")]
    options: options::Options,
    #[bind("/Canvas/Labels")]
    labels: labels::Labels,
    pub player: Player,
    pub world: world::World,
    pub dye: Dye,
}

impl Town {
    pub fn open(ui: &mut Ui, context: &Context) -> Result<Self, Error> {
        let mut town: Self = ui.open()?;
        town.dye = crate::looks::dye(context.look);
        ui.edit(town.equipment.body).set_dye(town.dye.clone());
        town.labels.add_name_tags(ui, &context.name)?;
        town.chat.announce(ui, Text::message("how-to-play"));
        Ok(town)
    }

    pub fn hear(&mut self, ui: &mut Ui, line: &ChatLine, own_name: &str) -> Result<(), Error> {
        let said = self.chat.hear(ui, line);
        if line.sender == own_name { self.labels.say(ui, said) } else { Ok(()) }
    }

    pub fn frame(&mut self, ui: &mut Ui, context: &mut Context) -> Result<Option<Next>, Error> {
        match self.world.frame(ui) {
            Some(Npc::Elder) => self.talk.begin(ui),
            Some(Npc::Merchant) => {
                ui.edit(self.shop.window).open();
                ui.edit(self.bag.window).open();
            }
            Some(Npc::Dummy) => self.cast(ui, &things::SKILLS[0], Handle::default())?,
            None => {}
        }
        if let Some((thing, slot)) = self.hotbar.frame(ui, &mut self.player)? {
            match self.player.find(thing) {
                Some(in_bag) => self.player.use_item(in_bag),
                None => self.cast(ui, thing, slot)?,
            }
        }
        if let Some(news) = self.shop.frame(ui, &mut self.player)? {
            self.chat.announce(ui, news);
        }
        self.talk.frame(ui, &mut self.player)?;
        self.equipment.frame(ui, &mut self.player)?;
        if let Some(item) = self.bag.frame(ui, &mut self.player)? {
            self.chat.link(ui, item);
        }
        self.chat.frame(ui, &mut context.server)?;
        self.status.frame(ui, &context.name, &self.player);
        self.labels.frame(ui, &self.world);
        Ok(self.options.frame(ui, &mut context.settings)?.then_some(Next::Login(None)))
    }

    fn cast(&mut self, ui: &mut Ui, skill: &Thing, slot: Handle<Slot>) -> Result<(), Error> {
        let Effect::Skill { mana, seconds, heals, hits, reach } = skill.effect else {
            return Ok(());
        };
        let (player, dummy) = (&mut self.player, Npc::Dummy.feet());
        if player.mana < mana || self.world.feet.distance(dummy) > reach {
            let why = if player.mana < mana { "no-mana" } else { "too-far" };
            self.chat.announce(ui, Text::message(why));
            return Ok(());
        }
        player.mana -= mana;
        player.restore(heals, 0);
        ui.edit(slot).start_cooldown(Duration::from_secs_f32(seconds));
        if hits == 0 {
            return Ok(());
        }
        let (level, is_critical) = (player.level(), fastrand::u8(..5) == 0);
        let damage = (player.attack() + fastrand::u32(..5)) * hits * (1 + u32::from(is_critical));
        player.experience += damage;
        // The dummy swings back.
        player.health = player.health.saturating_sub(7).max(1);
        (self.world.swung, self.world.dummy_hit) = (Some(ui.time()), Some(ui.time()));
        self.world.faces_left = dummy.x < self.world.feet.x;
        if player.level() > level {
            player.restore(MAX_HEALTH, MAX_MANA);
            ui.toast(Text::message("level-up").arg("level", player.level()));
        }
        let amount = format!("{damage}{}", if is_critical { "!" } else { "" });
        self.labels.show_damage(ui, dummy, amount.into())
    }
}
