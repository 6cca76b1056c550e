//! JSON sheets and dyeable textures, shown as an image, a skin and a dyed sprite.
#![no_main]

use dotori::art::dye::{self, Texture};
use dotori::art::{Encoding, Pixels};
use dotori_fuzz::{png, seed, show};

const LAYOUT: &str = "<layout><image src='art'/><panel skin='art' width='30' height='20'/>
    <sprite src='art' dye='1:#c04020 2:#402010,#ffe080'/></layout>";
const SHEETS: [&str; 2] = [
    r#"{"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 50},
    {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}}], "meta": {"image": "a.png",
    "frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "pingpong"}],
    "slices": [{"name": "s", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 6, "h": 6},
    "center": {"x": 2, "y": 2, "w": 2, "h": 2}}]}]}}"#,
    r#"{"frames": {"a.png": {"frame": {"x": 1, "y": 2, "w": 3, "h": 4}, "rotated": true,
    "spriteSourceSize": {"x": 1, "y": 1, "w": 3, "h": 4}, "sourceSize": {"w": 6, "h": 6}}},
    "animations": {"spin": ["a.png"]}, "meta": {"image": "a.png"}}"#,
];

libfuzzer_sys::fuzz_target!(init: seed(seeds()), |bytes: &[u8]| {
    show(LAYOUT, "art", bytes);
    if let Ok((pixels, Some(encoding))) = dye::read_png(bytes) {
        drop(dye::show(&Texture { pixels, encoding }));
    }
});

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    let pixels = Pixels::from_png(&png()).unwrap();
    let marked = Texture { pixels, encoding: Encoding::Translucent }.to_png();
    SHEETS.map(Vec::from).into_iter().chain([png(), marked])
}
