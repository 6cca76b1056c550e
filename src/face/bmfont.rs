//! Glyphs cut from the pages of an AngelCode BMFont, in its text, XML or binary form.

use bmfont_rs::{Char, Chnl, Font};
use rustc_hash::FxHashMap;

use super::bitmap::{Frame, white};
use super::{Bitmap, FaceError, Line};
use crate::art::Pixels;
use crate::color::Color;

/// A character names its page in one byte.
const MAX_PAGES: usize = 256;
/// The XML form is three elements deep.
const MAX_DEPTH: i32 = 16;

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

/// Parses a font's description, or returns `None` if `bytes` aren't a BMFont.
pub(super) fn describe(bytes: &[u8]) -> Option<Result<Font, FaceError>> {
    if bytes.starts_with(b"BMF") {
        return Some(bmfont_rs::binary::from_bytes(bytes).map_err(FaceError::damaged));
    }
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let parse = match bytes {
        [b'i', b'n', b'f', b'o', ..] => bmfont_rs::text::from_str,
        [b'<', ..] => bmfont_rs::xml::from_str,
        _ => return None,
    };
    let text = String::from_utf8_lossy(bytes);
    Some(check_limits(&text).and_then(|()| parse(&text).map_err(FaceError::damaged)))
}

/// bmfont_rs reserves room for any count that it is told, and its XML parser recurses without
/// a limit. Either would abort the process.
fn check_limits(text: &str) -> Result<(), FaceError> {
    for rest in text.split("count").skip(1) {
        let rest = rest.trim_start_matches([' ', '\t', '=', '"', '\'', '+']);
        let digits = rest.split(|character: char| !character.is_ascii_digit()).next();
        if digits.and_then(|digits| digits.parse::<u64>().ok()) > Some(text.len() as u64) {
            return Err(FaceError::damaged("it counts more entries than it holds"));
        }
    }
    let mut depth = 0;
    for tag in text.split('<').skip(1) {
        if tag.starts_with('/') {
            depth -= 1;
        } else if !tag.starts_with(['?', '!']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        if depth > MAX_DEPTH && text.starts_with('<') {
            return Err(FaceError::damaged("its elements are nested too deeply"));
        }
    }
    Ok(())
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
        let mut pages = Vec::new();
        for file in font.pages.into_iter().take(MAX_PAGES) {
            let pixels = load(&file).map_err(|reason| FaceError::Page { file, reason })?;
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
        let characters = font.chars.iter().filter_map(|character| char::from_u32(character.id));
        let draws = characters.filter_map(|id| opened.glyph(id)).any(|bitmap| bitmap.has_ink());
        if draws { Ok(opened) } else { Err(FaceError::Blank) }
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
