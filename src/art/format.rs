//! Tells a file's format from its first bytes.

use std::fmt;

/// A picture format, known by its first bytes. Only PNG and Aseprite files can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A PNG.
    Png,
    /// An `.aseprite` or `.ase` file.
    Aseprite,
    /// A JPEG.
    Jpeg,
    /// A GIF.
    Gif,
    /// A Windows bitmap.
    Bmp,
    /// A Photoshop document.
    Psd,
}

impl Format {
    /// The format of a file, if it is a picture.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            // An Aseprite file starts with its size, which may spell any shorter signature.
            [_, _, _, _, 0xE0, 0xA5, ..] => Some(Self::Aseprite),
            [0xFF, 0xD8, 0xFF, ..] => Some(Self::Jpeg),
            [b'G', b'I', b'F', b'8', ..] => Some(Self::Gif),
            [b'B', b'M', ..] => Some(Self::Bmp),
            [b'8', b'B', b'P', b'S', ..] => Some(Self::Psd),
            _ => None,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Png => "a PNG",
            Self::Aseprite => "an Aseprite file",
            Self::Jpeg => "a JPEG",
            Self::Gif => "a GIF",
            Self::Bmp => "a BMP",
            Self::Psd => "a PSD",
        })
    }
}
