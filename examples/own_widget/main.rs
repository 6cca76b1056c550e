//! A game's own widget, used in a layout and bound by path: `cargo run --example own_widget`.
//!
//! Give it the path of a script to play that and exit.

mod rating;

use std::error::Error;

use dotori::Script;
use dotori::prelude::*;
use macroquad::prelude::{BLACK, clear_background, next_frame};

use crate::rating::{Rated, Rating};

#[derive(Bind)]
#[bind(layout = "examples/own_widget/review.xml", root = "Review")]
struct Review {
    #[bind("Stars")]
    stars: Handle<Rating>,
    #[bind("Verdict")]
    verdict: Handle<Label>,
}

async fn run() -> Result<(), Box<dyn Error>> {
    let mut ui = Ui::new(dotori::files!("examples/own_widget"));
    ui.register::<Rating>();
    let review: Review = ui.open()?;
    let mut host = Host::new();
    if let Some(path) = std::env::args_os().nth(1) {
        host.play(Script::read(path.as_ref())?);
    }
    loop {
        host.feed(&mut ui);
        if let Some(&Rated(stars)) = ui.actions(review.stars).last() {
            ui.edit(review.verdict).set_text(format_args!("You gave it {stars}."));
        }
        clear_background(BLACK);
        host.draw(&mut ui);
        if let Some(outcome) = host.script_outcome() {
            return Ok(outcome?);
        }
        next_frame().await;
    }
}

fn main() {
    macroquad::Window::new("A game's own widget", async {
        if let Err(error) = run().await {
            eprintln!("{error}");
            std::process::exit(1);
        }
    });
}
