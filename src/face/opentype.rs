//! A TrueType or OpenType file: checks that it is whole, and finds out what its outlines are like.

use std::borrow::Cow;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::PathElement;
use skrifa::outline::{DrawSettings, OutlineGlyphCollection};
use skrifa::raw::tables::cmap::CmapSubtable;
use skrifa::raw::tables::{ebdt::Ebdt, eblc::Eblc};
use skrifa::raw::{FileRef, TableProvider};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::FaceError;

const SIGNATURES: [&[u8]; 4] = [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf"];
/// A font has a handful. fontdue walks each, even if they are all the same one.
const MAX_MAPS: usize = 32;

/// One face of a font file.
pub(super) struct FontFile {
    parsed: Parsed,
    index: u32,
}

self_cell::self_cell! {
    struct Parsed {
        owner: Cow<'static, [u8]>,
        #[covariant]
        dependent: Tables,
    }
}

/// What each glyph is looked up in, found once.
struct Tables<'a> {
    font: FontRef<'a>,
    characters: Charmap<'a>,
    strikes: Option<(Eblc<'a>, Ebdt<'a>)>,
}

/// What a font's outlines are like.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shapes {
    /// Squares on a grid, which are whole pixels at this size.
    Pixels(u16),
    Smooth,
}

impl Shapes {
    pub fn design_size(self) -> Option<u16> {
        match self {
            Self::Pixels(size) => Some(size),
            Self::Smooth => None,
        }
    }
}

impl<'a> Tables<'a> {
    fn read(bytes: &'a [u8], index: u32) -> Result<Self, FaceError> {
        if !SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
            return Err(FaceError::UnknownFormat);
        }
        let count = match FileRef::new(bytes).map_err(FaceError::damaged)? {
            FileRef::Font(_) => 1,
            FileRef::Collection(collection) => collection.len(),
        };
        if index >= count {
            return Err(FaceError::NoSuchFace { index, count });
        }
        let font = FontRef::from_index(bytes, index).map_err(FaceError::damaged)?;
        for table in font.table_directory().table_records() {
            if u64::from(table.offset()) + u64::from(table.length()) > bytes.len() as u64 {
                let reason = format!("its `{}` table runs past the end", table.tag());
                return Err(FaceError::Damaged(reason));
            }
        }
        check_character_map(&font)?;
        Ok(Self {
            characters: font.charmap(),
            strikes: font.eblc().ok().zip(font.ebdt().ok()),
            font,
        })
    }
}

impl FontFile {
    pub fn open(bytes: Cow<'static, [u8]>, index: u32) -> Result<Self, FaceError> {
        Ok(Self { parsed: Parsed::try_new(bytes, |bytes| Tables::read(bytes, index))?, index })
    }

    pub fn bytes(&self) -> &[u8] {
        self.parsed.borrow_owner()
    }

    pub fn index(&self) -> u32 {
        self.index
    }

    pub fn font(&self) -> &FontRef<'_> {
        &self.parsed.borrow_dependent().font
    }

    /// Where its embedded bitmaps are, and their pixels.
    pub fn strikes(&self) -> Option<&(Eblc<'_>, Ebdt<'_>)> {
        self.parsed.borrow_dependent().strikes.as_ref()
    }

    pub fn glyph_id(&self, character: char) -> Option<GlyphId> {
        let glyph = self.parsed.borrow_dependent().characters.map(character);
        glyph.filter(|&glyph| glyph != GlyphId::NOTDEF)
    }

    /// Some glyphs to judge the font by: common letters, then the first of whatever it has.
    pub fn specimens(&self) -> Vec<GlyphId> {
        let map = &self.parsed.borrow_dependent().characters;
        let common = "가한글뷁一あHOSag08".chars().filter_map(|character| map.map(character));
        let first = map.mappings().map(|(_, glyph)| glyph).take(128);
        common.chain(first).filter(|&glyph| glyph != GlyphId::NOTDEF).collect()
    }

    /// What the outlines are like, or `None` if there are none.
    pub fn shapes(&self) -> Option<Shapes> {
        let font = self.font();
        let outlines = font.outline_glyphs();
        let units_per_em = f32::from(font.head().ok()?.units_per_em());
        let paths: Vec<_> =
            self.specimens().into_iter().filter_map(|glyph| path(&outlines, glyph)).collect();
        if paths.is_empty() {
            return None;
        }
        // A pixel font may have a stray glyph or two off its grid.
        let fits = |&size: &u16| {
            let scale = f32::from(size) / units_per_em;
            paths.iter().filter(|path| is_on_grid(path, scale)).count() * 10 >= paths.len() * 9
        };
        Some((4..=64).find(fits).map_or(Shapes::Smooth, Shapes::Pixels))
    }
}

/// fontdue visits every code point that a map claims, and one wrong byte can claim billions.
fn check_character_map(font: &FontRef) -> Result<(), FaceError> {
    let map = font.cmap().map_err(FaceError::damaged)?;
    if map.encoding_records().len() > MAX_MAPS {
        return Err(FaceError::damaged("it has too many character maps"));
    }
    let length = |first: u32, last: u32| u64::from(last.saturating_sub(first));
    for record in map.encoding_records() {
        let claimed: u64 = match record.subtable(map.offset_data()).map_err(FaceError::damaged)? {
            CmapSubtable::Format12(table) => (table.groups().iter())
                .map(|group| length(group.start_char_code(), group.end_char_code()))
                .sum(),
            CmapSubtable::Format13(table) => (table.groups().iter())
                .map(|group| length(group.start_char_code(), group.end_char_code()))
                .sum(),
            _ => 0,
        };
        if claimed > u64::from(char::MAX) {
            return Err(FaceError::damaged("it maps more characters than Unicode has"));
        }
    }
    Ok(())
}

/// A glyph's outline in font units, unless it is blank.
fn path(outlines: &OutlineGlyphCollection, glyph: GlyphId) -> Option<Vec<PathElement>> {
    let mut path = Vec::new();
    let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
    outlines.get(glyph)?.draw(settings, &mut path).ok()?;
    (!path.is_empty()).then_some(path)
}

fn is_on_grid(path: &[PathElement], scale: f32) -> bool {
    // Font units are whole numbers, so a grid that doesn't divide the em is a little uneven.
    let is_whole = |units: f32| (units * scale - (units * scale).round()).abs() < 0.02;
    let mut pen = (0.0, 0.0);
    path.iter().all(|element| {
        let (x, y) = match *element {
            PathElement::MoveTo { x, y } => (x, y),
            PathElement::LineTo { x, y } if x == pen.0 || y == pen.1 => (x, y),
            PathElement::Close => return true,
            _ => return false,
        };
        pen = (x, y);
        is_whole(x) && is_whole(y)
    })
}
