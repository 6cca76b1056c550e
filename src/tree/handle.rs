//! Copyable references to widgets.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use crate::tree::widget::Widget;

/// A widget of type `W` in a [`Ui`](crate::Ui); plain `Handle` is one of any type.
///
/// A handle whose widget is gone does no harm: indexing reads a default widget, editing does
/// nothing, and `get` returns `None`. The default handle is such a one.
pub struct Handle<W = AnyWidget> {
    pub(crate) index: u32,
    pub(crate) generation: u32,
    widget: PhantomData<fn() -> W>,
}

/// What a [`Handle`] can be typed as: a widget, or a typed view of one such as `List<Row>`.
pub trait WidgetType: 'static {
    /// The widget in the tree.
    type Widget: Default + 'static;
    /// Its tag, unless any will do.
    const TAG_NAME: Option<&'static str>;
}

/// The type of a [`Handle`] that can hold any widget.
pub enum AnyWidget {}

impl WidgetType for AnyWidget {
    type Widget = ();
    const TAG_NAME: Option<&'static str> = None;
}

impl<W: Widget> WidgetType for W {
    type Widget = W;
    const TAG_NAME: Option<&'static str> = Some(W::TAG);
}

impl<W> Handle<W> {
    pub(crate) const fn new(index: u32, generation: u32) -> Self {
        Self { index, generation, widget: PhantomData }
    }

    /// The same widget, with its type forgotten.
    pub fn any(self) -> Handle {
        self.cast()
    }

    /// The same widget as another type. If it is not of that type, it acts as one that is gone.
    pub fn cast<T>(self) -> Handle<T> {
        Handle::new(self.index, self.generation)
    }
}

impl<W> Clone for Handle<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W> Copy for Handle<W> {}

impl<W> Default for Handle<W> {
    fn default() -> Self {
        Self::new(u32::MAX, 0)
    }
}

impl<W, T> PartialEq<Handle<T>> for Handle<W> {
    fn eq(&self, other: &Handle<T>) -> bool {
        (self.index, self.generation) == (other.index, other.generation)
    }
}

impl<W> Eq for Handle<W> {}

impl<W> Hash for Handle<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.index);
    }
}

impl<W> std::fmt::Debug for Handle<W> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Handle({}v{})", self.index, self.generation)
    }
}
