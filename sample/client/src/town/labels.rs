//! Name tags, speech bubbles and damage numbers, pinned to the world.

use dotori::Error;
use dotori::prelude::*;
use macroquad::math::{Vec2, vec2};

use crate::town::world::{self, Npc, ZOOM};

/// From someone's feet to just over their head.
const HEAD: Vec2 = vec2(0.0, -41.0);

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/labels.xml", component = "Labels")]
pub struct Labels {
    #[bind(".")]
    world: Handle<World>,
    name_tag: Option<Handle<Pin>>,
    bubble: Option<Handle<Pin>>,
}

impl Labels {
    pub fn add_name_tags(&mut self, ui: &mut Ui, hero: &str) -> Result<(), Error> {
        for npc in Npc::ALL {
            self.pin(ui, "NameTag", npc.feet(), Text::message(npc.id()))?;
        }
        self.name_tag = Some(self.pin(ui, "NameTag", Vec2::ZERO, hero.into())?);
        Ok(())
    }

    pub fn say(&mut self, ui: &mut Ui, text: Text) -> Result<(), Error> {
        ui.remove(self.bubble.unwrap_or_default());
        self.bubble = Some(self.pin(ui, "Bubble", Vec2::ZERO, text)?);
        Ok(())
    }

    pub fn show_damage(&self, ui: &mut Ui, feet: Vec2, amount: Text) -> Result<(), Error> {
        self.pin(ui, "Damage", feet + HEAD + vec2(fastrand::f32() * 16.0 - 8.0, 4.0), amount)
            .map(drop)
    }

    pub fn frame(&self, ui: &mut Ui, world: &world::World) {
        ui.edit(self.world).set_camera(world.corner, ZOOM);
        ui.edit(self.name_tag.unwrap_or_default()).set_point(world.feet.round());
        ui.edit(self.bubble.unwrap_or_default()).set_point(world.feet.round() + HEAD);
    }

    fn pin(
        &self,
        ui: &mut Ui,
        component: &str,
        point: Vec2,
        text: Text,
    ) -> Result<Handle<Pin>, Error> {
        let pin = ui.add_component(self.world, component)?.cast::<Pin>();
        let label: Handle<Label> = ui.find_from(pin, "Text")?;
        ui.edit(label).set_text(text);
        ui.edit(pin).set_point(point);
        Ok(pin)
    }
}
