//! Attributes, each declared once.
//!
//! [`#[derive(Attributes)]`](macro@crate::Attributes) turns a struct's fields into a table and
//! a [`Property`] each. Loading, styles, `set`, tweens, reloading, errors, the XML Schema and the
//! reference page all work from that table.

mod table;
mod value;
mod values;

pub(crate) use self::table::Fields;
#[doc(hidden)]
pub use self::table::{Attribute, Change, Table};
pub use self::table::{Attributes, Property};
pub(crate) use self::value::{Animations, Declared};
pub use self::value::{Lanes, Reading, Syntax, Value};
#[doc(hidden)]
pub use self::value::{Stored, keyword};
pub use self::values::{Gap, Length};

/// What goes before an attribute of the look, to set it in one state. Where several states hold,
/// the later one in this list wins.
#[doc(hidden)]
pub const STATE_PREFIXES: [&str; 5] = ["focused-", "hover-", "checked-", "pressed-", "disabled-"];
