//! What can go wrong in a call to the toolkit.

use dotori_layout::Diagnostics;
use dotori_layout::path::PathError;

/// What can go wrong in a call to the toolkit. Its text says what to do.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A layout, or a file that it names, has mistakes.
    #[error(transparent)]
    Layout(#[from] Diagnostics),
    /// A path leads to no one widget.
    #[error(transparent)]
    Path(#[from] PathError),
    /// A path leads to a widget of another type.
    #[error("`{path}` is a <{found}>, not a <{expected}>")]
    WrongType {
        /// The widget's path.
        path: String,
        /// Its tag.
        found: &'static str,
        /// The tag that was asked for.
        expected: &'static str,
    },
    /// A name or a value is wrong.
    #[error("{0}")]
    Invalid(String),
    /// The widget was removed, or its screen closed.
    #[error("the widget is gone")]
    Gone,
}

/// `unwrap` and `main` print with `Debug`, and their readers want the same text.
impl std::fmt::Debug for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, formatter)
    }
}

/// What an `init` hook or the closure of [`Ui::fill`](crate::Ui::fill) may give: nothing, or a
/// result whose error is passed on.
pub trait Outcome {
    #[doc(hidden)]
    fn into_result(self) -> Result<(), Error>;
}

impl Outcome for () {
    fn into_result(self) -> Result<(), Error> {
        Ok(())
    }
}

impl Outcome for Result<(), Error> {
    fn into_result(self) -> Self {
        self
    }
}
