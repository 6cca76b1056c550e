//! Keeps windows that stand still in textures.
//!
//! A few large quads fill faster than hundreds of glyphs and icons over a skin. Only a chunk in
//! which every pixel is opaque or empty is kept so, as only then is its picture the same to the
//! last bit.

use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend};
use rustc_hash::FxHashMap;

use crate::color::Color;
use crate::draw::{Chunk, ChunkId, Quad, quad, sides};
use crate::geometry::{Point, Rect};
use crate::render::mirror::QUADS_A_BUFFER;
use crate::render::pages::{PAGE, Pages, Plot};
use crate::render::patches::Patches;
use crate::render::programs::Program;

/// The drawings that a chunk has to go through unchanged.
const PATIENCE: u32 = 8;
/// Software GL waits for each line of memory in turn as it copies a patch. So a scout goes first:
/// the same patch squeezed to this part of its width, whose pixels fetch many lines at once. The
/// patch then covers it.
const SCOUT_SQUEEZE: i32 = 24;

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
    /// Its [`Patches`].
    pub quads: BufferId,
    /// How many of those each program draws, in order.
    pub runs: [(Program, usize); 3],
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
        if watched.unchanged_for == PATIENCE && chunk.mesh.quads.len() <= QUADS_A_BUFFER {
            let patches = Patches::plan(chunk, zoom);
            watched.still = patches.and_then(|patches| Still::new(gl, &mut self.pages, &patches));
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
    fn new(gl: &mut dyn RenderingBackend, pages: &mut Pages, patches: &Patches) -> Option<Self> {
        let Patches { area, plain, copied, blended } = patches;
        let plot = pages.take(gl, area.size())?;
        let shift = plot.rect.origin() - area.origin();
        let to_quad = |place: Rect, source: Rect, color: Color| {
            // A texture that was drawn into has its bottom row first.
            let ([left, top, right, bottom], height) =
                (sides(source.moved(shift)), PAGE.height as f32);
            quad(sides(place), [left, height - top, right, height - bottom], [1.0, -1.0], color)
        };
        let squeezed = |rect: &Rect| Rect { width: rect.width / SCOUT_SQUEEZE, ..*rect };
        let quads: Vec<Quad> = (plain.iter().map(|(rect, color)| to_quad(*rect, *rect, *color)))
            .chain(copied.iter().map(|rect| to_quad(squeezed(rect), *rect, Color::WHITE)))
            .chain(copied.iter().chain(blended).map(|rect| to_quad(*rect, *rect, Color::WHITE)))
            .collect();
        let quads = BufferSource::slice(&quads);
        Some(Self {
            plot,
            shift,
            quads: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, quads),
            runs: [
                (Program::Opaque, plain.len()),
                (Program::Still, 2 * copied.len()),
                (Program::Flat, blended.len()),
            ],
        })
    }
}
