//! Fonts as chains of faces, and the measurements of every glyph that was asked for.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::art::Pixels;
use crate::face::{Bitmap, Face};

/// A screenful.
const MAX_FRESH: usize = 4096;
/// Any first screen has about so many glyphs.
const FIRST_GLYPHS: usize = 100;
/// Past this many characters, a font stops remembering those that it lacks, so that strangers'
/// text cannot grow the cache for ever.
const MAX_REMEMBERED: usize = 16_384;

/// A font that a layout declares, with its fallbacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Font(u16);

/// What makes one [`Face`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FaceSource {
    /// `None` for the built-in font.
    pub path: Option<String>,
    pub size: Option<u16>,
    pub index: u32,
}

/// One character of one font, plain or bold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GlyphId(pub u32);

#[derive(Clone, Copy, Default)]
pub(crate) struct Glyph {
    pub id: GlyphId,
    pub advance: i32,
    /// No face has it, so it is drawn as a box.
    pub missing: bool,
}

pub(crate) struct Fonts {
    pub(super) faces: Vec<(FaceSource, Rc<Face>)>,
    cache: RefCell<GlyphCache>,
}

pub(crate) struct GlyphCache {
    chains: Vec<Chain>,
    /// What each [`GlyphId`] stands for; no character means the box.
    glyphs: Vec<(Font, Option<char>, bool)>,
    /// The ink of the last glyphs, which were just measured and which the atlas is about to want.
    fresh: Vec<Option<Bitmap>>,
}

struct Chain {
    sources: Vec<FaceSource>,
    faces: Vec<Rc<Face>>,
    ascii: Box<[Option<Glyph>; 256]>,
    others: FxHashMap<(Option<char>, bool), Glyph>,
}

impl Chain {
    fn new(sources: Vec<FaceSource>, faces: Vec<Rc<Face>>) -> Self {
        let others = FxHashMap::with_capacity_and_hasher(FIRST_GLYPHS, Default::default());
        Self { sources, faces, ascii: Box::new([None; 256]), others }
    }

    fn bitmap(&self, character: Option<char>, bold: bool) -> Option<Bitmap> {
        let bitmap = match character {
            Some(character) => self.faces.iter().find_map(|face| face.glyph(character))?,
            None => missing_box(self.faces[0].ascent()),
        };
        Some(if bold { embolden(&bitmap) } else { bitmap })
    }
}

impl Default for Fonts {
    fn default() -> Self {
        let source = FaceSource { path: None, size: None, index: 0 };
        let face = Rc::new(Face::built_in());
        let chains = vec![Chain::new(vec![source.clone()], vec![face.clone()])];
        let (glyphs, fresh) = (Vec::with_capacity(FIRST_GLYPHS), Vec::with_capacity(FIRST_GLYPHS));
        let cache = GlyphCache { chains, glyphs, fresh }.into();
        Self { faces: vec![(source, face)], cache }
    }
}

impl Fonts {
    /// The font made of these faces. One whose files were read again keeps its identity.
    pub fn chain(&mut self, sources: Vec<FaceSource>, faces: Vec<Rc<Face>>) -> Font {
        let chains = &mut self.cache.get_mut().chains;
        let index =
            chains.iter().position(|chain| chain.sources == sources).unwrap_or(chains.len());
        match chains.get_mut(index) {
            Some(chain) if chain.faces.iter().zip(&faces).all(|(a, b)| Rc::ptr_eq(a, b)) => {}
            Some(chain) => *chain = Chain::new(sources, faces),
            None => chains.push(Chain::new(sources, faces)),
        }
        Font(index as u16)
    }

    pub fn cache(&self) -> RefMut<'_, GlyphCache> {
        self.cache.borrow_mut()
    }
}

impl GlyphCache {
    /// The face that sets a font's line.
    pub fn face(&self, font: Font) -> &Rc<Face> {
        &self.chain(font).faces[0]
    }

