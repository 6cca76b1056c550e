//! dotori's sample game: a login, a character screen and a small town.
//!
//! [`Game`] is all that happens, and needs only a [`Ui`], so tests run it without a window.
//! [`Painter`] draws the town with plain macroquad.

mod character;
mod context;
mod failures;
mod game;
mod login;
mod looks;
mod painter;
mod settings;
mod town;

use dotori::Ui;

pub use crate::failures::explain;
pub use crate::game::Game;
pub use crate::painter::Painter;
pub use crate::settings::Settings;

/// A UI on the game's files.
pub fn ui() -> Ui {
    Ui::new(dotori::files!("../../ui_layouts", "../../assets", "../../fonts/Galmuri11-Bold.ttf"))
}
