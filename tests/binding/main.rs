//! Binding structs to layouts: when compiling, and while the game runs.

#[path = "../support/mod.rs"]
mod support;

mod compile_errors;
mod derive;
mod lookups;

use dotori::widget::Widget;
use dotori::{Attributes, Harness, Ui};

const SHOP: &str = "tests/binding/layouts/shop.xml";

/// A widget of the game's own.
#[derive(Default, Attributes)]
struct Minimap {
    /// How close it is.
    #[attribute]
    zoom: i32,
}

impl Widget for Minimap {
    const TAG: &'static str = "minimap";
    type Action = ();
}

fn game() -> Harness {
    let mut ui = Ui::new(dotori::files!("tests/binding/layouts"));
    ui.register::<Minimap>();
    Harness::new(ui)
}
