//! Layout files, from what a designer writes to where it lands, and from a save to the new screen.

#[path = "../support/mod.rs"]
mod support;

mod components;
mod errors;
mod files;
mod forgiving;
mod incremental;
mod mutations;
mod placing;
mod reload;
mod states;
mod styles;

use dotori::{Color, Harness};
use support::Probe;

fn color(text: &str) -> Color {
    text.parse().unwrap()
}

fn fill(harness: &Harness, path: &str) -> Color {
    harness.style(harness.at(path)).fill
}

fn text(harness: &mut Harness, path: &str) -> String {
    harness.widget(path).own.text.unwrap()
}

/// A white PNG file.
fn blank(width: u32, height: u32) -> Vec<u8> {
    support::png(width, height, |_, _| [255; 4])
}
