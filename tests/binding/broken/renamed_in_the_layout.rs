use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "renamed.xml", root = "Canvas/Shop")]
struct Shop {
    #[bind("SellBtn")]
    sell: Handle<Button>,
}

fn main() {}
