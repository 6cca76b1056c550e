//! Aseprite files: screened, drawn, and split into layers for dyeing.
#![no_main]

#[path = "../../src/art/aseprite/fixture.rs"]
mod fixture;

use std::num::NonZeroU8;

use dotori::art::dye::Strip;
use dotori_fuzz::seed;
use fixture::*;

libfuzzer_sys::fuzz_target!(init: seed(seeds()), |bytes: &[u8]| {
    if !is_large(bytes) && let Ok(strip) = Strip::read(bytes) {
        let names = strip.layer_names();
        let parts: Vec<_> = names.iter().take(2).map(|name| (NonZeroU8::MIN, &**name)).collect();
        drop((strip.masks(&parts), strip.json("a.png")));
    }
});

/// Whether the header asks for a canvas that is allowed, but too slow to draw thousands of times.
fn is_large(bytes: &[u8]) -> bool {
    let words = bytes.as_chunks().0.iter().map(|word| u64::from(u16::from_le_bytes(*word)));
    (1 << 14..=1 << 26).contains(&words.skip(3).take(3).product::<u64>())
}

fn seeds() -> [Vec<u8>; 4] {
    const RED: [u8; 4] = [200, 0, 0, 128];
    let layered = vec![
        layer("body", Layer { kind: GROUP, ..PLAIN }),
        layer("hair", Layer { depth: 1, blend: 12, ..PLAIN }),
        cel(1, 200, &[RED; 3]),
        tag("walk", 0, 1, 2),
        slice("panel", [0, 0, 3, 1], [1, 0, 1, 1]),
    ];
    let tiled = vec![
        tileset(&[RED; 2]),
        layer("map", Layer { kind: TILEMAP, ..PLAIN }),
        tilemap_cel(0, &[1, 0]),
    ];
    [
        file(3, 32, &[layered, vec![linked_cel(1, 0)]]),
        file(2, 32, &[tiled]),
        file(2, 16, &[vec![layer("grey", PLAIN), cel(0, 255, &[[9, 255]; 2])]]),
        file(2, 8, &[vec![palette(&[RED; 2]), layer("indexed", PLAIN), cel(0, 255, &[[0], [1]])]]),
    ]
}
