//! How large art may be. Each limit is checked before the memory is taken.

use super::ArtError;

/// The longest side of a picture or a frame, in pixels.
pub(super) const MAX_SIDE: u32 = 8192;

/// The most pixels in all the frames of one sheet (256 MiB decoded). The cels of an Aseprite file
/// have the same limit of their own.
pub(crate) const MAX_PIXELS: u64 = MAX_SIDE as u64 * MAX_SIDE as u64;

pub(super) fn check(what: &'static str, found: u64, limit: u64) -> Result<(), ArtError> {
    if found > limit { Err(ArtError::TooLarge { what, found, limit }) } else { Ok(()) }
}

pub(super) fn check_sides(width: u32, height: u32) -> Result<(), ArtError> {
    check("pixels on a side", width.max(height).into(), MAX_SIDE.into())
}

pub(super) fn check_frame_pixels(total: u64) -> Result<(), ArtError> {
    check("pixels in all frames", total, MAX_PIXELS)
}
