//! dotori.

pub mod art;
pub mod editing;
pub mod face;
pub mod language;
