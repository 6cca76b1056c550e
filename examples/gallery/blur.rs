//! Two panes of glass over the town.

use dotori::prelude::*;

use crate::knob::Knob;

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/blur.xml", component = "BlurPage")]
pub struct Page {
    #[bind("*Pane")]
    panes: Vec<Handle<Group>>,
    #[bind("RoundPane")]
    round: Handle<Group>,
    #[bind("Sigma")]
    sigma: Knob,
    #[bind("Radius")]
    radius: Knob,
    #[bind("Opacity")]
    opacity: Knob,
}

impl Page {
    pub fn update(&self, ui: &mut Ui) {
        let (sigma, opacity) = (self.sigma.read(ui), self.opacity.read(ui) / 100.0);
        for &pane in &self.panes {
            ui.edit(pane).set(Style::BLUR, sigma);
            ui.edit(pane).set(Style::OPACITY, opacity);
        }
        let radius = self.radius.read(ui) as i32;
        ui.edit(self.round).set(Style::RADIUS, radius);
    }
}
