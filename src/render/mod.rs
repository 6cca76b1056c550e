//! Draws a draw list with miniquad. The window, the tests and `dotori render` all come here.

mod blur;
#[cfg(target_os = "linux")]
mod egl;
mod frame;
mod materials;
mod mirror;
mod offscreen;
mod pages;
mod programs;
mod stills;

use macroquad::math::{Mat4, vec3};
use macroquad::miniquad::{
    self, BufferId, BufferSource, BufferType, BufferUsage, PassAction, RenderPass, RenderingBackend,
};

use self::blur::Blur;
use self::frame::Frame;
use self::mirror::Mirror;
pub(crate) use self::offscreen::upright;
pub use self::offscreen::{NoGl, Offscreen};
use self::programs::Programs;
use self::stills::Stills;
use crate::Ui;
use crate::draw::{ChunkId, DrawList, Painter, Space};
use crate::geometry::{Affine, Rect, Size};

/// Where a [`Renderer`] draws.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// A render pass, or `None` for the window.
    pub pass: Option<RenderPass>,
    /// Its size in its own pixels.
    pub size: Size,
    /// From the coordinates drawn in to clip space.
    pub view: Mat4,
    /// The pixels that may change, from its bottom left corner.
    pub scissor: Rect,
}

impl Target {
    /// A target whose top left corner is the origin, with `scale` pixels to a UI pixel.
    pub fn scaled(pass: Option<RenderPass>, size: Size, scale: u32) -> Self {
        let [width, height] =
            [size.width, size.height].map(|side| side.max(1) as f32 / scale.max(1) as f32);
        let view = Mat4::orthographic_rh_gl(0.0, width, height, 0.0, -1.0, 1.0);
        Self { pass, size, view, scissor: size.into() }
    }

    /// The same view squeezed into a rectangle of its pixels, from its bottom left corner.
    #[must_use]
    pub(crate) fn in_viewport(self, viewport: Rect) -> Self {
        let whole = vec3(self.size.width as f32, self.size.height as f32, 1.0);
        let size = vec3(viewport.width as f32, viewport.height as f32, 1.0) / whole;
        let corner = vec3(viewport.x as f32, viewport.y as f32, 0.0) / whole;
        let squeeze = Mat4::from_translation(2.0 * corner + size - 1.0) * Mat4::from_scale(size);
        Self { view: squeeze * self.view, scissor: self.scissor.intersection(viewport), ..self }
    }

    /// The pixels that a rectangle lands on, in GL's window coordinates.
    fn pixels(&self, rect: Rect, transform: Affine) -> Rect {
        (self.to_window() * transform).bounds(rect).intersection(self.scissor)
    }

    /// From the coordinates drawn in to GL's window coordinates.
    fn to_window(self) -> Affine {
        let half = [self.size.width as f32 / 2.0, self.size.height as f32 / 2.0];
        let column = |axis: macroquad::math::Vec4, shift: f32| {
            [(axis.x + shift) * half[0], (axis.y + shift) * half[1]]
        };
        Affine {
            across: column(self.view.x_axis, 0.0),
            down: column(self.view.y_axis, 0.0),
            offset: column(self.view.w_axis, 1.0),
        }
    }
}

/// What a [`Renderer`] did for the last thing that it drew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// The draw calls that it made.
    pub draw_calls: usize,
    /// The bytes of vertices that it uploaded.
    pub vertex_bytes: usize,
    /// The bytes of textures that it uploaded.
    pub texture_bytes: usize,
    /// The buffers, textures, passes and programs that it holds.
    pub gl_objects: usize,
}

/// Draws a [`Ui`], keeping its vertices and textures on the GPU between frames.
/// A [`Host`](crate::Host) has one. Use one for each `Ui`, and with one GL context.
#[derive(Default)]
pub struct Renderer {
    mirror: Mirror,
    stills: Stills,
    programs: Programs,
    indices: Option<BufferId>,
    blur: Option<Blur>,
    /// How many chunks the list had removed when it was last looked at.
    removed: u64,
    stats: Stats,
}

impl Renderer {
    /// Ends the UI's frame, and draws it over what `target` has.
    pub fn draw(&mut self, gl: &mut dyn RenderingBackend, ui: &mut Ui, target: Target) {
        self.adopt(gl, ui);
        let root = ui.paint_chunks();
        self.draw_list(gl, &mut ui.list, root, target);
        #[cfg(feature = "inspector")]
        ui.note_draw_calls(self.stats.draw_calls);
    }

    /// Draws whatever `draw` paints, with the UI's pictures but outside its widgets.
    pub fn sketch(
        &mut self,
        gl: &mut dyn RenderingBackend,
        ui: &mut Ui,
        target: Target,
        draw: impl FnOnce(&mut Painter<'_>),
    ) {
        self.adopt(gl, ui);
        let chunk = ui.sketch(draw);
        self.draw_list(gl, &mut ui.list, chunk, target);
    }

    /// What it did for the last thing that it drew.
    pub fn stats(&self) -> Stats {
        let own = self.programs.count()
            + self.stills.object_count()
            + usize::from(self.indices.is_some());
        Stats {
            gl_objects: own
                + self.mirror.object_count()
                + self.blur.as_ref().map_or(0, Blur::object_count),
            ..self.stats
        }
    }

    pub(crate) fn lend(&mut self, content: u32, texture: Option<miniquad::TextureId>) {
        self.mirror.lend(content, texture);
    }

    /// Starts over if this is not the UI that it drew last, or if another renderer drew it since.
    fn adopt(&mut self, gl: &mut dyn RenderingBackend, ui: &mut Ui) {
        if ui.list.claim.is_none() || ui.list.claim != self.mirror.claim {
            self.mirror.clear(gl);
            self.stills.retain(gl, |_| false);
            if ui.list.claim.is_some() {
                ui.forget_textures();
            }
            self.mirror.claim = Some(ui.list.claim_anew());
        }
    }

    fn draw_list(
        &mut self,
        gl: &mut dyn RenderingBackend,
        list: &mut DrawList,
        root: ChunkId,
        target: Target,
    ) {
        self.stats = Stats::default();
        self.mirror.catch_up(gl, list, &mut self.stats);
        if std::mem::replace(&mut self.removed, list.removed) != list.removed {
            self.mirror.retain(gl, |chunk| list.chunks.contains(chunk));
            self.stills.retain(gl, |chunk| list.chunks.contains(chunk));
        }
        if Rect::from(target.size).is_empty() {
            return;
        }
        let indices = *self.indices.get_or_insert_with(|| {
            let corners = (0..=u16::MAX)
                .step_by(4)
                .flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&corners.collect::<Vec<_>>()),
            )
        });
        gl.begin_pass(target.pass, PassAction::Nothing);
        Frame { renderer: self, gl, list, target, indices }.chunk(root, Space::PLAIN, 1.0);
        gl.end_render_pass();
    }
}

/// The GL context of the macroquad window.
#[expect(unsafe_code, reason = "macroquad offers its context in no other way")]
pub(crate) fn window_gl<'a>() -> macroquad::window::InternalGlContext<'a> {
    // SAFETY: callers hold it only while they draw, and call macroquad in no other way meanwhile.
    unsafe { macroquad::window::get_internal_gl() }
}
