//! The README's program.

use dotori::prelude::*;
use macroquad::prelude::{DARKGREEN, clear_background, next_frame};

#[derive(Bind)]
#[bind(layout = "examples/hello/hello.xml", root = "Greeter")]
struct Greeter {
    #[bind("Name")]
    name: Handle<Input>,
    #[bind("Greet")]
    greet: Handle<Button>,
    #[bind("Answer")]
    answer: Handle<Label>,
}

#[macroquad::main("Hello")]
async fn main() {
    let (mut ui, mut host) = (Ui::new(dotori::files!("examples/hello")), Host::new());
    let greeter: Greeter = ui.open().expect("the layout is right");
    loop {
        host.feed(&mut ui);
        if ui.clicked(greeter.greet) {
            let answer = format!("{}님, 안녕하세요!", ui[greeter.name].text());
            ui.edit(greeter.answer).set_text(answer);
        }
        clear_background(DARKGREEN);
        host.draw(&mut ui);
        next_frame().await;
    }
}
