//! The ramps that the hero's hair, eyes, skin and clothes can be dyed in.

use dotori::{Color, Dye};
use dotori_server::Look;

/// For each part of the hero's texture, from part 1, its ramps from dark to light.
pub const RAMPS: [&[&[u32]]; 4] = [HAIR, EYES, SKIN, CLOTHES];

const HAIR: &[&[u32]] = &[
    &[0x5a2f2c, 0x8a4a32, 0xb8703f, 0xe3a562], // chestnut
    &[0x1f1a2e, 0x322c48, 0x4b4668, 0x7a7a9e], // black
    &[0x9a5a34, 0xd2933f, 0xf2c75c, 0xfff0a8], // blond
    &[0x742a38, 0xb8432f, 0xe6742f, 0xf8b45a], // ginger
    &[0x8c3d6b, 0xcc6690, 0xf29ab2, 0xffd6d8], // pink
    &[0x2a3068, 0x3d5ca0, 0x5a98c4, 0xa8dfe8], // blue
    &[0x24443e, 0x3a7250, 0x68a860, 0xbce08c], // green
    &[0x5e5878, 0x948fae, 0xc9c6da, 0xfffaf4], // silver
];

const EYES: &[&[u32]] = &[
    &[0x1f3a34, 0x3f8048, 0xa4d868], // green
    &[0x3a1f22, 0x84482a, 0xd69e5c], // brown
    &[0x23284e, 0x3a68b8, 0x8ed4f0], // blue
    &[0x4a2420, 0xc06a20, 0xffd460], // amber
    &[0x2e1c48, 0x7444a8, 0xd0a0f0], // violet
    &[0x40142a, 0xb02c40, 0xff8c7c], // red
];

const SKIN: &[&[u32]] = &[
    &[0xc4705e, 0xf0a184, 0xfccfa4, 0xffe3c0], // peach
    &[0xcc8480, 0xf6b4a8, 0xffe0cc, 0xfff0e0], // fair
    &[0x9c5640, 0xcc8058, 0xe6aa74, 0xf2c38e], // tan
    &[0x6e3a30, 0x9a5a3e, 0xb87a50, 0xcc9462], // brown
    &[0x48262a, 0x6a3c30, 0x8a5439, 0xa06a46], // deep
];

const CLOTHES: &[&[u32]] = &[
    &[0x2c4638, 0x41663c, 0x628a42, 0x9cbc58], // green
    &[0x5a1f35, 0x942e3a, 0xc8483c, 0xee8058], // red
    &[0x23284e, 0x324478, 0x41699f, 0x6aa8d0], // blue
    &[0x7a4428, 0xb8782c, 0xe6aa38, 0xffdc70], // mustard
    &[0x38224e, 0x5a3480, 0x8452ac, 0xb88ad4], // violet
    &[0x843858, 0xc05878, 0xec8c9c, 0xffc8c4], // pink
    &[0x75647a, 0xb0a2a8, 0xe2d6c8, 0xfffaec], // white
    &[0x1e1826, 0x302a3c, 0x484256, 0x6e6880], // black
];

/// The number of each part's ramp, in the order of [`RAMPS`].
pub fn choices(look: &mut Look) -> [&mut u8; 4] {
    [&mut look.hair, &mut look.eyes, &mut look.skin, &mut look.clothes]
}

pub fn dye(mut look: Look) -> Dye {
    let mut dye = Dye::default();
    for ((ramps, choice), part) in RAMPS.iter().zip(choices(&mut look)).zip(1..) {
        // The server keeps whatever numbers it is sent.
        let ramp = ramps.get(usize::from(*choice)).unwrap_or(&ramps[0]);
        dye = dye.with(part, &Vec::from_iter(ramp.iter().copied().map(Color::hex)));
    }
    dye
}
