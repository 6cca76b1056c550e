//! What the inspector keeps while it is open.

use std::time::Duration;

use crate::geometry::Point;
use crate::tree::Handle;
use crate::ui::inspector::editor::Outcome;
use crate::ui::inspector::options::Choice;
use crate::ui::inspector::panel::{AttributeRow, Panel};
use crate::ui::inspector::shaping::Shaping;
use crate::widgets::Button;

/// In the order of their tabs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Widget,
    Tree,
    View,
}

impl Page {
    pub const ALL: [Self; 3] = [Self::Widget, Self::Tree, Self::View];
}

/// What the pointer does while its button is down.
pub(super) enum Drag {
    /// Carries the panel by this point of it.
    Panel(Point),
    Widget {
        shaping: Shaping,
        from: Point,
        /// How far it had gone when it was last written; `None` while it may yet be a click.
        written: Option<Point>,
        /// What such a click picks.
        clicked: Handle,
    },
}

/// Counts frames over half a second, so that the figure can be read.
#[derive(Default)]
pub(super) struct Meter {
    pub since: Duration,
    pub last_frame: Duration,
    pub frames: u32,
    pub draw_calls: usize,
}

pub(super) struct Session {
    pub panel: Panel,
    pub page: Page,
    pub picked: Handle,
    pub hovered: Handle,
    pub pointer: Point,
    pub drag: Option<Drag>,
    /// The panel does not run from under a pointer that is working in it.
    pub is_in_use: bool,
    pub status: Outcome,
    /// The revision of the files that the pages show; `None` once they are out of date.
    pub revision: Option<u32>,
    pub rows: Vec<AttributeRow>,
    /// The items of the Tree page.
    pub listed: Vec<Handle>,
    pub themes: Vec<Choice>,
    pub choices: Vec<(Choice, Handle<Button>)>,
    pub meter: Meter,
}

impl Session {
    pub fn new(panel: Panel, now: Duration) -> Self {
        Self {
            panel,
            page: Page::Widget,
            picked: Handle::default(),
            hovered: Handle::default(),
            pointer: Point::ZERO,
            drag: None,
            is_in_use: false,
            status: Ok("Click a widget to pick it. F12 closes.".into()),
            revision: None,
            rows: Vec::new(),
            listed: Vec::new(),
            themes: Vec::new(),
            choices: Vec::new(),
            meter: Meter { since: now, last_frame: now, ..Meter::default() },
        }
    }

    pub fn pick(&mut self, widget: Handle) {
        if std::mem::replace(&mut self.picked, widget) != widget {
            self.tell(
                Ok("Drag it or nudge it with the arrows. Shift: by 10. Ctrl: resize.".into()),
            );
        }
    }

    pub fn tell(&mut self, outcome: Outcome) {
        (self.status, self.revision) = (outcome, None);
    }
}
