//! What a widget can see while it measures or paints.

use std::cell::Cell;
use std::ops::Deref;
use std::time::Duration;

use crate::draw::Painter;
use crate::geometry::{Point, Rect, Size};
use crate::text::{Lettering, TextBlock};
use crate::tree::{Handle, Node, Style, Tree};

/// A widget's view of itself and of the [`Tree`], while it measures or paints.
pub struct View<'a> {
    tree: &'a Tree,
    handle: Handle,
    node: &'a Node,
    pub(crate) wake: Cell<Option<Duration>>,
}

impl<'a> View<'a> {
    pub(crate) fn new(tree: &'a Tree, handle: Handle) -> Self {
        Self { tree, handle, node: &tree.nodes[handle], wake: Cell::new(None) }
    }

    /// The widget itself.
    pub fn handle(&self) -> Handle {
        self.handle
    }

    /// Its whole box, which starts at the origin.
    pub fn bounds(&self) -> Rect {
        self.node.size().into()
    }

    /// Its box inside its padding and its inset.
    pub fn content(&self) -> Rect {
        self.bounds().inset(self.node.frame())
    }

    /// How far its children reach, padding included.
    pub fn extent(&self) -> Size {
        self.node.geometry.extent
    }

    /// How far its children are scrolled.
    pub fn scroll(&self) -> Point {
        self.node.geometry.scroll
    }

    /// Its common attributes.
    pub fn own_style(&self) -> &'a Style {
        &self.node.style
    }

    /// How its text looks.
    pub fn lettering(&self) -> &'a Lettering {
        &self.node.lettering
    }

    /// Whether it has the focus.
    pub fn has_focus(&self) -> bool {
        self.tree.focused() == Some(self.handle)
    }

    /// Paints one line of text in its lettering, down the middle of `rect`.
    pub fn paint_line(&self, block: &mut TextBlock, rect: Rect, painter: &mut Painter<'_>) {
        let line = rect.centered(Size::new(rect.width, block.fit(None).height));
        block.paint(painter, line, self.lettering(), self.assets());
    }

    /// Asks to be painted again after `delay`. A widget that is not painted asks for nothing, so
    /// an animation off the screen is free.
    pub fn repaint_after(&self, delay: Duration) {
        self.wake.set(Some(self.wake.get().map_or(delay, |sooner| sooner.min(delay))));
    }
}

impl Deref for View<'_> {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        self.tree
    }
}
