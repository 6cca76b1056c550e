//! TrueType and OpenType fonts: outlines, strikes and composite bitmaps.
#![no_main]

#[path = "../../src/face/tests/specimen.rs"]
mod specimen;

use dotori_fuzz::{seed, show_font};

const OMITTED: [&[&str]; 3] = [&[], &["glyf", "loca"], &["EBDT", "EBLC"]];

libfuzzer_sys::fuzz_target!(init: seed(OMITTED.map(specimen::font)), |font: &[u8]| show_font(font));
