//! Pictures as artists save them.

mod pixels;

pub use pixels::Pixels;
