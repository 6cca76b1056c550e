//! A chunk's quads while they are written, and their grouping into draw calls.
//!
//! Filling pixels is most of what drawing a UI costs, and a plain opaque colour fills several
//! times faster than a blended texture. So an opaque rectangle that nothing has been drawn under
//! goes into a backing, which is drawn first in one call of its own.

use crate::color::Color;
use crate::draw::textures::Texture;
use crate::draw::{Item, Material, Quad, Space, Vertex};
use crate::geometry::Rect;

/// Left, top, right and bottom.
pub(crate) type Sides = [f32; 4];

pub(super) const NOWHERE: Sides = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
const EVERYWHERE: Sides = [f32::MIN, f32::MIN, f32::MAX, f32::MAX];

#[inline]
pub(crate) fn sides(rect: Rect) -> Sides {
    let [left, top, width, height] = [rect.x, rect.y, rect.width, rect.height].map(|n| n as f32);
    [left, top, left + width, top + height]
}

#[inline]
pub(super) fn sum(first: Sides, second: Sides) -> Sides {
    std::array::from_fn(|side| first[side] + second[side])
}

#[inline]
fn union(first: Sides, second: Sides) -> Sides {
    // Unlike `min` and `max`, these are one instruction each.
    let (least, most) =
        (|a: f32, b: f32| if a < b { a } else { b }, |a: f32, b: f32| if a > b { a } else { b });
    [
        least(first[0], second[0]),
        least(first[1], second[1]),
        most(first[2], second[2]),
        most(first[3], second[3]),
    ]
}

fn overlap(first: Sides, second: Sides) -> bool {
    first[0] < second[2] && second[0] < first[2] && first[1] < second[3] && second[1] < first[3]
}

#[inline]
pub(crate) fn quad(
    [left, top, right, bottom]: Sides,
    texels: Sides,
    step: [f32; 2],
    Color(color): Color,
) -> Quad {
    [
        Vertex { position: [left, top], texel: [texels[0], texels[1]], step, color },
        Vertex { position: [right, top], texel: [texels[2], texels[1]], step, color },
        Vertex { position: [right, bottom], texel: [texels[2], texels[3]], step, color },
        Vertex { position: [left, bottom], texel: [texels[0], texels[3]], step, color },
    ]
}

/// The sides of a quad that is not turned.
#[inline]
pub(crate) fn corners(quad: &Quad) -> Sides {
    let ([left, top], [right, bottom]) = (quad[0].position, quad[2].position);
    [left, top, right, bottom]
}

pub(crate) struct Mesh {
    pub quads: Vec<Quad>,
    pub items: Vec<Item>,
    /// Whether every quad is opaque wherever it draws anything, and is not transformed.
    pub is_crisp: bool,
    backing: Vec<Quad>,
    /// Bounds of what is not in the backing: the row of things being drawn, and all before it.
    /// With two, a grid of slots can be told from the icons on the slots before.
    covered: [Sides; 2],
    /// How many of the quads `covered` takes in. It catches up only when it is asked.
    counted: usize,
}

impl Default for Mesh {
    fn default() -> Self {
        Self {
            quads: Vec::new(),
            items: Vec::new(),
            is_crisp: true,
            backing: Vec::new(),
            covered: [NOWHERE; 2],
            counted: 0,
        }
    }
}

impl Mesh {
    pub(super) fn clear(&mut self) {
        self.quads.clear();
        self.items.clear();
        (self.is_crisp, self.covered, self.counted) = (true, [NOWHERE; 2], 0);
    }

    /// Adds a quad to the last draw call.
    #[inline(always)]
    pub(super) fn push(&mut self, quad: impl FnOnce() -> Quad) {
        // With room made first, the quad is written in place and not built on the stack.
        self.quads.reserve(1);
        self.quads.push(quad());
    }

    /// Takes note of something drawn whose place is not known.
    pub(super) fn cover_everything(&mut self) {
        (self.is_crisp, self.covered) = (false, [EVERYWHERE; 2]);
    }

    /// Whether something opaque within `bounds` can go in the backing.
    pub(super) fn is_bare(&mut self, bounds: Sides) -> bool {
        let fresh = &self.quads[std::mem::replace(&mut self.counted, self.quads.len())..];
        self.covered[0] = fresh.iter().map(corners).fold(self.covered[0], union);
        let [row, earlier] = self.covered;
        if bounds[1] >= row[3] {
            self.covered = [NOWHERE, union(row, earlier)];
        }
        !overlap(bounds, row) && !overlap(bounds, earlier)
    }

    pub(super) fn push_backing(&mut self, quad: Quad) {
        self.backing.push(quad);
    }

    /// Whether the last draw call has this material and space.
    pub(super) fn ends_in(&self, wanted: &Material, wanted_space: Space) -> bool {
        matches!(self.items.last(), Some(Item::Quads { material, space, .. }) if material == wanted && *space == wanted_space)
    }

    /// Ends the last draw call, and starts another.
    pub(super) fn begin(&mut self, item: impl FnOnce(usize) -> Item) {
        self.end_item();
        self.items.push(item(self.quads.len()));
    }

    fn end_item(&mut self) {
        if let Some(Item::Quads { quads, .. }) = self.items.last_mut() {
            quads.end = self.quads.len();
            if quads.start == quads.end {
                self.items.pop();
            }
        }
    }

    /// `page` gives a texture with a white texel, for drawing the backing when it is faded.
    pub(super) fn finish(&mut self, page: impl FnOnce() -> Texture) {
        self.end_item();
        if !self.backing.is_empty() {
            let quads = self.quads.len()..self.quads.len() + self.backing.len();
            self.quads.append(&mut self.backing);
            self.items.insert(
                0,
                Item::Quads { material: Material::Opaque(page()), quads, space: Space::PLAIN },
            );
        }
    }
}
