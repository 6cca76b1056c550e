//! A slider with a name and a readout, which every page uses.

use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/parts.xml", component = "Knob")]
pub struct Knob {
    #[bind("Slider")]
    slider: Handle<Slider>,
    #[bind("Readout")]
    readout: Handle<Label>,
}

impl Knob {
    /// Shows its number, and gives it. Setting what a widget already has costs nothing, so pages
    /// pass the number on in every frame.
    pub fn read(&self, ui: &mut Ui) -> f32 {
        let value = ui[self.slider].value();
        ui.edit(self.readout).set_text(format_args!("{value}"));
        value
    }
}
