//! Building, naming and removing widgets.

use std::rc::Rc;
use std::time::Duration;

use dotori_layout::{Diagnostics, MAX_DEPTH};
use smol_str::{SmolStr, ToSmolStr};

use crate::Attributes;
use crate::attribute::Change;
use crate::error::Error;
use crate::geometry::Size;
use crate::tree::{Blueprint, Context, Handle, Library, Node, Tag, Tree, Widget};

/// Gives an unattached node for a part of a blueprint, given its parent.
type Supply<'a> = dyn FnMut(&mut Tree, Handle, &Blueprint) -> Handle + 'a;

/// The `<layout>` tag: one screen.
#[derive(Default, Attributes)]
pub struct Stage {
    /// Makes the screen a fixed stage, centred at the largest whole scale that fits.
    #[attribute]
    pub size: Option<Size>,
}

impl Widget for Stage {
    const TAG: &'static str = "layout";
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        let handle = cx.handle().any();
        if std::mem::replace(&mut cx.nodes[handle].rare().stage, self.size) != self.size {
            cx.changed(handle, Change::Box);
        }
    }
}

impl Tree {
    /// Makes a component of the layout that `parent` is in, as its last child. It is named by
    /// number from 0, so that its path is `Parent/0`, then `Parent/1` and so on.
    pub fn add_component<W>(
        &mut self,
        parent: Handle<W>,
        component: &str,
    ) -> Result<Handle, Error> {
        let parent = parent.any();
        let scope = self.nearest_named(parent).ok_or(Error::Gone)?;
        let name = loop {
            let number = &mut self.nodes[scope].rare().next_number;
            let name = number.to_smolstr();
            *number += 1;
            if !self.names.contains_key(&(scope, name.clone())) {
                break name;
            }
        };
        self.add_named(parent, component, name)
    }

    /// Like [`Tree::add_component`], with a name that the parent does not have yet.
    pub fn add_named<W>(
        &mut self,
        parent: Handle<W>,
        component: &str,
        name: SmolStr,
    ) -> Result<Handle, Error> {
        let parent = parent.any();
        if self.names.contains_key(&(self.nearest_named(parent).ok_or(Error::Gone)?, name.clone()))
        {
            return Err(Error::Invalid(format!("`{}` has a `{name}` already", self.path(parent))));
        }
        let blueprint =
            self.library_of(parent).ok_or(Error::Gone)?.component(component, &mut self.assets)?;
        if usize::from(self.nodes[parent].depth) > 2 * MAX_DEPTH {
            return Err(
                Diagnostics::error("components were added inside each other too deeply").into()
            );
        }
        let handle = self.build(&blueprint, parent, Some(name));
        self.nodes[handle].rare().component = Some(component.into());
        // One that has an `open-animation` plays it.
        self.nodes[handle].presence.settled = true;
        // Even a hidden child can change what its parent measures.
        self.replace(handle);
        Ok(handle)
    }

    pub(crate) fn library_of(&self, handle: Handle) -> Option<Rc<dyn Library>> {
        self.nodes[self.screen_of(handle)?].library().cloned()
    }

    pub(crate) fn screen_of(&self, handle: Handle) -> Option<Handle> {
        self.nodes.ancestry(handle).find(|handle| self.nodes[*handle].parent == Some(self.top))
    }

    /// The node itself if paths can start from it, or else its scope.
    pub(crate) fn nearest_named(&self, handle: Handle) -> Option<Handle> {
        let node = self.nodes.get(handle)?;
        Some(node.scope.filter(|_| node.name.is_none()).unwrap_or(handle))
    }

    /// Builds a blueprint as the last child of `parent`.
    pub(crate) fn build(
        &mut self,
        blueprint: &Blueprint,
        parent: Handle,
        name: Option<SmolStr>,
    ) -> Handle {
        self.nodes.reserve(blueprint.count);
        let handle = self.new_node(blueprint);
        self.build_on(handle, blueprint, parent, name, &mut |tree, _, part| tree.new_node(part));
        handle
    }

