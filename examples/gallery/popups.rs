//! Dialogs and toasts. The layout's own popups open and close with no code.

use dotori::prelude::*;
use dotori::{Answer, Color, Dialog};

use crate::knob::Knob;

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/popups.xml", component = "PopupsPage")]
pub struct Page {
    #[bind("*Note")]
    notes: Vec<Handle<Popup>>,
    #[bind("Dim")]
    dim: Knob,
    #[bind("Alert")]
    alert: Handle<Button>,
    #[bind("Confirm")]
    confirm: Handle<Button>,
    #[bind("Prompt")]
    prompt: Handle<Button>,
    #[bind("Toast")]
    toast: Handle<Button>,
    sale: Dialog,
    naming: Dialog,
}

impl Page {
    pub fn update(&mut self, ui: &mut Ui) -> Result<(), dotori::Error> {
        let dim = Color::BLACK.faded(self.dim.read(ui) / 100.0);
        for &note in &self.notes {
            ui.edit(note).set(Popup::DIM, dim);
        }
        if ui.clicked(self.alert) {
            ui.alert("Your bag is full.")?;
        }
        if ui.clicked(self.confirm) {
            self.sale = ui.confirm("Sell 12 acorns for 300 coins?")?;
        }
        if ui.accepted(self.sale) {
            ui.toast("You got 300 coins.");
        }
        if ui.clicked(self.prompt) {
            self.naming = ui.prompt("What is your squirrel's name?")?;
        }
        if let Some(Answer::Accepted(name)) = ui.answer(self.naming) {
            let greeting = format!("Hello, {name}!");
            ui.toast(greeting);
        }
        if ui.clicked(self.toast) {
            ui.toast("You found an acorn.");
        }
        Ok(())
    }
}
