//! Why an art file can't be read.

use super::Format;

/// Why an art file can't be read. The message leaves the file's own name to the caller.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArtError {
    /// The content is of no known format.
    #[error("this is not a PNG, an Aseprite file or a JSON sheet")]
    Unknown,
    /// The file is of a known format that can't be used here.
    #[error("this is {0}; save it as PNG")]
    NotPng(Format),
    /// The file is cut off or breaks its format's rules.
    #[error("the file is damaged: {0}; save it again")]
    Damaged(String),
    /// An Aseprite file uses something that would be drawn wrongly.
    #[error("{0} can't be drawn; change that in Aseprite, or export a sprite sheet with JSON data")]
    Unsupported(String),
    /// The file is past a limit.
    #[error("{found} {what} is over the limit of {limit}; make the art smaller or split it")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// The count when reading stopped.
        found: u64,
        /// The highest count allowed.
        limit: u64,
    },
    /// A JSON sheet is wrong.
    #[error("line {line}, column {column}: {message}")]
    Json {
        /// The line, from 1.
        line: usize,
        /// The column in characters, from 1.
        column: usize,
        /// What is wrong there.
        message: String,
    },
    /// A JSON sheet's image can't be read.
    #[error("its image \"{name}\": {reason}")]
    Image {
        /// The image's name, relative to the sheet.
        name: String,
        /// Why it can't be read.
        reason: String,
    },
}
