//! A game's own widget, used in a layout and bound by path: `cargo run --example own_widget`.

mod rating;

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

#[macroquad::main("A game's own widget")]
async fn main() {
    let (mut ui, mut host) = (Ui::new(dotori::files!("examples/own_widget")), Host::new());
    ui.register::<Rating>();
    let review: Review = ui.open().expect("the layout is right");
    loop {
        host.feed(&mut ui);
        if let Some(&Rated(stars)) = ui.actions(review.stars).last() {
            ui.edit(review.verdict).set_text(format_args!("You gave it {stars}."));
        }
        clear_background(BLACK);
        host.draw(&mut ui);
        next_frame().await;
    }
}
