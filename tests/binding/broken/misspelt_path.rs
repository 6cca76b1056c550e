use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "shop.xml", root = "Canvas/Shop")]
struct Shop {
    #[bind("Serach")]
    search: Handle<Input>,
}

fn main() {}
