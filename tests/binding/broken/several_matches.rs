use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "shop.xml", root = "Canvas/Shop")]
struct Shop {
    #[bind("*Btn")]
    button: Handle<Button>,
}

fn main() {}
