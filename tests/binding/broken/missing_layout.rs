use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "shpo.xml")]
struct Shop {
    #[bind("Canvas")]
    canvas: Handle<Group>,
}

fn main() {}
