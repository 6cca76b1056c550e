//! The game's window and its loop.

mod login;
#[cfg(test)]
mod tests;

use dotori::prelude::*;
use macroquad::prelude::{DARKGREEN, clear_background, next_frame};

use crate::login::Login;

/// A debug build reloads a layout whenever it is saved. A release build embeds the folder.
fn new_ui() -> Ui {
    Ui::new(dotori::files!("ui_layouts"))
}

#[macroquad::main("도토리 마을")]
async fn main() {
    let (mut ui, mut host) = (new_ui(), Host::new());
    let login: Login = ui.open().expect("the layout is right");
    host.limit_frame_rate(60);
    loop {
        host.feed(&mut ui);
        login.update(&mut ui);
        clear_background(DARKGREEN);
        host.draw(&mut ui);
        next_frame().await;
    }
}
