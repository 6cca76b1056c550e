//! Brings open screens up to date with their files, keeping the state of what stays.

use dotori_layout::path::Names;
use dotori_layout::{Diagnostics, Location};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use crate::attribute::Change;
use crate::error::Error;
use crate::load::{Layout, Loaded};
use crate::tree::{AnyWidget, Blueprint, Handle, Library, Tree};
use crate::ui::Ui;
use crate::ui::screens::OpenScreen;
use crate::ui::spares::Spares;

impl Ui {
    /// Reads these files again, and every open layout. Handles, typed text, the focus, open popups
    /// and whatever the game set all stay. A screen whose files are broken, or lack something that
    /// the game has bound, stays as it was with the error over it.
    ///
    /// A [`Host`](crate::Host) calls this whenever a file on disk is saved.
    #[cold]
    pub fn reload(&mut self, changed: &[String]) {
        self.screens.retain(|screen| self.tree.contains(screen.root));
        changed.iter().for_each(|path| self.tree.assets.refresh(path));
        let errors: Vec<_> =
            (0..self.screens.len()).map(|index| self.reload_screen(index).err()).collect();
        self.tree.dirty.everything = true;
        self.tree.settle();
        let mut unreadable = self.tree.assets.broken_picture().map(Diagnostics::error);
        for (index, error) in errors.into_iter().enumerate() {
            self.show_error(index, error.or_else(|| unreadable.take()));
        }
    }

    /// Like [`Ui::open_layout`], but a broken file gives an empty screen with the error over it,
    /// which a reload then mends.
    #[doc(hidden)]
    pub fn preview(&mut self, path: &str) -> Result<Handle, Error> {
        let diagnostics = match self.open_layout(path) {
            Err(Error::Layout(diagnostics)) => diagnostics,
            other => return other,
        };
        let Loaded { layout, screen, .. } = self.empty_layout()?;
        let root = self.tree.add_screen(&screen, &layout);
        self.screens.push(OpenScreen { root, path: path.to_owned(), layout, error: None });
        self.show_error(self.screens.len() - 1, Some(diagnostics));
        Ok(root)
    }

    /// What is wrong with the files of an open screen now.
    pub fn reload_error(&self) -> Option<&Diagnostics> {
        self.screens.iter().find_map(|screen| Some(&screen.error.as_ref()?.0))
    }

    fn show_error(&mut self, index: usize, error: Option<Diagnostics>) {
        if let Some((_, popup)) = self.screens[index].error.take() {
            self.close_layout(popup);
        }
        let Some(error) = error else { return };
        // Its marks line up only in a terminal.
        let text = error.to_string();
        let lines: Vec<_> = text.lines().filter(|line| !line.ends_with('^')).take(40).collect();
        let popup = self.summon_with_message(
            "ReloadError",
            Some(self.screens[index].root),
            lines.join("\n"),
        );
        self.screens[index].error = Some((error, popup.unwrap_or_default()));
    }

    fn reload_screen(&mut self, index: usize) -> Result<(), Diagnostics> {
        let OpenScreen { root, ref path, .. } = self.screens[index];
        let Loaded { layout, screen, mut report } =
            Layout::load(None, path, &self.registry, &mut self.tree.assets)?;
        let needs = self.tree.needs(root);
        let lost = self.on_a_trial_tree(|tree| {
            let trial = tree.add_screen(&screen, &layout);
            tree.locate_problems(&mut report);
            needs.iter().find_map(|need| tree.lack(trial, need, &layout))
        });
        if report.has_errors() {
            return Err(report.finish(&layout.sources));
        }
        if let Some(message) = lost {
            return Err(Diagnostics::error(message));
        }
        let tree = &mut self.tree;
        // What was added after a raised sibling stays over it.
        let stands_as_built = |child: &Handle| tree.nodes[*child].first_rank().is_none();
        let raised_in = |parent| tree.children(parent).iter().copied().skip_while(stands_as_built);
        let raised = Vec::from_iter(tree.nodes.subtree(root).flat_map(raised_in));
        let above = tree.children(tree.top).iter().copied().skip_while(|screen| *screen != root);
        let above = Vec::from_iter(above.skip(1));
        tree.nodes.detach(root, tree.top);
        tree.nodes[root].rare().library = Some(layout.clone());
        tree.rebuild(root, &screen, tree.top, &*layout);
        // Whether a widget can be raised depends on its parent's new flow.
        tree.restyle();
        raised.into_iter().chain(above).for_each(|handle| tree.raise(handle));
        tree.repaint(tree.top);
        self.screens[index].layout = layout;
        Ok(())
    }
}

/// A widget that the game has bound, or has added a bound component to.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Need {
    /// The component that it is in, if that was added while the game ran.
    component: Option<SmolStr>,
    /// From that component, or else from the screen.
    path: String,
    /// `None` where any tag will do.
    tag: Option<&'static str>,
}

