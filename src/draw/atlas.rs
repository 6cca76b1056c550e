//! One texture for glyphs, skins and icons, filled as they are first drawn.

use etagere::{AtlasAllocator, size2};
use rustc_hash::FxHashMap;

use crate::art::Pixels;
use crate::assets::{Fonts, GlyphId, Picture, Reading};
use crate::draw::mesh::{Sides, sides};
use crate::draw::textures::{Purpose, Texture, Textures};
use crate::geometry::{Point, Rect, Size};

/// A page takes 16 MiB, and holds all 11,172 syllables of a 12 px font with room to spare.
const PAGE_SIDE: i32 = 2048;
/// A picture with more pixels than this, or a longer side, gets a texture of its own.
const LARGEST_AREA: i32 = 256 * 256;
const LONGEST_SIDE: i32 = 1024;
/// The middle of a white texel, on every page.
pub(super) const WHITE: [f32; 2] = [1.5, 1.5];

/// Where some pixels are.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub texture: Texture,
    pub rect: Rect,
    pub is_crisp: bool,
}

/// A glyph's ink in the atlas.
#[derive(Clone, Copy, Default)]
pub(super) struct Ink {
    /// `None` for a glyph with nothing to draw.
    pub page: Option<Texture>,
    pub texels: Sides,
    /// From the pen on the baseline.
    pub sides: Sides,
    pub is_crisp: bool,
}

#[derive(Default)]
pub(super) struct Atlas {
    pages: Vec<(Texture, AtlasAllocator)>,
    /// Two entries a glyph: its ink and its outline.
    glyphs: Vec<Option<Ink>>,
    pictures: FxHashMap<(u32, usize, Reading), Spot>,
    /// The pages beyond the first that may fill before everything is evicted.
    spare_pages: usize,
}

impl Atlas {
    pub fn page(&mut self, index: usize, textures: &mut Textures) -> Texture {
        while self.pages.len() <= index {
            let texture = textures.create(Size::new(PAGE_SIDE, PAGE_SIDE));
            let mut allocator = AtlasAllocator::new(size2(PAGE_SIDE, PAGE_SIDE));
            // The first allocation is at the origin, which is where `WHITE` points.
            allocator.allocate(size2(3, 3));
            textures.write(texture, Point::ZERO, Pixels::from_fn(3, 3, |_, _| [255; 4]));
            self.pages.push((texture, allocator));
        }
        self.pages[index].0
    }

    pub fn is_page(&self, texture: Texture) -> bool {
        self.pages.iter().any(|(page, _)| *page == texture)
    }

    /// Places pixels that have a border of one texel, which a turned or scaled quad may touch.
    fn place(&mut self, bordered: Pixels, textures: &mut Textures) -> (usize, Rect) {
        let (width, height) = (bordered.width() as i32, bordered.height() as i32);
        let mut page = self.pages.len().saturating_sub(1);
        loop {
            let texture = self.page(page, textures);
            if let Some(allocation) = self.pages[page].1.allocate(size2(width, height)) {
                let corner = Point::new(allocation.rectangle.min.x, allocation.rectangle.min.y);
                textures.write(texture, corner, bordered);
                return (page, Rect::new(corner.x + 1, corner.y + 1, width - 2, height - 2));
            }
            page += 1;
        }
    }

    #[inline(always)]
    pub fn glyph(
        &mut self,
        id: GlyphId,
        outline: bool,
        fonts: &Fonts,
        textures: &mut Textures,
    ) -> &Ink {
        let index = id.0 as usize * 2 + usize::from(outline);
        if !matches!(self.glyphs.get(index), Some(Some(_))) {
            self.glyphs.resize(self.glyphs.len().max(index + 1), None);
            self.glyphs[index] = Some(self.add_glyph(id, outline, fonts, textures));
        }
        self.glyphs[index].as_ref().expect("it is there by now")
    }

    #[cold]
    #[inline(never)]
    fn add_glyph(
        &mut self,
        id: GlyphId,
        outline: bool,
        fonts: &Fonts,
        textures: &mut Textures,
    ) -> Ink {
        let (mut ink, bitmap) = (Ink::default(), fonts.cache().bitmap(id, outline));
        let fits = |side: u32| (1..=LONGEST_SIDE as u32).contains(&side);
        if let Some(bitmap) = bitmap.filter(|bitmap| bitmap.size().into_iter().all(fits)) {
            let is_crisp = is_crisp(&bitmap.pixels);
            let (page, rect) = self.place(bitmap.pixels, textures);
            let place = Rect::at(Point::new(bitmap.left, -bitmap.top), rect.size());
            ink = Ink {
                page: Some(self.pages[page].0),
                texels: sides(rect),
                sides: sides(place),
                is_crisp,
            };
        }
        ink
    }

    /// Where a picture that has pixels is, in the atlas or in a texture of its own.
    pub fn picture(
        &mut self,
        picture: &Picture,
        reading: Reading,
        textures: &mut Textures,
    ) -> Spot {
        let key = (picture.album.content().id, picture.frame, reading);
        if let Some(spot) = self.pictures.get(&key) {
            return *spot;
        }
        let size = picture.size();
        if size.width * size.height > LARGEST_AREA || size.width.max(size.height) > LONGEST_SIDE {
            let purpose = Purpose::Large(picture.frame, reading);
            let (texture, is_crisp) = textures.owned(picture, purpose, || {
                let pixels = picture.premultiplied(reading);
                let is_crisp = is_crisp(&pixels);
                (pixels, is_crisp)
            });
            return Spot { texture, rect: size.into(), is_crisp: *is_crisp };
        }
        let pixels = picture.premultiplied(reading);
        let (page, rect) = self.place(with_border(&pixels), textures);
        let spot = Spot { texture: self.pages[page].0, rect, is_crisp: is_crisp(&pixels) };
        self.pictures.insert(key, spot);
        spot
    }

    pub fn is_over_budget(&self) -> bool {
        self.pages.len() > 1 + self.spare_pages
    }

    pub fn accept_usage(&mut self) {
        self.spare_pages = if self.pages.len() > 1 { self.pages.len() } else { 0 };
    }

    pub fn clear(&mut self, textures: &mut Textures) {
        for (texture, _) in self.pages.drain(..) {
            textures.delete(texture);
        }
        self.glyphs.clear();
        self.pictures.clear();
    }
}

/// The picture with its edge pixels repeated once all round.
pub(super) fn with_border(pixels: &Pixels) -> Pixels {
    let inside = |at: u32, length: u32| at.saturating_sub(1).min(length.saturating_sub(1));
    Pixels::from_fn(pixels.width() + 2, pixels.height() + 2, |x, y| {
        pixels.at(inside(x, pixels.width()), inside(y, pixels.height()))
    })
}

/// Whether every pixel is opaque or empty.
fn is_crisp(pixels: &Pixels) -> bool {
    // With no early way out, many pixels are tested at once. Only alphas 0 and 255 give 0.
    let softness = |texel: &[u8; 4]| ((u32::from_le_bytes(*texel) >> 24) + 1) & 0xfe;
    pixels.rgba().iter().fold(0, |any, texel| any | softness(texel)) == 0
}
