//! Keeps windows that stand still in textures.
//!
//! A few large quads fill faster than hundreds of glyphs and icons over a skin. Only a chunk in
//! which every pixel is opaque or empty is kept so, as only then is its picture the same to the
//! last bit.

use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, FilterMode, RenderPass, RenderingBackend,
    TextureId, TextureParams,
};
use rustc_hash::FxHashMap;

use crate::color::Color;
use crate::draw::{Chunk, ChunkId, Quad, quad, sides};
use crate::geometry::{Point, Rect, Size};
use crate::render::mirror::QUADS_A_BUFFER;
use crate::render::patches::Patches;
use crate::render::programs::Program;

/// The drawings that a chunk has to go through unchanged.
const PATIENCE: u32 = 8;
/// All stills together take at most 32 MiB.
const MAX_PIXELS: i64 = 8 << 20;

#[derive(Default)]
pub(super) struct Stills(FxHashMap<usize, Watched>);

#[derive(Default)]
struct Watched {
    revision: u64,
    unchanged_for: u32,
    /// It outlasts a change, as a window that changes now and then soon wants its texture again.
    still: Option<Still>,
    is_current: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Still {
    pub texture: TextureId,
    pub pass: RenderPass,
    /// What it shows, in the chunk's coordinates.
    pub area: Rect,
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
        let watched = self.0.entry(id.0).or_default();
        if std::mem::replace(&mut watched.revision, chunk.revision) != chunk.revision {
            (watched.unchanged_for, watched.is_current) = (0, false);
        }
        watched.unchanged_for = watched.unchanged_for.saturating_add(1);
        if let Some(still) = watched.still.filter(|_| watched.is_current) {
            return Verdict::Use(still);
        }
        let is_due = watched.unchanged_for == PATIENCE && chunk.mesh.quads.len() <= QUADS_A_BUFFER;
        let Some(patches) = is_due.then(|| Patches::plan(chunk, zoom)).flatten() else {
            return Verdict::DrawLive;
        };
        let (old, size) = (watched.still.take(), patches.area.size());
        let in_use: i64 =
            self.0.values().filter_map(|other| other.still).map(|still| still.area.area()).sum();
        let pass = match old {
            Some(old) if old.area.size() == size => {
                gl.delete_buffer(old.quads);
                old.pass
            }
            _ => {
                old.into_iter().for_each(|old| old.delete(gl));
                if in_use + patches.area.area() > MAX_PIXELS {
                    return Verdict::DrawLive;
                }
                new_pass(gl, size)
            }
        };
        let still = Still::new(gl, pass, &patches);
        let watched = self.0.entry(id.0).or_default();
        (watched.still, watched.is_current) = (Some(still), true);
        Verdict::Fill(still)
    }

    /// Frees the stills of chunks that are gone.
    pub fn retain(&mut self, gl: &mut dyn RenderingBackend, exists: impl Fn(usize) -> bool) {
        self.0
            .extract_if(|chunk, _| !exists(*chunk))
            .filter_map(|(_, gone)| gone.still)
            .for_each(|still| still.delete(gl));
    }

    pub fn object_count(&self) -> usize {
        3 * self.0.values().filter(|watched| watched.still.is_some()).count()
    }
}

fn new_pass(gl: &mut dyn RenderingBackend, size: Size) -> RenderPass {
    let texture = gl.new_render_texture(TextureParams {
        width: size.width as u32,
        height: size.height as u32,
        min_filter: FilterMode::Nearest,
        mag_filter: FilterMode::Nearest,
        ..TextureParams::default()
    });
    gl.new_render_pass(texture, None)
}

impl Still {
    fn new(gl: &mut dyn RenderingBackend, pass: RenderPass, patches: &Patches) -> Self {
        let Patches { area, plain, copied, blended } = patches;
        let textured = copied.iter().chain(blended).map(|rect| (*rect, Color::WHITE));
        let to_quad = |(rect, color): (Rect, Color)| {
            // A texture that was drawn into has its bottom row first.
            let [left, top, right, bottom] = sides(rect.moved(Point::ZERO - area.origin()));
            let height = area.height as f32;
            quad(sides(rect), [left, height - top, right, height - bottom], [1.0, -1.0], color)
        };
        let quads: Vec<Quad> = plain.iter().copied().chain(textured).map(to_quad).collect();
        let quads = BufferSource::slice(&quads);
        Self {
            texture: gl.render_pass_texture(pass),
            pass,
            area: *area,
            quads: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, quads),
            runs: [
                (Program::Opaque, plain.len()),
                (Program::Still, copied.len()),
                (Program::Flat, blended.len()),
            ],
        }
    }

    fn delete(self, gl: &mut dyn RenderingBackend) {
        // This empties miniquad's cache of bindings, which may hold the texture.
        gl.commit_frame();
        gl.delete_render_pass(self.pass);
        gl.delete_buffer(self.quads);
    }
}
