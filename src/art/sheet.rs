//! Frames, tags and slices: what every art file is read into.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::{ArtError, Encoding, Format, Pixels, aseprite, json, png_file};

/// How long a frame shows when its file doesn't say.
pub(super) const DEFAULT_DURATION: Duration = Duration::from_millis(100);

/// The contents of an art file. All names are in Unicode NFC.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    /// Never empty; a plain PNG is one frame.
    pub frames: Vec<Frame>,
    /// Aseprite's tags and TexturePacker's animations.
    pub tags: Vec<Tag>,
    /// Aseprite's slices, one entry for each frame at which a slice changes.
    pub slices: Vec<Slice>,
    /// The dye encoding that the PNG is marked with.
    pub encoding: Option<Encoding>,
}

/// One picture of a sheet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    /// Its name in a JSON sheet, its number from 0 in an Aseprite file, or a PNG's file name.
    pub name: String,
    /// Upright and untrimmed.
    pub pixels: Pixels,
    /// How long it shows; never zero.
    pub duration: Duration,
}

/// A named animation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tag {
    /// Its name.
    pub name: String,
    /// One loop in play order, as indices into [`Sheet::frames`]; never empty.
    pub frames: Vec<usize>,
}

/// A rectangle that the artist marked on a frame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slice {
    /// The first frame at which it has these bounds.
    pub frame: usize,
    /// x, y, width and height, cut to the frame; never empty.
    pub bounds: [u32; 4],
    /// A nine-slice's top, right, bottom and left borders.
    pub border: Option<[u32; 4]>,
}

impl Sheet {
    /// Reads a PNG, an Aseprite file, or an Aseprite or TexturePacker JSON sheet, going by content.
    ///
    /// `name` is the file's name, and `sibling` reads a file named relative to it: a JSON sheet's
    /// image. Trimmed-away pixels and the empty pixels of an Aseprite file become magenta with
    /// alpha 0, which is transparent whether or not the art is dyed.
    ///
    /// A side of over 8,192 pixels is refused, and so are over 8,192² pixels in all frames.
    pub fn read(
        name: &str,
        bytes: &[u8],
        sibling: &mut dyn FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, ArtError> {
        match Format::of(bytes) {
            Some(Format::Aseprite) => aseprite::Drawing::read(bytes)?.sheet(),
            Some(_) => {
                let (pixels, encoding) = png_file::read(bytes)?;
                let frame = Frame { name: composed(name), pixels, duration: DEFAULT_DURATION };
                Ok(Self { frames: vec![frame], tags: Vec::new(), slices: Vec::new(), encoding })
            }
            None => json::read(name, bytes, sibling),
        }
    }
}

/// A name in NFC, since macOS hands tools their Hangul decomposed.
pub(super) fn composed(name: &str) -> String {
    name.nfc().collect()
}

#[cfg(test)]
impl Sheet {
    /// Reads a file that needs no other.
    pub(super) fn read_alone(bytes: &[u8]) -> Result<Self, ArtError> {
        Self::read("art", bytes, &mut |name| panic!("asked for {name}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_png_is_one_frame_with_its_mark() {
        let pixels = Pixels::from_fn(2, 3, |x, y| [x as u8, y as u8, 0, 1]);
        let sheet = Sheet::read_alone(&png_file::write(&pixels, Some(Encoding::Keyed))).unwrap();
        assert_eq!(
            sheet.frames,
            [Frame { name: "art".into(), pixels, duration: DEFAULT_DURATION }]
        );
        assert_eq!(sheet.encoding, Some(Encoding::Keyed));
    }

    #[test]
    fn other_picture_formats_are_told_to_be_png() {
        let files: [(&[u8], _); 4] =
            [(b"\xFF\xD8\xFF\xE0", "JPEG"), (b"GIF89a", "GIF"), (b"BM6", "BMP"), (b"8BPS", "PSD")];
        for (bytes, format) in files {
            let message = Sheet::read_alone(bytes).unwrap_err().to_string();
            assert_eq!(message, format!("this is a {format}; save it as PNG"));
        }
    }

    #[test]
    fn anything_else_is_of_no_known_format() {
        for bytes in [&b""[..], b"hello", b"\0\xFF\xFE"] {
            assert_eq!(Sheet::read_alone(bytes), Err(ArtError::Unknown));
        }
    }
}
