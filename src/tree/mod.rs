//! The widgets of every open screen, and the lists of what has to be done to them.
//!
//! Everything here only changes state and notes what that dirties; the passes do the work.

mod blueprint;
mod children;
mod context;
mod dirty;
mod drag;
mod edit;
mod focus;
mod handle;
mod motion;
mod node;
mod overlays;
mod query;
mod rules;
mod states;
mod structure;
mod style;
mod view;
mod widget;

use std::any::Any;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

use dotori_layout::Severity;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

pub(crate) use self::blueprint::{Blueprint, Library};
pub use self::context::Context;
pub(crate) use self::dirty::{Dirty, Job};
pub(crate) use self::drag::Carried;
pub use self::drag::Dropped;
pub use self::edit::{Edit, Holder};
pub(crate) use self::focus::{Capture, InputState};
pub use self::handle::{AnyWidget, Handle, WidgetType};
pub use self::motion::Playing;
pub(crate) use self::motion::{Motions, Role};
pub(crate) use self::node::{Node, Nodes, Presence};
pub(crate) use self::overlays::Floating;
pub use self::overlays::{Dismiss, Overlay};
pub use self::rules::When;
pub(crate) use self::rules::{Cascade, Layer, NamedState, Setting, Settings, Slots, StateChange};
pub use self::structure::Stage;
pub use self::style::{AlignItems, Anchor, Flow, Hit, Justify, Style};
pub use self::view::View;
pub use self::widget::{Description, Event, Press, Tag, Traits, Widget};
use crate::assets::Assets;
use crate::geometry::Size;

/// The widgets of every open screen. A [`Ui`](crate::Ui) dereferences to this, and so does a
/// widget's [`Context`], so games and widgets read and edit the tree in the same way.
pub struct Tree {
    pub(crate) nodes: Nodes,
    /// The parent of every screen.
    pub(crate) top: Handle,
    /// Each named node, by its scope and its name.
    pub(crate) names: FxHashMap<(Handle, SmolStr), Handle>,
    /// The floating widgets that show, lowest first.
    pub(crate) overlays: Vec<Floating>,
    /// The widgets that have, or once had, a hot key.
    pub(crate) hotkeys: Vec<Handle>,
    /// The widgets that stay in sight, some of which may be gone.
    pub(crate) kept_in_sight: Vec<Handle>,
    /// Whether it is in a tool, and not in the game.
    pub(crate) is_preview: bool,
    pub(crate) assets: Assets,
    pub(crate) size: Size,
    pub(crate) time: Duration,
    pub(crate) dirty: Dirty,
    pub(crate) input: InputState,
    pub(crate) motions: Motions,
    pub(crate) timers: BinaryHeap<Reverse<(Duration, u32, u32)>>,
    /// What widgets told the game in this frame.
    pub(crate) actions: Vec<(Handle, Box<dyn Any>)>,
    pub(crate) sounds: Vec<SmolStr>,
    pub(crate) problems: Vec<Problem>,
}

/// Something wrong with a widget that no single value shows.
pub(crate) struct Problem {
    pub severity: Severity,
    pub handle: Handle,
    pub attribute: &'static str,
    pub message: String,
}

impl Problem {
    /// Whether it is about a path or a state, which depend on where a component is put.
    pub fn is_about_surroundings(&self) -> bool {
        ["opens", "closes", "toggles", "enters", "leaves", "switches", "submits", "menu"]
            .contains(&self.attribute)
    }
}

impl Tree {
    pub(crate) fn new(assets: Assets, size: Size) -> Self {
        let mut nodes = Nodes::default();
        let top = nodes.insert(Node::new(Tag::of::<Stage>()));
        let node = &mut nodes[top];
        node.layer = top;
        node.presence = Presence {
            open: true,
            shown: true,
            on_screen: true,
            live: true,
            enabled: true,
            settled: true,
        };
        let mut tree = Self {
            nodes,
            top,
            names: FxHashMap::default(),
            overlays: Vec::new(),
            hotkeys: Vec::new(),
            kept_in_sight: Vec::new(),
            is_preview: false,
            assets,
            size,
            time: Duration::ZERO,
            dirty: Dirty::default(),
            input: InputState::default(),
            motions: Motions::default(),
            timers: BinaryHeap::new(),
            actions: Vec::new(),
            sounds: Vec::new(),
            problems: Vec::new(),
        };
        tree.repaint(top);
        tree
    }

    /// Runs a widget with the tree to itself. Gives `None` if it is gone or already running.
    pub(crate) fn with_widget<R>(
        &mut self,
        handle: Handle,
        run: impl FnOnce(&mut dyn widget::Erased, &mut Self) -> R,
    ) -> Option<R> {
        let mut widget = self.nodes.get_mut(handle)?.widget.take()?;
        let result = run(&mut *widget, self);
        if let Some(node) = self.nodes.get_mut(handle) {
            node.widget = Some(widget);
        }
        Some(result)
    }

    /// Runs `run` with a widget and its context, as if it were one of the widget's own methods.
    /// Gives `None` if the widget is gone.
    pub fn with_context<W: Widget, R>(
        &mut self,
        handle: Handle<W>,
        run: impl FnOnce(&mut W, &mut Context<'_, W>) -> R,
    ) -> Option<R> {
        self.with_widget(handle.any(), |widget, tree| {
            Some(run((widget as &mut dyn Any).downcast_mut()?, &mut Context::new(tree, handle)))
        })?
    }

    /// Sends an event to one widget, and says whether it took it.
    pub(crate) fn send(&mut self, handle: Handle, event: &Event) -> bool {
        self.with_widget(handle, |widget, tree| widget.event(event, tree, handle)).unwrap_or(false)
    }

    /// Sends [`Event::Wake`] and repaints after `delay`, or sooner if that was asked for already.
    pub(crate) fn wake_after(&mut self, handle: Handle, delay: Duration) {
        let (Some(time), Some(node)) = (self.time.checked_add(delay), self.nodes.get_mut(handle))
        else {
            return;
        };
        if node.rare().wake_at.is_none_or(|earlier| time < earlier) {
            node.rare().wake_at = Some(time);
            self.timers.push(Reverse((time, handle.index, handle.generation)));
        }
    }

    #[cold]
    pub(crate) fn report(
        &mut self,
        severity: Severity,
        handle: Handle,
        attribute: &'static str,
        message: String,
    ) {
        self.problems.push(Problem { severity, handle, attribute, message });
    }
}
