//! Lays an Aseprite file's frames side by side, so that they pack as one picture.

use std::num::{NonZeroU8, NonZeroU32};

use super::Mask;
use crate::art::aseprite::Drawing;
use crate::art::json::{Document, Entries, FrameEntry, Meta, Rectangle};
use crate::art::limits::{self, MAX_SIDE};
use crate::art::sheet::composed;
use crate::art::{ArtError, Pixels, Sheet};

/// An Aseprite file as one picture: its frames in a row, which wraps at 8,192 pixels.
pub struct Strip {
    drawing: Drawing,
    sheet: Sheet,
    frame_width: u32,
    frame_height: u32,
    columns: u32,
    rows: u32,
}

impl Strip {
    /// Reads an Aseprite file.
    pub fn read(bytes: &[u8]) -> Result<Self, ArtError> {
        let drawing = Drawing::read(bytes)?;
        let sheet = drawing.sheet()?;
        let first = &sheet.frames[0].pixels;
        let (frame_width, frame_height) = (first.width(), first.height());
        let count = sheet.frames.len() as u32;
        let columns = count.min(MAX_SIDE / frame_width);
        let rows = count.div_ceil(columns);
        limits::check_sides(columns * frame_width, rows * frame_height)?;
        Ok(Self { drawing, sheet, frame_width, frame_height, columns, rows })
    }

    /// The picture, to pack as the base.
    pub fn pixels(&self) -> Pixels {
        self.lay_out(|frame, index| self.sheet.frames[frame].pixels.rgba()[index])
    }

    /// The names of the visible layers and groups, from the bottom.
    pub fn layer_names(&self) -> Vec<String> {
        self.drawing.layer_names()
    }

    /// Whether a visible layer or group has this name.
    pub fn has_layer(&self, name: &str) -> bool {
        self.layer_names().contains(&composed(name))
    }

    /// A mask for each part and the layer or group that it names, covering what can be seen of it.
    ///
    /// Where two of these layers meet, the upper one wins. Any other layer hides a part where it is
    /// opaque and blends normally, so translucent shadows and Multiply layers are dyed with it.
    pub fn masks(&self, parts: &[(NonZeroU8, &str)]) -> Vec<Mask> {
        let names: Vec<_> = parts.iter().map(|(_, name)| composed(name)).collect();
        let frames = 0..self.sheet.frames.len() as u32;
        let owners: Vec<_> = frames.map(|frame| self.drawing.owners(frame, &names)).collect();
        let mask = |(&(part, _), name): (&(NonZeroU8, &str), &String)| {
            let pixels = self.lay_out(|frame, index| match owners[frame][index] {
                Some(owner) if names[owner] == *name => [255; 4],
                _ => [0; 4],
            });
            Mask { part, name: name.clone(), pixels }
        };
        parts.iter().zip(&names).map(mask).collect()
    }

    /// A JSON sheet with the frames, durations, tags and slices, for the picture saved as `image`.
    /// `None` for a single frame that has nothing more to tell.
    pub fn json(&self, image: &str) -> Option<String> {
        let Sheet { frames, tags, slices, .. } = &self.sheet;
        if frames.len() == 1 && tags.is_empty() && slices.is_empty() {
            return None;
        }
        let (width, height) = (self.frame_width, self.frame_height);
        let entries = frames.iter().zip(0..).map(|(frame, index)| {
            let (x, y) = (index % self.columns * width, index / self.columns * height);
            let entry = FrameEntry {
                frame: Rectangle { x, y, width, height },
                duration: NonZeroU32::new(frame.duration.as_millis() as u32),
                ..FrameEntry::default()
            };
            (frame.name.clone(), entry)
        });
        let document = Document {
            frames: Entries(entries.collect()),
            animations: Entries::default(),
            meta: Meta {
                image: Some(image.into()),
                frame_tags: self.drawing.spans.clone(),
                slices: self.drawing.slices(),
            },
        };
        Some(serde_json::to_string_pretty(&document).expect("every key is a string") + "\n")
    }

    /// Makes a picture of the strip's size by asking `color` for each frame's pixels by index.
    fn lay_out(&self, color: impl Fn(usize, usize) -> [u8; 4]) -> Pixels {
        let (width, height) = (self.frame_width, self.frame_height);
        Pixels::from_fn(self.columns * width, self.rows * height, |x, y| {
            let frame = (y / height * self.columns + x / width) as usize;
            let index = (y % height * width + x % width) as usize;
            if frame < self.sheet.frames.len() { color(frame, index) } else { [0; 4] }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::aseprite::fixture::*;
    use crate::art::dye::pack;

    const PAINT: [u8; 4] = [200, 100, 50, 255];
    const CLEAR: [u8; 4] = [0; 4];

    #[test]
    fn a_part_is_what_can_be_seen_of_its_layer_or_group() {
        let chunks = vec![
            layer("body", Layer { kind: GROUP, ..PLAIN }),
            layer("skin", Layer { depth: 1, ..PLAIN }),
            layer("hair", Layer { depth: 1, ..PLAIN }),
            layer("ink", PLAIN),
            layer("shade", Layer { blend: 1, ..PLAIN }),
            layer("hat", Layer { flags: 0, ..PLAIN }),
            cel(1, 255, &[PAINT; 5]),
            cel(2, 255, &[CLEAR, PAINT, PAINT, PAINT, PAINT]),
            cel(3, 255, &[CLEAR, CLEAR, PAINT, [0, 0, 0, 90]]),
            cel(4, 255, &[CLEAR, CLEAR, CLEAR, CLEAR, PAINT]),
            cel(5, 255, &[PAINT; 5]),
        ];
        let strip = Strip::read(&file(5, 32, &[chunks])).unwrap();
        let parts = [(1, "body"), (2, "hair")].map(|(part, name)| (part.try_into().unwrap(), name));
        let texture = pack(&strip.pixels(), &strip.masks(&parts)).unwrap();
        assert_eq!(texture.texels().map(|texel| texel.part).collect::<Vec<_>>(), [1, 2, 0, 2, 2]);
        assert!(!strip.has_layer("hat") && strip.json("a.png").is_none());
    }

    #[test]
    fn a_long_strip_wraps_and_its_json_reads_back_as_the_same_sheet() {
        let marks = [tag("walk", 0, 2, 2), slice("panel", [1, 0, 9, 1], [2, 0, 3, 1])];
        let first = [vec![layer("a", PLAIN)], marks.to_vec()].concat();
        let bytes = file(4000, 32, &[first, vec![], vec![cel(0, 255, &[CLEAR, PAINT])]]);
        let strip = Strip::read(&bytes).unwrap();
        let pixels = strip.pixels();
        assert_eq!((pixels.width(), pixels.height()), (8000, 2));
        let json = strip.json("a.png").unwrap();
        let sheet = Sheet::read("a.json", json.as_bytes(), &mut |_| Ok(pixels.to_png()));
        assert_eq!(sheet, Sheet::read_alone(&bytes));
    }
}
