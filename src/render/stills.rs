//! Keeps windows that stand still in textures.
//!
//! One large quad fills faster than hundreds of glyphs and icons over a skin. Only a chunk in
//! which every pixel is opaque or empty is kept so, as only then is its picture the same to the
//! last bit.

use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend};
use rustc_hash::FxHashMap;

use crate::color::Color;
use crate::draw::{Chunk, ChunkId, Item, Material, Quad, Space, corners, quad, sides};
use crate::geometry::{Point, Rect};
use crate::render::pages::{PAGE, Pages, Plot};

/// The drawings that a chunk has to go through unchanged.
const PATIENCE: u32 = 8;
/// The texels in a line of the processor's cache.
const TEXELS_A_LINE: i32 = 16;

// Costs are in blended pixels, as software GL has them.
const PLAIN_PIXEL_COST: f32 = 0.2;
const KEPT_PIXEL_COST: f32 = 0.7;
/// What setting up a quad costs beside filling it.
const QUAD_COST: f32 = 150.0;
/// Pixels are shaded in blocks, so a quad costs as if it were this much wider and taller.
const BLOCK_WASTE: f32 = 5.0;
/// A chunk that saves less than this is not worth a texture.
const LEAST_SAVING: f32 = 10_000.0;

#[derive(Default)]
pub(super) struct Stills {
    watched: FxHashMap<usize, Watched>,
    pages: Pages,
}

#[derive(Default)]
struct Watched {
    revision: u64,
    unchanged_for: u32,
    still: Option<Still>,
}

#[derive(Clone, Copy)]
pub(super) struct Still {
    pub plot: Plot,
    /// From the chunk's coordinates to its page's.
    pub shift: Point,
    /// The [`Still::QUADS`] that draw it.
    pub quads: BufferId,
    /// How many of the chunk's first items reach past it, and so are drawn live beneath it.
    pub live_items: usize,
}

pub(super) enum Verdict {
    DrawLive,
    /// The chunk has to be drawn into the still first.
    Fill(Still),
    Use(Still),
}

impl Stills {
    /// Decides how a chunk is drawn this time, at `zoom` pixels of the target to one of its own.
    pub fn judge(
        &mut self,
        gl: &mut dyn RenderingBackend,
        id: ChunkId,
        chunk: &Chunk,
        zoom: f32,
    ) -> Verdict {
        let watched = self.watched.entry(id.0).or_default();
        if watched.revision != chunk.revision {
            let fresh = Watched { revision: chunk.revision, ..Watched::default() };
            std::mem::replace(watched, fresh).delete(gl, &mut self.pages);
        }
        watched.unchanged_for = watched.unchanged_for.saturating_add(1);
        if let Some(still) = watched.still {
            return Verdict::Use(still);
        }
        if watched.unchanged_for == PATIENCE {
            let plan = plan(chunk, zoom);
            watched.still = plan.and_then(|plan| Still::new(gl, &mut self.pages, plan));
        }
        watched.still.map_or(Verdict::DrawLive, Verdict::Fill)
    }

    /// Frees the stills of chunks that are gone.
    pub fn retain(&mut self, gl: &mut dyn RenderingBackend, exists: impl Fn(usize) -> bool) {
        for (_, gone) in self.watched.extract_if(|chunk, _| !exists(*chunk)) {
            gone.delete(gl, &mut self.pages);
        }
        self.pages.sweep(gl);
    }

    pub fn object_count(&self) -> usize {
        let stills = self.watched.values().filter(|watched| watched.still.is_some());
        stills.count() + self.pages.object_count()
    }
}

impl Watched {
    fn delete(self, gl: &mut dyn RenderingBackend, pages: &mut Pages) {
        if let Some(still) = self.still {
            pages.give_back(still.plot);
            gl.delete_buffer(still.quads);
        }
    }
}

impl Still {
    /// A scout, and the picture.
    pub const QUADS: usize = 2;

    fn new(gl: &mut dyn RenderingBackend, pages: &mut Pages, plan: Plan) -> Option<Self> {
        let Plan { area, live_items, .. } = plan;
        let plot = pages.take(gl, area.size())?;
        // A texture that was drawn into has its bottom row first.
        let ([left, top, right, bottom], height) = (sides(plot.rect), PAGE.height as f32);
        let texels = [left, height - top, right, height - bottom];
        // Software GL would wait for each line of the texture's memory in turn. The scout draws
        // nothing, but each of its pixels reads another line, and so they are fetched together.
        let scout = Rect { width: area.width / TEXELS_A_LINE + 1, ..area };
        let quads: [Quad; Self::QUADS] = [(scout, Color::CLEAR), (area, Color::WHITE)]
            .map(|(place, color)| quad(sides(place), texels, [1.0, -1.0], color));
        let quads = BufferSource::slice(&quads);
        Some(Self {
            plot,
            shift: plot.rect.origin() - area.origin(),
            quads: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, quads),
            live_items,
        })
    }
}

/// What to keep of a chunk.
struct Plan {
    area: Rect,
    live_items: usize,
    saving: f32,
}

/// The best plan, if a texture would give the same pixels as the chunk's own quads, and faster.
fn plan(Chunk { mesh, .. }: &Chunk, zoom: f32) -> Option<Plan> {
    let bounds = |quad: &Quad| {
        let [left, top, right, bottom] = corners(quad).map(|side| side as i32);
        Rect::between(left, top, right, bottom)
    };
    let cost = |rect: Rect, rate: f32| {
        let shaded = [rect.width, rect.height].map(|side| side as f32 * zoom + BLOCK_WASTE);
        QUAD_COST + shaded[0] * shaded[1] * rate
    };
    let area_and_cost = |item: &Item| {
        let Item::Quads { material, quads, space: Space::PLAIN } = item else { return None };
        let rate = match material {
            Material::Opaque(_) => PLAIN_PIXEL_COST,
            Material::Flat(_) => 1.0,
            _ => return None,
        };
        let rects = mesh.quads[quads.clone()].iter().map(bounds);
        Some((rects.clone().reduce(Rect::union)?, rects.map(|rect| cost(rect, rate)).sum::<f32>()))
    };
    let items: Vec<_> =
        mesh.is_crisp.then(|| mesh.items.iter().map(area_and_cost).collect::<Option<_>>())??;
    let with_live = |live_items: usize| {
        let kept = items.get(live_items..)?.iter();
        let area = kept.clone().map(|(area, _)| *area).reduce(Rect::union)?;
        let saving = kept.map(|(_, cost)| cost).sum::<f32>() - cost(area, KEPT_PIXEL_COST);
        let fits = area.width <= PAGE.width && area.height <= PAGE.height;
        (fits && saving >= LEAST_SAVING).then_some(Plan { area, live_items, saving })
    };
    // The first item is a window's ground, which is cheaper live where little stands on it.
    [0, 1].into_iter().filter_map(with_live).max_by(|a, b| a.saving.total_cmp(&b.saving))
}
