//! The picture of one character, and the trimming that every kind of font shares.

use std::ops::Range;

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
    /// The ink, premultiplied and with no blank margin: white, or a BMFont's own colours.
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
    /// Whether it is small enough to be a glyph at `scale`.
    pub fn is_sane(self, scale: u16) -> bool {
        self.width.max(self.height).saturating_mul(scale.into()) <= MAX_SIDE
    }

    /// Cuts the ink out of the box, whose `samples` are in rows, and repeats each pixel `scale`
    /// times both ways.
    pub fn trim<T: Copy>(
        self,
        scale: u16,
        samples: &[T],
        color: impl Fn(T) -> [u8; 4],
    ) -> Option<Bitmap> {
        if !self.is_sane(scale) {
            return None;
        }
        let (width, height, times) = (self.width as usize, self.height as usize, u32::from(scale));
        let row = |y: usize| &samples[y * width..][..width];
        let is_ink = |sample: &T| color(*sample)[3] != 0;
        let rows = span(height, |y| row(y).iter().any(is_ink));
        let columns = span(width, |x| rows.clone().any(|y| is_ink(&row(y)[x])));
        let mut ink = Vec::with_capacity(columns.len() * rows.len());
        for y in rows.clone() {
            ink.extend(row(y)[columns.clone()].iter().map(|sample| color(*sample)));
        }
        let mut pixels =
            Pixels::new(columns.len() as u32, rows.len() as u32, ink.into_flattened())?;
        if scale > 1 {
            let (width, height) = (pixels.width() * times, pixels.height() * times);
            pixels = Pixels::from_fn(width, height, |x, y| pixels.at(x / times, y / times));
        }
        let (left, top) = match rows.is_empty() {
            true => (0, 0),
            false => (self.left + columns.start as i32, self.top - rows.start as i32),
        };
        let scale = i32::from(scale);
        Some(Bitmap { advance: self.advance * scale, left: left * scale, top: top * scale, pixels })
    }
}

/// Premultiplied white.
pub(super) fn white(coverage: u8) -> [u8; 4] {
    [coverage; 4]
}

/// The shortest run of `0..length` that holds all the ink.
fn span(length: usize, is_inked: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..length).find(|&at| is_inked(at));
    first
        .map_or(0..0, |first| first..(first..length).rfind(|&at| is_inked(at)).unwrap_or(first) + 1)
}
