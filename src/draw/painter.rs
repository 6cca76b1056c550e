//! Writes quads into a chunk.

use crate::assets::{Fonts, GlyphId, Picture, Reading};
use crate::color::Color;
use crate::draw::atlas::{Spot, WHITE};
use crate::draw::figure::Figure;
use crate::draw::shape::Shape;
use crate::draw::stretch::Stretch;
use crate::draw::textures::Texture;
use crate::draw::{ChunkId, DrawList, Item, Material, Quad, Space, Vertex};
use crate::geometry::{Affine, Point, Rect};

const WHITE_TEXELS: [f32; 4] = [WHITE[0], WHITE[1], WHITE[0], WHITE[1]];

/// Draws shapes, pictures and text. In a widget, the origin is the widget's top left corner.
pub struct Painter<'a> {
    pub(super) list: &'a mut DrawList,
    chunk: ChunkId,
    quads: Vec<Quad>,
    items: Vec<Item>,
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
    opacity: f32,
    /// Set inside something that is scaled or turned.
    space: Option<Space>,
}

impl<'a> Painter<'a> {
    /// Starts a chunk afresh. Dropping the painter finishes it.
    pub(crate) fn new(list: &'a mut DrawList, chunk: ChunkId) -> Self {
        let old = &mut list.chunks[chunk.0];
        let (mut quads, mut items) =
            (std::mem::take(&mut old.quads), std::mem::take(&mut old.items));
        quads.clear();
        items.clear();
        let state =
            State { origin: Point::ZERO, clip: Rect::EVERYWHERE, opacity: 1.0, space: None };
        Self { list, chunk, quads, items, state, page: None, baking: false }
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
        if self.page.is_none() {
            let page = self.list.atlas.page(0, &mut self.list.textures);
            self.select(Material::Flat(page));
        }
        if shape.is_rectangle() && border.is_none() {
            return self.quad(shape.rect, WHITE_TEXELS, color);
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
        let shape = shape.into();
        match self.spot(picture, Reading::Colors) {
            Some(spot) => {
                self.select_flat(spot.texture);
                self.stretched(spot.rect, shape, stretch, tint);
            }
            // A game's own texture is not premultiplied, as a figure's is not.
            None => self.figure(Figure::new(picture), shape.rect),
        }
    }

    /// Blurs what is already drawn behind a shape, the game's drawing included, through a mask.
    pub fn blur(&mut self, shape: Shape, sigma: f32, mask: Option<&Picture>, stretch: Stretch) {
        let area = shape.rect.moved(self.state.origin).intersection(self.state.clip);
        if sigma <= 0.0 || area.is_empty() {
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
        let clip = self.state.clip;
        self.clip_to(rect);
        draw(self);
        self.state.clip = clip;
    }

    /// The part of the plane that is not clipped away.
    pub fn visible(&self) -> Rect {
        self.state.clip.moved(Point::ZERO - self.state.origin)
    }

    fn stretched(&mut self, source: Rect, shape: Shape, stretch: Stretch, color: Color) {
        let offset = [source.x, source.y, source.x, source.y].map(|edge| edge as f32);
        stretch.pieces(source.size(), shape.rect, |piece, texels| {
            let texels = std::array::from_fn(|side| texels[side] + offset[side]);
            if shape.is_rectangle() {
                return self.quad(piece, texels, color);
            }
            shape.runs(None, |run, coverage| {
                self.clipped(run, |painter| painter.quad(piece, texels, color.faded(coverage)));
            });
        });
    }

    /// Where a picture's pixels are, unless it has none or they are in a texture of the game's.
    pub(super) fn spot(&mut self, picture: &Picture, reading: Reading) -> Option<Spot> {
        let has_pixels = !picture.album.content().pixels(picture.frame).rgba().is_empty();
        has_pixels.then(|| self.list.atlas.picture(picture, reading, &mut self.list.textures))
    }

    pub(super) fn texels_or_white(
        &mut self,
        picture: Option<&Picture>,
        reading: Reading,
    ) -> (Texture, [f32; 4]) {
        match picture.and_then(|picture| self.spot(picture, reading)) {
            Some(Spot { texture, rect }) => {
                (texture, [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| edge as f32))
            }
            None => (self.list.atlas.page(0, &mut self.list.textures), WHITE_TEXELS),
        }
    }

    /// Draws a glyph, or its outline, with the pen at `pen` on the baseline.
    #[inline]
    pub(crate) fn glyph(
        &mut self,
        fonts: &Fonts,
        id: GlyphId,
        outline: bool,
        pen: Point,
        color: Color,
    ) {
        let ink = self.list.atlas.glyph(id, outline, fonts, &mut self.list.textures);
        if ink.size[0] == 0 {
            return;
        }
        let page = self.list.atlas.page(ink.page.into(), &mut self.list.textures);
        self.select_flat(page);
        let ([x, y], [width, height]) = (ink.offset.map(i32::from), ink.size.map(i32::from));
        let ([left, top], [across, down]) = (ink.texel.map(f32::from), ink.size.map(f32::from));
        let rect = Rect::new(pen.x + x, pen.y + y, width, height);
        self.quad(rect, [left, top, left + across, top + down], color);
    }

    #[inline]
    fn select_flat(&mut self, texture: Texture) {
        if self.page.is_none_or(|page| page.id != texture.id) {
            self.select(Material::Flat(texture));
        }
    }

    /// Makes the quads that follow use `material`, in the last draw call if that does too.
    pub(super) fn select(&mut self, material: Material) {
        let space = self.prepare(&material);
        let last = self.items.last();
        if !matches!(last, Some(Item::Quads { material: m, space: s, .. }) if *m == material && *s == space)
        {
            self.begin(material);
        }
    }

    /// Starts a draw call.
    fn begin(&mut self, material: Material) {
        let space = self.prepare(&material);
        self.finish_item();
        self.items.push(Item::Quads { material, quads: self.quads.len()..self.quads.len(), space });
    }

    /// Readies the painter for a material, and returns the space that its item must have.
    fn prepare(&mut self, material: &Material) -> Space {
        let flat = if let Material::Flat(texture) = material { Some(*texture) } else { None };
        self.page = flat.filter(|texture| self.list.atlas.is_page(*texture));
        self.baking = flat.is_some() && self.state.space.is_some_and(|s| s.scissor.is_none());
        self.state.space.filter(|_| !self.baking).unwrap_or(Space::PLAIN)
    }

    fn finish_item(&mut self) {
        if let Some(Item::Quads { quads, .. }) = self.items.last_mut() {
            quads.end = self.quads.len();
            if quads.start == quads.end {
                self.items.pop();
            }
        }
    }

    /// Writes one quad of the selected material. `texels` are left, top, right and bottom.
    #[inline]
    pub(super) fn quad(&mut self, rect: Rect, mut texels: [f32; 4], color: Color) {
        let whole = rect.moved(self.state.origin);
        let rect = whole.intersection(self.state.clip);
        if rect.is_empty() {
            return;
        }
        let across = (texels[2] - texels[0]) / whole.width as f32;
        let down = (texels[3] - texels[1]) / whole.height as f32;
        if rect != whole {
            let left = texels[0] + across * (rect.x - whole.x) as f32;
            let top = texels[1] + down * (rect.y - whole.y) as f32;
            texels =
                [left, top, left + across * rect.width as f32, top + down * rect.height as f32];
        }
        let color =
            if self.state.opacity < 1.0 { color.faded(self.state.opacity) } else { color }.0;
        let (x, y) =
            ([rect.x, rect.right()].map(|x| x as f32), [rect.y, rect.bottom()].map(|y| y as f32));
        let corner = |column: usize, row: usize| Vertex {
            position: [x[column], y[row]],
            texel: [texels[column * 2], texels[row * 2 + 1]],
            step: [across, down],
            color,
        };
        let mut quad = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
        if self.baking {
            self.bake(&mut quad);
        }
        self.quads.push(quad);
    }

    #[cold]
    fn bake(&self, quad: &mut Quad) {
        let transform = self.state.space.unwrap_or(Space::PLAIN).transform;
        for vertex in quad {
            (vertex.position, vertex.step) = (transform.apply(vertex.position), [0.0; 2]);
        }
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
        self.state.opacity *= opacity;
    }

    pub(crate) fn clip_to(&mut self, rect: Rect) {
        self.state.clip = self.state.clip.intersection(rect.moved(self.state.origin));
    }

    /// Scales or turns what follows.
    pub(crate) fn transform(&mut self, transform: Affine) {
        let space = Some(self.space_at(transform));
        self.state = State { origin: Point::ZERO, clip: Rect::EVERYWHERE, space, ..self.state };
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
        self.finish_item();
        let (opacity, space) = (self.state.opacity, self.space_at(transform));
        self.items.push(Item::Chunk { chunk, opacity, space });
        self.page = None;
    }
}

impl Drop for Painter<'_> {
    fn drop(&mut self) {
        self.finish_item();
        self.list.paintings += 1;
        let chunk = &mut self.list.chunks[self.chunk.0];
        chunk.revision = self.list.paintings;
        (chunk.quads, chunk.items) =
            (std::mem::take(&mut self.quads), std::mem::take(&mut self.items));
    }
}
