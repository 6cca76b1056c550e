//! Words for the player: Korean particles, numbers and, with the `fluent` feature, translations.

mod argument;
#[cfg(feature = "fluent")]
mod catalog;
mod number;
mod particle;
#[cfg(feature = "fluent")]
mod source;
#[cfg(test)]
mod tests;

pub use argument::Argument;
#[cfg(feature = "fluent")]
pub use catalog::Catalog;
pub use number::thousands;
pub use particle::particle;
#[cfg(feature = "fluent")]
pub use source::CatalogError;
