//! Blurs what has been drawn: copies it, shrinks it, and runs a small Gaussian over it both ways.

use macroquad::math::Mat4;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, PassAction, RawId, RenderPass,
    RenderingBackend, TextureFormat, TextureId, TextureParams, UniformsSource, gl,
};

use crate::draw::Vertex;
use crate::geometry::{Edges, Point, Rect, Size};
use crate::render::programs::{Program, Programs, Uniforms};

/// The kernel's outer samples: how far out each pair is, and its weight.
const SAMPLES: [(f32, f32); 2] = [(1.384_615_4, 0.316_216_2), (3.230_769_2, 0.070_270_27)];
const MOST_SHRINKING: i32 = 256;
/// In the target's pixels. The scratch textures grow with its square, and a scale multiplies it.
const MAX_SIGMA: f32 = 1024.0;
const WHOLE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

/// How to reach a σ.
#[derive(Debug, PartialEq)]
struct Plan {
    shrink: i32,
    repeats: u32,
    /// What the kernel's offsets are multiplied by. It is near 1, and makes up the last few percent.
    spread: f32,
}

/// The variance of one pass, in texels squared. A sample between texels adds its own.
fn variance(spread: f32) -> f32 {
    let of_sample = |offset: f32| offset * offset + offset.fract() * (1.0 - offset.fract());
    SAMPLES.iter().map(|(offset, weight)| 2.0 * weight * of_sample(offset * spread)).sum()
}

impl Plan {
    fn reaching(sigma: f32) -> Self {
        // Shrinking and enlarging blur by themselves.
        let left_for_passes =
            |shrink: i32| (sigma / shrink as f32).powi(2) - if shrink > 1 { 0.25 } else { 0.0 };
        let mut shrink = 1;
        while shrink < MOST_SHRINKING && left_for_passes(shrink * 2) >= 0.9 * variance(1.0) {
            shrink *= 2;
        }
        let repeats = (left_for_passes(shrink) / variance(1.0) - 0.15).ceil().clamp(1.0, 8.0);
        let (mut low, mut high) = (0.0, 1.2);
        for _ in 0..16 {
            let middle = f32::midpoint(low, high);
            if variance(middle) * repeats < left_for_passes(shrink) {
                low = middle
            } else {
                high = middle
            }
        }
        Self { shrink, repeats: repeats as u32, spread: high }
    }
}

/// A texture that can be drawn into.
#[derive(Clone, Copy)]
struct Surface {
    texture: TextureId,
    pass: RenderPass,
}

/// The scratch textures, made at the first blur.
pub(super) struct Blur {
    copy: TextureId,
    /// The first two take turns in the passes; the rest are the steps of shrinking.
    surfaces: Vec<Surface>,
    quad: BufferId,
    indices: BufferId,
}

impl Blur {
    pub fn new(gl: &mut dyn RenderingBackend, indices: BufferId) -> Self {
        let corner =
            |position| Vertex { position, texel: position, step: [0.0; 2], color: [255; 4] };
        let quad = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(corner);
        let quad = gl.new_buffer(
            BufferType::VertexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(&quad),
        );
        // GLES cannot copy from a window without alpha into a texture that has it.
        let params = TextureParams {
            width: 1,
            height: 1,
            format: TextureFormat::RGB8,
            ..TextureParams::default()
        };
        Self { copy: gl.new_render_texture(params), surfaces: Vec::new(), quad, indices }
    }

