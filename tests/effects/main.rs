//! The renderer and its effects: pixels read back from real GL, against calculations made here.

#[path = "../support/mod.rs"]
mod support;

mod blur;
mod check;
mod cost;
mod dialogs;
mod drawing;
mod dye;
mod light;
mod popups;
mod sheets;
mod skins;
mod stills;
mod tweens;
mod wipes;
