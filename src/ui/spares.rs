//! Matches the widgets of a layout that was read again with those that are already there.
//!
//! A named widget is known by its path and its tag. Any other is known by its scope's path, its
//! tag, and its place among the unnamed widgets of that tag there.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::tree::{Blueprint, Handle, Node, Tree};

/// Widgets that wait to be built into a tree again. Each is under the scope that it had.
#[derive(Default)]
pub(super) struct Spares {
    named: FxHashMap<(Handle, SmolStr), Handle>,
    /// The first is at the end.
    unnamed: FxHashMap<(Handle, &'static str), Vec<Handle>>,
    /// For each new widget that has the path of an old one with another tag, that old one.
    replaced: FxHashMap<Handle, Handle>,
}

impl Spares {
    /// `widgets` are in the order that they were built.
    pub fn new(tree: &Tree, widgets: &[Handle]) -> Self {
        let mut spares = Self::default();
        for &handle in widgets.iter().rev() {
            let Node { scope, name, tag, .. } = &tree.nodes[handle];
            let scope = scope.unwrap_or_default();
            match name {
                Some(name) => drop(spares.named.insert((scope, name.clone()), handle)),
                None => spares.unnamed.entry((scope, tag.name)).or_default().push(handle),
            }
        }
        spares
    }

    /// The spare widget that `part` describes under `parent`, or else a new one.
    pub fn take(&mut self, tree: &mut Tree, parent: Handle, part: &Blueprint) -> Handle {
        let scope = tree.nearest_named(parent).unwrap_or(parent);
        let scope = self.replaced.get(&scope).copied().unwrap_or(scope);
        let spare = match &part.name {
            Some(name) => self.named.remove(&(scope, name.clone())),
            None => self.unnamed.get_mut(&(scope, part.tag.name)).and_then(Vec::pop),
        };
        match spare {
            Some(spare) => self.keep_or_replace(tree, spare, part),
            None => tree.new_node(part),
        }
    }

    /// `old` if it has the tag of `part`, or else a new widget to which its children pass.
    pub fn keep_or_replace(&mut self, tree: &mut Tree, old: Handle, part: &Blueprint) -> Handle {
        if tree.nodes[old].tag.name == part.tag.name {
            return old;
        }
        let new = tree.new_node(part);
        self.replaced.insert(new, old);
        new
    }

    /// Those that found no place.
    pub fn unused(self) -> impl Iterator<Item = Handle> {
        let unnamed = self.unnamed.into_values().flatten();
        self.named.into_values().chain(unnamed).chain(self.replaced.into_values())
    }
}
