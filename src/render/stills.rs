//! Keeps windows that stand still in textures.
//!
//! One large quad fills faster than hundreds of glyphs and icons over a skin. Only a chunk in which
//! every pixel is opaque or empty is kept so, as only then is its picture the same to the last bit.

use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, FilterMode, RenderPass, RenderingBackend,
    TextureId, TextureParams,
};
use rustc_hash::FxHashMap;

use crate::color::Color;
use crate::draw::{Chunk, ChunkId, Item, Material, Quad, Space, quad, sides};
use crate::geometry::{Point, Rect};

/// The drawings that a chunk has to go through unchanged.
const PATIENCE: u32 = 8;
/// All stills together take at most 32 MiB.
const MAX_PIXELS: i64 = 8 << 20;
/// What setting up a quad costs beside filling it, in pixels.
const QUAD_COST: f32 = 150.0;

#[derive(Default)]
pub(super) struct Stills(FxHashMap<usize, Watched>);

#[derive(Default)]
struct Watched {
    revision: u64,
    unchanged_for: u32,
    /// It outlasts a change, as a window that changes now and then soon wants it again.
    still: Option<Still>,
    is_current: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Still {
    pub texture: TextureId,
    pub pass: RenderPass,
    /// What it shows, in the chunk's coordinates.
    pub area: Rect,
    /// The part that is known to be opaque, and then four quads around that.
    pub quads: BufferId,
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
        let Some((area, opaque)) =
            (watched.unchanged_for == PATIENCE).then(|| worth_keeping(chunk, zoom)).flatten()
        else {
            return Verdict::DrawLive;
        };
        let old = watched.still.take();
        let in_use: i64 =
            self.0.values().filter_map(|other| other.still).map(|still| pixels(still.area)).sum();
        let still = match old {
            Some(old) if old.area.size() == area.size() => Still { area, ..old },
            _ => {
                old.into_iter().for_each(|old| old.delete(gl));
                if in_use + pixels(area) > MAX_PIXELS {
                    return Verdict::DrawLive;
                }
                Still::new(gl, area)
            }
        };
        gl.buffer_update(still.quads, BufferSource::slice(&quads(area, opaque)));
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

impl Still {
    fn new(gl: &mut dyn RenderingBackend, area: Rect) -> Self {
        let (width, height, nearest) = (area.width as u32, area.height as u32, FilterMode::Nearest);
        let texture = gl.new_render_texture(TextureParams {
            width,
            height,
            min_filter: nearest,
            mag_filter: nearest,
            ..TextureParams::default()
        });
        let quads = gl.new_buffer(
            BufferType::VertexBuffer,
            BufferUsage::Dynamic,
            BufferSource::empty::<Quad>(5),
        );
        Self { texture, pass: gl.new_render_pass(texture, None), area, quads }
    }

    fn delete(self, gl: &mut dyn RenderingBackend) {
        // This empties miniquad's cache of bindings, which may hold the texture.
        gl.commit_frame();
        gl.delete_render_pass(self.pass);
        gl.delete_buffer(self.quads);
    }
}

fn pixels(rect: Rect) -> i64 {
    i64::from(rect.width) * i64::from(rect.height)
}

/// A chunk's bounds and its largest opaque rectangle, if drawing it from a texture would be quicker.
fn worth_keeping(chunk: &Chunk, zoom: f32) -> Option<(Rect, Rect)> {
    let bounds = |quad: &Quad| {
        let ([left, top], [right, bottom]) = (quad[0].position, quad[2].position);
        Rect::between(left as i32, top as i32, right as i32, bottom as i32)
    };
    let (mut area, mut opaque, mut live_cost) = (None::<Rect>, Rect::default(), 0.0);
    for item in &chunk.mesh.items {
        let (is_opaque, quads) = match item {
            Item::Quads { material: Material::Opaque(_), quads, .. } => (true, quads),
            Item::Quads { material: Material::Flat(_), quads, space } if *space == Space::PLAIN => {
                (false, quads)
            }
            _ => return None,
        };
        for rect in chunk.mesh.quads[quads.clone()].iter().map(bounds) {
            area = Some(area.map_or(rect, |area| area.union(rect)));
            opaque = if is_opaque && pixels(rect) > pixels(opaque) { rect } else { opaque };
            // Pixels are shaded in blocks, so a small quad costs more than its area.
            let shaded = (rect.width as f32 * zoom + 5.0) * (rect.height as f32 * zoom + 5.0);
            live_cost += QUAD_COST + shaded * if is_opaque { 0.2 } else { 1.0 };
        }
    }
    let area = area.filter(|area| chunk.mesh.is_crisp && area.width.max(area.height) <= 2048)?;
    let kept_cost = (pixels(area) as f32 - 0.45 * pixels(opaque) as f32) * zoom * zoom;
    (live_cost > 1.2 * kept_cost && live_cost > 20_000.0)
        .then_some((area, opaque.intersection(area)))
}

fn quads(area: Rect, opaque: Rect) -> [Quad; 5] {
    let opaque =
        if opaque.is_empty() { Rect::at(area.origin(), Default::default()) } else { opaque };
    let parts = [
        opaque,
        Rect::between(area.x, area.y, area.right(), opaque.y),
        Rect::between(area.x, opaque.y, opaque.x, opaque.bottom()),
        Rect::between(opaque.right(), opaque.y, area.right(), opaque.bottom()),
        Rect::between(area.x, opaque.bottom(), area.right(), area.bottom()),
    ];
    parts.map(|part| {
        // A texture that was drawn into has its bottom row first.
        let ([left, top, right, bottom], height) =
            (sides(part.moved(Point::ZERO - area.origin())), area.height as f32);
        quad(sides(part), [left, height - top, right, height - bottom], [1.0, -1.0], Color::WHITE)
    })
}
