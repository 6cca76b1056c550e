//! Pictures as artists save them: PNG, Aseprite files and JSON sheets, and dyeable textures.
//!
//! [`Sheet::read`] takes any of them. Nothing here touches the GPU or the disk.

mod aseprite;
pub mod dye;
mod encoding;
mod error;
mod format;
mod json;
mod limits;
mod marks;
mod normals;
mod number;
#[cfg(test)]
mod outside;
mod pixels;
mod png_file;
mod sheet;

pub use encoding::{Encoding, Texel};
pub use error::ArtError;
pub use format::Format;
pub(crate) use limits::MAX_PIXELS;
pub(crate) use normals::estimate_normals;
pub use pixels::Pixels;
pub use sheet::{Frame, Sheet, Slice, Tag};
