//! The character screen: dye the hero from swatches, under a lantern that can be moved.

use dotori::prelude::*;
use dotori::{Color, Dialog, Error, Point, Rect, Size};

use crate::context::{Context, Next};
use crate::looks::{RAMPS, choices, dye};

/// How far in front of the hero the lantern hangs, in the hero's pixels.
const LANTERN_DEPTH: f32 = 12.0;
/// The room's picture, and where the hero stands on its stump: from its centre, in its pixels.
const ROOM: Size = Size::new(688, 384);
const STAND: Rect = Rect::new(-88, 36, 64, 80);

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/character.xml", root = "Canvas/UICanvas/Character", init = Self::add_swatches)]
pub struct Character {
    #[bind("Stand")]
    stand: Handle<Group>,
    #[bind("Stand/Hero")]
    hero: Handle<Sprite>,
    #[bind("Stand/Hero/Flame")]
    flame: Handle<Lamp>,
    #[bind("Stand/Name")]
    name: Handle<Label>,
    #[bind("Stand/Lantern")]
    lantern: Handle<Group>,
    #[bind("*/Swatches")]
    palettes: Vec<Handle<Group>>,
    #[bind("Start")]
    start: Handle<Button>,
    #[bind("LogOut")]
    log_out: Handle<Button>,
    swatches: Vec<Vec<Swatch>>,
    leaving: Dialog,
}

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/character.xml", component = "Swatch")]
struct Swatch {
    #[bind(".")]
    button: Handle<Button>,
}

impl Character {
    pub fn open(ui: &mut Ui, context: &Context) -> Result<Self, Error> {
        let character: Self = ui.open()?;
        ui.edit(character.name).set_text(&context.name);
        ui.edit(character.hero).set_dye(dye(context.look));
        ui.focus(character.start);
        Ok(character)
    }

    fn add_swatches(&mut self, ui: &mut Ui) -> Result<(), Error> {
        for (palette, ramps) in self.palettes.iter().zip(RAMPS) {
            let mut swatches = Vec::new();
            for ramp in ramps {
                let swatch: Swatch = ui.add(*palette)?;
                ui.edit(swatch.button).set(Style::FILL, Color::hex(ramp[ramp.len() / 2]));
                swatches.push(swatch);
            }
            self.swatches.push(swatches);
        }
        Ok(())
    }

    pub fn frame(&mut self, ui: &mut Ui, context: &mut Context) -> Result<Option<Next>, Error> {
        let before = context.look;
        for (swatches, choice) in self.swatches.iter().zip(choices(&mut context.look)) {
            for (Swatch { button }, number) in swatches.iter().zip(0..) {
                if ui.clicked(*button) {
                    *choice = number;
                }
                ui.set_state(*button, "chosen", *choice == number)?;
            }
        }
        if context.look != before {
            ui.edit(self.hero).set_dye(dye(context.look));
        }
        self.stand_on_the_stump(ui);
        self.move_lantern(ui);
        if ui.clicked(self.log_out) {
            self.leaving = ui.confirm(Text::message("log-out-question"))?;
        }
        if ui.clicked(self.start) {
            return Ok(Some(Next::Town));
        }
        Ok(ui.accepted(self.leaving).then_some(Next::Login(None)))
    }

    /// The room is zoomed by a whole number to cover the screen, and the hero has to follow it.
    fn stand_on_the_stump(&self, ui: &mut Ui) {
        let Size { width, height } = ui.screen_size();
        let zoom = 1 + ((width - 1) / ROOM.width).max((height - 1) / ROOM.height);
        ui.edit(self.stand).set_position(Point::new(STAND.x * zoom, STAND.y * zoom));
        ui.edit(self.stand).set_size(Size::new(STAND.width * zoom, STAND.height * zoom));
    }

    fn move_lantern(&self, ui: &mut Ui) {
        if let Some(pointer) = ui.pointer().filter(|_| ui.held() == Some(self.lantern.any())) {
            let screen = ui.screen_size();
            let pointer =
                Point::new(pointer.x.clamp(0, screen.width), pointer.y.clamp(0, screen.height));
            let offset = pointer - ui.rect(self.stand).center();
            ui.edit(self.lantern).set_position(offset);
        }
        ui.settle();
        let flame = ui.to_local(self.hero, ui.rect(self.lantern).center());
        let zoom = ui.rect(self.hero).width.max(1) as f32 / 32.0;
        ui.edit(self.flame).set(
            Lamp::POSITION,
            Some([flame.x as f32 / zoom, flame.y as f32 / zoom, LANTERN_DEPTH]),
        );
    }
}
