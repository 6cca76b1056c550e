//! Words for the player: Korean particles, numbers and, with the `fluent` feature, translations.

mod argument;
#[cfg_attr(not(feature = "fluent"), path = "no_catalog.rs")]
mod catalog;
mod number;
mod particle;
#[cfg(feature = "fluent")]
mod source;
#[cfg(test)]
mod tests;

pub use argument::Argument;
pub use catalog::Catalog;
pub(crate) use number::decimal;
pub use number::thousands;
pub use particle::particle;

/// A mistake in a Fluent file or a language tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct CatalogError {
    /// Where the mistake is, in bytes from the start of the source.
    pub offset: usize,
    /// What is wrong.
    pub message: String,
}
