//! The four toon ramps side by side, under one lamp.

use dotori::Color;
use dotori::art::Pixels;
use dotori::prelude::*;

use crate::knob::Knob;

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/light.xml", component = "LightPage", init = Self::ready)]
pub struct Page {
    #[bind("Ramps/*/*")]
    sprites: Vec<Handle<Sprite>>,
    #[bind("Ramps/*/*/Lamp")]
    lamps: Vec<Handle<Lamp>>,
    #[bind("Angle")]
    angle: Knob,
    #[bind("Height")]
    height: Knob,
    #[bind("Range")]
    range: Knob,
    #[bind("Ambient")]
    ambient: Knob,
    #[bind("Highlight")]
    highlight: Knob,
}

impl Page {
    /// Makes `game:ball`, a flat disc. Its roundness is all estimated from its outline.
    fn ready(&mut self, ui: &mut Ui) {
        let is_inside = |x: u32, y: u32| (x as f32 - 19.5).hypot(y as f32 - 19.5) < 19.8;
        let disc = Pixels::from_fn(40, 40, |x, y| [232, 130, 70, u8::from(is_inside(x, y)) * 255]);
        ui.register_pixels("ball", disc);
    }

    pub fn update(&self, ui: &mut Ui) {
        let (sin, cos) = self.angle.read(ui).to_radians().sin_cos();
        let position = [18.0 + 30.0 * cos, 20.0 - 30.0 * sin, self.height.read(ui)];
        let range = self.range.read(ui);
        for &lamp in &self.lamps {
            ui.edit(lamp).set(Lamp::POSITION, Some(position));
            ui.edit(lamp).set(Lamp::RANGE, Some(range));
        }
        let (ambient, highlight) = (grey(self.ambient.read(ui)), grey(self.highlight.read(ui)));
        for &sprite in &self.sprites {
            ui.edit(sprite).set(Sprite::AMBIENT, ambient);
            ui.edit(sprite).set(Sprite::HIGHLIGHT, highlight);
        }
    }
}

fn grey(percent: f32) -> Color {
    let level = (percent * 2.55) as u8;
    Color([level, level, level, 255])
}
