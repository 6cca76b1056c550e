//! Keeps the GPU's buffers and textures equal to a draw list's.

use macroquad::miniquad::{
    self, BufferId, BufferSource, BufferType, BufferUsage, FilterMode, RenderingBackend,
    TextureAccess, TextureParams, TextureSource,
};
use rustc_hash::FxHashMap;

use crate::draw::{Chunk, ChunkId, DrawList, Quad, Texture, TextureId, Upload};
use crate::render::Stats;

/// As many as 16-bit indices reach.
pub(super) const QUADS_A_BUFFER: usize = 16_384;

#[derive(Default)]
pub(super) struct Mirror {
    /// Its claim on the draw list that it mirrors.
    pub claim: Option<u32>,
    textures: FxHashMap<TextureId, miniquad::TextureId>,
    chunks: FxHashMap<usize, Buffers>,
}

#[derive(Default)]
struct Buffers {
    revision: u64,
    /// Each with the number of quads that it has room for.
    buffers: Vec<(BufferId, usize)>,
}

impl Mirror {
    /// Makes the textures and their changes.
    pub fn catch_up(
        &mut self,
        gl: &mut dyn RenderingBackend,
        list: &mut DrawList,
        stats: &mut Stats,
    ) {
        for upload in list.textures.uploads.drain(..) {
            match upload {
                Upload::Create(Texture { id, size }) => {
                    let params = TextureParams {
                        width: size.width as u32,
                        height: size.height as u32,
                        min_filter: FilterMode::Nearest,
                        mag_filter: FilterMode::Nearest,
                        ..TextureParams::default()
                    };
                    self.textures.insert(
                        id,
                        gl.new_texture(TextureAccess::Static, TextureSource::Empty, params),
                    );
                }
                Upload::Write(id, at, pixels) => {
                    let (width, height, bytes) = (
                        pixels.width() as i32,
                        pixels.height() as i32,
                        pixels.rgba().as_flattened(),
                    );
                    gl.texture_update_part(self.textures[&id], at.x, at.y, width, height, bytes);
                    stats.texture_bytes += bytes.len();
                }
                Upload::Delete(id) => self
                    .textures
                    .remove(&id)
                    .into_iter()
                    .for_each(|texture| delete_texture(gl, texture)),
            }
        }
    }

    /// Frees the buffers of chunks that are gone.
    pub fn retain(&mut self, gl: &mut dyn RenderingBackend, exists: impl Fn(usize) -> bool) {
        let gone = self.chunks.extract_if(|chunk, _| !exists(*chunk));
        gone.flat_map(|(_, gone)| gone.buffers).for_each(|(buffer, _)| gl.delete_buffer(buffer));
    }

    /// Uploads a chunk's quads, unless the GPU has them.
    pub fn upload(
        &mut self,
        gl: &mut dyn RenderingBackend,
        id: ChunkId,
        chunk: &Chunk,
        stats: &mut Stats,
    ) {
        let Buffers { revision, buffers } = self.chunks.entry(id.0).or_default();
        if std::mem::replace(revision, chunk.revision) == chunk.revision {
            return;
        }
        for (index, quads) in chunk.mesh.quads.chunks(QUADS_A_BUFFER).enumerate() {
            if buffers.get(index).is_none_or(|(_, room)| *room < quads.len()) {
                let room = quads.len().next_power_of_two().max(64);
                let buffer = gl.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Dynamic,
                    BufferSource::empty::<Quad>(room),
                );
                match buffers.get_mut(index) {
                    Some(old) => gl.delete_buffer(std::mem::replace(old, (buffer, room)).0),
                    None => buffers.push((buffer, room)),
                }
            }
            gl.buffer_update(buffers[index].0, BufferSource::slice(quads));
            stats.vertex_bytes += size_of_val(quads);
        }
    }

    pub fn buffer(&self, chunk: ChunkId, index: usize) -> BufferId {
        self.chunks[&chunk.0].buffers[index].0
    }

    pub fn texture(&self, texture: Texture) -> Option<miniquad::TextureId> {
        self.textures.get(&texture.id).copied()
    }

    /// Lets the draw list use a texture that the game owns, or stops it.
    pub fn lend(&mut self, content: u32, texture: Option<miniquad::TextureId>) {
        match texture {
            Some(texture) => self.textures.insert(TextureId::Game(content), texture),
            None => self.textures.remove(&TextureId::Game(content)),
        };
    }

    /// Frees everything but the game's own textures.
    pub fn clear(&mut self, gl: &mut dyn RenderingBackend) {
        let own = self.textures.extract_if(|id, _| matches!(id, TextureId::Own(_)));
        own.for_each(|(_, texture)| delete_texture(gl, texture));
        self.retain(gl, |_| false);
    }

    pub fn object_count(&self) -> usize {
        self.textures.len() + self.chunks.values().map(|chunk| chunk.buffers.len()).sum::<usize>()
    }
}

fn delete_texture(gl: &mut dyn RenderingBackend, texture: miniquad::TextureId) {
    // This empties miniquad's cache of bindings, which would take the next texture to get the
    // same number for one that is bound already.
    gl.commit_frame();
    gl.delete_texture(texture);
}
