//! Text, typing and input, through layouts, input events and pixels read back from GL.

#[path = "../support/mod.rs"]
mod support;

mod field;
mod ink;

mod atlas;
mod editing;
mod extremes;
mod field_look;
mod fonts;
mod glyphs;
mod hangul;
mod keyboard;
#[cfg(feature = "fluent")]
mod languages;
mod pointer;
mod rich;
mod setting;
