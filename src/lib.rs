//! dotori.
