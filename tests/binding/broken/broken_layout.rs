use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "broken.xml")]
struct Shop {
    #[bind("Canvas")]
    canvas: Handle<Group>,
}

fn main() {}
