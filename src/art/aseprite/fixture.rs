//! Writes small Aseprite files for tests, chunk by chunk.

use std::io::Write;

pub const VISIBLE: u16 = 1;
pub const IMAGE: u16 = 0;
pub const GROUP: u16 = 1;
pub const TILEMAP: u16 = 2;

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

fn deflate(data: &[u8]) -> Vec<u8> {
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    zlib.write_all(data).unwrap();
    zlib.finish().unwrap()
}

fn block(kind: u16, fields: &[Vec<u8>]) -> Vec<u8> {
    let data = fields.concat();
    [(data.len() as u32 + 6).to_le_bytes().to_vec(), words(&[kind]), data].concat()
}

/// A file one pixel high, of `depth` bits a pixel. Frame n lasts 10 (n + 1) ms.
pub fn file(width: u16, depth: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut header = words(&[frames.len() as u16, width, 1, depth, 1]);
    header.resize(122, 0);
    let frames = frames.iter().zip(1..).flat_map(|(chunks, number)| {
        block(0xF1FA, &[words(&[chunks.len() as u16, 10 * number, 0, 0, 0]), chunks.concat()])
    });
    block(0xA5E0, &[header, frames.collect()])
}

pub struct Layer {
    pub flags: u16,
    pub kind: u16,
    pub depth: u16,
    pub blend: u16,
    pub opacity: u16,
}

pub const PLAIN: Layer = Layer { flags: VISIBLE, kind: IMAGE, depth: 0, blend: 0, opacity: 255 };

/// A layer; a tilemap uses tileset 0.
pub fn layer(name: &str, Layer { flags, kind, depth, blend, opacity }: Layer) -> Vec<u8> {
    block(
        0x2004,
        &[words(&[flags, kind, depth, 0, 0, blend, opacity, 0]), string(name), vec![0; 4]],
    )
}

fn any_cel(layer: u16, opacity: u8, kind: u16, content: &[Vec<u8>]) -> Vec<u8> {
    let head = [words(&[layer, 0, 0]), vec![opacity], words(&[kind]), vec![0; 7]];
    block(0x2005, &[head.concat(), content.concat()])
}

pub fn cel<const N: usize>(layer: u16, opacity: u8, row: &[[u8; N]]) -> Vec<u8> {
    any_cel(layer, opacity, 2, &[words(&[row.len() as u16, 1]), deflate(row.as_flattened())])
}

pub fn linked_cel(layer: u16, frame: u16) -> Vec<u8> {
    any_cel(layer, 255, 1, &[words(&[frame])])
}

pub fn tilemap_cel(layer: u16, tiles: &[u32]) -> Vec<u8> {
    let masks = words(&[0xFFFF, 0x1FFF, 0, 0x8000, 0, 0x4000, 0, 0x2000]);
    let data: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    any_cel(
        layer,
        255,
        3,
        &[words(&[tiles.len() as u16, 1, 32]), masks, vec![0; 10], deflate(&data)],
    )
}

/// Tileset 0, of one-pixel tiles.
pub fn tileset(tiles: &[[u8; 4]]) -> Vec<u8> {
    let data = deflate(tiles.as_flattened());
    let head = words(&[0, 0, 6, 0, tiles.len() as u16, 0, 1, 1, 1]);
    block(0x2023, &[head, vec![0; 14], string("tiles"), words(&[data.len() as u16, 0]), data])
}

pub fn palette(colors: &[[u8; 4]]) -> Vec<u8> {
    let count = colors.len() as u16;
    let entries = colors.iter().flat_map(|color| [&[0, 0][..], color].concat()).collect();
    block(0x2019, &[words(&[count, 0, 0, 0, count - 1, 0]), vec![0; 8], entries])
}

pub fn tag(name: &str, from: u16, to: u16, direction: u16) -> Vec<u8> {
    block(0x2018, &[words(&[1, 0, 0, 0, 0, from, to, direction]), vec![0; 11], string(name)])
}

/// A nine-slice from frame 0 on; each rectangle is x, y, width and height.
pub fn slice(name: &str, bounds: [u32; 4], center: [u32; 4]) -> Vec<u8> {
    let key = [&[0][..], &bounds, &center].concat().into_iter().flat_map(u32::to_le_bytes);
    block(0x2022, &[words(&[1, 0, 1, 0, 0, 0]), string(name), key.collect()])
}
