//! Every pattern of wipe, and a change of screen behind one.

use dotori::Order::{self, Across, Diagonal, Down, Inwards, Outwards, Scattered};
use dotori::prelude::*;

use crate::knob::Knob;

/// As the layout lists them.
const ORDERS: [Order; 6] = [Inwards, Outwards, Across, Down, Diagonal, Scattered];

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/wipes.xml", component = "WipesPage")]
pub struct Page {
    #[bind("Cards/*/Wipe")]
    wipes: Vec<Handle<Wipe>>,
    #[bind("Progress")]
    progress: Knob,
    #[bind("Cells")]
    cells: Knob,
    #[bind("Angle")]
    angle: Knob,
    #[bind("Orders/*")]
    orders: Vec<Handle<Radio>>,
    #[bind("Travel")]
    travel: Handle<Button>,
    is_travelling: bool,
}

impl Page {
    pub fn update(&mut self, ui: &mut Ui) -> Result<(), dotori::Error> {
        let progress = self.progress.read(ui) / 100.0;
        let (cells, angle) = (self.cells.read(ui) as i32, self.angle.read(ui));
        let order = ui.chosen(&self.orders).map(|index| ORDERS[index]);
        for &wipe in &self.wipes {
            let mut wipe = ui.edit(wipe);
            wipe.set(Wipe::PROGRESS, progress);
            wipe.set(Wipe::CELLS, cells);
            wipe.set(Wipe::ANGLE, angle);
            if let Some(order) = order {
                wipe.set(Wipe::ORDER, order);
            }
        }

        self.is_travelling |= ui.clicked(self.travel);
        if self.is_travelling && ui.cover()? {
            let is_indoors = ui.in_state(self.travel, "indoors")?;
            ui.set_state(self.travel, "indoors", !is_indoors)?;
            self.is_travelling = false;
        }
        Ok(())
    }
}
