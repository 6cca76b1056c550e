use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "shop.xml", component = "Item")]
struct Item {
    #[bind("Name")]
    name: Handle<Label>,
}

#[derive(Bind)]
#[bind(layout = "shop.xml", root = "Canvas/Shop")]
struct Shop {
    #[bind("/Canvas/Notice")]
    item: Item,
}

fn main() {}
