//! dotori.

fn main() {}