    fn chain(&self, font: Font) -> &Chain {
        // A font of another `Ui` reads as the built-in one.
        self.chains.get(usize::from(font.0)).unwrap_or(&self.chains[0])
    }

    #[inline]
    pub fn glyph(&mut self, font: Font, character: char, bold: bool) -> Glyph {
        let chain = self.chain(font);
        let known = match character.is_ascii() {
            true => chain.ascii[character as usize * 2 + usize::from(bold)],
            false => chain.others.get(&(Some(character), bold)).copied(),
        };
        known.unwrap_or_else(|| self.learn(font, Some(character), bold))
    }

    #[cold]
    fn learn(&mut self, font: Font, character: Option<char>, bold: bool) -> Glyph {
        let font = if usize::from(font.0) < self.chains.len() { font } else { Font(0) };
        let chain = &mut self.chains[usize::from(font.0)];
        let Some(bitmap) = chain.bitmap(character, bold) else {
            let known = chain.others.get(&(None, bold)).copied();
            let missing = known.unwrap_or_else(|| self.learn(font, None, bold));
            let others = &mut self.chains[usize::from(font.0)].others;
            if others.len() < MAX_REMEMBERED {
                others.insert((character, bold), missing);
            }
            return missing;
        };
        let id = GlyphId(self.glyphs.len() as u32);
        let glyph = Glyph { id, advance: bitmap.advance, missing: character.is_none() };
        self.glyphs.push((font, character, bold));
        match character.filter(char::is_ascii) {
            Some(ascii) => chain.ascii[ascii as usize * 2 + usize::from(bold)] = Some(glyph),
            None => drop(chain.others.insert((character, bold), glyph)),
        }
        if self.fresh.len() == MAX_FRESH {
            self.fresh.clear();
        }
        self.fresh.push(Some(bitmap).filter(|bitmap| bitmap.pixels.rgba().len() <= 1024));
        glyph
    }

    /// A glyph's ink, or that ink grown by a pixel all round, to go beneath it as an outline.
    pub fn bitmap(&mut self, id: GlyphId, outline: bool) -> Option<Bitmap> {
        let (font, character, bold) = *self.glyphs.get(id.0 as usize)?;
        let place = (id.0 as usize + self.fresh.len()).checked_sub(self.glyphs.len());
        let fresh = place.and_then(|place| self.fresh[place].take());
        let bitmap = fresh.or_else(|| self.chain(font).bitmap(character, bold))?;
        Some(if outline { grow(&bitmap) } else { bitmap })
    }
}

fn missing_box(ascent: i32) -> Bitmap {
    let height = (ascent * 4 / 5).clamp(5, 512) as u32;
    let width = height * 2 / 3;
    let is_edge = |x: u32, y: u32| x.min(y).min(width + 1 - x).min(height + 1 - y) == 1;
    let pixels = Pixels::from_fn(width + 2, height + 2, |x, y| [255 * u8::from(is_edge(x, y)); 4]);
    Bitmap { advance: width as i32 + 2, left: 1, top: height as i32, pixels }
}

/// Pixel fonts are made bold by drawing them twice, a pixel apart.
fn embolden(bitmap: &Bitmap) -> Bitmap {
    let ink = &bitmap.pixels;
    let pixels = Pixels::from_fn(ink.width() + 1, ink.height(), |x, y| {
        std::cmp::max_by_key(ink.at(x.wrapping_sub(1), y), ink.at(x, y), |texel| texel[3])
    });
    Bitmap { advance: bitmap.advance + 1, pixels, ..*bitmap }
}

fn grow(bitmap: &Bitmap) -> Bitmap {
    let ink = &bitmap.pixels;
    let pixels = Pixels::from_fn(ink.width() + 2, ink.height() + 2, |x, y| {
        let around = (0..9).map(|n| ink.at(x.wrapping_sub(n % 3), y.wrapping_sub(n / 3))[3]);
        [around.max().unwrap_or(0); 4]
    });
    Bitmap { left: bitmap.left - 1, top: bitmap.top + 1, pixels, ..*bitmap }
}
