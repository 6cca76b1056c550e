//! Packs a picture and its masks into one texture.

use std::fmt;
use std::num::NonZeroU8;

use super::Texture;
use crate::art::{Encoding, Pixels, Texel};

/// Where one part lies.
#[derive(Debug, Clone)]
pub struct Mask {
    /// The part's number. Several masks may share one.
    pub part: NonZeroU8,
    /// What errors call this mask.
    pub name: String,
    /// As large as the base. Pixels that are opaque and not black belong to the part.
    pub pixels: Pixels,
}

impl Mask {
    fn covers(&self, index: usize) -> bool {
        matches!(self.pixels.rgba()[index], [rgb @ .., 255] if rgb != [0; 3])
    }
}

/// The pixels that an error is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spots {
    /// The x and y of the first, in reading order.
    pub first: (u32, u32),
    /// How many there are.
    pub count: usize,
}

impl Spots {
    fn find(base: &Pixels, matches: impl Fn(usize) -> bool) -> Option<Self> {
        let mut found = (0..base.rgba().len()).filter(|&index| matches(index));
        let (first, width) = (found.next()?, base.width() as usize);
        let first = ((first % width) as u32, (first / width) as u32);
        Some(Self { first, count: 1 + found.count() })
    }
}

impl fmt::Display for Spots {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (x, y) = self.first;
        match self.count {
            1 => write!(formatter, "1 pixel, at ({x}, {y})"),
            count => write!(formatter, "{count} pixels, the first at ({x}, {y})"),
        }
    }
}

/// Why a picture and its masks can't be packed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The art uses the colour that stands for transparency.
    #[error(
        "opaque magenta (255, 0, 255) would turn transparent in {0}; \
         erase it, or paint it (254, 0, 255)"
    )]
    Magenta(Spots),
    /// Masks of different parts cover the same painted pixels.
    #[error("masks {first:?} and {second:?} overlap in {spots}; give each pixel one part")]
    Overlap {
        /// The earlier mask's name.
        first: String,
        /// The later mask's name.
        second: String,
        /// Where they overlap.
        spots: Spots,
    },
    /// A mask isn't as large as the base.
    #[error("mask {name:?} is {}×{}, but must be {}×{} like the base", mask.0, mask.1, base.0, base.1)]
    Size {
        /// The mask's name.
        name: String,
        /// The mask's width and height.
        mask: (u32, u32),
        /// The base's width and height.
        base: (u32, u32),
    },
    /// A part's number doesn't fit [`Encoding::Translucent`].
    #[error(
        "part {part} is over 127, the last for a base that is translucent (in {translucent}); \
         choose a lower number, or make the base opaque"
    )]
    Part {
        /// The part's number.
        part: u8,
        /// The pixels that call for that encoding.
        translucent: Spots,
    },
}

/// Packs `base` and its masks, in [`Encoding::Translucent`] if any of its pixels is translucent.
///
/// A transparent pixel stays transparent under a mask. A translucent one turns opaque there, since
/// alpha holds either a part or an opacity.
pub fn pack(base: &Pixels, masks: &[Mask]) -> Result<Texture, PackError> {
    let painted = base.rgba();
    if let Some(spots) = Spots::find(base, |index| painted[index] == [255, 0, 255, 255]) {
        return Err(PackError::Magenta(spots));
    }
    let translucent = Spots::find(base, |index| (1..255).contains(&painted[index][3]));
    let encoding = if translucent.is_some() { Encoding::Translucent } else { Encoding::Keyed };
    let too_high =
        masks.iter().map(|mask| mask.part.get()).find(|&part| part > encoding.last_part());
    if let (Some(part), Some(translucent)) = (too_high, translucent) {
        return Err(PackError::Part { part, translucent });
    }

    let parts = assign_parts(base, masks)?;
    let texels = painted.iter().zip(parts).flat_map(|(&[red, green, blue, opacity], part)| {
        encoding.encode(Texel { rgb: [red, green, blue], opacity, part })
    });
    let pixels = Pixels::new(base.width(), base.height(), texels.collect());
    Ok(Texture { pixels: pixels.expect("one texel for each pixel"), encoding })
}

/// The part of each pixel, or 0.
fn assign_parts(base: &Pixels, masks: &[Mask]) -> Result<Vec<u8>, PackError> {
    let size = |pixels: &Pixels| (pixels.width(), pixels.height());
    let claims = |mask: &Mask, index: usize| base.rgba()[index][3] > 0 && mask.covers(index);
    let mut parts = vec![0; base.rgba().len()];
    for mask in masks {
        let name = mask.name.clone();
        if size(&mask.pixels) != size(base) {
            return Err(PackError::Size { name, mask: size(&mask.pixels), base: size(base) });
        }
        for (index, part) in parts.iter_mut().enumerate().filter(|(index, _)| claims(mask, *index))
        {
            if *part != 0 && *part != mask.part.get() {
                let rival = masks.iter().find(|rival| claims(rival, index));
                let rival = rival.expect("an earlier mask set this part");
                let spots = Spots::find(base, |index| claims(rival, index) && claims(mask, index));
                let spots = spots.expect("both claim this pixel");
                return Err(PackError::Overlap { first: rival.name.clone(), second: name, spots });
            }
            *part = mask.part.get();
        }
    }
    Ok(parts)
}
