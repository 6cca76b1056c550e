//! BMFont descriptions, as text, XML and binary.
#![no_main]

#[path = "../../src/face/tests/description.rs"]
mod description;

use description::{TEXT, forms};
use dotori_fuzz::{seed, show_font};

libfuzzer_sys::fuzz_target!(init: seed(seeds()), |font: &[u8]| show_font(font));

/// With the page that every target has.
fn seeds() -> [Vec<u8>; 3] {
    forms(&TEXT.replace("damage.png", "a.png"))
}
