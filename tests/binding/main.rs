//! Binding structs to layouts: when compiling, and while the game runs.

#[path = "../support/mod.rs"]
mod support;

mod compile_errors;
mod derive;
mod lookups;

use dotori::{Harness, Ui};

const SHOP: &str = "tests/binding/layouts/shop.xml";

fn game() -> Harness {
    Harness::new(Ui::new(dotori::files!("tests/binding/layouts")))
}
