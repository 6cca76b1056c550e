use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "shop.xml", root = "Canvas/Shop")]
struct Shop {
    #[bind("Search")]
    search: Handle<Button>,
}

fn main() {}
