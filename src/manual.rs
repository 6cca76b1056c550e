//! The manual's Rust samples, as doctests.
//!
//! Two pages are compiled elsewhere. `server.md` is the server's own documentation. The tutorial's
//! samples are the files of `dotori new`, which `scripts/check-packages` builds and tests.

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
