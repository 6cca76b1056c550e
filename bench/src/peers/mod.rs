//! The libraries that dotori is compared with.

mod egui;
mod macroquad_ui;
mod painter;
mod yakui;

pub use self::{egui::Egui, macroquad_ui::MacroquadUi, yakui::Yakui};

/// What a reader must know to judge any peer's figures.
pub const NOTE: &str = "\
The peers can't read a bitmap strike, so they get Galmuri11's 5.4 MB outline file. That counts
against them in startup and hud-memory. Their chat lays out only the messages in view.";
