//! The program, textures and uniforms that draw each material.

use crate::art::Encoding;
use crate::draw::{Lighting, MAX_LIGHTS, Material, Source, Sweep, Texture, TextureId};
use crate::geometry::Rect;
use crate::render::programs::Program;

/// In texels; see `quad.vert.glsl`.
pub(super) const NUDGE: f32 = 0.0013;

type Vectors = [[f32; 4]];

/// Fills in a material's uniforms, and gives its program and its samplers' textures. A blur's
/// second texture and its uniform come from the blur itself.
pub(super) fn prepare(
    material: &Material,
    is_zoomed: bool,
    opacity: f32,
    uniforms: &mut Vectors,
) -> (Program, [Texture; 3]) {
    match *material {
        Material::Flat(texture @ Texture { id: TextureId::Game(_), .. }) => {
            (Program::Straight, [texture; 3])
        }
        Material::Flat(texture) => {
            (if is_zoomed { Program::FlatZoomed } else { Program::Flat }, [texture; 3])
        }
        Material::Opaque(white) => {
            (if opacity < 1.0 { Program::Flat } else { Program::Opaque }, [white; 3])
        }
        Material::Blur { mask, .. } => (Program::Backdrop, [mask; 3]),
        Material::Wipe { area, sweep, cover, rule } => {
            wipe(area, sweep, rule, uniforms);
            (Program::Wipe, [cover, rule.map_or(cover, |(rule, _)| rule), cover])
        }
        Material::Figure { art, encoding, palette, ref lit } => {
            let encoding = match encoding {
                None => 0.0,
                Some(Encoding::Keyed) => 1.0,
                Some(Encoding::Translucent) => 2.0,
            };
            let [across, down] = texel_size(palette.unwrap_or(art));
            uniforms[0] = [encoding, f32::from(palette.is_some()), across, down];
            let Some((normals, lighting)) = lit.as_deref() else {
                return (Program::Figure, [art, palette.unwrap_or(art), art]);
            };
            light(art, lighting, &mut uniforms[1..]);
            (Program::LitFigure, [art, palette.unwrap_or(art), *normals])
        }
    }
}

pub(super) fn texel_size(texture: Texture) -> [f32; 2] {
    [1.0 / texture.size.width as f32, 1.0 / texture.size.height as f32]
}

fn vector(rect: Rect) -> [f32; 4] {
    [rect.x, rect.y, rect.width, rect.height].map(|value| value as f32)
}

fn wipe(area: Rect, sweep: Sweep, rule: Option<(Texture, Rect)>, uniforms: &mut Vectors) {
    let ([cos, sin], (weights, [least, greatest])) =
        (sweep.turn(area.size()), sweep.head_start(area.size()));
    let pattern = if rule.is_some() { -1.0 } else { f32::from(sweep.pattern as u8) };
    let extremes = rule.map_or([least, greatest, 0.0, 0.0], |(texture, rect)| {
        std::array::from_fn(|side| vector(rect)[side] * texel_size(texture)[side % 2])
    });
    uniforms[..4].copy_from_slice(&[
        vector(area),
        [cos, sin, sweep.progress, pattern],
        weights,
        extremes,
    ]);
}

fn light(art: Texture, lighting: &Lighting, uniforms: &mut Vectors) {
    let with = |[red, green, blue, _]: [f32; 4], last| [red, green, blue, last];
    let lights = &lighting.lights[..lighting.lights.len().min(MAX_LIGHTS)];
    let shines = lighting.highlight.0[..3] != [0; 3];
    uniforms[0] = with(lighting.ambient.fractions(), f32::from(lighting.shading as u8));
    uniforms[1] = with(
        lighting.highlight.fractions(),
        if shines { lighting.shininess.max(1.0) } else { 0.0 },
    );
    uniforms[2] = [art.size.width as f32, art.size.height as f32, lights.len() as f32, NUDGE];
    for (index, light) in lights.iter().enumerate() {
        uniforms[3 + index] = match light.source {
            Source::Direction([x, y, z]) => [x, y, z, 0.0],
            Source::Point { position: [x, y, z], range } => [x, y, z, range.max(1e-6)],
        };
        uniforms[3 + MAX_LIGHTS + index] = light.color.fractions();
    }
}
