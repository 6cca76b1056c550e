//! Finds the widget under a point.

use crate::geometry::{Point, Rect};
use crate::tree::{Event, Handle, Hit, Node, Tree, View};

impl Node {
    /// Whether the pointer is kept from the game wherever it is on this widget.
    pub(super) fn takes_pointer(&self) -> bool {
        let style = &self.style;
        match style.hit {
            Hit::None | Hit::Ghost => false,
            Hit::Box | Hit::Alpha => true,
            Hit::Auto => {
                self.tag.traits.takes_pointer
                    || self.wants_pointer
                    || style.has_look()
                    || self.geometry.picture.is_some()
                    || !style.tooltip.is_empty()
                    || style.hover_animation.is_some()
                    || self.cascade.reacts_to_the_pointer()
            }
        }
    }

    fn is_hit_at(&self, point: Point, view: &View<'_>) -> bool {
        let (style, own) = (&self.style, Rect::from(self.size()));
        if !own.contains(point) || !self.takes_pointer() {
            return false;
        }
        style.hit != Hit::Alpha
            || style.shape(own).contains(point)
                && (style.fill.alpha() > 0
                    || style.skin.as_ref().is_some_and(|skin| style.shows_at(skin, own, point))
                    || self.widget.as_ref().is_some_and(|widget| widget.shows_at(point, view)))
    }
}

impl Tree {
    /// The widget that would take the pointer at a point of the screen. None does beneath a modal.
    pub fn widget_at(&self, point: Point) -> Option<Handle> {
        let modal = self.top_modal();
        let floating = self.overlays[modal.unwrap_or(0)..].iter().rev().find_map(|floating| {
            let node = Some(&self.nodes[floating.handle]).filter(|node| node.presence.on_screen)?;
            let parent = node.parent?;
            let in_parent =
                self.to_screen(parent).source_of(point)? + self.nodes[parent].geometry.scroll;
            self.hit(floating.handle, in_parent)
        });
        let mut screens = self.nodes[self.top].children.iter().rev().filter(|_| modal.is_none());
        floating.or_else(|| screens.find_map(|screen| self.hit(*screen, point)))
    }

    /// `point` is in the coordinates that the widget is placed in.
    fn hit(&self, handle: Handle, point: Point) -> Option<Handle> {
        let node = &self.nodes[handle];
        let point = point - node.offset();
        let point = node.warp().map_or(Some(point), |warp| warp.source_of(point))?;
        if !node.geometry.bounds.contains(point)
            || !node.presence.shown
            || node.style.hit == Hit::Ghost
        {
            return None;
        }
        if node.clip().is_none_or(|clip| clip.contains(point)) {
            let children =
                node.children.iter().rev().filter(|child| !self.nodes[**child].tag.traits.floats);
            if let Some(child) = children
                .into_iter()
                .find_map(|child| self.hit(*child, point + node.geometry.scroll))
            {
                return Some(child);
            }
        }
        node.is_hit_at(point, &View::new(self, handle)).then_some(handle)
    }

    /// A widget and those that its events bubble to. They stop at a floating one.
    pub(crate) fn bubbling(&self, from: Handle) -> impl Iterator<Item = Handle> {
        let first = self.contains(from).then_some(from);
        std::iter::successors(first, |handle| {
            self.parent(*handle).filter(|_| !self.nodes[*handle].tag.traits.floats)
        })
    }

    /// Offers an event to a widget and then to each above it. Gives the one that took it.
    pub(super) fn bubble(
        &mut self,
        from: Handle,
        event: impl Fn(&Self, Handle) -> Event,
    ) -> Option<Handle> {
        let mut next = self.contains(from).then_some(from);
        while let Some(handle) = next {
            if self.nodes[handle].is_active() && self.send(handle, &event(self, handle)) {
                return Some(handle);
            }
            next = self.bubbling(handle).nth(1);
        }
        None
    }
}
