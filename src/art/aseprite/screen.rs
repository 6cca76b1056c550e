//! Checks an Aseprite file before `asefile` sees it.
//!
//! `asefile` trusts sizes and indices, so damage makes it panic or allocate gigabytes, and it
//! ignores a few features that change the picture. This pass refuses both, and hands on a copy that
//! holds only the chunks needed to draw. Offsets are those of Aseprite's `ase-file-specs.md`.

use rustc_hash::FxHashMap;

use super::bytes::{Bytes, damaged, require};
use crate::art::ArtError;
use crate::art::limits::{self, MAX_PIXELS};
use crate::art::marks::{Direction, Span};

const MAX_LAYERS: u64 = 1024;
/// The most layers × frames; `asefile` keeps a table of that size.
const MAX_CELS: u64 = 1 << 20;

const FILE_HEADER: usize = 128;
const FRAME_HEADER: usize = 16;
const CHUNK_HEADER: usize = 6;
const FRAME_MAGIC: u16 = 0xF1FA;

const OLD_PALETTES: [u16; 2] = [0x0004, 0x0011];
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

/// Returns a copy of the file that is safe to draw, and the tags, one direction of which `asefile`
/// doesn't know.
pub(super) fn screen(bytes: &[u8]) -> Result<(Vec<u8>, Vec<Span>), ArtError> {
    let header = Bytes(bytes).part(0, FILE_HEADER)?;
    let mut screen = Screen::new(header)?;
    let mut copy = header.0.to_vec();
    let mut rest = Bytes(bytes).after(FILE_HEADER)?;
    for frame in 0..screen.frame_count {
        screen.frame = frame;
        screen.copy_frame(rest.take_block()?, &mut copy)?;
    }
    Ok((copy, screen.spans))
}

#[derive(Default)]
struct Screen {
    frame_count: u16,
    frame: u16,
    bytes_per_pixel: u64,
    layers_have_opacity: bool,
    /// Whether a group is drawn on its own and then blended as one layer.
    groups_are_composed: bool,
    layers: Vec<Layer>,
    /// Whether each group around the next layer is visible, outermost first.
    open_groups: Vec<bool>,
    tilesets: FxHashMap<u32, Tileset>,
    /// The pixel count of the cel at each frame and layer.
    cels: FxHashMap<(u16, u16), u64>,
    cel_pixels: u64,
    spans: Vec<Span>,
}

struct Layer {
    name: String,
    visible: bool,
    tileset: Option<u32>,
}

#[derive(Clone, Copy)]
struct Tileset {
    tile_count: u32,
    tile_pixels: u64,
}

impl Screen {
    fn new(header: Bytes<'_>) -> Result<Self, ArtError> {
        let frame_count = header.word(6)?;
        let pixels = header.area(8)? * u64::from(frame_count);
        require(pixels > 0, "it has no pixels")?;
        limits::check_sides(header.word(8)?.into(), header.word(10)?.into())?;
        limits::check_frame_pixels(pixels)?;
        let depth = header.word(12)?;
        require([8, 16, 32].contains(&depth), "its colour depth is unknown")?;
        if !matches!((header.byte(34)?, header.byte(35)?), (0, _) | (_, 0) | (1, 1)) {
            return Err(ArtError::Unsupported("a pixel aspect ratio other than 1:1".into()));
        }
        let flags = header.dword(14)?;
        Ok(Self {
            frame_count,
            bytes_per_pixel: u64::from(depth / 8),
            layers_have_opacity: flags & 1 != 0,
            groups_are_composed: flags & 2 != 0,
            ..Self::default()
        })
    }

