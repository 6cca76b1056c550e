//! Opening and closing screens, and adding to them while the game runs.

use std::rc::Rc;

use dotori_layout::{Diagnostics, Embedded, Report, Severity};

use crate::attribute::Change;
use crate::error::Error;
use crate::load::{Layout, Loaded};
use crate::tree::{Blueprint, Handle, Layer, Node, Problem, Setting, Tree};
use crate::ui::Ui;
use crate::ui::bind::{Bind, Component, Field, Screen};

pub(super) struct OpenScreen {
    pub root: Handle,
    /// The file that it is meant to show. While that is broken, `layout` is the last good one.
    pub path: String,
    pub layout: Rc<Layout>,
    /// What is wrong with its files now, and the popup that says so.
    pub error: Option<(Diagnostics, Handle)>,
}

/// A screen with the same stage and lettering as another, but no look and no children.
fn bare(screen: &Node) -> Blueprint {
    let passed_on = |settings: &[Setting]| {
        let passes = |s: &&Setting| matches!(s.attribute.change, Change::Inherited | Change::Size);
        Vec::from_iter(settings.iter().filter(passes).cloned()).into()
    };
    Blueprint {
        tag: screen.tag,
        name: None,
        span: screen.span,
        shared: passed_on(&screen.cascade.shared),
        own: passed_on(&screen.cascade.own),
        states: None,
        children: Vec::new(),
        count: 1,
        is_layer: true,
    }
}

impl Tree {
    /// Builds a screen on top of the others, and works out its values.
    pub(crate) fn add_screen(&mut self, blueprint: &Blueprint, layout: &Rc<Layout>) -> Handle {
        self.settle();
        self.problems.clear();
        let root = self.build(blueprint, self.top, None);
        self.nodes[root].rare().library = Some(layout.clone());
        self.settle();
        root
    }

    /// Moves the problems that widgets have reported into `report`, each at its attribute.
    pub(super) fn locate_problems(&mut self, report: &mut Report) {
        for Problem { severity, handle, attribute, message } in self.problems.drain(..) {
            let Some(node) = self.nodes.get(handle) else { continue };
            let setting = node
                .cascade
                .active()
                .find(|s| s.attribute.name == attribute && s.layer != Layer::Game);
            let span = setting.map_or(node.span, |setting| setting.span);
            match severity {
                Severity::Error if report.has_error_at(span) => {}
                Severity::Error => report.error(span, message),
                Severity::Warning => report.warning(span, message),
            }
        }
    }
}

impl Ui {
    /// Loads a struct's layout on top of the open screens, binds the struct, and runs its init
    /// hook. Each call makes a new instance, with paths of its own.
    pub fn open<S: Screen>(&mut self) -> Result<S, Error> {
        let root = self.open_layout(S::LAYOUT)?;
        self.bind_at(root, S::ROOT).inspect_err(|_| self.close_layout(root))
    }

    /// Closes the screen that a struct is bound to, and frees it.
    pub fn close(&mut self, screen: impl Screen) {
        if let Some(widget) = screen.any_widget() {
            self.close_layout(widget);
        }
    }

    /// Loads a layout on top of the open screens, and gives its `<layout>` widget.
    pub fn open_layout(&mut self, path: &str) -> Result<Handle, Error> {
        let Loaded { layout, screen, mut report } =
            Layout::load(None, path, &self.registry, &mut self.tree.assets)?;
        let root = self.tree.add_screen(&screen, &layout);
        self.tree.locate_problems(&mut report);
        if report.has_errors() {
            self.close_layout(root);
            return Err(report.finish(&layout.sources).into());
        }
        self.screens.push(OpenScreen { root, path: layout.path.clone(), layout, error: None });
        self.restore_places(root);
        Ok(root)
    }

    /// Closes the screen that a widget is on, and frees it.
    pub fn close_layout<W>(&mut self, widget: Handle<W>) {
        if let Some(root) = self.tree.screen_of(widget.any()) {
            self.screens.retain(|screen| screen.root != root);
            self.tree.remove(root);
            self.tree.dirty.textures = true;
        }
    }

    /// Binds a handle or a struct to the widget at a path from another, and runs its init hook.
    pub fn bind_at<B: Bind>(&mut self, from: Handle<impl Sized>, path: &str) -> Result<B, Error> {
        let mut binding = B::find(self, from.any(), path)?;
        binding.init(self)?;
        Ok(binding)
    }

    /// Makes a struct's component as the last child of `parent`, and binds the struct to it.
    pub fn add<C: Component>(&mut self, parent: Handle<impl Sized>) -> Result<C, Error> {
        let root = self.tree.add_component(parent, C::NAME)?;
        self.restore_places(root);
        self.bind_component(root)
    }

    /// Binds a struct to a component that has just been made, or removes that again.
    pub(super) fn bind_component<C: Component>(&mut self, root: Handle) -> Result<C, Error> {
        self.tree.restyle();
        self.bind_at(root, "").inspect_err(|_| self.tree.remove(root))
    }

    /// A layout with nothing but the built-in theme.
    pub(super) fn empty_layout(&mut self) -> Result<Loaded, Diagnostics> {
        let files = Embedded::default().with("empty.xml", &b"<layout/>"[..]);
        Layout::load(Some(&files), "empty.xml", &self.registry, &mut self.tree.assets)
    }

    /// Opens a component on a screen of its own, in the theme of the screen that `near` is on or
    /// else of the newest. [`Ui::close_layout`] frees it.
    #[cold]
    pub(super) fn summon(
        &mut self,
        component: &str,
        near: Option<Handle>,
    ) -> Result<Handle, Error> {
        let near = near.and_then(|near| self.tree.screen_of(near));
        let model =
            self.screens.iter().find(|screen| Some(screen.root) == near).or(self.screens.last());
        let (layout, bare) = match model.filter(|screen| self.tree.contains(screen.root)) {
            Some(screen) => (screen.layout.clone(), bare(&self.tree.nodes[screen.root])),
            None => self.empty_layout().map(|loaded| (loaded.layout, loaded.screen))?,
        };
        let root = self.tree.add_screen(&bare, &layout);
        let handle = self.tree.add_named(root, component, component.into());
        let handle = handle.inspect_err(|_| self.tree.remove(root))?;
        self.tree.edit(handle).open();
        Ok(handle)
    }

    /// Frees something that was summoned, once it has finished closing. Says whether it is gone.
    pub(super) fn dismiss_if_closed(&mut self, summoned: Handle) -> bool {
        let is_closed = !self.tree.is_open(summoned) && !self.tree.is_visible(summoned);
        if is_closed && let Some(root) = self.tree.screen_of(summoned) {
            self.tree.remove(root);
        }
        is_closed
    }
}
