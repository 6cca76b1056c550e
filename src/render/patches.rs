//! Plans how a chunk that is kept in a texture is drawn with the least filling.
//!
//! A plain colour fills three times as fast as a texture, and five times as fast as a blended one.
//! So the texture is drawn only where something lies on the chunk's ground, and is blended only
//! where it may have holes.

use crate::color::Color;
use crate::draw::{Chunk, Item, Material, Quad, Space};
use crate::geometry::{Rect, Size};
use crate::render::pages::PAGE;

/// What setting up a quad costs beside filling it, in blended pixels.
const QUAD_COST: f32 = 150.0;
/// Pixels are shaded in blocks, so a quad costs as if it were this much wider and taller.
const BLOCK_WASTE: i32 = 5;
/// How many times the ground is cut: into rows, those into columns, and those into rows.
const CUTS: usize = 3;
/// A chunk that costs less than this is not worth a texture.
const LEAST_COST: f32 = 20_000.0;

/// Rectangles that together draw a chunk, in this order.
#[derive(Default)]
pub(super) struct Patches {
    /// The chunk's bounds.
    pub area: Rect,
    pub plain: Vec<(Rect, Color)>,
    /// From the texture, which is opaque there.
    pub copied: Vec<Rect>,
    pub blended: Vec<Rect>,
}

impl Patches {
    /// `None` unless they give the same pixels as the chunk's own quads, and faster, at `zoom`
    /// pixels of the target to one of the chunk's.
    pub fn plan(chunk: &Chunk, zoom: f32) -> Option<Self> {
        let live = chunk.mesh.is_crisp.then(|| Self::of_own_quads(chunk))??;
        let (live_cost, Self { area, plain: mut backing, blended: ink, .. }) =
            (live.cost(zoom), live);
        if live_cost < LEAST_COST || area.width > PAGE.width || area.height > PAGE.height {
            return None;
        }
        let largest = (0..backing.len()).max_by_key(|index| backing[*index].0.area());
        let nothing = (Rect::at(area.origin(), Size::ZERO), Color::CLEAR);
        let (ground, color) = largest.map_or(nothing, |index| backing.remove(index));

        let mut patches = Self { area, ..Self::default() };
        patches.plain.extend(backing.iter().filter(|(rect, _)| !ground.encloses(*rect)));
        let others = backing.iter().map(|(rect, _)| rect).chain(&ink);
        patches.cut(ground, color, &mut Vec::from_iter(within(ground, others)), CUTS);
        let inked = |strip| within(strip, ink.iter()).reduce(Rect::union);
        patches.blended.extend(around(ground, area).into_iter().filter_map(inked));
        (live_cost > 1.2 * patches.cost(zoom)).then_some(patches)
    }

    /// The chunk as it is drawn live, if that is only its backing and flat quads over that.
    fn of_own_quads(chunk: &Chunk) -> Option<Self> {
        let bounds = |quad: &Quad| {
            let ([left, top], [right, bottom]) = (quad[0].position, quad[2].position);
            Rect::between(left as i32, top as i32, right as i32, bottom as i32)
        };
        let area = chunk.mesh.quads.iter().map(bounds).reduce(Rect::union)?;
        let mut own = Self { area, ..Self::default() };
        for item in &chunk.mesh.items {
            let Item::Quads { material, quads, space: Space::PLAIN } = item else { return None };
            let quads = chunk.mesh.quads[quads.clone()].iter();
            match material {
                Material::Opaque(_) => {
                    own.plain.extend(quads.map(|quad| (bounds(quad), Color(quad[0].color))));
                }
                Material::Flat(_) => own.blended.extend(quads.map(bounds)),
                _ => return None,
            }
        }
        Some(own)
    }

    /// Tiles `rect` of the ground, leaving plain each gap in its `ink` that is worth a quad.
    fn cut(&mut self, rect: Rect, color: Color, ink: &mut [Rect], cuts_left: usize) {
        if rect.is_empty() {
            return;
        } else if ink.is_empty() {
            return self.plain.push((rect, color));
        } else if cuts_left == 0 {
            return self.copied.push(rect);
        }
        // Turned so that this cut is always across.
        let turn = |r: Rect| match cuts_left % 2 {
            0 => r,
            _ => Rect::new(r.y, r.x, r.height, r.width),
        };
        let whole = turn(rect);
        let strip = |left, right| turn(Rect::between(left, whole.y, right, whole.bottom()));
        let is_worth_it = |gap: i32| (gap - 2 * BLOCK_WASTE) * whole.height > 5 * QUAD_COST as i32;
        ink.sort_unstable_by_key(|rect| turn(*rect).x);
        let (mut first, mut start, mut reach) = (0, whole.x, whole.x);
        for next in 0..=ink.len() {
            let end = Rect::new(whole.right(), 0, 0, 0);
            let upcoming = ink.get(next).map_or(end, |rect| turn(*rect));
            if is_worth_it(upcoming.x - reach) {
                self.cut(strip(start, reach), color, &mut ink[first..next], cuts_left - 1);
                self.plain.push((strip(reach, upcoming.x), color));
                (first, start) = (next, upcoming.x);
            }
            reach = reach.max(upcoming.right());
        }
        self.cut(strip(start, whole.right()), color, &mut ink[first..], cuts_left - 1);
    }

    /// In blended pixels.
    fn cost(&self, zoom: f32) -> f32 {
        let cost = |rect: &Rect, rate: f32| {
            let shaded = [rect.width, rect.height].map(|n| n as f32 * zoom + BLOCK_WASTE as f32);
            QUAD_COST + shaded[0] * shaded[1] * rate
        };
        (self.plain.iter().map(|(rect, _)| cost(rect, 0.2)))
            .chain(self.copied.iter().map(|rect| cost(rect, 0.6)))
            .chain(self.blended.iter().map(|rect| cost(rect, 1.0)))
            .sum()
    }
}

/// The parts of some rectangles that lie in `area`.
fn within<'a>(area: Rect, rects: impl Iterator<Item = &'a Rect>) -> impl Iterator<Item = Rect> {
    rects.map(move |rect| rect.intersection(area)).filter(|rect| !rect.is_empty())
}

/// The rest of `area`: above `ground`, to its left and right, and below it.
fn around(ground: Rect, area: Rect) -> [Rect; 4] {
    [
        Rect::between(area.x, area.y, area.right(), ground.y),
        Rect::between(area.x, ground.y, ground.x, ground.bottom()),
        Rect::between(ground.right(), ground.y, area.right(), ground.bottom()),
        Rect::between(area.x, ground.bottom(), area.right(), area.bottom()),
    ]
}
