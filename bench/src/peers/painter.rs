//! Draws egui's and yakui's meshes with miniquad.
//!
//! egui-miniquad is seven versions of egui behind. yakui-miniquad clips upside down and runs `pow`
//! on every pixel. This does their job at less cost: one upload a frame, then one call a mesh, with
//! the plainest shader.

use std::ops::Range;

use macroquad::miniquad::*;

use crate::scene::{Rect, SCREEN};
use crate::target::Target;

const MAX_VERTICES: usize = 1 << 16;
const MAX_INDICES: usize = MAX_VERTICES * 2;

#[repr(C)]
pub struct Vertex {
    /// In pixels from the top left.
    pub position: [f32; 2],
    pub uv: [f32; 2],
    /// Premultiplied sRGB.
    pub color: [u8; 4],
}

struct Mesh {
    indices: Range<usize>,
    texture: TextureId,
    clip: Rect,
}

pub struct Painter {
    color: Pipeline,
    coverage: Pipeline,
    vertex_buffer: BufferId,
    index_buffer: BufferId,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    meshes: Vec<Mesh>,
}

impl Painter {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let vertices = BufferSource::empty::<Vertex>(MAX_VERTICES);
        let indices = BufferSource::empty::<u16>(MAX_INDICES);
        Self {
            color: pipeline(gl, include_str!("color.frag.glsl")),
            coverage: pipeline(gl, include_str!("coverage.frag.glsl")),
            vertex_buffer: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, vertices),
            index_buffer: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Stream, indices),
            vertices: Vec::new(),
            indices: Vec::new(),
            meshes: Vec::new(),
        }
    }

    /// Adds a mesh to the frame.
    pub fn add(
        &mut self,
        vertices: impl Iterator<Item = Vertex>,
        indices: impl Iterator<Item = u16>,
        texture: TextureId,
        clip: Rect,
    ) {
        let (first_vertex, first_index) = (self.vertices.len() as u16, self.indices.len());
        self.vertices.extend(vertices);
        self.indices.extend(indices.map(|index| first_vertex + index));
        self.meshes.push(Mesh { indices: first_index..self.indices.len(), texture, clip });
    }

    /// Draws the meshes that were added, and forgets them.
    pub fn draw(&mut self, target: &mut Target) {
        let pass = target.pass();
        let gl = target.gl();
        gl.buffer_update(self.vertex_buffer, BufferSource::slice(&self.vertices));
        gl.buffer_update(self.index_buffer, BufferSource::slice(&self.indices));
        gl.begin_pass(Some(pass), PassAction::Nothing);
        let (mut current_pipeline, mut current_clip) = (None, None);
        for Mesh { indices, texture, clip } in self.meshes.drain(..) {
            let is_coverage = gl.texture_params(texture).format == TextureFormat::Alpha;
            let pipeline = if is_coverage { self.coverage } else { self.color };
            if current_pipeline.replace(pipeline) != Some(pipeline) {
                gl.apply_pipeline(&pipeline);
                gl.apply_uniforms(UniformsSource::table(&SCREEN.map(|side| side as f32)));
            }
            if current_clip.replace(clip) != Some(clip) {
                let bottom = SCREEN[1] - clip.y - clip.height;
                gl.apply_scissor_rect(clip.x, bottom, clip.width, clip.height);
            }
            gl.apply_bindings_from_slice(&[self.vertex_buffer], self.index_buffer, &[texture]);
            gl.draw(indices.start as i32, indices.len() as i32, 1);
        }
        gl.end_render_pass();
        self.vertices.clear();
        self.indices.clear();
    }
}

/// Makes a texture of premultiplied RGBA, or of coverage alone.
pub fn texture(
    gl: &mut dyn RenderingBackend,
    format: TextureFormat,
    [width, height]: [u32; 2],
    bytes: &[u8],
) -> TextureId {
    let (min_filter, mag_filter) = (FilterMode::Nearest, FilterMode::Nearest);
    let params =
        TextureParams { format, width, height, min_filter, mag_filter, ..Default::default() };
    gl.new_texture_from_data_and_format(bytes, params)
}

fn pipeline(gl: &mut dyn RenderingBackend, fragment: &str) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: include_str!("mesh.vert.glsl"), fragment };
    let uniforms = vec![UniformDesc::new("screen", UniformType::Float2)];
    let meta =
        ShaderMeta { images: vec!["image".into()], uniforms: UniformBlockLayout { uniforms } };
    let shader = gl.new_shader(source, meta).expect("the shaders are plain GLSL 100");
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texcoord", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
    let params = PipelineParams { color_blend, ..Default::default() };
    gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
