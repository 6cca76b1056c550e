//! The draw list: quads in chunks that stay on the GPU, and the textures that they sample.
//!
//! Nothing here calls GL. The renderer mirrors a [`DrawList`] and replays it.

mod atlas;
mod figure;
mod mesh;
mod painter;
mod palette;
mod pattern;
mod shape;
mod stretch;
mod textures;

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use slab::Slab;

use self::atlas::Atlas;
pub use self::figure::{Dye, Figure, Light, Lighting, MAX_LIGHTS, Shading, Source};
use self::mesh::Mesh;
pub(crate) use self::mesh::{corners, quad, sides};
pub use self::painter::Painter;
use self::palette::Palette;
pub use self::pattern::{Order, Pattern, Sweep};
pub use self::shape::Shape;
pub(crate) use self::stretch::texel_at;
pub use self::stretch::{Fit, Stretch};
use self::textures::Textures;
pub(crate) use self::textures::{Texture, TextureId, Upload};
use crate::art::Encoding;
use crate::color::Color;
use crate::geometry::{Affine, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub(crate) struct Vertex {
    pub position: [f32; 2],
    pub texel: [f32; 2],
    /// Texels to a UI pixel. It lets a shader find the texel under the middle of a UI pixel.
    pub step: [f32; 2],
    pub color: [u8; 4],
}

/// Corners clockwise from the top left.
pub(crate) type Quad = [Vertex; 4];

/// Which shader draws a run of quads, and with what.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Material {
    /// A premultiplied texture times the vertex colour: panels, text and icons.
    Flat(Texture),
    /// The vertex colour, which is opaque. The texture has a white texel, for when it is faded.
    Opaque(Texture),
    /// Art that is not premultiplied, dyed and lit.
    Figure {
        art: Texture,
        encoding: Option<Encoding>,
        palette: Option<Texture>,
        lit: Option<Box<(Texture, Lighting)>>,
    },
    /// What is already drawn behind `area`, blurred, through `mask`.
    Blur { area: Rect, sigma: f32, mask: Texture },
    /// `cover`, wherever the sweep has reached. The rule is stretched over `area`.
    Wipe {
        area: Rect,
        sweep: Sweep,
        cover: Texture,
        is_pictured: bool,
        rule: Option<(Texture, Rect)>,
    },
}

/// Where an item is drawn, in its chunk's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Space {
    pub transform: Affine,
    pub scissor: Option<Rect>,
}

impl Space {
    pub const PLAIN: Self = Self { transform: Affine::IDENTITY, scissor: None };

    /// The space of something drawn at `transform` inside this one, cut to `clip`.
    pub fn nested(self, transform: Affine, clip: Option<Rect>) -> Self {
        let clip = clip.map(|clip| self.transform.bounds(clip));
        let scissor = [self.scissor, clip].into_iter().flatten().reduce(Rect::intersection);
        Self { transform: self.transform * transform, scissor }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    Quads { material: Material, quads: Range<usize>, space: Space },
    Chunk { chunk: ChunkId, opacity: f32, space: Space },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChunkId(pub usize);

/// Quads that are painted, uploaded, moved and faded together.
pub(crate) struct Chunk {
    pub mesh: Mesh,
    pub transform: Affine,
    pub opacity: f32,
    /// Differs after each painting, from every other chunk's too.
    pub revision: u64,
}

/// What a [`Ui`](crate::Ui) looks like now, ready for a renderer.
#[derive(Default)]
pub(crate) struct DrawList {
    /// The claim of the renderer that has its textures, if one has.
    pub claim: Option<u32>,
    pub chunks: Slab<Chunk>,
    pub textures: Textures,
    /// Counts the chunks that were removed, so that a renderer knows when to look for them.
    pub removed: u64,
    atlas: Atlas,
    palette: Palette,
    paintings: u64,
}

impl DrawList {
    /// Gives the list to a new renderer. Whichever had it before will see that it no longer does.
    pub fn claim_anew(&mut self) -> u32 {
        static NEXT_CLAIM: AtomicU32 = AtomicU32::new(0);
        *self.claim.insert(NEXT_CLAIM.fetch_add(1, Ordering::Relaxed))
    }

    pub fn add_chunk(&mut self) -> ChunkId {
        let chunk =
            Chunk { mesh: Mesh::default(), transform: Affine::IDENTITY, opacity: 1.0, revision: 0 };
        ChunkId(self.chunks.insert(chunk))
    }

    pub fn remove_chunk(&mut self, chunk: ChunkId) {
        self.chunks.remove(chunk.0);
        self.removed += 1;
    }

    /// Whether the atlas or the palette has outgrown its budget since it was last emptied.
    pub fn is_over_budget(&self) -> bool {
        self.atlas.is_over_budget() || self.palette.is_over_budget()
    }

    /// Empties the atlas and the palette. Every chunk must be painted again before it is drawn.
    pub fn evict(&mut self) {
        self.atlas.clear(&mut self.textures);
        self.palette.clear(&mut self.textures);
    }

    /// Takes what is in use now as the least that the budgets must allow.
    pub fn accept_usage(&mut self) {
        self.atlas.accept_usage();
        self.palette.accept_usage();
    }

    /// Starts over for a renderer that has none of the textures.
    pub fn forget_textures(&mut self) {
        self.evict();
        self.textures.clear();
    }

    /// Frees the textures of pictures that were dropped or replaced.
    pub fn sweep(&mut self) {
        self.textures.sweep();
    }
}

/// The colour of a figure's vertex carries its place in the palette instead.
pub(crate) fn palette_address(block: u32, alpha: u8) -> Color {
    let [_, high, middle, low] = block.to_be_bytes();
    Color([high, middle, low, alpha])
}
