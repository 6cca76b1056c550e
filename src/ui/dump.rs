//! The tree and its events as data, for tests and for `tree` steps.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::input::InputEvent;
use crate::tree::Description;
use crate::ui::Ui;

/// Every named widget, and what happened since the last dump. It serialises as the JSON that a
/// script's `tree` step writes.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Dump {
    /// By path.
    pub widgets: BTreeMap<String, DumpedWidget>,
    /// In order.
    pub events: Vec<DumpedEvent>,
}

/// One widget of a [`Dump`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DumpedWidget {
    /// Its tag.
    pub kind: &'static str,
    /// x, y, width and height on the screen.
    pub rect: [i32; 4],
    /// Whether it and all its ancestors show.
    pub visible: bool,
    /// Whether it and all its ancestors are enabled.
    pub enabled: bool,
    /// Whether it has the keyboard.
    pub focused: bool,
    /// Whether the pointer is over it.
    pub hovered: bool,
    /// What is particular to its kind. A password is masked.
    #[serde(flatten)]
    pub own: Description,
}

/// One event of a [`Dump`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DumpedEvent {
    /// The widget, or `None` for input that the UI left to the game.
    pub path: Option<String>,
    /// What happened.
    pub event: &'static str,
    /// Its text, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

#[derive(Default)]
pub(super) struct Log {
    events: Vec<DumpedEvent>,
    /// How many of this frame's actions, and of its unhandled input events, have been logged.
    seen: (usize, usize),
}

impl Log {
    pub fn start_frame(&mut self) {
        self.seen = (0, 0);
    }
}

impl Ui {
    /// Keeps events for [`Ui::dump`] from now on. Scripts and the harness turn this on.
    pub(crate) fn record_events(&mut self) {
        self.log.get_or_insert_default();
    }

    /// The tree as it is now, and the events recorded since the last dump.
    pub fn dump(&mut self) -> Dump {
        self.settle();
        self.log_events();
        let named =
            self.nodes.subtree(self.top).filter(|handle| self.nodes[*handle].name.is_some());
        let widgets = named.map(|handle| {
            let (node, rect) = (&self.nodes[handle], self.rect(handle));
            let widget = DumpedWidget {
                kind: node.tag.name,
                rect: [rect.x, rect.y, rect.width, rect.height],
                visible: node.presence.on_screen,
                enabled: node.presence.enabled,
                focused: self.focused() == Some(handle),
                hovered: self.is_hovered(handle),
                own: node.widget.as_ref().map(|widget| widget.describe()).unwrap_or_default(),
            };
            (self.path(handle), widget)
        });
        let widgets = widgets.collect();
        Dump { widgets, events: self.log.iter_mut().flat_map(|log| log.events.drain(..)).collect() }
    }

    pub(super) fn log_events(&mut self) {
        let (Some(log), tree) = (&mut self.log, &self.tree) else { return };
        for (handle, action) in &tree.actions[log.seen.0..] {
            let Some(node) = tree.nodes.get(*handle).filter(|node| node.name.is_some()) else {
                continue;
            };
            if let Some((event, text)) =
                node.widget.as_ref().and_then(|widget| widget.describe_action(&**action))
            {
                log.events.push(DumpedEvent { path: Some(tree.path(*handle)), event, text });
            }
        }
        for input in &tree.input.unhandled[log.seen.1..] {
            let event = match input {
                InputEvent::PointerDown(..) => "pointer-down",
                InputEvent::KeyDown(_) => "key-down",
                InputEvent::Wheel(_) => "wheel",
                _ => continue,
            };
            log.events.push(DumpedEvent { path: None, event, text: None });
        }
        log.seen = (tree.actions.len(), tree.input.unhandled.len());
    }
}
