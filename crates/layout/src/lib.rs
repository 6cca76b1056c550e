//! Reads dotori's layout files: includes, variables, components, paths and located diagnostics.
//!
//! The toolkit, the derive and the commands all read layouts through this crate, so they agree.
//! It knows the structural tags only; what a `<button>` may say is the toolkit's business.
//! Games use it through `dotori`, and its own API can change in any release.

#[cfg(feature = "bind")]
pub mod bind;
mod diagnostic;
mod document;
mod element;
mod expand;
mod files;
mod outline;
pub mod path;
pub mod rewrite;
mod rust_names;
mod source;
mod spelling;
mod theme;
mod xml;

pub use diagnostic::{Diagnostic, Diagnostics, Location, Report, Severity};
pub use document::{BuiltIn, DECLARATIONS, Document};
pub use element::{Attribute, Element, is_name};
pub use expand::{MAX_DEPTH, MAX_WIDGETS};
pub use files::{Bytes, Embedded, FileError, Files, Folder, join};
pub use outline::Outline;
pub use rust_names::{field_name, type_name};
pub use source::{BUILT_IN_THEME, FileId, MAX_FILE_BYTES, Sources, Span};
pub use spelling::{did_you_mean, nearest, nfc};
