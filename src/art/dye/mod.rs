//! Builds and inspects dyeable textures, which keep a part number in each texel's alpha.
//!
//! ```
//! use dotori::art::{Pixels, dye};
//!
//! let base = Pixels::from_fn(2, 1, |_, _| [200, 160, 120, 255]);
//! let left = Pixels::from_fn(2, 1, |x, _| if x == 0 { [255; 4] } else { [0; 4] });
//! let hair = dye::Mask { part: 3.try_into()?, name: "hair".into(), pixels: left };
//! let texture = dye::pack(&base, &[hair])?;
//! assert_eq!(texture.pixels.rgba(), [[200, 160, 120, 3], [200, 160, 120, 0]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod pack;
mod show;
mod strip;

pub use pack::{Mask, PackError, Spots, pack};
pub use show::{Census, census, part_color, show};
pub use strip::Strip;

use super::{ArtError, Encoding, Pixels, Texel, png_file};

/// A dyeable picture and the way to read it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Texture {
    /// The texels as stored.
    pub pixels: Pixels,
    /// What their alpha means.
    pub encoding: Encoding,
}

impl Texture {
    /// Writes a PNG that is marked with the encoding, and so is always read as dyeable.
    pub fn to_png(&self) -> Vec<u8> {
        png_file::write(&self.pixels, Some(self.encoding))
    }

    /// What each texel means, row by row from the top.
    pub fn texels(&self) -> impl Iterator<Item = Texel> {
        self.pixels.rgba().iter().map(|&texel| self.encoding.decode(texel))
    }
}

/// Reads a PNG and the encoding that it is marked with, if any.
pub fn read_png(bytes: &[u8]) -> Result<(Pixels, Option<Encoding>), ArtError> {
    png_file::read(bytes)
}
