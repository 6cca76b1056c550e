//! The picture of one character, and the trimming that every kind of font shares.

use crate::art::Pixels;

/// A glyph that is wider or taller than this many pixels is taken for damaged.
pub(super) const MAX_SIDE: u32 = 2048;

/// The picture of one character, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    /// How far the pen moves on.
    pub advance: i32,
    /// The columns from the pen to the picture's left edge.
    pub left: i32,
    /// The rows from the baseline up to the picture's top edge.
    pub top: i32,
    /// The ink, with no blank margin: white with coverage as alpha, or a BMFont's own colours.
    /// A space has no pixels.
    pub pixels: Pixels,
}

impl Bitmap {
    /// Whether the character draws anything.
    pub fn has_ink(&self) -> bool {
        !self.pixels.rgba().is_empty()
    }
}

/// A glyph's box as its font gives it, margins included.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub advance: i32,
    pub left: i32,
    pub top: i32,
    pub width: u32,
    pub height: u32,
}

impl Frame {
    /// Cuts the ink out of the box and repeats each pixel `scale` times both ways.
    pub fn trim(self, scale: u16, color: impl Fn(u32, u32) -> [u8; 4]) -> Option<Bitmap> {
        let (times, scale) = (u32::from(scale), i32::from(scale));
        if self.width.max(self.height).saturating_mul(times) > MAX_SIDE {
            return None;
        }
        let inked = |x, y| color(x, y)[3] != 0;
        let columns = span(self.width, |x| (0..self.height).any(|y| inked(x, y)));
        let rows = span(self.height, |y| (0..self.width).any(|x| inked(x, y)));
        let advance = self.advance * scale;
        let Some(((left, width), (top, height))) = columns.zip(rows) else {
            let pixels = Pixels::from_fn(0, 0, color);
            return Some(Bitmap { advance, left: 0, top: 0, pixels });
        };
        Some(Bitmap {
            advance,
            left: (self.left + left as i32) * scale,
            top: (self.top - top as i32) * scale,
            pixels: Pixels::from_fn(width * times, height * times, |x, y| match times {
                1 => color(left + x, top + y),
                _ => color(left + x / times, top + y / times),
            }),
        })
    }

    /// Like [`trim`](Self::trim), for one byte of coverage a pixel.
    pub fn trim_coverage(self, scale: u16, coverage: &[u8]) -> Option<Bitmap> {
        self.trim(scale, |x, y| white(coverage[(y * self.width + x) as usize]))
    }
}

pub(super) fn white(coverage: u8) -> [u8; 4] {
    [255, 255, 255, coverage]
}

/// The start and length of the shortest run of `0..length` that holds all the ink.
fn span(length: u32, inked: impl Fn(u32) -> bool) -> Option<(u32, u32)> {
    let first = (0..length).find(|&at| inked(at))?;
    let last = (first..length).rfind(|&at| inked(at))?;
    Some((first, last - first + 1))
}
