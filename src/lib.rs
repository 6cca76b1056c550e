//! dotori.

pub mod art;
