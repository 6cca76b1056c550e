//! Shows a widget's tooltip once the pointer has rested on it.

use std::time::Duration;

use crate::geometry::{Point, Rect};
use crate::input::InputEvent;
use crate::text::Text;
use crate::tree::Handle;
use crate::ui::Ui;
use crate::widgets::Label;

const DELAY: Duration = Duration::from_millis(500);
/// From the pointer to the tooltip's corner, past a cursor's picture.
const OFFSET: Point = Point::new(10, 16);

#[derive(Default)]
pub(super) struct Tooltip {
    /// The widget under the pointer that has a tooltip, and since when.
    owner: Option<(Handle, Duration)>,
    /// A press or a key puts the tooltip away until the pointer moves to another widget.
    is_put_away: bool,
    popup: Option<Handle>,
}

impl Tooltip {
    pub fn notice(&mut self, event: InputEvent) {
        self.is_put_away |= matches!(
            event,
            InputEvent::PointerDown(..) | InputEvent::Wheel(_) | InputEvent::FocusLost
        );
    }
}

impl Ui {
    pub(super) fn show_tooltip(&mut self) {
        let has_one = |handle: &Handle| !self.nodes[*handle].style.tooltip.is_empty();
        let owner = self.input.hit.and_then(|hit| self.bubbling(hit).find(has_one));
        if owner != self.tooltip.owner.map(|(owner, _)| owner) {
            self.tooltip.is_put_away = self.input.capture.is_some();
            self.tooltip.owner = owner.map(|owner| (owner, self.time()));
            self.hide_tooltip();
        }
        let Some((owner, since)) = self.tooltip.owner else { return };
        if self.tooltip.is_put_away || self.time() - since < DELAY {
            return self.hide_tooltip();
        }
        if self.tooltip.popup.is_none() {
            self.tooltip.popup =
                self.summon_with_message("Tooltip", Some(owner), Text::default()).ok();
        }
        let Some(popup) = self.tooltip.popup else { return };
        let label = self
            .find_from::<Label, _>(popup, "Message")
            .or_else(|_| self.find_from(popup, "**/Message"));
        let text = self.style(owner).tooltip.clone();
        self.edit(label.unwrap_or_default()).set_text(text);
        self.place_by_pointer(popup);
    }

    /// Puts a summoned popup beside the pointer, wholly on the screen.
    fn place_by_pointer(&mut self, popup: Handle) {
        self.settle();
        let (Some(pointer), Some(stage)) = (self.pointer(), self.parent(popup)) else { return };
        let corner = Point::new(self.size.width, self.size.height);
        let [start, end, pointer] =
            [Point::ZERO, corner, pointer].map(|point| self.to_local(stage, point));
        let mut rect = Rect::at(pointer + OFFSET, self.nodes[popup].size());
        if rect.bottom() > end.y {
            rect.y = pointer.y - rect.height - 2;
        }
        self.edit(popup)
            .set_position(rect.kept_in(Rect::between(start.x, start.y, end.x, end.y)).origin());
    }

    fn hide_tooltip(&mut self) {
        if let Some(root) = self.tooltip.popup.take().and_then(|popup| self.screen_of(popup)) {
            self.remove(root);
        }
    }
}
