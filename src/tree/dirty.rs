//! The lists that the passes work from, and what puts a widget on each.

use std::time::Duration;

use crate::attribute::Change;
use crate::draw::ChunkId;
use crate::tree::rules::{Cascade, When};
use crate::tree::{Flow, Handle, Tree};

#[derive(Clone, Copy)]
pub(crate) enum Job {
    /// Lay out the children of a node whose own size stands.
    Arrange(Handle),
    /// Size and place one node whose siblings do not depend on it.
    Place(Handle),
}

#[derive(Default)]
pub(crate) struct Dirty {
    /// Each with the cascade that its values came from, and how long the change takes.
    pub restyle: Vec<(Handle, Cascade, Duration)>,
    pub presence: Vec<Handle>,
    pub inherit: Vec<Handle>,
    pub update: Vec<Handle>,
    pub layout: Vec<Job>,
    pub resized: Vec<Handle>,
    /// Floating widgets that have just opened, and may take the focus.
    pub opened: Vec<Handle>,
    /// Widgets whose timer has run out.
    pub due: Vec<Handle>,
    /// Layers whose chunk has to be painted.
    pub paint: Vec<Handle>,
    /// Layers whose chunk has only moved or faded.
    pub moved: Vec<Handle>,
    pub freed: Vec<ChunkId>,
    /// What is under the pointer may have changed.
    pub hover: bool,
    /// The focus may be on a widget that cannot have it, or that does not know yet.
    pub focus: bool,
    /// The keyboard has moved the focus, perhaps out of sight.
    pub reveal: bool,
    /// Fonts, pictures or the language changed, so everything is measured and painted afresh.
    pub everything: bool,
    /// A picture that shows has new pixels, so everything is painted afresh.
    pub pixels: bool,
    /// Some pictures may no longer be in use.
    pub textures: bool,
}

impl Dirty {
    /// Whether nothing is waiting but painting.
    pub fn is_settled(&self) -> bool {
        self.restyle.is_empty()
            && self.presence.is_empty()
            && self.inherit.is_empty()
            && self.update.is_empty()
            && self.layout.is_empty()
            && self.resized.is_empty()
            && !self.everything
            && !self.hover
            && !self.focus
            && !self.reveal
    }
}

impl Tree {
    /// Takes note that an attribute of a live node has a new value.
    #[inline]
    pub(crate) fn changed(&mut self, handle: Handle, change: Change) {
        match change {
            Change::Paint => self.repaint(handle),
            Change::Size => self.queue_update(handle),
            Change::Box => {
                self.forget_sizes(handle);
                self.rearrange(handle);
                self.replace(handle);
                self.queue_update(handle);
            }
            Change::Position => self.replace(handle),
            Change::Transform => {
                self.moved(handle);
                self.grow_bounds(handle);
            }
            Change::Inherited => {
                self.queue_inherit(handle);
                self.repaint(handle);
            }
            Change::Presence => self.dirty.presence.push(handle),
        }
    }

    #[inline]
    pub(crate) fn repaint(&mut self, handle: Handle) {
        let layer = self.nodes[handle].layer;
        if !std::mem::replace(&mut self.nodes[layer].queued.paint, true) {
            self.dirty.paint.push(layer);
        }
    }

    #[inline]
    pub(crate) fn queue_update(&mut self, handle: Handle) {
        if !std::mem::replace(&mut self.nodes[handle].queued.update, true) {
            self.dirty.update.push(handle);
        }
    }

    pub(crate) fn queue_inherit(&mut self, handle: Handle) {
        if !std::mem::replace(&mut self.nodes[handle].queued.inherit, true) {
            self.dirty.inherit.push(handle);
        }
    }

    /// Call this before changing a node's cascade.
    pub(crate) fn queue_restyle(&mut self, handle: Handle, duration: Duration) {
        let node = &mut self.nodes[handle];
        if !std::mem::replace(&mut node.queued.restyle, true) {
            self.dirty.restyle.push((handle, node.cascade.clone(), duration));
        }
    }

    pub(crate) fn set_when(&mut self, handle: Handle, when: When, on: bool) {
        if self.nodes.get(handle).is_some_and(|node| node.cascade.states.has(when) != on) {
            self.queue_restyle(handle, Duration::ZERO);
            let cascade = &mut self.nodes[handle].cascade;
            cascade.states = cascade.states.with(when, on);
        }
    }

    /// A node is drawn somewhere else, or more or less opaque, but is otherwise the same.
    pub(crate) fn moved(&mut self, handle: Handle) {
        self.dirty.hover = true;
        if self.nodes[handle].layer == handle {
            self.dirty.moved.push(handle);
        } else {
            self.repaint(handle);
        }
        // A floating widget follows its parent, though it is drawn from the top.
        if self.nodes[handle].holds_floats && !self.overlays.is_empty() {
            self.repaint(self.top);
        }
    }

    /// Makes the ancestors' bounds hold a node's.
    pub(crate) fn grow_bounds(&mut self, mut handle: Handle) {
        while let Some(parent) = self.nodes[handle].parent {
            let (node, bounds) = (&self.nodes[handle], self.nodes[parent].geometry.bounds);
            let outer = node.outer_bounds();
            if node.tag.traits.floats
                || bounds.encloses(outer)
                || self.nodes[parent].clip().is_some()
            {
                return;
            }
            self.nodes[parent].geometry.bounds = bounds.union(outer);
            handle = parent;
        }
    }

    /// Drops the measurements of a node, and of the ancestors that were measured from it.
    pub(crate) fn forget_sizes(&mut self, handle: Handle) {
        let mut next = Some(handle);
        while let Some(handle) = next {
            let node = &mut self.nodes[handle];
            let (width, height) =
                (node.geometry.content_width.take(), node.geometry.content_height.take());
            next = node.parent.filter(|_| width.is_some() || height.is_some());
        }
    }

    /// A node's size or position in its parent may be different.
    pub(crate) fn replace(&mut self, handle: Handle) {
        let Some(parent) = self.nodes[handle].parent else { return };
        let holder = &self.nodes[parent];
        let stands_alone = holder.style.flow == Flow::Free
            && holder.geometry.definite == [true; 2]
            && !holder.tag.traits.scrolls;
        if self.nodes[handle].tag.traits.floats || parent == self.top {
            self.dirty.layout.push(Job::Place(handle));
        } else if stands_alone {
            self.forget_sizes(parent);
            self.dirty.layout.push(Job::Place(handle));
        } else {
            self.forget_sizes(parent);
            self.rearrange(parent);
        }
    }

    /// A node's children have to be laid out again.
    pub(crate) fn rearrange(&mut self, handle: Handle) {
        let node = &mut self.nodes[handle];
        if !std::mem::take(&mut node.geometry.arranged) {
            return;
        }
        if node.geometry.definite == [true; 2] {
            self.dirty.layout.push(Job::Arrange(handle));
        } else if node.presence.shown {
            self.replace(handle);
        }
    }
}
