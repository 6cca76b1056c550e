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
    /// The columns from the pen to the ink's left edge.
    pub left: i32,
    /// The rows from the baseline up to the ink's top edge.
    pub top: i32,
    /// The ink, premultiplied: white, or a BMFont's own colours. It has a margin of one empty pixel,
    /// as the atlas needs, so a space is 2×2.
    pub pixels: Pixels,
}

impl Bitmap {
    /// The width and height of the ink.
    pub fn size(&self) -> [u32; 2] {
        [self.pixels.width() - 2, self.pixels.height() - 2]
    }

    /// Whether the character draws anything.
    pub fn has_ink(&self) -> bool {
        !self.size().contains(&0)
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
        let [across, down] = [columns.len() + 2, rows.len() + 2];
        let mut texels = vec![[0; 4]; across * down];
        for (line, y) in texels[across..].chunks_exact_mut(across).zip(rows.clone()) {
            for (texel, sample) in line[1..].iter_mut().zip(&row(y)[columns.clone()]) {
                *texel = color(*sample);
            }
        }
        let mut pixels = Pixels::new(across as u32, down as u32, texels.into_flattened())?;
        if scale > 1 {
            let [width, height] = [columns.len(), rows.len()].map(|side| side as u32 * times + 2);
            let repeated = |x: u32, y: u32| pixels.at(x.div_ceil(times), y.div_ceil(times));
            pixels = Pixels::from_fn(width, height, repeated);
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