    /// Blurs `area` of the pass that is open, in GL's window coordinates, and ends that pass.
    /// Gives the result, the rectangle that it covers, and the draw calls that it took.
    pub fn run(
        &mut self,
        gl: &mut dyn RenderingBackend,
        programs: &mut Programs,
        area: Rect,
        target: Size,
        sigma: f32,
    ) -> (TextureId, Rect, usize) {
        let sigma = sigma.min(MAX_SIGMA);
        let Plan { shrink, repeats, spread } = Plan::reaching(sigma);
        // Keeping to one grid stops the blur from shimmering as its widget moves.
        let reach = area.inset(Edges::all(-(3.0 * sigma).ceil() as i32 - 1));
        let (down, up) = (
            |edge: i32| edge.div_euclid(shrink) * shrink,
            |edge: i32| (edge + shrink - 1).div_euclid(shrink) * shrink,
        );
        let reach =
            Rect::between(down(reach.x), down(reach.y), up(reach.right()), up(reach.bottom()));
        let copied = reach.intersection(target.into());
        // Shrinking goes on past the screen, so that the last pixels repeat there, not their mean.
        let covered = if shrink > 1 { reach } else { copied };
        self.copy_from_target(gl, copied);
        gl.end_render_pass();

        // Past its edge the copy repeats its last texels, so a screen's edge does not darken.
        let (mut source, mut source_size) = (self.copy, copied.size());
        let mut start = covered.origin() - copied.origin();
        let (mut size, mut left, mut calls) = (covered.size(), shrink, 0);
        while left > 1 {
            let factor = left.min(4);
            let sides = [source_size.width, source_size.height];
            let part = [start.x, start.y, size.width, size.height];
            let part = std::array::from_fn(|index| part[index] as f32 / sides[index % 2] as f32);
            let offset = sides.map(|side| if factor == 4 { 1.0 / side as f32 } else { 0.0 });
            (size, left) = (Size::new(size.width / factor, size.height / factor), left / factor);
            let program = if factor == 4 { Program::Shrink } else { Program::Copy };
            let surface = self.surface(gl, if left == 1 { 0 } else { 2 + calls }, size);
            self.filter(gl, programs, program, (source, part), surface, offset);
            (source, source_size, start, calls) = (surface.texture, size, Point::ZERO, calls + 1);
        }
        for _ in 0..repeats {
            for (index, offset) in
                [(1, [spread / size.width as f32, 0.0]), (0, [0.0, spread / size.height as f32])]
            {
                let surface = self.surface(gl, index, size);
                self.filter(gl, programs, Program::Gauss, (source, WHOLE), surface, offset);
                (source, calls) = (surface.texture, calls + 1);
            }
        }
        (source, covered, calls)
    }

    #[expect(unsafe_code, reason = "miniquad has no call that copies from a pass")]
    fn copy_from_target(&self, backend: &mut dyn RenderingBackend, area: Rect) {
        // After this miniquad believes that no texture is bound, which is how it is left.
        backend.commit_frame();
        // SAFETY: the backend's context is current, and the texture is one of its own.
        unsafe {
            #[allow(irrefutable_let_patterns, reason = "macOS has Metal textures too")]
            let RawId::OpenGl(texture) = backend.texture_raw_id(self.copy) else { return };
            gl::glActiveTexture(gl::GL_TEXTURE0);
            gl::glBindTexture(gl::GL_TEXTURE_2D, texture);
            gl::glCopyTexImage2D(
                gl::GL_TEXTURE_2D,
                0,
                gl::GL_RGB,
                area.x,
                area.y,
                area.width,
                area.height,
                0,
            );
            gl::glBindTexture(gl::GL_TEXTURE_2D, 0);
        }
    }

    fn surface(&mut self, gl: &mut dyn RenderingBackend, index: usize, size: Size) -> Surface {
        while self.surfaces.len() <= index {
            let texture = gl.new_render_texture(TextureParams {
                width: 1,
                height: 1,
                ..TextureParams::default()
            });
            self.surfaces.push(Surface { texture, pass: gl.new_render_pass(texture, None) });
        }
        let (surface, size) = (self.surfaces[index], (size.width as u32, size.height as u32));
        if gl.texture_size(surface.texture) != size {
            gl.texture_resize(surface.texture, size.0, size.1, None);
        }
        surface
    }

    /// Draws all of `into` from a rectangle of a texture, given in shares of its size.
    fn filter(
        &self,
        gl: &mut dyn RenderingBackend,
        programs: &mut Programs,
        program: Program,
        (source, [x, y, width, height]): (TextureId, [f32; 4]),
        into: Surface,
        offset: [f32; 2],
    ) {
        let view = Mat4::orthographic_rh_gl(0.0, 1.0, 0.0, 1.0, -1.0, 1.0).to_cols_array();
        let mut uniforms =
            Uniforms { view, basics: [width, height, 1.0, 0.0], rest: Default::default() };
        uniforms.rest[0] = [offset[0], offset[1], 0.0, 0.0];
        uniforms.rest[1] = [x, y, 0.0, 0.0];
        let pipeline = programs.pipeline(gl, program);
        gl.begin_pass(Some(into.pass), PassAction::Nothing);
        gl.apply_pipeline(&pipeline);
        gl.apply_bindings_from_slice(&[self.quad], self.indices, &[source]);
        gl.apply_uniforms(UniformsSource::table(&uniforms));
        gl.draw(0, 6, 1);
        gl.end_render_pass();
    }

    pub fn object_count(&self) -> usize {
        2 + 2 * self.surfaces.len()
    }
}
