//! The manual's Rust samples, as doctests.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[doc = include_str!($path)]
        mod $name {}
    )*};
}

pages! {
    readme: "../README.md",
    binding: "../docs/binding.md",
    commands: "../docs/commands.md",
    effects: "../docs/effects.md",
    input: "../docs/input.md",
    shipping: "../docs/shipping.md",
    text: "../docs/text.md",
    widgets: "../docs/widgets.md",
}
