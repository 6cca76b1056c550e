//! One drawing of a draw list: walks its chunks, and makes the draw calls.

use std::ops::Range;

use macroquad::math::{Mat4, vec4};
use macroquad::miniquad::{BufferId, PassAction, RenderingBackend, TextureId, UniformsSource};

use crate::draw::{Chunk, ChunkId, DrawList, Item, Material, Space};
use crate::geometry::{Affine, Rect, Size};
use crate::render::blur::Blur;
use crate::render::mirror::QUADS_A_BUFFER;
use crate::render::pages::PAGE;
use crate::render::programs::{Program, Uniforms};
use crate::render::stills::{Still, Verdict};
use crate::render::{Renderer, Target, materials};

pub(super) struct Frame<'a> {
    pub renderer: &'a mut Renderer,
    pub gl: &'a mut dyn RenderingBackend,
    pub list: &'a DrawList,
    pub target: Target,
    pub indices: BufferId,
}

impl Frame<'_> {
    pub fn chunk(&mut self, id: ChunkId, outer: Space, opacity: f32) {
        let chunk = &self.list.chunks[id.0];
        let (space, opacity) = (outer.nested(chunk.transform, None), opacity * chunk.opacity);
        if opacity <= 0.0 || space.scissor.is_some_and(Rect::is_empty) {
            return;
        }
        self.renderer.mirror.upload(self.gl, id, chunk, &mut self.renderer.stats);
        let zoom = self.zoom(space);
        let is_exact =
            space.transform.keeps_whole_pixels() && self.target.to_window().keeps_whole_pixels();
        let verdict = match opacity >= 1.0 && is_exact {
            true => self.renderer.stills.judge(self.gl, id, chunk, zoom),
            false => Verdict::DrawLive,
        };
        match verdict {
            Verdict::DrawLive => self.items(id, &chunk.mesh.items, space, opacity),
            Verdict::Use(still) => self.still(still, id, chunk, space),
            Verdict::Fill(still) => {
                self.fill(still, id, chunk);
                self.still(still, id, chunk, space);
            }
        }
    }

    fn items(&mut self, id: ChunkId, items: &[Item], outer: Space, opacity: f32) {
        for item in items {
            match item {
                Item::Chunk { chunk, opacity: inner, space } => {
                    self.chunk(
                        *chunk,
                        outer.nested(space.transform, space.scissor),
                        opacity * inner,
                    );
                }
                Item::Quads { material, quads, space } => {
                    self.quads(
                        id,
                        quads.clone(),
                        material,
                        outer.nested(space.transform, space.scissor),
                        opacity,
                    );
                }
            }
        }
    }

    fn fill(&mut self, Still { plot, shift, .. }: Still, id: ChunkId, chunk: &Chunk) {
        let page = Target::scaled(Some(plot.pass), PAGE, 1);
        let scissor = Rect { y: PAGE.height - plot.rect.bottom(), ..plot.rect };
        let target = std::mem::replace(&mut self.target, Target { scissor, ..page });
        self.gl.end_render_pass();
        self.gl.begin_pass(page.pass, PassAction::Nothing);
        // miniquad heeds a scissor only once it has a pipeline.
        self.apply(Program::Opaque, &self.uniforms(Space::PLAIN, PAGE, 1.0), Space::PLAIN);
        self.gl.clear(Some((0.0, 0.0, 0.0, 0.0)), None, None);
        self.items(id, &chunk.mesh.items, Space::PLAIN.nested(Affine::translate(shift), None), 1.0);
        self.gl.end_render_pass();
        self.target = target;
        self.gl.begin_pass(target.pass, PassAction::Nothing);
    }

    fn still(&mut self, still: Still, id: ChunkId, chunk: &Chunk, space: Space) {
        self.items(id, &chunk.mesh.items[..still.live_items], space, 1.0);
        let texture = self.gl.render_pass_texture(still.plot.pass);
        self.apply(Program::Still, &self.uniforms(space, PAGE, 1.0), space);
        self.draw(still.quads, 0..Still::QUADS, &[texture]);
    }

    fn quads(
        &mut self,
        chunk: ChunkId,
        quads: Range<usize>,
        material: &Material,
        space: Space,
        opacity: f32,
    ) {
        let (zoom, mut vectors) = (self.zoom(space), Default::default());
        let (program, textures) = materials::prepare(material, zoom > 1.001, opacity, &mut vectors);
        let mut uniforms =
            Uniforms { rest: vectors, ..self.uniforms(space, textures[0].size, opacity) };
        let [Some(first), Some(mut second), Some(third)] =
            textures.map(|texture| self.renderer.mirror.texture(texture))
        else {
            return;
        };
        if let Material::Blur { area, sigma, .. } = *material {
            let area = self.target.pixels(area, space.transform).intersection(self.scissor(space));
            if area.is_empty() {
                return;
            }
            (second, uniforms.rest[0]) = self.blur(area, sigma * zoom);
        }
        self.apply(program, &uniforms, space);
        let mut start = quads.start;
        while start < quads.end {
            let (buffer, end) = (
                start / QUADS_A_BUFFER,
                (start + 1).next_multiple_of(QUADS_A_BUFFER).min(quads.end),
            );
            let within = start % QUADS_A_BUFFER..end - buffer * QUADS_A_BUFFER;
            self.draw(self.renderer.mirror.buffer(chunk, buffer), within, &[first, second, third]);
            start = end;
        }
    }

    /// Blurs part of the target. Gives the result, and the uniform that says where it lies.
    fn blur(&mut self, area: Rect, sigma: f32) -> (TextureId, [f32; 4]) {
        let Self { renderer, gl, target, indices, .. } = self;
        let blur = renderer.blur.get_or_insert_with(|| Blur::new(*gl, *indices));
        let (blurred, covered, calls) =
            blur.run(*gl, &mut renderer.programs, area, target.size, sigma);
        gl.begin_pass(target.pass, PassAction::Nothing);
        renderer.stats.draw_calls += calls;
        (
            blurred,
            [
                covered.x as f32,
                covered.y as f32,
                1.0 / covered.width as f32,
                1.0 / covered.height as f32,
            ],
        )
    }

    fn zoom(&self, space: Space) -> f32 {
        self.target.to_window().factor() * space.transform.factor()
    }

    fn scissor(&self, space: Space) -> Rect {
        space
            .scissor
            .map_or(self.target.scissor, |scissor| self.target.pixels(scissor, Affine::IDENTITY))
    }

    /// What every program takes.
    fn uniforms(&self, space: Space, texture: Size, opacity: f32) -> Uniforms {
        let Affine { across, down, offset } = space.transform;
        let column = |[x, y]: [f32; 2], w| vec4(x, y, 0.0, w);
        let model = Mat4::from_cols(
            column(across, 0.0),
            column(down, 0.0),
            vec4(0.0, 0.0, 1.0, 0.0),
            column(offset, 1.0),
        );
        let basics =
            [1.0 / texture.width as f32, 1.0 / texture.height as f32, opacity, materials::NUDGE];
        Uniforms {
            view: (self.target.view * model).to_cols_array(),
            basics,
            rest: Default::default(),
        }
    }

    fn apply(&mut self, program: Program, uniforms: &Uniforms, space: Space) {
        let (pipeline, scissor) =
            (self.renderer.programs.pipeline(self.gl, program), self.scissor(space));
        self.gl.apply_pipeline(&pipeline);
        self.gl.apply_scissor_rect(scissor.x, scissor.y, scissor.width, scissor.height);
        self.gl.apply_uniforms(UniformsSource::table(uniforms));
    }

    fn draw(&mut self, buffer: BufferId, quads: Range<usize>, textures: &[TextureId]) {
        self.gl.apply_bindings_from_slice(&[buffer], self.indices, textures);
        self.gl.draw(quads.start as i32 * 6, quads.len() as i32 * 6, 1);
        self.renderer.stats.draw_calls += 1;
    }
}
