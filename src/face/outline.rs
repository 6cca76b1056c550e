//! Glyphs drawn from outlines. This is the only module that uses fontdue.

use fontdue::{Font, FontSettings};
use skrifa::raw::TableProvider;

use super::bitmap::{Frame, MAX_SIDE, white};
use super::opentype::{FontFile, Shapes};
use super::{Bitmap, FaceError, Line};

/// A font's outlines at one size.
pub(super) struct Outline {
    font: Box<Font>,
    shapes: Shapes,
    size: u16,
    has_kerning: bool,
}

impl Outline {
    pub fn open(file: &FontFile, shapes: Shapes, size: u16) -> Result<Self, FaceError> {
        let settings = FontSettings {
            collection_index: file.index(),
            // fontdue cuts curves into lines that are fine enough for this size.
            scale: f32::from(size).max(FontSettings::default().scale),
            load_substitutions: false,
        };
        let font = Font::from_bytes(file.bytes(), settings).map_err(FaceError::damaged)?;
        let has_kerning = shapes == Shapes::Smooth && file.font().kern().is_ok();
        let has_area = |&character: &char| font.metrics(character, size.into()).width > 0;
        if !font.chars().keys().any(has_area) {
            return Err(FaceError::Blank);
        }
        Ok(Self { font: Box::new(font), shapes, size, has_kerning })
    }

    pub fn line(&self) -> Line {
        let metrics = self.font.horizontal_line_metrics(self.size.into());
        let (above, below) = metrics.map_or((self.size.into(), 0.0), |line| {
            (line.ascent + line.line_gap.max(0.0), line.descent.abs())
        });
        Line { ascent: (above.round() as i32).max(1), descent: below.round() as i32 }
    }

    pub fn glyph(&self, character: char) -> Option<Bitmap> {
        if !self.font.has_glyph(character) {
            return None;
        }
        let metrics = self.font.metrics(character, self.size.into());
        if metrics.width.max(metrics.height) > MAX_SIDE as usize {
            return None;
        }
        let (_, mut coverage) = self.font.rasterize(character, self.size.into());
        if self.shapes != Shapes::Smooth && self.smear().is_none() {
            // Rounding leaves whole pixels a shade short of full or empty.
            for value in &mut coverage {
                *value = if *value < 128 { 0 } else { 255 };
            }
        }
        let frame = Frame {
            advance: metrics.advance_width.round() as i32,
            left: metrics.xmin,
            top: metrics.ymin + metrics.height as i32,
            width: metrics.width as u32,
            height: metrics.height as u32,
        };
        frame.trim(1, &coverage, white)
    }

    pub fn kerning(&self, left: char, right: char) -> i32 {
        if !self.has_kerning {
            return 0;
        }
        self.font.horizontal_kern(left, right, self.size.into()).unwrap_or(0.0).round() as i32
    }

    pub fn has_kerning(&self) -> bool {
        self.has_kerning
    }

    pub fn smear(&self) -> Option<u16> {
        self.shapes.design_size().filter(|&design| !self.size.is_multiple_of(design))
    }
}
