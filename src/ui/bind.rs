//! What [`#[derive(Bind)]`](macro@crate::Bind) implements.

use crate::error::Error;
use crate::tree::{Handle, WidgetType};
use crate::ui::Ui;

/// Something that can be bound to a widget: a [`Handle`], or a struct of them.
pub trait Bind: Sized {
    #[doc(hidden)]
    const SITE: Site;

    /// Binds to the widget `at`.
    #[doc(hidden)]
    fn bind(ui: &mut Ui, at: Handle) -> Result<Self, Error>;

    /// Runs the init hooks, the innermost first.
    #[doc(hidden)]
    fn init(&mut self, _ui: &mut Ui) -> Result<(), Error> {
        Ok(())
    }

    /// One of the widgets that it holds.
    #[doc(hidden)]
    fn any_widget(&self) -> Option<Handle>;
}

/// A struct that is bound to a whole layout, for [`Ui::open`].
pub trait Screen: Bind {
    #[doc(hidden)]
    const LAYOUT: &'static str;
    #[doc(hidden)]
    const ROOT: &'static str;
}

/// A struct that is bound to a component, for [`Ui::add`] and lists.
pub trait Component: Bind {
    #[doc(hidden)]
    const NAME: &'static str;
}

/// The widgets that a type can be bound to. The derive checks fields against it when compiling.
#[doc(hidden)]
pub enum Site {
    Tag(Option<&'static str>),
    Component(&'static str),
    Paths { layout: &'static str, paths: &'static [&'static str] },
}

impl Site {
    pub const fn admits(
        &self,
        in_layout: &str,
        path: &str,
        tag: &str,
        components: &[&str],
    ) -> bool {
        match *self {
            Self::Tag(None) => true,
            Self::Tag(Some(wanted)) => is_among(tag, &[wanted]),
            Self::Component(wanted) => is_among(wanted, components),
            // A struct whose own root is wrong has no paths, and has been reported.
            Self::Paths { layout, paths } => {
                paths.is_empty() || is_among(in_layout, &[layout]) && is_among(path, paths)
            }
        }
    }
}

const fn is_among(wanted: &str, mut candidates: &[&str]) -> bool {
    while let [candidate, rest @ ..] = candidates {
        let (mut left, mut right) = (wanted.as_bytes(), candidate.as_bytes());
        while let ([left_rest @ .., a], [right_rest @ .., b]) = (left, right)
            && *a == *b
        {
            (left, right) = (left_rest, right_rest);
        }
        if left.is_empty() && right.is_empty() {
            return true;
        }
        candidates = rest;
    }
    false
}

impl<W: WidgetType> Bind for Handle<W> {
    const SITE: Site = Site::Tag(W::TAG_NAME);

    fn bind(ui: &mut Ui, at: Handle) -> Result<Self, Error> {
        let handle = ui.typed(at)?;
        ui.nodes[at].bound = true;
        Ok(handle)
    }

    fn any_widget(&self) -> Option<Handle> {
        Some(self.any())
    }
}

/// The type of a bound field: one binding, an `Option` of one, or a `Vec` of every match.
#[doc(hidden)]
pub trait Field: Sized {
    fn find(ui: &mut Ui, from: Handle, path: &str) -> Result<Self, Error>;
    fn init_each(&mut self, ui: &mut Ui) -> Result<(), Error>;
    fn first_widget(&self) -> Option<Handle>;
}

impl<B: Bind> Field for B {
    fn find(ui: &mut Ui, from: Handle, path: &str) -> Result<Self, Error> {
        let at = ui.find_from(from, path)?;
        B::bind(ui, at)
    }

    fn init_each(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.init(ui)
    }

    fn first_widget(&self) -> Option<Handle> {
        self.any_widget()
    }
}

impl<B: Bind> Field for Option<B> {
    fn find(ui: &mut Ui, from: Handle, path: &str) -> Result<Self, Error> {
        ui.has(from, path).then(|| B::find(ui, from, path)).transpose()
    }

    fn init_each(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.iter_mut().try_for_each(|binding| binding.init(ui))
    }

    fn first_widget(&self) -> Option<Handle> {
        self.as_ref()?.any_widget()
    }
}

impl<B: Bind> Field for Vec<B> {
    fn find(ui: &mut Ui, from: Handle, path: &str) -> Result<Self, Error> {
        ui.find_all(from, path)?.into_iter().map(|at| B::bind(ui, at)).collect()
    }

    fn init_each(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.iter_mut().try_for_each(|binding| binding.init(ui))
    }

    fn first_widget(&self) -> Option<Handle> {
        self.iter().find_map(B::any_widget)
    }
}
