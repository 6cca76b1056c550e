//! What the pointer does while the inspector is open: picking, dragging and resizing.

use crate::Ui;
use crate::geometry::Point;
use crate::input::{InputEvent, PointerButton};
use crate::tree::{Anchor, Handle};
use crate::ui::inspector::editor::Editor;
use crate::ui::inspector::picking;
use crate::ui::inspector::session::{Drag, Session};
use crate::ui::inspector::shaping::{self, Shaping};

/// How far the pointer may slip in a click.
const SLIP: i32 = 2;

impl Session {
    /// Says whether the event is used up. `own` are the inspector's screens.
    pub fn point(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        own: [Handle; 2],
        event: InputEvent,
    ) -> bool {
        ui.settle();
        match event {
            InputEvent::PointerMove(point) => {
                self.pointer = point;
                self.is_in_use &= self.panel.covers(ui, point);
                let hovers = self.drag.is_none() && self.picks_at(ui, point);
                self.hovered = hovers
                    .then(|| picking::widget_at(ui, own, point))
                    .flatten()
                    .unwrap_or_default();
                false
            }
            InputEvent::PointerDown(PointerButton::Left, point) => {
                // A release outside the window can be lost.
                self.let_go(ui, editor);
                (self.pointer, self.is_in_use) = (point, self.panel.covers(ui, point));
                self.drag = self.grab(ui, own);
                self.drag.is_some()
            }
            InputEvent::PointerUp(PointerButton::Left, point) => {
                self.pointer = point;
                self.let_go(ui, editor);
                false
            }
            InputEvent::FocusLost => {
                self.let_go(ui, editor);
                false
            }
            _ => false,
        }
    }

    fn picks_at(&self, ui: &Ui, point: Point) -> bool {
        ui[self.panel.picking].is_checked() && !self.panel.covers(ui, point)
    }

    fn grab(&mut self, ui: &mut Ui, own: [Handle; 2]) -> Option<Drag> {
        let from = self.pointer;
        if ui.widget_at(from) == Some(self.panel.bar) {
            return Some(Drag::Panel(from - ui.rect(self.panel.popup).origin()));
        }
        if !self.picks_at(ui, from) {
            return None;
        }
        ui.clear_focus();
        // A value that was typed and not entered goes back to what is written.
        self.revision = None;
        let clicked = picking::widget_at(ui, own, from)?;
        let grips =
            shaping::grips(ui, self.picked).into_iter().filter(|_| ui.is_visible(self.picked));
        let shaping = match grips.rev().find(|(grip, _)| grip.contains(from)) {
            Some((_, rate)) => Shaping::resizing(ui, self.picked, rate),
            None => {
                // A picked panel is dragged by whatever is in it, unless it is the whole screen.
                let keeps = ui.nodes.ancestry(clicked).any(|above| above == self.picked)
                    && ui.parent(self.picked).is_some()
                    && ui.style(self.picked).anchor != Anchor::Fill;
                self.pick(if keeps { self.picked } else { clicked });
                Shaping::moving(ui, self.picked)
            }
        };
        self.hovered = Handle::default();
        Some(Drag::Widget { shaping, from, written: None, clicked })
    }

    /// Catches a drag up with the pointer. That reloads, so it is done once a frame.
    pub fn follow_pointer(&mut self, ui: &mut Ui, editor: &mut Editor) {
        match &mut self.drag {
            Some(Drag::Panel(held)) => self.panel.position = self.pointer - *held,
            Some(Drag::Widget { shaping, from, written, .. }) => {
                // A stage may be zoomed.
                let parent = ui.parent(self.picked).unwrap_or_default();
                let by = ui.to_local(parent, self.pointer) - ui.to_local(parent, *from);
                if written.map_or(by.x.abs().max(by.y.abs()) > SLIP, |written| written != by) {
                    *written = Some(by);
                    let outcome = shaping.apply(ui, editor, by);
                    self.tell(outcome);
                }
            }
            None => {}
        }
    }

    pub fn let_go(&mut self, ui: &mut Ui, editor: &mut Editor) {
        self.follow_pointer(ui, editor);
        if let Some(Drag::Widget { written: None, clicked, .. }) = self.drag.take() {
            self.pick(clicked);
        }
        editor.finish();
    }
}
