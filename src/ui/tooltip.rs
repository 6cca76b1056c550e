//! Shows a tooltip once the pointer, or the keyboard's focus, has rested on a widget.

use std::any::Any;
use std::time::Duration;

use crate::geometry::{Point, Rect};
use crate::input::InputEvent;
use crate::text::Text;
use crate::tree::{Handle, Tree};
use crate::ui::Ui;
use crate::ui::bind::Component;
use crate::widgets::{Label, List};

const DELAY: Duration = Duration::from_millis(500);
/// From the pointer to the tooltip's corner, past a cursor's picture.
const OFFSET: Point = Point::new(10, 16);

#[derive(Default)]
pub(super) struct Tooltip {
    /// The widget that the player's attention rests on, and since when.
    resting: Option<(Handle, Duration)>,
    /// A press puts the tooltip away until the pointer moves to another widget.
    is_put_away: bool,
    showing: Option<Showing>,
    /// Whether the game asked for its own tooltip in this frame.
    is_wanted: bool,
}

struct Showing {
    popup: Handle,
    label: Handle<Label>,
    /// The game's struct, for a tooltip that is a component.
    bound: Option<Box<dyn Any>>,
}

/// The widgets that [`Ui::tooltip`] is about: a slice of handles, or a list.
pub trait Targets {
    /// The number of the one that `widget` is, or is inside of.
    fn index_of(&self, widget: Handle, tree: &Tree) -> Option<usize>;
}

impl<W> Targets for &[Handle<W>] {
    fn index_of(&self, widget: Handle, tree: &Tree) -> Option<usize> {
        tree.nodes
            .ancestry(widget)
            .find_map(|above| self.iter().position(|target| *target == above))
    }
}

impl<W> Targets for &Vec<Handle<W>> {
    fn index_of(&self, widget: Handle, tree: &Tree) -> Option<usize> {
        self.as_slice().index_of(widget, tree)
    }
}

impl<R: 'static> Targets for Handle<List<R>> {
    fn index_of(&self, widget: Handle, tree: &Tree) -> Option<usize> {
        tree.get(*self)?.item_of(widget, self.any(), tree)
    }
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
    /// Once the player has rested on one of `targets`, gives its number and a tooltip made of the
    /// component of `C`, to fill in. Call it in every frame. An empty slot has none.
    pub fn tooltip<C: Component + Clone + 'static>(
        &mut self,
        targets: impl Targets,
    ) -> Option<(usize, C)> {
        let widget = self.rested_on()?;
        let index = targets
            .index_of(widget, self)
            .filter(|_| !self.nodes.ancestry(widget).any(|a| self.nodes[a].is_empty))?;
        if self
            .tooltip
            .showing
            .as_ref()
            .is_none_or(|showing| !showing.bound.as_ref().is_some_and(|bound| bound.is::<C>()))
        {
            let (popup, label) = self.open_tooltip(widget)?;
            self.edit(label).set_visible(false);
            let bound = self.add::<C>(popup).ok()?;
            self.tooltip.showing.as_mut()?.bound = Some(Box::new(bound));
        }
        self.tooltip.is_wanted = true;
        Some((index, self.tooltip.showing.as_ref()?.bound.as_ref()?.downcast_ref::<C>()?.clone()))
    }

    /// The widget that has had the player's attention for long enough.
    fn rested_on(&mut self) -> Option<Handle> {
        let widget =
            self.attention().0.filter(|_| self.dragged().is_none() && !self.is_typing_by_keys());
        if widget != self.tooltip.resting.map(|(widget, _)| widget) {
            self.tooltip.is_put_away = self.held().is_some();
            self.tooltip.resting = widget.map(|widget| (widget, self.time()));
            self.close_tooltip();
        }
        let (widget, since) = self.tooltip.resting?;
        (!self.tooltip.is_put_away && self.time() - since >= DELAY).then_some(widget)
    }

    fn is_typing_by_keys(&self) -> bool {
        self.input.by_keyboard && self.is_typing()
    }

    pub(super) fn show_tooltip(&mut self) {
        let widget = self.rested_on();
        if !std::mem::take(&mut self.tooltip.is_wanted) {
            let has_one = |handle: &Handle| !self.nodes[*handle].style.tooltip.is_empty();
            let Some(owner) = widget.and_then(|widget| self.bubbling(widget).find(has_one)) else {
                return self.close_tooltip();
            };
            if self.tooltip.showing.as_ref().is_none_or(|showing| showing.bound.is_some()) {
                self.open_tooltip(owner);
            }
            let (label, text) = (
                self.tooltip.showing.as_ref().map(|showing| showing.label),
                self.style(owner).tooltip.clone(),
            );
            self.edit(label.unwrap_or_default()).set_text(text);
        }
        if let Some(Showing { popup, .. }) = self.tooltip.showing {
            self.place_tooltip(popup);
        }
    }

    #[cold]
    fn open_tooltip(&mut self, near: Handle) -> Option<(Handle, Handle<Label>)> {
        self.close_tooltip();
        let popup = self.summon_with_message("Tooltip", Some(near), Text::default()).ok()?;
        let label = self.find_from(popup, "**/Message").ok()?;
        self.tooltip.showing = Some(Showing { popup, label, bound: None });
        Some((popup, label))
    }

    /// Puts it beside the pointer, wholly on the screen.
    #[cold]
    fn place_tooltip(&mut self, popup: Handle) {
        self.settle();
        let Some(stage) = self.parent(popup) else { return };
        let corner = Point::new(self.size.width, self.size.height);
        let [start, end, pointer] =
            [Point::ZERO, corner, self.attention().1].map(|point| self.to_local(stage, point));
        let mut rect = Rect::at(pointer + OFFSET, self.nodes[popup].size());
        if rect.bottom() > end.y {
            rect.y = pointer.y - rect.height - 2;
        }
        self.edit(popup)
            .set_position(rect.kept_in(Rect::between(start.x, start.y, end.x, end.y)).origin());
    }

    fn close_tooltip(&mut self) {
        if let Some(root) =
            self.tooltip.showing.take().and_then(|showing| self.screen_of(showing.popup))
        {
            self.remove(root);
        }
    }
}
