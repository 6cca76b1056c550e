//! Glyphs cut from the pages of an AngelCode BMFont.

use bmfont_rs::{Char, Chnl, Font};
use rustc_hash::FxHashMap;

use super::bitmap::{Frame, white};
use super::{Bitmap, FaceError, Line};
use crate::art::{MAX_PIXELS, Pixels};
use crate::color::Color;

/// A character names its page in one byte.
const MAX_PAGES: usize = 256;

/// A BMFont with its pages, and each pixel repeated `scale` times.
pub(super) struct BmFont {
    pages: Vec<Page>,
    characters: FxHashMap<u32, Char>,
    kernings: FxHashMap<(u32, u32), i16>,
    base: i32,
    line_height: i32,
    scale: u16,
}

struct Page {
    pixels: Pixels,
    /// An 8-bit export is opaque and grey, and its brightness is the coverage.
    is_mask: bool,
}

impl BmFont {
    pub fn open(
        font: Font,
        size: Option<u16>,
        load: &mut dyn FnMut(&str) -> Result<Pixels, String>,
    ) -> Result<Self, FaceError> {
        // A negative size is measured by the letters rather than by their cells.
        let design = match font.info.size.unsigned_abs() {
            0 => font.common.line_height.max(1),
            design => design,
        };
        let size = size.unwrap_or(design);
        if !size.is_multiple_of(design) {
            return Err(FaceError::NoSuchSize { size, designs: vec![design] });
        }
        let (mut pages, mut total) = (Vec::new(), 0);
        for file in font.pages.into_iter().take(MAX_PAGES) {
            let pixels = load(&file).map_err(|reason| FaceError::Page { file, reason })?;
            total += pixels.rgba().len() as u64;
            if total > MAX_PIXELS {
                return Err(FaceError::TooLarge);
            }
            let is_mask = pixels.rgba().iter().all(|&[r, g, b, a]| r == g && g == b && a == 255);
            pages.push(Page { pixels, is_mask });
        }
        if let Some(stray) = font.chars.iter().find(|character| !is_on_page(character, &pages)) {
            return Err(FaceError::Damaged(format!("character {} is off its page", stray.id)));
        }
        let opened = Self {
            pages,
            characters: font.chars.iter().map(|&character| (character.id, character)).collect(),
            kernings: (font.kernings.iter())
                .map(|pair| ((pair.first, pair.second), pair.amount))
                .collect(),
            base: font.common.base.into(),
            line_height: font.common.line_height.into(),
            scale: size / design,
        };
        if opened.draws(total) { Ok(opened) } else { Err(FaceError::Blank) }
    }

    /// Whether any character has ink. Characters that overlap could make the search endless, so it
    /// ends once it has seen the pages' `area` a few times over.
    fn draws(&self, area: u64) -> bool {
        let mut seen = 0;
        let affordable = self.characters.values().take_while(|entry| {
            seen += u64::from(entry.width) * u64::from(entry.height);
            seen <= 4 * area
        });
        let mut bitmaps = affordable.filter_map(|entry| self.glyph(char::from_u32(entry.id)?));
        bitmaps.any(|bitmap| bitmap.has_ink())
    }

    pub fn line(&self) -> Line {
        let scale = i32::from(self.scale);
        Line { ascent: self.base * scale, descent: (self.line_height - self.base).max(0) * scale }
    }

    pub fn glyph(&self, character: char) -> Option<Bitmap> {
        let entry = self.characters.get(&character.into())?;
        let page = &self.pages[usize::from(entry.page)];
        let frame = Frame {
            advance: entry.xadvance.into(),
            left: entry.xoffset.into(),
            top: self.base - i32::from(entry.yoffset),
            width: entry.width.into(),
            height: entry.height.into(),
        };
        let at = |x, y| page.pixels.at(u32::from(entry.x) + x, u32::from(entry.y) + y);
        let cut =
            frame.is_sane(self.scale).then(|| Pixels::from_fn(frame.width, frame.height, at))?;
        frame.trim(self.scale, cut.rgba(), |color @ [red, green, blue, alpha]| match entry.chnl {
            _ if page.is_mask => white(red),
            Chnl::RED => white(red),
            Chnl::GREEN => white(green),
            Chnl::BLUE => white(blue),
            Chnl::ALPHA => white(alpha),
            _ => Color(color).premultiplied(),
        })
    }

    pub fn kerning(&self, left: char, right: char) -> i32 {
        let amount = self.kernings.get(&(left.into(), right.into())).copied().unwrap_or(0);
        i32::from(amount) * i32::from(self.scale)
    }

    pub fn has_kerning(&self) -> bool {
        !self.kernings.is_empty()
    }
}

fn is_on_page(character: &Char, pages: &[Page]) -> bool {
    pages.get(usize::from(character.page)).is_some_and(|Page { pixels, .. }| {
        u32::from(character.x) + u32::from(character.width) <= pixels.width()
            && u32::from(character.y) + u32::from(character.height) <= pixels.height()
    })
}