    /// An unattached node to build a blueprint on.
    pub(crate) fn new_node(&mut self, blueprint: &Blueprint) -> Handle {
        self.nodes.insert(Node::new(blueprint.tag))
    }

    /// Like [`Tree::build`], on nodes that are given. One that was in use before keeps its state.
    pub(crate) fn build_on(
        &mut self,
        handle: Handle,
        blueprint: &Blueprint,
        parent: Handle,
        name: Option<SmolStr>,
        supply: &mut Supply<'_>,
    ) {
        let scope = self.nearest_named(parent).unwrap_or(parent);
        let holder = &self.nodes[parent];
        let (depth, layer, is_screen) = (holder.depth + 1, holder.layer, parent == self.top);
        // What scrolls is painted with its view, which skips all that is out of sight.
        let is_layer = is_screen
            || blueprint.tag.traits.floats
            || blueprint.is_layer
                && !self.nodes.ancestry(parent).any(|a| self.nodes[a].tag.traits.scrolls);

        self.queue_restyle(handle, Duration::ZERO);
        let node = &mut self.nodes[handle];
        (node.scope, node.depth) = ((!is_screen).then_some(scope), depth);
        node.layer = if is_layer { handle } else { layer };
        (node.cascade.shared, node.cascade.own) = (blueprint.shared.clone(), blueprint.own.clone());
        node.span = blueprint.span;
        node.children.reserve(blueprint.children.len());
        if blueprint.states.is_some() || node.rare.is_some() {
            let rare = node.rare();
            (rare.states, rare.first_rank) = (blueprint.states.clone().unwrap_or_default(), None);
        }
        if !is_layer {
            self.dirty.freed.extend(node.chunk.take());
        }
        if let Some(name) = &name {
            self.names.insert((scope, name.clone()), handle);
        }
        node.name = name;
        self.nodes.attach(handle, parent);
        if blueprint.tag.traits.stays_in_sight
            && !std::mem::replace(&mut self.nodes[handle].queued.in_sight, true)
        {
            self.nodes.enlist(handle, &mut self.kept_in_sight);
        }
        let mut above = Some(parent).filter(|_| blueprint.tag.traits.floats);
        while let Some(holder) = above {
            self.nodes[holder].holds_floats = true;
            above = self.nodes[holder].parent;
        }
        for change in [Change::Presence, Change::Inherited, Change::Size] {
            self.changed(handle, change);
        }
        for part in &blueprint.children {
            let child = supply(self, handle, part);
            self.build_on(child, part, handle, part.name.clone(), supply);
        }
    }

    /// Removes a widget and its children at once. Their handles go stale.
    pub fn remove<W>(&mut self, handle: Handle<W>) {
        let handle = handle.any();
        let Some(parent) = self.nodes.get(handle).and_then(|node| node.parent) else { return };
        self.nodes.detach(handle, parent);
        if parent != self.top && !self.nodes[handle].tag.traits.floats {
            self.forget_sizes(parent);
            self.rearrange(parent);
            // Some widgets are made from their children, as a drop-down is from its options.
            self.queue_update(parent);
        }
        self.repaint(parent);
        let subtree: Vec<_> = self.nodes.subtree(handle).collect();
        for handle in subtree {
            self.destroy(handle);
        }
    }

    /// Frees one node that nothing links to any more.
    pub(crate) fn destroy(&mut self, handle: Handle) {
        self.leave_overlays(handle);
        let node = self.nodes.remove(handle, Tag::of::<Stage>());
        if let (Some(scope), Some(name)) = (node.scope, node.name) {
            let key = (scope, name);
            if self.names.get(&key) == Some(&handle) {
                self.names.remove(&key);
            }
        }
        self.dirty.freed.extend(node.chunk);
        (self.dirty.hover, self.dirty.focus) = (true, true);
    }
}
