//! The program, textures and uniforms that draw each material.

use crate::art::Encoding;
use crate::draw::{Lighting, MAX_LIGHTS, Material, Order, Source, Sweep, Texture, TextureId};
use crate::geometry::Rect;
use crate::render::programs::{Program, Vectors};

/// In texels; see `quad.vert.glsl`.
pub(super) const NUDGE: f32 = 0.0013;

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
        Material::Wipe { area, sweep, cover, is_pictured, rule } => {
            wipe(area, sweep, rule, uniforms);
            let program = Program::Wipe {
                pattern: if rule.is_some() { -1 } else { sweep.pattern as i8 },
                is_scattered: sweep.order == Order::Scattered,
                is_pictured,
            };
            (program, [cover, rule.map_or(cover, |(rule, _)| rule), cover])
        }
        Material::Figure { art, encoding, palette, ref lit } => {
            let [across, down] = texel_size(palette.unwrap_or(art));
            uniforms[0] = [across, down, 0.0, 0.0];
            let (normals, lighting) =
                lit.as_deref().map(|(normals, lighting)| (*normals, lighting)).unzip();
            lighting.inspect(|lighting| light(art, lighting, &mut uniforms[1..]));
            let program = Program::Figure {
                encoding: encoding
                    .map_or(0, |encoding| 1 + u8::from(encoding == Encoding::Translucent)),
                is_dyed: palette.is_some(),
                lights: lighting.map_or(0, |lighting| lighting.lights.len().min(MAX_LIGHTS)),
                shading: lighting.map_or(0, |lighting| lighting.shading as u8),
                shines: lighting.is_some_and(|lighting| lighting.highlight.0[..3] != [0; 3]),
            };
            (program, [art, palette.unwrap_or(art), normals.unwrap_or(art)])
        }
    }
}

fn texel_size(texture: Texture) -> [f32; 2] {
    [1.0 / texture.size.width as f32, 1.0 / texture.size.height as f32]
}

fn vector(rect: Rect) -> [f32; 4] {
    [rect.x, rect.y, rect.width, rect.height].map(|value| value as f32)
}

fn wipe(area: Rect, sweep: Sweep, rule: Option<(Texture, Rect)>, uniforms: &mut Vectors) {
    let ([cos, sin], (weights, [least, greatest])) =
        (sweep.turn(area.size()), sweep.head_start(area.size()));
    let extremes = rule.map_or([least, greatest, 0.0, 0.0], |(texture, rect)| {
        std::array::from_fn(|side| vector(rect)[side] * texel_size(texture)[side % 2])
    });
    uniforms[..4].copy_from_slice(&[
        vector(area),
        [cos, sin, sweep.progress, 0.0],
        weights,
        extremes,
    ]);
}

fn light(art: Texture, lighting: &Lighting, uniforms: &mut [[f32; 4]]) {
    let [red, green, blue, _] = lighting.highlight.fractions();
    uniforms[0] = lighting.ambient.fractions();
    uniforms[1] = [red, green, blue, lighting.shininess.max(1.0)];
    uniforms[2] = [art.size.width as f32, art.size.height as f32, NUDGE, 0.0];
    for (pair, light) in uniforms[3..].chunks_exact_mut(2).zip(&lighting.lights) {
        pair[0] = match light.source {
            Source::Direction([x, y, z]) => [x, y, z, 0.0],
            Source::Point { position: [x, y, z], range } => [x, y, z, range.max(1e-6)],
        };
        pair[1] = light.color.fractions();
    }
}
