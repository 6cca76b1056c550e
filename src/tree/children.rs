//! The order of siblings. Thousands of them can come and go in one frame, as damage numbers do, so
//! a child is found by its rank, without going through its siblings.

use std::ops::Deref;

use rustc_hash::FxHashSet;

use crate::tree::{Flow, Handle, Nodes, Tree};

/// A node's children, in rising order of rank. Unlike a `VecDeque`, it is always one slice.
#[derive(Default)]
pub(crate) struct Children {
    handles: Vec<Handle>,
    /// How many places at the front are no longer in use.
    vacant: usize,
}

impl Deref for Children {
    type Target = [Handle];

    #[inline]
    fn deref(&self) -> &[Handle] {
        &self.handles[self.vacant..]
    }
}

impl Children {
    pub fn reserve(&mut self, count: usize) {
        self.handles.reserve_exact(count);
    }

    pub fn clear(&mut self) {
        self.handles.clear();
        self.vacant = 0;
    }

    /// Closes the gap from the nearer end.
    fn remove(&mut self, index: usize) {
        if index < self.len() / 2 {
            self.handles.copy_within(self.vacant..self.vacant + index, self.vacant + 1);
            self.vacant += 1;
        } else {
            self.handles.remove(self.vacant + index);
        }
        if self.vacant > self.len() {
            self.handles.drain(..std::mem::take(&mut self.vacant));
        }
    }
}

impl Nodes {
    /// Makes a node that is among no children the last of `parent`'s.
    pub fn attach(&mut self, handle: Handle, parent: Handle) {
        let rank = self.next_rank();
        (self[handle].parent, self[handle].rank) = (Some(parent), rank);
        self[parent].children.handles.push(handle);
    }

    /// Takes a node out of `parent`'s children.
    pub fn detach(&mut self, handle: Handle, parent: Handle) {
        let siblings = &self[parent].children;
        let mut ends = [0, siblings.len().saturating_sub(1)].into_iter();
        let by_rank = || siblings.binary_search_by_key(&self[handle].rank, |s| self[*s].rank).ok();
        if let Some(index) = ends.find(|end| siblings.get(*end) == Some(&handle)).or_else(by_rank) {
            self[parent].children.remove(index);
        }
    }

    /// Makes a child the last of its siblings.
    pub fn move_last(&mut self, handle: Handle, parent: Handle) {
        let rank = self[handle].rank;
        self[handle].rare().first_rank.get_or_insert(rank);
        self.detach(handle, parent);
        self.attach(handle, parent);
    }
}

impl Tree {
    /// Puts all of a widget's children in this order. Any other run of widgets changes nothing.
    pub fn order_children<W>(
        &mut self,
        parent: Handle<W>,
        order: impl Iterator<Item = Handle> + Clone,
    ) {
        let (parent, children) = (parent.any(), self.children(parent));
        if order.clone().eq(children.iter().copied()) {
            return;
        }
        let distinct: FxHashSet<_> =
            order.clone().filter(|child| self.parent(*child) == Some(parent)).collect();
        if distinct.len() == children.len() && order.clone().count() == children.len() {
            self.nodes[parent].children.clear();
            order.for_each(|child| self.nodes.move_last(child, parent));
            self.forget_sizes(parent);
            self.rearrange(parent);
            self.queue_update(parent);
        }
    }

    /// Brings a widget in front of its siblings, unless they stand in a row, column or grid.
    pub fn raise<W>(&mut self, handle: Handle<W>) {
        let Some(parent) = self.nodes.get(handle).and_then(|node| node.parent) else { return };
        let holder = &self.nodes[parent];
        if holder.style.flow == Flow::Free && holder.children.last() != Some(&handle.any()) {
            self.nodes.move_last(handle.any(), parent);
            self.repaint(parent);
            self.dirty.hover = true;
        }
    }
}