impl Tree {
    fn needs(&self, root: Handle) -> Vec<Need> {
        let need = |(handle, tag): (Handle, _)| {
            let added =
                self.nodes.ancestry(handle).find(|above| self.added_component(*above).is_some());
            let from = added.map(|added| self.path(added).len()).unwrap_or(0);
            let path = self.path(handle)[from..].trim_start_matches('/').to_owned();
            Need {
                component: added.and_then(|added| self.added_component(added).cloned()),
                path,
                tag,
            }
        };
        let bound = self.nodes.subtree(root).filter(|handle| self.nodes[*handle].bound);
        let mut seen = FxHashSet::default();
        let with_holders = |handle: Handle| {
            let added = self.nodes.ancestry(handle).filter(|a| self.added_component(*a).is_some());
            let holders = added.filter_map(|added| Some((self.nodes[added].scope?, None)));
            holders.chain([(handle, Some(self.tag(handle)))])
        };
        bound.flat_map(with_holders).map(need).filter(|need| seen.insert(need.clone())).collect()
    }

    /// Why a trial screen cannot meet a need, if it cannot.
    fn lack(
        &mut self,
        screen: Handle,
        Need { component, path, tag }: &Need,
        layout: &Layout,
    ) -> Option<String> {
        let from = component
            .as_ref()
            .map_or(Ok(screen), |component| self.add_component(screen, component));
        let advice = "the game's code is bound to it, so change it back or change the code too";
        match from.and_then(|from| self.find_from::<AnyWidget>(from, path)) {
            Ok(found) => {
                let tag = tag.filter(|tag| *tag != self.tag(found))?;
                let (location, found) =
                    (Location::of(self.nodes[found].span, &layout.sources), self.tag(found));
                Some(format!("{location}: `{path}` was a <{tag}> and is now a <{found}>; {advice}"))
            }
            Err(error) => Some(format!("in {}, {error}\n{advice}", layout.path)),
        }
    }

    /// Builds `blueprint` under `parent` out of the detached widgets of `root`, as far as they fit.
    fn rebuild(
        &mut self,
        root: Handle,
        blueprint: &Blueprint,
        parent: Handle,
        library: &dyn Library,
    ) {
        let (mut own, mut added, mut stack) = (Vec::new(), Vec::new(), vec![root]);
        while let Some(handle) = stack.pop() {
            match self.added_component(handle).filter(|_| handle != root) {
                Some(component) => {
                    let parent = self.nodes[handle].parent.unwrap_or(root);
                    added.push((handle, component.clone(), parent, self.path(parent)));
                }
                None => {
                    own.push(handle);
                    stack.extend(self.nodes[handle].children.iter().rev());
                }
            }
        }
        own[1..].sort_by_key(|own| self.nodes[*own].first_rank().unwrap_or(self.nodes[*own].rank));
        let mut spares = Spares::new(self, &own[1..]);
        let entered = self.leave_states(&own);
        for &handle in &own {
            self.unlink(handle);
        }

        let (name, component) =
            (self.nodes[root].name.clone(), self.added_component(root).cloned());
        let new_root = spares.keep_or_replace(self, root, blueprint);
        self.build_on(new_root, blueprint, parent, name, &mut |tree, parent, part| {
            spares.take(tree, parent, part)
        });
        self.nodes[new_root].rare().component = component;
        self.changed(new_root, Change::Box);

        let unused: FxHashSet<_> = spares.unused().collect();
        for (handle, component, old_parent, parent_path) in added {
            let by_path = || {
                parent_path
                    .split('/')
                    .filter(|n| !n.is_empty())
                    .try_fold(self.screen_of(new_root)?, |at, name| self.child(at, name))
            };
            let parent = if unused.contains(&old_parent) { by_path() } else { Some(old_parent) };
            match (parent, library.component(&component, &mut self.assets)) {
                (Some(parent), Ok(blueprint)) => self.rebuild(handle, &blueprint, parent, library),
                _ => self
                    .nodes
                    .subtree(handle)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|gone| self.destroy(gone)),
            }
        }
        unused.into_iter().for_each(|gone| self.destroy(gone));
        for (holder, state) in entered {
            // A state that the file no longer has is simply not entered.
            drop(self.set_state(holder, &state, true));
        }
    }

    fn leave_states(&mut self, holders: &[Handle]) -> Vec<(Handle, SmolStr)> {
        let active = |holder: &Handle| {
            self.nodes[*holder]
                .rare
                .iter()
                .flat_map(|rare| rare.active_states.clone())
                .collect::<Vec<_>>()
        };
        let entered: Vec<_> = holders
            .iter()
            .flat_map(|holder| active(holder).into_iter().map(|state| (*holder, state)))
            .collect();
        for (holder, state) in &entered {
            drop(self.set_state(*holder, state, false));
        }
        entered
    }

    /// Makes a widget forget its children, its name's place and its layout.
    fn unlink(&mut self, handle: Handle) {
        let node = &mut self.nodes[handle];
        node.children.clear();
        let geometry = &mut node.geometry;
        (geometry.arranged, geometry.definite) = (false, [false; 2]);
        (geometry.content_width, geometry.content_height) = (None, None);
        if let (Some(scope), Some(name)) = (node.scope, node.name.clone()) {
            self.names.remove(&(scope, name));
        }
    }
}
