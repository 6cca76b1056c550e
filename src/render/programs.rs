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
    /// Software GL runs every branch of a shader, so what a whole draw call shares is compiled in.
    Figure {
        encoding: u8,
        is_dyed: bool,
        lights: usize,
        shading: u8,
        shines: bool,
    },
    Wipe {
        pattern: i8,
        is_scattered: bool,
        is_pictured: bool,
    },
    /// A texture's opaque pixels as they are, over whatever was there.
    Still,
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
    /// The `vec4`s that the fragment shader gets by way of the vertex shader, as software GL reads
    /// a varying several times as fast as a uniform. GLSL 100 promises room for five.
    relayed: &'static [&'static str],
    /// The other `vec4`s besides `basics`, with the length of each array.
    uniforms: &'static [(&'static str, usize)],
    blends: bool,
}

impl Program {
    /// The values that its shader is compiled with.
    fn constants(self) -> Vec<(&'static str, String)> {
        match self {
            Self::Figure { encoding, is_dyed, lights, shading, shines } => vec![
                ("ENCODING", encoding.to_string()),
                ("DYED", is_dyed.to_string()),
                ("LIGHTS", lights.to_string()),
                ("SHADING", shading.to_string()),
                ("SHINES", shines.to_string()),
            ],
            Self::Wipe { pattern, is_scattered, is_pictured } => vec![
                ("PATTERN", pattern.to_string()),
                ("SCATTERED", is_scattered.to_string()),
                ("PICTURED", is_pictured.to_string()),
            ],
            _ => Vec::new(),
        }
    }

    fn recipe(self) -> Recipe {
        let flat = Recipe {
            defines: &[],
            fragment: include_str!("shaders/flat.frag.glsl"),
            samplers: &[],
            relayed: &[],
            uniforms: &[],
            blends: true,
        };
        let filter = Recipe {
            defines: &["FILTER"],
            relayed: &["offset"],
            uniforms: &[("start", 1)],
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
            Self::Still => {
                Recipe { fragment: include_str!("shaders/still.frag.glsl"), blends: false, ..flat }
            }
            Self::Figure { .. } => Recipe {
                defines: &["LOCAL", "FIGURE"],
                fragment: include_str!("shaders/figure.frag.glsl"),
                samplers: &["palette", "normals"],
                relayed: &["dye", "ambient", "highlight", "art"],
                uniforms: &[("lights", 2 * MAX_LIGHTS)],
                blends: true,
            },
            Self::Wipe { .. } => Recipe {
                defines: &["LOCAL"],
                fragment: include_str!("shaders/wipe.frag.glsl"),
                samplers: &["rule"],
                relayed: &["area", "sweep", "weights", "extremes"],
                ..flat
            },
            Self::Copy => filter,
            Self::Shrink => Recipe { fragment: include_str!("shaders/shrink.frag.glsl"), ..filter },
            Self::Gauss => Recipe { fragment: include_str!("shaders/gauss.frag.glsl"), ..filter },
            Self::Backdrop => Recipe {
                fragment: include_str!("shaders/backdrop.frag.glsl"),
                samplers: &["blurred"],
                relayed: &["area"],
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
    pub rest: Vectors,
}

pub(super) type Vectors = [[f32; 4]; 4 + 2 * MAX_LIGHTS];

#[derive(Default)]
pub(super) struct Programs(Vec<(Program, ShaderId, Pipeline)>);

impl Programs {
    pub fn pipeline(&mut self, gl: &mut dyn RenderingBackend, program: Program) -> Pipeline {
        if let Some((.., pipeline)) = self.0.iter().find(|(known, ..)| *known == program) {
            return *pipeline;
        }
        let Recipe { defines, fragment, samplers, relayed, uniforms, blends } = program.recipe();
        let defines = defines.iter().map(|name| (*name, String::new())).chain(program.constants());
        let defines: String =
            defines.map(|(name, value)| format!("#define {name} {value}\n")).collect();
        let head = format!("#version 100\n{defines}");
        let vertex = &[&head, &relay(relayed), include_str!("shaders/quad.vert.glsl")].concat();
        let fragment = &[&head, include_str!("shaders/common.glsl"), fragment].concat();
        let given = Vec::from_iter(relayed.iter().map(|name| format!("given_{name}")));
        let vectors = std::iter::once("basics").chain(given.iter().map(String::as_str));
        let vectors = vectors.map(|name| (name, 1)).chain(uniforms.iter().copied());
        // An array may be shorter in the shader than here, and GL then takes only what fits.
        let vectors =
            vectors.map(|(name, length)| UniformDesc::new(name, UniformType::Float4).array(length));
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

/// For the vertex shader: `relay()`, which copies each uniform `given_name` to the varying `name`.
fn relay(names: &[&str]) -> String {
    let each = |line: fn(&&str) -> String| String::from_iter(names.iter().map(line));
    let declarations = each(|name| format!("uniform vec4 given_{name};\nvarying vec4 {name};\n"));
    let copies = each(|name| format!("{name} = given_{name};\n"));
    format!("{declarations}void relay() {{\n{copies}}}\n")
}
