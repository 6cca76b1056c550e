//! Layout files: checked, opened, played with and reloaded.
#![no_main]

use dotori_fuzz::{LAYOUT, harness, seed};

const PLAY: &str = "key tab\nkeys a1\nkey enter\nclick 9,9\nwheel 1\nresize 90x70";

libfuzzer_sys::fuzz_target!(init: seed(seeds()), |layout: &[u8]| {
    let mut ui = harness(&[("a.xml", layout)]);
    drop(ui.check("a.xml").to_string());
    if ui.open_layout("a.xml").is_ok() {
        ui.run(PLAY).unwrap();
        ui.reload(&["a.xml".into()]);
        ui.paint();
    }
});

/// The specimen, and each of its lines alone.
fn seeds() -> impl Iterator<Item = String> {
    LAYOUT.lines().map(|line| format!("<layout>{line}</layout>")).chain([LAYOUT.into()])
}
