//! A paper doll whose parts are dyed with ramps of any hue.

use dotori::prelude::*;
use dotori::{Color, Dye};
use macroquad::color::hsl_to_rgb;

use crate::knob::Knob;

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/dye.xml", component = "DyePage")]
pub struct Page {
    #[bind("Doll")]
    doll: Handle<Sprite>,
    #[bind("Doll/Body")]
    body: Handle<Sprite>,
    #[bind("Hair")]
    hair: Knob,
    #[bind("Eyes")]
    eyes: Knob,
    #[bind("Skin")]
    skin: Knob,
    #[bind("Clothes")]
    clothes: Knob,
    #[bind("Flip")]
    flip: Handle<Checkbox>,
}

impl Page {
    pub fn update(&self, ui: &mut Ui) {
        let dye = Dye::default()
            .with(1, &ramp(self.hair.read(ui), 0.55))
            .with(2, &ramp(self.eyes.read(ui), 0.5))
            .with(3, &ramp(24.0, self.skin.read(ui) / 100.0))
            .with(4, &ramp(self.clothes.read(ui), 0.42));
        ui.edit(self.body).set_dye(dye);
        if let Some(flip) = ui.toggled(self.flip) {
            ui.edit(self.doll).set(Sprite::FLIP, flip);
        }
    }
}

/// A shadow, a middle tone and a highlight around a hue in degrees.
fn ramp(hue: f32, lightness: f32) -> [Color; 3] {
    [-1.0, 0.0, 0.7].map(|step| {
        let hue = (hue + step * 14.0).rem_euclid(360.0) / 360.0;
        Color(hsl_to_rgb(hue, 0.55, lightness + step * 0.22).into())
    })
}
