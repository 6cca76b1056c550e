//! Changing a widget's attributes from Rust.

use std::any::{Any, TypeId};
use std::time::Duration;

use crate::assets::Picture;
use crate::attribute::{Attribute, Attributes, Change, Fields, Length, Property, Stored, Value};
use crate::color::Color;
use crate::geometry::{Point, Size};
use crate::text::Text;
use crate::tree::{Handle, Style, Tree, When, Widget, WidgetType};

/// A struct that holds attributes of a widget of type `W`: [`Style`], or `W` itself.
pub trait Holder<W>: Attributes {}

impl<W> Holder<W> for Style {}
impl<W: Widget> Holder<W> for W {}

/// Changes one widget. What is set here wins over all that layouts say, and outlasts a reload.
/// Setting a value that it already has costs nothing.
pub struct Edit<'a, W> {
    tree: &'a mut Tree,
    handle: Handle<W>,
}

impl Tree {
    /// Starts changing a widget.
    pub fn edit<W: WidgetType>(&mut self, handle: Handle<W>) -> Edit<'_, W> {
        Edit { tree: self, handle }
    }

    /// Makes a widget's `checked-` attributes apply, or not.
    pub fn show_checked<W>(&mut self, handle: Handle<W>, checked: bool) {
        self.set_when(handle.any(), When::Checked, checked);
    }

    /// Gives a widget the look of a state that it is not in, or takes that away, as for a picture
    /// of a theme. It lasts until input next changes that state.
    pub fn pose<W>(&mut self, handle: Handle<W>, when: When, on: bool) {
        self.set_when(handle.any(), when, on);
    }

    /// Lets `write` at an attribute of a live node; it says whether it changed the value.
    pub(crate) fn write(
        &mut self,
        handle: Handle,
        attribute: &Attribute,
        write: impl FnOnce(&mut dyn Stored) -> bool,
    ) {
        if self.field(handle, attribute).is_some_and(write) {
            self.changed(handle, attribute.change);
        }
    }

    pub(crate) fn field(
        &mut self,
        handle: Handle,
        attribute: &Attribute,
    ) -> Option<&mut dyn Stored> {
        let node = self.nodes.get_mut(handle)?;
        node.style.field(attribute).or_else(|| node.widget.as_mut()?.field(attribute))
    }

    #[inline]
    fn holder(&mut self, handle: Handle, holder: TypeId) -> Option<&mut dyn Any> {
        let node = self.nodes.get_mut(handle)?;
        if holder == TypeId::of::<Style>() {
            Some(&mut node.style)
        } else {
            Some(node.widget.as_deref_mut()?)
        }
    }
}

impl<W: WidgetType> Edit<'_, W> {
    /// Sets an attribute, such as `Style::OPACITY`. A number out of range becomes the nearest in it.
    #[inline]
    pub fn set<H: Holder<W::Widget>, T: Value>(&mut self, property: Property<H, T>, value: T) {
        let value = property.tame(value);
        self.apply(property, |field| (*field != value).then(|| *field = value).is_some());
    }

    /// Lets `change` at an attribute in place; it says whether it changed the value.
    #[inline]
    pub fn change<H: Holder<W::Widget>, T: Value>(
        &mut self,
        property: Property<H, T>,
        change: impl FnOnce(&mut T) -> bool,
    ) {
        self.apply(property, |field| {
            let changed = change(field);
            if field.lanes().is_some() {
                *field = property.tame(field.clone());
            }
            changed
        });
    }

    #[inline]
    fn apply<H: Holder<W::Widget>, T: Value>(
        &mut self,
        property: Property<H, T>,
        change: impl FnOnce(&mut T) -> bool,
    ) {
        let (handle, is_common) = (self.handle.any(), TypeId::of::<H>() == TypeId::of::<Style>());
        let holder = self.tree.holder(handle, TypeId::of::<H>());
        let Some(holder) = holder.and_then(<dyn Any>::downcast_mut) else { return };
        let changed = change((property.field)(holder));
        self.tree.nodes[handle].pinned.insert_slot(is_common, property.slot);
        if changed {
            self.tree.changed(handle, property.change);
            if is_common && property.slot == Style::SKIN.slot {
                self.tree.queue_restyle(handle, Duration::ZERO);
            }
        }
    }

    /// Changes what the widget holds besides its attributes. It is then updated and repainted.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut W::Widget) -> R) -> Option<R> {
        let handle = self.handle.any();
        let result = change(self.tree.holder(handle, TypeId::of::<W::Widget>())?.downcast_mut()?);
        self.tree.changed(handle, Change::Size);
        Some(result)
    }

    /// The widget being changed.
    pub fn handle(&self) -> Handle<W> {
        self.handle
    }

    /// The tree that it is in.
    pub fn tree(&mut self) -> &mut Tree {
        self.tree
    }

    /// Shows or hides it, with its open or close animation if it has one.
    pub fn set_visible(&mut self, visible: bool) {
        self.set(Style::VISIBLE, visible);
    }

    /// Shows it: the word for a popup or a window.
    pub fn open(&mut self) {
        self.set_visible(true);
    }

    /// Hides it: the word for a popup or a window.
    pub fn close(&mut self) {
        self.set_visible(false);
    }

    /// Lets it and its children take input, or stops them.
    pub fn set_enabled(&mut self, enabled: bool) {
        self.set(Style::ENABLED, enabled);
    }

    /// Sets `x` and `y`.
    pub fn set_position(&mut self, position: Point) {
        self.set(Style::X, position.x);
        self.set(Style::Y, position.y);
    }

    /// Sets `width` and `height`.
    pub fn set_size(&mut self, size: Size) {
        self.set(Style::WIDTH, Length::Pixels(size.width));
        self.set(Style::HEIGHT, Length::Pixels(size.height));
    }

    /// Sets the colour of its text and its children's.
    pub fn set_color(&mut self, color: Color) {
        self.set(Style::COLOR, Some(color));
    }

    /// Sets its skin.
    pub fn set_skin(&mut self, skin: Picture) {
        self.set(Style::SKIN, Some(skin));
    }

    /// Sets what shows when the pointer rests on it.
    pub fn set_tooltip(&mut self, tooltip: impl Into<Text>) {
        self.set(Style::TOOLTIP, tooltip.into());
    }
}
