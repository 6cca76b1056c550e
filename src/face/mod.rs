//! One font file at one size: its line and a picture of each character.

mod bitmap;
mod bmfont;
mod description;
mod error;
mod opentype;
mod outline;
mod strike;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::OnceLock;

pub use bitmap::Bitmap;
pub use error::FaceError;

use crate::art::Pixels;
use bmfont::BmFont;
use opentype::{FontFile, Shapes};
use outline::Outline;
use strike::Strike;

/// The largest size that a font opens at, in pixels.
pub const MAX_SIZE: u16 = 512;

/// The file of the built-in font.
pub static BUILT_IN: &[u8] = include_bytes!("../../fonts/Galmuri11Bitmap-Regular.ttf");

/// One font file at one size.
pub struct Face {
    line: Line,
    source: Source,
}

/// The rows that a line of text takes above and below its baseline.
#[derive(Clone, Copy)]
struct Line {
    ascent: i32,
    descent: i32,
}

enum Source {
    Strike { file: FontFile, strike: Strike, gaps: Option<Gaps> },
    Outline(Outline),
    BmFont(BmFont),
}

/// The outlines that stand in where a strike lacks a character. They are slow to parse, so that
/// waits until one is needed.
struct Gaps {
    shapes: Shapes,
    size: u16,
    outline: OnceLock<Option<Outline>>,
}

impl Face {
    /// Galmuri11 at size 12, with every Hangul syllable.
    pub fn built_in() -> Self {
        let file = FontFile::open(Cow::Borrowed(BUILT_IN), 0).expect("the built-in font is whole");
        let strike = Strike::first(&file).expect("the built-in font has a strike");
        Self { line: strike.line(), source: Source::Strike { file, strike, gaps: None } }
    }

    /// Opens a TrueType or OpenType font, a collection of them, or a BMFont.
    ///
    /// Without a `size` the font opens at the one it was drawn for. `index` picks a face in a
    /// collection and is 0 otherwise. `page` loads a BMFont's picture by its file name.
    pub fn open(
        bytes: Cow<'static, [u8]>,
        size: Option<u16>,
        index: u32,
        page: &mut dyn FnMut(&str) -> Result<Pixels, String>,
    ) -> Result<Self, FaceError> {
        if let Some(size) = size.filter(|size| !(1..=MAX_SIZE).contains(size)) {
            return Err(FaceError::SizeOutOfRange(size));
        }
        let Some(description) = description::parse(&bytes) else {
            return Self::from_file(FontFile::open(bytes, index)?, size);
        };
        if index != 0 {
            return Err(FaceError::NoSuchFace { index, count: 1 });
        }
        let font = BmFont::open(description?, size, page)?;
        Ok(Self { line: font.line(), source: Source::BmFont(font) })
    }

    fn from_file(file: FontFile, size: Option<u16>) -> Result<Self, FaceError> {
        let Some(shapes) = file.shapes() else {
            let strike = Strike::without_outlines(&file, size)?;
            let source = Source::Strike { file, strike, gaps: None };
            return Ok(Self { line: strike.line(), source });
        };
        if let Some((strike, size)) = Strike::beside_outlines(&file, size) {
            let gaps = Some(Gaps { shapes, size, outline: OnceLock::new() });
            return Ok(Self { line: strike.line(), source: Source::Strike { file, strike, gaps } });
        }
        let size = size.or(shapes.design_size()).ok_or(FaceError::SizeNeeded)?;
        let outline = Outline::open(&file, shapes, size)?;
        Ok(Self { line: outline.line(), source: Source::Outline(outline) })
    }

    /// The rows of a line above the baseline, with any gap that the font asks for between lines.
    pub fn ascent(&self) -> i32 {
        self.line.ascent
    }

    /// The rows of a line below the baseline.
    pub fn descent(&self) -> i32 {
        self.line.descent
    }

    /// Draws `character`, or returns `None` if the font lacks it or its glyph is damaged.
    pub fn glyph(&self, character: char) -> Option<Bitmap> {
        match &self.source {
            Source::Strike { file, strike, gaps } => {
                let glyph = file.glyph_id(character)?;
                strike.glyph(file, glyph).or_else(|| {
                    let Gaps { shapes, size, outline } = gaps.as_ref()?;
                    let outline = outline.get_or_init(|| Outline::open(file, *shapes, *size).ok());
                    outline.as_ref()?.glyph(character)
                })
            }
            Source::Outline(outline) => outline.glyph(character),
            Source::BmFont(font) => font.glyph(character),
        }
    }

    /// The pixels to add to the advance of `left` when `right` follows it.
    ///
    /// Only a BMFont and a smooth outline font with a `kern` table have any.
    pub fn kerning(&self, left: char, right: char) -> i32 {
        match &self.source {
            Source::Strike { .. } => 0,
            Source::Outline(outline) => outline.kerning(left, right),
            Source::BmFont(font) => font.kerning(left, right),
        }
    }

    /// Whether [`kerning`](Self::kerning) is worth asking.
    pub fn has_kerning(&self) -> bool {
        match &self.source {
            Source::Strike { .. } => false,
            Source::Outline(outline) => outline.has_kerning(),
            Source::BmFont(font) => font.has_kerning(),
        }
    }

    /// The size that pixel outlines were drawn for, if this size is no multiple of it and so
    /// blurs them.
    pub fn smear(&self) -> Option<u16> {
        match &self.source {
            Source::Outline(outline) => outline.smear(),
            Source::Strike { .. } | Source::BmFont(_) => None,
        }
    }
}

impl std::fmt::Debug for Face {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Face({} + {})", self.line.ascent, self.line.descent)
    }
}