    fn copy_frame(&mut self, frame: Bytes<'_>, copy: &mut Vec<u8>) -> Result<(), ArtError> {
        require(frame.word(4)? == FRAME_MAGIC, "a frame is out of place")?;
        let chunk_count = match frame.dword(12)? {
            0 => frame.word(6)?.into(),
            count => count,
        };
        let mut rest = frame.after(FRAME_HEADER)?;
        let (mut kept, mut kept_count) = (Vec::new(), 0_u32);
        for _ in 0..chunk_count {
            let chunk = rest.take_block()?;
            let mut data = chunk.after(CHUNK_HEADER)?.0.to_vec();
            if self.admit(chunk.word(4)?, &mut data)? {
                kept.extend(&chunk.0[..CHUNK_HEADER]);
                kept.extend(data);
                kept_count += 1;
            }
        }
        copy.extend(((FRAME_HEADER + kept.len()) as u32).to_le_bytes());
        copy.extend([FRAME_MAGIC, 0, frame.word(8)?, 0].map(u16::to_le_bytes).as_flattened());
        copy.extend(kept_count.to_le_bytes());
        copy.extend(kept);
        Ok(())
    }

    /// Checks a chunk, and says whether `asefile` needs it.
    fn admit(&mut self, kind: u16, data: &mut [u8]) -> Result<bool, ArtError> {
        match kind {
            LAYER => self.layer(data)?,
            CEL => self.cel(Bytes(data))?,
            TILESET => self.tileset(Bytes(data))?,
            SLICE => {}
            TAGS => return self.tags(Bytes(data)).map(|()| false),
            _ if self.bytes_per_pixel == 1 && (kind == PALETTE || OLD_PALETTES.contains(&kind)) => {
                self.palette(kind, Bytes(data))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn layer(&mut self, data: &mut [u8]) -> Result<(), ArtError> {
        const VISIBLE: u8 = 1;
        const REFERENCE: u8 = 64;
        const OPACITY: usize = 12;

        let layer_count = self.layers.len() as u64 + 1;
        limits::check("layers", layer_count, MAX_LAYERS)?;
        limits::check("layers × frames", layer_count * u64::from(self.frame_count), MAX_CELS)?;
        let name = Bytes(data).string(16)?.to_owned();
        // A reference layer is for tracing over, and Aseprite never exports it.
        if data[0] & REFERENCE != 0 {
            data[0] &= !VISIBLE;
        }
        if !self.layers_have_opacity {
            data[OPACITY] = 255;
        }

        let chunk = Bytes(data);
        let (kind, depth) = (chunk.word(2)?, usize::from(chunk.word(4)?));
        let (is_group, is_tilemap) = (kind == 1, kind == 2);
        require(depth <= self.open_groups.len(), "a layer is in a group that doesn't exist")?;
        self.open_groups.truncate(depth);
        let visible = data[0] & VISIBLE != 0 && self.open_groups.last() != Some(&false);
        if visible && self.groups_are_composed {
            let blends = chunk.word(10)? != 0;
            if is_group && (blends || data[OPACITY] != 255) {
                return Err(unsupported("the opacity or blend mode of group", &name));
            }
            if blends && depth > 0 {
                return Err(unsupported("a blend mode inside a composed group, on layer", &name));
            }
        }
        if is_group {
            self.open_groups.push(visible);
        }
        let tileset = is_tilemap.then(|| chunk.dword(18 + name.len())).transpose()?;
        self.layers.push(Layer { name, visible, tileset });
        Ok(())
    }

    fn cel(&mut self, chunk: Bytes<'_>) -> Result<(), ArtError> {
        const RAW: u16 = 0;
        const LINKED: u16 = 1;
        const COMPRESSED: u16 = 2;
        const TILEMAP: u16 = 3;

        let index = chunk.word(0)?;
        let layer =
            self.layers.get(usize::from(index)).ok_or_else(|| damaged("a cel has no layer"))?;
        if layer.visible && chunk.word(9)? != 0 {
            return Err(unsupported("the z-index of a cel on layer", &layer.name));
        }
        let pixels = match chunk.word(7)? {
            RAW => self.afford(chunk.area(16)?)?,
            LINKED if layer.tileset.is_some() => {
                return Err(unsupported("a linked cel on tilemap layer", &layer.name));
            }
            LINKED => {
                let target = self.cels.get(&(chunk.word(16)?, index));
                self.afford(*target.ok_or_else(|| damaged("a cel is linked to nothing"))?)?
            }
            COMPRESSED => {
                let pixels = self.afford(chunk.area(16)?)?;
                chunk.after(20)?.inflate(pixels * self.bytes_per_pixel)?;
                pixels
            }
            TILEMAP => self.tilemap(chunk, layer)?,
            _ => return Err(unsupported("a new kind of cel on layer", &layer.name)),
        };
        self.cel_pixels += pixels;
        self.cels.insert((self.frame, index), pixels);
        Ok(())
    }

    /// Checks a tilemap cel, and returns its pixel count.
    fn tilemap(&self, chunk: Bytes<'_>, layer: &Layer) -> Result<u64, ArtError> {
        let tileset = layer.tileset.and_then(|id| self.tilesets.get(&id));
        let tileset = tileset.ok_or_else(|| damaged("a tilemap has no tileset"))?;
        let pixels = self.afford(chunk.area(16)? * tileset.tile_pixels)?;
        let id_mask = chunk.dword(22)?;
        for &tile in chunk.after(48)?.inflate(chunk.area(16)? * 4)?.as_chunks().0 {
            let tile = u32::from_le_bytes(tile);
            require(tile & id_mask < tileset.tile_count, "a tile is not in its tileset")?;
            if layer.visible && tile & !id_mask != 0 {
                return Err(unsupported("a flipped tile on layer", &layer.name));
            }
        }
        Ok(pixels)
    }

    fn tileset(&mut self, chunk: Bytes<'_>) -> Result<(), ArtError> {
        const EXTERNAL: u32 = 1;
        const EMBEDDED: u32 = 2;

        let name = chunk.string(32)?;
        if chunk.dword(4)? & (EXTERNAL | EMBEDDED) != EMBEDDED {
            return Err(unsupported("the external tileset", name));
        }
        let tileset = Tileset { tile_count: chunk.dword(8)?, tile_pixels: chunk.area(12)? };
        require(tileset.tile_pixels > 0, "a tileset's tiles have no size")?;
        let pixels = self.afford(u64::from(tileset.tile_count) * tileset.tile_pixels)?;
        chunk.after(38 + name.len())?.inflate(pixels * self.bytes_per_pixel)?;
        self.cel_pixels += pixels;
        require(self.tilesets.insert(chunk.dword(0)?, tileset).is_none(), "a tileset is repeated")
    }

    fn palette(&self, kind: u16, chunk: Bytes<'_>) -> Result<(), ArtError> {
        if self.frame > 0 {
            return Err(ArtError::Unsupported("a palette that changes between frames".into()));
        }
        if kind == PALETTE {
            require(chunk.dword(8)? <= u16::MAX.into(), "its palette is too long")
        } else if chunk.word(0)? > 1 {
            Err(ArtError::Unsupported("an old palette in several pieces".into()))
        } else {
            Ok(())
        }
    }

    fn tags(&mut self, chunk: Bytes<'_>) -> Result<(), ArtError> {
        let mut tag = chunk.after(10)?;
        for _ in 0..chunk.word(0)? {
            let name = tag.string(17)?;
            let direction = match tag.byte(4)? {
                0 => Direction::Forward,
                1 => Direction::Reverse,
                2 => Direction::Pingpong,
                3 => Direction::PingpongReverse,
                _ => return Err(unsupported("the direction of tag", name)),
            };
            let (from, to) = (tag.word(0)?.into(), tag.word(2)?.into());
            self.spans.push(Span { name: name.into(), from, to, direction });
            tag = tag.after(19 + name.len())?;
        }
        Ok(())
    }

    /// Passes `pixels` through if that many more stay within the limit.
    fn afford(&self, pixels: u64) -> Result<u64, ArtError> {
        limits::check("pixels in all cels", self.cel_pixels.saturating_add(pixels), MAX_PIXELS)?;
        Ok(pixels)
    }
}

fn unsupported(feature: &str, name: &str) -> ArtError {
    ArtError::Unsupported(format!("{feature} {name:?}"))
}
