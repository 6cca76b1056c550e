//! Turns shapes, pictures and glyphs into the quads of a chunk.

use crate::assets::{Fonts, GlyphId, Picture, Reading};
use crate::color::Color;
use crate::draw::atlas::{Ink, Spot, WHITE};
use crate::draw::mesh::{Mesh, NOWHERE, Sides, quad, sides, sum};
use crate::draw::shape::Shape;
use crate::draw::stretch::Stretch;
use crate::draw::textures::{Texture, TextureId};
use crate::draw::{ChunkId, DrawList, Item, Material, Space};
use crate::geometry::{Affine, Point, Rect, Size};

/// What is this far from its chunk's origin is on no screen.
const REACH: Rect = Rect::new(-16_384, -16_384, 32_768, 32_768);
const WHITE_TEXELS: Sides = [WHITE[0], WHITE[1], WHITE[0], WHITE[1]];

/// Draws shapes, pictures and text. In a widget, the origin is the widget's top left corner.
pub struct Painter<'a> {
    pub(super) list: &'a mut DrawList,
    chunk: ChunkId,
    mesh: Mesh,
    state: State,
    /// The atlas page that the last item draws from, if more quads can simply join it.
    page: Option<Texture>,
    /// Whether quads are transformed as they are written, which saves them a draw call.
    baking: bool,
}

/// What [`Painter::restore`] goes back to.
#[derive(Clone, Copy)]
pub(crate) struct State {
    origin: Point,
    clip: Rect,
    /// A quad within these needs no cutting, fading or transforming.
    plain: Sides,
    opacity: f32,
    /// Set inside something that is scaled or turned.
    space: Option<Space>,
}

impl State {
    fn unclipped(opacity: f32, space: Option<Space>) -> Self {
        Self { origin: Point::ZERO, clip: Rect::EVERYWHERE, plain: NOWHERE, opacity, space }
            .with_plain()
    }

    /// Brings `plain` up to date with the rest.
    fn with_plain(self) -> Self {
        let is_plain = self.opacity == 1.0 && self.space.is_none();
        Self { plain: if is_plain { sides(self.clip) } else { NOWHERE }, ..self }
    }
}

impl<'a> Painter<'a> {
    /// Starts a chunk afresh. Dropping the painter finishes it.
    pub(crate) fn new(list: &'a mut DrawList, chunk: ChunkId) -> Self {
        let mut mesh = std::mem::take(&mut list.chunks[chunk.0].mesh);
        mesh.clear();
        Self { list, chunk, mesh, state: State::unclipped(1.0, None), page: None, baking: false }
    }

    /// Fills a rectangle or a [`Shape`].
    pub fn fill(&mut self, shape: impl Into<Shape>, color: Color) {
        self.solid(shape.into(), None, color);
    }

    /// Draws a line of `width` just inside a rectangle or a [`Shape`].
    pub fn border(&mut self, shape: impl Into<Shape>, width: i32, color: Color) {
        if width > 0 {
            self.solid(shape.into(), Some(width), color);
        }
    }

    fn solid(&mut self, shape: Shape, border: Option<i32>, color: Color) {
        if color.alpha() == 0 || shape.rect.is_empty() {
            return;
        }
        let State { origin, clip, opacity, space, .. } = self.state;
        let is_opaque = color.alpha() == 255 && opacity == 1.0 && !shape.smooth && space.is_none();
        if is_opaque && self.mesh.is_bare(sides(shape.rect.moved(origin))) {
            return shape.runs(border, |run, _| {
                let run = Some(run.moved(origin).intersection(clip)).filter(|run| !run.is_empty());
                run.into_iter().for_each(|run| {
                    self.mesh.push_backing(quad(sides(run), WHITE_TEXELS, [0.0; 2], color))
                });
            });
        }
        if self.page.is_none() {
            let page = self.list.atlas.page(0, &mut self.list.textures);
            self.select(Material::Flat(page));
        }
        shape.runs(border, |run, coverage| self.quad(run, WHITE_TEXELS, color.faded(coverage)));
    }

    /// Fills a rectangle or a [`Shape`] with a picture, multiplied by `tint`.
    pub fn picture(
        &mut self,
        picture: &Picture,
        shape: impl Into<Shape>,
        stretch: Stretch,
        tint: Color,
    ) {
        if let Some(spot) = self.spot(picture, Reading::Colors) {
            self.select_flat(spot.texture);
            self.mesh.is_crisp &= spot.is_crisp;
            self.stretched(spot.rect, shape.into(), stretch, tint);
        }
    }

