//! The shaders, each compiled when it is first needed.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Equation, Pipeline, PipelineParams,
    RenderingBackend, ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, VertexAttribute, VertexFormat,
};

use crate::draw::MAX_LIGHTS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Program {
    Opaque,
    Flat,
    /// Flat, for when a UI pixel is larger than a pixel of the target.
    FlatZoomed,
    /// For a texture of the game's, which is not premultiplied.
    Straight,
    Figure,
    LitFigure,
    Wipe,
    Copy,
    Shrink,
    Gauss,
    Backdrop,
}

struct Recipe {
    defines: &'static [&'static str],
    fragment: &'static str,
    /// Besides `image`.
    samplers: &'static [&'static str],
    /// The `vec4`s besides `basics`, with the length of each array.
    uniforms: &'static [(&'static str, usize)],
    blends: bool,
}

impl Program {
    fn recipe(self) -> Recipe {
        let flat = Recipe {
            defines: &[],
            fragment: include_str!("shaders/flat.frag.glsl"),
            samplers: &[],
            uniforms: &[],
            blends: true,
        };
        let figure = Recipe { fragment: include_str!("shaders/figure.frag.glsl"), ..flat };
        let filter = Recipe {
            defines: &["FILTER"],
            uniforms: &[("offset", 1), ("start", 1)],
            blends: false,
            ..flat
        };
        match self {
            Self::Opaque => {
                Recipe { fragment: include_str!("shaders/opaque.frag.glsl"), blends: false, ..flat }
            }
            Self::Flat => flat,
            Self::FlatZoomed => Recipe { defines: &["LOCAL"], ..flat },
            Self::Straight => Recipe { defines: &["LOCAL", "STRAIGHT"], ..flat },
            Self::Figure => Recipe {
                defines: &["LOCAL", "FIGURE"],
                samplers: &["palette"],
                uniforms: &[("dye", 1)],
                ..figure
            },
            Self::LitFigure => Recipe {
                defines: &["LOCAL", "FIGURE", "LIT"],
                samplers: &["palette", "normals"],
                uniforms: &[
                    ("dye", 1),
                    ("ambient", 1),
                    ("highlight", 1),
                    ("art", 1),
                    ("sources", MAX_LIGHTS),
                    ("colors", MAX_LIGHTS),
                ],
                ..figure
            },
            Self::Wipe => Recipe {
                defines: &["LOCAL"],
                fragment: include_str!("shaders/wipe.frag.glsl"),
                samplers: &["rule"],
                uniforms: &[("area", 1), ("sweep", 1), ("weights", 1), ("extremes", 1)],
                blends: true,
            },
            Self::Copy => filter,
            Self::Shrink => Recipe { fragment: include_str!("shaders/shrink.frag.glsl"), ..filter },
            Self::Gauss => Recipe { fragment: include_str!("shaders/gauss.frag.glsl"), ..filter },
            Self::Backdrop => Recipe {
                fragment: include_str!("shaders/backdrop.frag.glsl"),
                samplers: &["blurred"],
                uniforms: &[("area", 1)],
                ..flat
            },
        }
    }
}

/// The values of a program's uniforms, in the order that its recipe lists them.
#[repr(C)]
pub(super) struct Uniforms {
    pub view: [f32; 16],
    pub basics: [f32; 4],
    pub rest: [[f32; 4]; 4 + 2 * MAX_LIGHTS],
}

#[derive(Default)]
pub(super) struct Programs(Vec<(Program, ShaderId, Pipeline)>);

impl Programs {
    pub fn pipeline(&mut self, gl: &mut dyn RenderingBackend, program: Program) -> Pipeline {
        if let Some((.., pipeline)) = self.0.iter().find(|(known, ..)| *known == program) {
            return *pipeline;
        }
        let Recipe { defines, fragment, samplers, uniforms, blends } = program.recipe();
        let defines: String = defines.iter().map(|name| format!("#define {name}\n")).collect();
        let head = format!("#version 100\n#define MAX_LIGHTS {MAX_LIGHTS}\n{defines}");
        let vertex = &[&head, include_str!("shaders/quad.vert.glsl")].concat();
        let fragment = &[&head, include_str!("shaders/common.glsl"), fragment].concat();
        let vectors = [("basics", 1)].iter().chain(uniforms);
        let vectors = vectors
            .map(|(name, length)| UniformDesc::new(name, UniformType::Float4).array(*length));
        let meta = ShaderMeta {
            images: ["image"].iter().chain(samplers).map(|name| (*name).to_owned()).collect(),
            uniforms: UniformBlockLayout {
                uniforms: [UniformDesc::new("view", UniformType::Mat4)]
                    .into_iter()
                    .chain(vectors)
                    .collect(),
            },
        };
        let shader = gl
            .new_shader(ShaderSource::Glsl { vertex, fragment }, meta)
            .expect("the shaders are valid GLSL 100");
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texel", VertexFormat::Float2),
            VertexAttribute::new("texel_step", VertexFormat::Float2),
            VertexAttribute::new("color", VertexFormat::Byte4),
        ];
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let params =
            PipelineParams { color_blend: blends.then_some(over), ..PipelineParams::default() };
        let pipeline = gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params);
        self.0.push((program, shader, pipeline));
        pipeline
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
