//! What a widget can do while it updates or takes an event.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use dotori_layout::Severity;

use crate::assets::Picture;
use crate::attribute::Change;
use crate::geometry::{Edges, Point};
use crate::text::{Text, TextBlock, Wrap};
use crate::tree::{Handle, Node, Overlay, Tree, View, Widget};

/// A widget's hold on itself and on the [`Tree`], while it updates or takes an event.
pub struct Context<'a, W> {
    tree: &'a mut Tree,
    handle: Handle<W>,
}

impl<'a, W: Widget> Context<'a, W> {
    pub(crate) fn new(tree: &'a mut Tree, handle: Handle<W>) -> Self {
        Self { tree, handle }
    }

    /// The widget itself.
    pub fn handle(&self) -> Handle<W> {
        self.handle
    }

    /// Its size, look and font.
    pub fn view(&self) -> View<'_> {
        View::new(self.tree, self.handle.any())
    }

    fn node(&mut self) -> &mut Node {
        &mut self.tree.nodes[self.handle.any()]
    }

    fn note(&mut self, changed: bool, change: Change) {
        if changed && self.tree.contains(self.handle) {
            self.tree.changed(self.handle.any(), change);
        }
    }

    /// Tells the game something.
    pub fn emit(&mut self, action: W::Action) {
        self.tree.actions.push((self.handle.any(), Box::new(action)));
    }

    /// Asks to be painted again.
    pub fn repaint(&mut self) {
        self.note(true, Change::Paint);
    }

    /// Asks to be updated, measured and painted again.
    pub fn request_update(&mut self) {
        self.note(true, Change::Size);
    }

    /// Asks for its children to be laid out again.
    pub fn request_layout(&mut self) {
        self.tree.rearrange(self.handle.any());
    }

    /// Has the `P` that it is directly inside of updated, or reports that it is in none.
    pub fn update_parent<P: Widget>(&mut self) {
        match self.parent(self.handle).filter(|parent| self.tag(*parent) == P::TAG) {
            Some(parent) => self.tree.changed(parent, Change::Size),
            None => self.problem("", format!("<{}> goes directly inside a <{}>", W::TAG, P::TAG)),
        }
    }

    /// Asks for [`Event::Wake`](crate::widget::Event::Wake) after `delay`.
    pub fn wake_after(&mut self, delay: Duration) {
        self.tree.wake_after(self.handle.any(), delay);
    }

    /// Makes the `checked-` attributes apply, or not.
    pub fn set_checked(&mut self, checked: bool) {
        self.tree.show_checked(self.handle, checked);
    }

    /// Keeps room outside its padding for itself, as a title bar or a scroll bar needs.
    pub fn set_inset(&mut self, inset: Edges) {
        let inset = inset.tamed();
        let changed = std::mem::replace(&mut self.node().geometry.inset, inset) != inset;
        self.note(changed, Change::Box);
    }

    /// Says that its content can be narrower than it measures, by growing taller.
    pub fn set_wraps(&mut self, wraps: bool) {
        let changed = std::mem::replace(&mut self.node().geometry.wraps, wraps) != wraps;
        self.note(changed, Change::Box);
    }

    /// Says what picture its content is. That gives it a size of its own, and shapes `hit="alpha"`.
    pub fn set_picture(&mut self, picture: Option<Picture>) {
        let has_one = picture.is_some();
        let had_one = std::mem::replace(&mut self.node().geometry.picture, picture).is_some();
        self.note(has_one != had_one, Change::Position);
    }

    /// Makes it take the pointer though its kind does not.
    pub fn set_takes_pointer(&mut self, takes_pointer: bool) {
        self.node().wants_pointer = takes_pointer;
    }

    /// Makes it take the focus though its kind does not.
    pub fn set_takes_focus(&mut self, takes_focus: bool) {
        let changed = std::mem::replace(&mut self.node().wants_focus, takes_focus) != takes_focus;
        self.tree.dirty.focus |= changed;
    }

    /// Says that it holds nothing, so that the game's tooltips pass it over.
    pub fn set_empty(&mut self, is_empty: bool) {
        self.node().is_empty = is_empty;
    }

    /// Says how a floating widget treats what is beneath it.
    pub fn set_overlay(&mut self, overlay: Overlay) {
        self.tree.set_overlay(self.handle.any(), overlay);
    }

    /// Moves its children up and to the left by `scroll`.
    pub fn scroll_to(&mut self, scroll: Point) {
        let scroll = scroll.tamed();
        if std::mem::replace(&mut self.node().geometry.scroll, scroll) != scroll {
            self.repaint();
            self.tree.moved(self.handle.any());
        }
    }

    /// Makes the letters of markup or of a message, and reports broken markup on `attribute`.
    pub fn resolve(&mut self, text: &mut Text, markup: bool, attribute: &'static str) {
        if let Err(message) = text.resolve(&mut self.tree.assets, markup) {
            self.problem(attribute, message);
        }
    }

    /// Sets `block` to `text` in its own font, and warns on `attribute` of a character that no
    /// font has.
    pub fn set_text(
        &mut self,
        block: &mut TextBlock,
        text: &Text,
        wrap: Wrap,
        attribute: &'static str,
    ) {
        block.set(text, self.view().lettering(), wrap, self.assets());
        if let Some(warning) = block.warning() {
            self.warn(attribute, warning);
        }
    }

    /// Follows a path that an attribute gives, from here and then from each level above. A path
    /// that leads nowhere is reported on `attribute`; an empty one is no path.
    pub fn follow(&mut self, path: &str, attribute: &'static str) -> Option<Handle> {
        self.tree.follow_path(self.handle.any(), path, attribute)
    }

    /// Whether a layout gives one of its attributes, which would otherwise have its default.
    pub fn is_written(&self, attribute: &str) -> bool {
        let node = self.tree.nodes.get(self.handle);
        node.is_some_and(|node| node.cascade.active().any(|s| s.attribute.name == attribute))
    }

    /// Reports an error on one of its attributes. It stops a layout from loading.
    pub fn problem(&mut self, attribute: &'static str, message: impl Into<String>) {
        self.tree.report(Severity::Error, self.handle.any(), attribute, message.into());
    }

    /// Reports something that `dotori check` should warn of.
    pub fn warn(&mut self, attribute: &'static str, message: impl Into<String>) {
        self.tree.report(Severity::Warning, self.handle.any(), attribute, message.into());
    }
}

impl<W> Deref for Context<'_, W> {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        self.tree
    }
}

impl<W> DerefMut for Context<'_, W> {
    fn deref_mut(&mut self) -> &mut Tree {
        self.tree
    }
}
