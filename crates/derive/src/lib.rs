//! dotori's macros. They are documented where the `dotori` crate re-exports them.

mod attributes;
mod bind;
mod files;
mod keyword;

use proc_macro::TokenStream;
use syn::{DeriveInput, Error, parse_macro_input};

/// Binds a struct's fields to a layout's widgets, checking every path and type.
#[proc_macro_derive(Bind, attributes(bind))]
pub fn derive_bind(input: TokenStream) -> TokenStream {
    bind::derive(&parse_macro_input!(input as DeriveInput)).into()
}

/// Declares a widget's attributes.
#[proc_macro_derive(Attributes, attributes(attribute))]
pub fn derive_attributes(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    attributes::derive(&input).unwrap_or_else(Error::into_compile_error).into()
}

/// Makes an enum the value of an attribute, with each variant's name in kebab case as a keyword.
#[proc_macro_derive(Keyword)]
pub fn derive_keyword(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    keyword::derive(&input).unwrap_or_else(Error::into_compile_error).into()
}

/// A game's files: read from disk in a debug build, and embedded in a release build.
#[proc_macro]
pub fn files(input: TokenStream) -> TokenStream {
    files::expand(input.into()).unwrap_or_else(Error::into_compile_error).into()
}

/// The folder of the crate being compiled.
fn manifest_folder() -> std::path::PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}
