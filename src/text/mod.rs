//! What widgets say, and how it is set in lines.

mod block;
mod breaking;
mod content;
mod lettering;
mod markup;

pub use self::block::{Placement, TextBlock};
pub use self::breaking::Wrap;
pub use self::content::{Emphasis, IntoText, Text};
pub use self::lettering::{Align, Lettering};
