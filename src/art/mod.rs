//! Pictures as artists save them: PNG, Aseprite files and JSON sheets, and dyeable textures.
//!
//! Nothing here touches the GPU or the disk. A game needs only [`Pixels`]; the rest is for the
//! toolkit and the `dotori` command.

mod aseprite;
#[doc(hidden)]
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

#[doc(hidden)]
pub use encoding::{Encoding, Texel};
pub use error::ArtError;
#[doc(hidden)]
pub use format::Format;
pub(crate) use limits::MAX_PIXELS;
pub(crate) use normals::estimate_normals;
pub use pixels::Pixels;
#[doc(hidden)]
pub use sheet::{Frame, Sheet, Slice, Tag};
