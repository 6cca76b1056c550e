//! Why a font doesn't open.

use super::MAX_SIZE;

/// Why a font doesn't open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaceError {
    /// The file is of no known kind.
    #[error("this is not a font that dotori reads; use a .ttf, .otf, .ttc or BMFont .fnt file")]
    UnknownFormat,
    /// The file is cut off or inconsistent, in the way given.
    #[error("the font is cut off or damaged ({0}); copy or export it again")]
    Damaged(String),
    /// No character has any ink.
    #[error("the font would draw nothing; use one with outlines or bitmaps that aren't in colour")]
    Blank,
    /// A BMFont's pages would take over 256 MiB.
    #[error("the font's pages have over 8,192² pixels in all; export fewer characters")]
    TooLarge,
    /// The index is past the last face.
    #[error("the file has no face {index}; set `index` to {}", indices(*count))]
    NoSuchFace {
        /// The index asked for.
        index: u32,
        /// How many faces the file has.
        count: u32,
    },
    /// A smooth outline font was opened without a size.
    #[error("a smooth font has no size of its own; set `size` to one in pixels")]
    SizeNeeded,
    /// The size is 0 or above [`MAX_SIZE`].
    #[error("{0} is not a font size; set `size` to a number from 1 to {MAX_SIZE}")]
    SizeOutOfRange(u16),
    /// The font has only bitmaps, and none that fit.
    #[error("the font has no bitmaps for size {size}; set `size` to {}", multiples(designs))]
    NoSuchSize {
        /// The size asked for.
        size: u16,
        /// The sizes that the bitmaps were drawn for.
        designs: Vec<u16>,
    },
    /// A BMFont's picture didn't load.
    #[error("the font's page `{file}` didn't load: {reason}")]
    Page {
        /// The picture's name in the font.
        file: String,
        /// What the loader said.
        reason: String,
    },
}

impl FaceError {
    pub(super) fn damaged(reason: impl ToString) -> Self {
        Self::Damaged(reason.to_string())
    }
}

fn indices(count: u32) -> String {
    match count {
        0 | 1 => "0 or leave it out".into(),
        _ => format!("a number from 0 to {}", count - 1),
    }
}

fn multiples(designs: &[u16]) -> String {
    let series = |size: u32| format!("{size}, {}, {} and so on", size * 2, size * 3);
    designs.iter().map(|&size| series(size.into())).collect::<Vec<_>>().join(", or to ")
}
