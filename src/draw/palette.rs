//! The texture that holds every dye in use, so that differently dyed sprites draw together.
//!
//! It is a run of blocks, one for each part of each dye. A block's first texel has the part's
//! darkest and lightest grey, in 16 bits each; the rest are its colours, and the first of those
//! has their count for its alpha. `figure.glsl` reads it.

use rustc_hash::FxHashMap;

use crate::art::Pixels;
use crate::draw::figure::Dye;
use crate::draw::textures::{Texture, TextureId, Textures};
use crate::geometry::{Point, Size};

/// Texels in a block.
pub(super) const BLOCK: u32 = 16;
/// A page takes 2 MiB, and holds 8,192 dyes of four parts.
const SIZE: Size = Size::new(1024, 512);
const BLOCKS_A_ROW: u32 = SIZE.width as u32 / BLOCK;
const BLOCKS_A_PAGE: u32 = BLOCKS_A_ROW * SIZE.height as u32;

#[derive(Default)]
pub(super) struct Palette {
    pages: Vec<Texture>,
    /// The blocks taken on the last page.
    used: u32,
    places: FxHashMap<(TextureId, Dye), (Texture, u32)>,
    spare_pages: usize,
}

impl Palette {
    /// The page and first block of `dye`, for art whose parts from 1 span these `greys`.
    pub fn place(
        &mut self,
        art: Texture,
        dye: &Dye,
        greys: &[[f32; 2]],
        textures: &mut Textures,
    ) -> (Texture, u32) {
        let key = (art.id, dye.clone());
        if let Some(place) = self.places.get(&key) {
            return *place;
        }
        let blocks = greys.len() as u32;
        if self.pages.is_empty() || self.used + blocks > BLOCKS_A_PAGE {
            self.pages.push(textures.create(SIZE));
            self.used = 0;
        }
        let (page, first) = (self.pages[self.pages.len() - 1], self.used);
        self.used += blocks;
        let mut start = first;
        while start < self.used {
            let end = (start + 1).next_multiple_of(BLOCKS_A_ROW).min(self.used);
            let row = Pixels::from_fn((end - start) * BLOCK, 1, |x, _| {
                let part = start - first + x / BLOCK;
                texel(dye, part as u8 + 1, greys[part as usize], (x % BLOCK) as usize)
            });
            let (x, y) = (start % BLOCKS_A_ROW * BLOCK, start / BLOCKS_A_ROW);
            textures.write(page, Point::new(x as i32, y as i32), row);
            start = end;
        }
        self.places.insert(key, (page, first));
        (page, first)
    }

    pub fn is_over_budget(&self) -> bool {
        self.pages.len() > 1 + self.spare_pages
    }

    pub fn accept_usage(&mut self) {
        self.spare_pages = if self.pages.len() > 1 { self.pages.len() } else { 0 };
    }

    pub fn clear(&mut self, textures: &mut Textures) {
        for page in self.pages.drain(..) {
            textures.delete(page);
        }
        self.places.clear();
    }
}

fn texel(dye: &Dye, part: u8, greys: [f32; 2], index: usize) -> [u8; 4] {
    let colors = dye.colors(part);
    if index == 0 {
        let [darkest, lightest] = greys.map(|grey| ((grey * 65535.0).round() as u16).to_be_bytes());
        return [darkest[0], darkest[1], lightest[0], lightest[1]];
    }
    let [red, green, blue, _] = colors.get(index - 1).copied().unwrap_or_default().0;
    [red, green, blue, colors.len() as u8]
}