    /// Blurs what is already drawn behind a shape, the game's drawing included, through a mask.
    pub fn blur(&mut self, shape: Shape, sigma: f32, mask: Option<&Picture>, stretch: Stretch) {
        let area = shape.rect.moved(self.state.origin).intersection(self.state.clip);
        if sigma.is_nan() || sigma <= 0.0 || area.is_empty() {
            return;
        }
        let spot = mask.and_then(|mask| self.spot(mask, Reading::Mask));
        let (mask, _) = self.texels_or_white(mask, Reading::Mask);
        self.begin(Material::Blur { area, sigma, mask });
        match spot {
            Some(spot) => self.stretched(spot.rect, shape, stretch, Color::WHITE),
            None => shape.runs(None, |run, coverage| {
                self.quad(run, WHITE_TEXELS, Color::WHITE.faded(coverage));
            }),
        }
    }

    /// Cuts what `draw` draws to `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let saved = self.save();
        self.clip_to(rect);
        draw(self);
        self.state = saved;
    }

    /// The part of the plane that is not clipped away.
    pub fn visible(&self) -> Rect {
        self.state.clip.moved(Point::ZERO - self.state.origin)
    }

    /// The visible part that a screen could hold, so that a huge text or tiling paints only so much.
    pub(crate) fn within_reach(&self) -> Rect {
        self.state.clip.intersection(REACH).moved(Point::ZERO - self.state.origin)
    }

    fn stretched(&mut self, source: Rect, shape: Shape, stretch: Stretch, color: Color) {
        let offset = sides(Rect::at(source.origin(), Size::ZERO));
        let shape = shape.tamed();
        stretch.pieces(source.size(), shape.rect, self.within_reach(), |piece, texels| {
            let texels = sum(texels, offset);
            if shape.is_rectangle() {
                return self.quad(piece, texels, color);
            }
            shape.runs_in(piece.y..piece.bottom(), None, |run, coverage| {
                self.clipped(run, |painter| painter.quad(piece, texels, color.faded(coverage)));
            });
        });
    }

    /// Where a picture's pixels are, unless it has none.
    pub(super) fn spot(&mut self, picture: &Picture, reading: Reading) -> Option<Spot> {
        let content = picture.album.content();
        if let Some(size) = content.texture {
            let texture = Texture { id: TextureId::Game(content.id), size };
            return Some(Spot { texture, rect: size.into(), is_crisp: false });
        }
        let has_pixels = !content.pixels(picture.frame).rgba().is_empty();
        has_pixels.then(|| self.list.atlas.picture(picture, reading, &mut self.list.textures))
    }

    pub(super) fn texels_or_white(
        &mut self,
        picture: Option<&Picture>,
        reading: Reading,
    ) -> (Texture, [f32; 4]) {
        match picture.and_then(|picture| self.spot(picture, reading)) {
            Some(Spot { texture, rect, .. }) => (texture, sides(rect)),
            None => (self.list.atlas.page(0, &mut self.list.textures), WHITE_TEXELS),
        }
    }

    /// Draws glyphs, or their outlines, each so far right of `pen`, which is on the baseline.
    #[inline]
    pub(crate) fn glyphs(
        &mut self,
        fonts: &Fonts,
        glyphs: impl Iterator<Item = (GlyphId, i32)>,
        outline: bool,
        pen: Point,
        color: Color,
    ) {
        let (pen, plain) = (pen + self.state.origin, self.state.plain);
        let mut are_crisp = color.alpha() == 255;
        for (id, x) in glyphs {
            let &Ink { page, texels, sides, is_crisp } =
                self.list.atlas.glyph(id, outline, fonts, &mut self.list.textures);
            let Some(page) = page else { continue };
            self.select_flat(page);
            are_crisp &= is_crisp;
            let [x, y] = [pen.x.saturating_add(x), pen.y].map(|n| n as f32);
            self.write(sum(sides, [x, y, x, y]), plain, texels, [1.0; 2], color);
        }
        self.mesh.is_crisp &= are_crisp;
    }

    #[inline(always)]
    fn select_flat(&mut self, texture: Texture) {
        if self.page.is_none_or(|page| page.id != texture.id) {
            self.select(Material::Flat(texture));
        }
    }

    /// Makes the quads that follow use `material`, in the last draw call if that does too.
    #[inline(never)]
    pub(super) fn select(&mut self, material: Material) {
        let space = self.prepare(&material);
        if !self.mesh.ends_in(&material, space) {
            self.begin(material);
        }
    }

    /// Starts a draw call.
    fn begin(&mut self, material: Material) {
        let space = self.prepare(&material);
        // A blur reads what is around it too.
        if matches!(material, Material::Blur { .. }) {
            self.mesh.cover_everything();
        }
        self.mesh.begin(|next| Item::Quads { material, quads: next..next, space });
    }

    /// Readies the painter for a material, and returns the space that its item must have.
    fn prepare(&mut self, material: &Material) -> Space {
        let flat = if let Material::Flat(texture) = material { Some(*texture) } else { None };
        self.page = flat.filter(|texture| self.list.atlas.is_page(*texture));
        self.baking = flat.is_some() && self.state.space.is_some_and(|s| s.scissor.is_none());
        self.state.space.filter(|_| !self.baking).unwrap_or(Space::PLAIN)
    }

    /// Writes one quad of the selected material.
    pub(super) fn quad(&mut self, rect: Rect, texels: Sides, color: Color) {
        if !rect.is_empty() {
            let step = [
                (texels[2] - texels[0]) / rect.width as f32,
                (texels[3] - texels[1]) / rect.height as f32,
            ];
            let place = sum(sides(rect), sides(Rect::at(self.state.origin, Size::ZERO)));
            self.mesh.is_crisp &= color.alpha() == 255;
            self.write(place, self.state.plain, texels, step, color);
        }
    }

    #[inline(always)]
    fn write(&mut self, place: Sides, plain: Sides, texels: Sides, step: [f32; 2], color: Color) {
        let is_plain = (place[0] >= plain[0])
            & (place[1] >= plain[1])
            & (place[2] <= plain[2])
            & (place[3] <= plain[3]);
        if is_plain {
            self.mesh.push(|| quad(place, texels, step, color));
        } else {
            self.write_altered(place, texels, step, color);
        }
    }

    /// Writes a quad that has to be cut, faded or transformed first.
    #[inline(never)]
    fn write_altered(&mut self, whole: Sides, texels: Sides, step: [f32; 2], color: Color) {
        let State { clip, opacity, space, .. } = self.state;
        let limits = sides(clip);
        self.mesh.is_crisp &= opacity == 1.0;
        let place = [
            whole[0].max(limits[0]),
            whole[1].max(limits[1]),
            whole[2].min(limits[2]),
            whole[3].min(limits[3]),
        ];
        if place[0] >= place[2] || place[1] >= place[3] {
            return;
        }
        let texels =
            std::array::from_fn(|side| texels[side] + (place[side] - whole[side]) * step[side % 2]);
        let mut quad = quad(place, texels, step, color.faded(opacity));
        if let Some(Space { transform, .. }) = space.filter(|_| self.baking) {
            for vertex in &mut quad {
                (vertex.position, vertex.step) = (transform.apply(vertex.position), [0.0; 2]);
            }
        }
        self.mesh.push(|| quad);
    }

    pub(crate) fn origin(&self) -> Point {
        self.state.origin
    }

    pub(crate) fn save(&self) -> State {
        self.state
    }

    pub(crate) fn restore(&mut self, state: State) {
        if self.state.space.is_some() {
            self.page = None;
        }
        self.state = state;
    }

    pub(crate) fn translate(&mut self, by: Point) {
        self.state.origin = self.state.origin + by;
    }

    pub(crate) fn fade(&mut self, opacity: f32) {
        if opacity != 1.0 {
            self.state = State { opacity: self.state.opacity * opacity, ..self.state }.with_plain();
        }
    }

    pub(crate) fn clip_to(&mut self, rect: Rect) {
        let clip = self.state.clip.intersection(rect.moved(self.state.origin));
        self.state = State { clip, ..self.state }.with_plain();
    }

    /// Scales or turns what follows.
    pub(crate) fn transform(&mut self, transform: Affine) {
        self.state = State::unclipped(self.state.opacity, Some(self.space_at(transform)));
        self.mesh.cover_everything();
        self.page = None;
    }

    fn space_at(&self, transform: Affine) -> Space {
        let State { origin, clip, space, .. } = self.state;
        let clip = (clip != Rect::EVERYWHERE).then_some(clip);
        space.unwrap_or(Space::PLAIN).nested(Affine::translate(origin) * transform, clip)
    }

    pub(crate) fn add_chunk(&mut self) -> ChunkId {
        self.list.add_chunk()
    }

    /// Draws another chunk here, as it will be by the time that this one is drawn.
    pub(crate) fn chunk(&mut self, chunk: ChunkId, transform: Affine) {
        let (opacity, space) = (self.state.opacity, self.space_at(transform));
        self.mesh.begin(|_| Item::Chunk { chunk, opacity, space });
        self.mesh.cover_everything();
        self.page = None;
    }
}

impl Drop for Painter<'_> {
    fn drop(&mut self) {
        self.mesh.finish(|| self.list.atlas.page(0, &mut self.list.textures));
        self.list.paintings += 1;
        let chunk = &mut self.list.chunks[self.chunk.0];
        (chunk.mesh, chunk.revision) = (std::mem::take(&mut self.mesh), self.list.paintings);
    }
}
