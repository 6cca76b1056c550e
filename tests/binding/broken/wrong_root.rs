use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "shop.xml", root = "Canvas/Shpo")]
struct Shop {
    #[bind("Search")]
    search: Handle<Input>,
}

fn main() {}
