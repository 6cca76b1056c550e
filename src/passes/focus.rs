//! Moves the focus, and keeps it on a widget that can have it.

use crate::geometry::{Point, Rect};
use crate::tree::{Event, Floating, Handle, Tree, When};

/// How much further away a widget counts as, for the arrows, when it is not in line.
const OUT_OF_LINE: i64 = 64;

impl Tree {
    pub(super) fn can_take_focus(&self, handle: Handle) -> bool {
        self.nodes.get(handle).is_some_and(|node| {
            (node.tag.traits.takes_focus || node.wants_focus) && node.is_active()
        })
    }

    /// The widgets that the focus can move to, in order.
    fn focus_order(&self) -> Vec<Handle> {
        let root = self.top_modal().map_or(self.top, |modal| self.overlays[modal].handle);
        self.nodes
            .subtree(root)
            .filter(|handle| self.can_take_focus(*handle) && self.is_reachable(*handle))
            .collect()
    }

    pub(super) fn tab(&mut self, backwards: bool) -> bool {
        let mut order = self.focus_order();
        if backwards {
            order.reverse();
        }
        let current = order.iter().position(|handle| Some(*handle) == self.input.focus);
        let next = current.and_then(|current| order.get(current + 1)).or(order.first());
        next.map(|next| self.focus(*next)).is_some()
    }

    /// Moves the focus to the nearest widget in a direction, preferring those in line.
    pub(super) fn step_focus(&mut self, from: Handle, direction: Point) -> bool {
        self.settle();
        let start = self.rect(from);
        let cost = |handle: &Handle| {
            let rect = self.rect(*handle);
            let gap_x = i64::from((rect.x - start.right()).max(start.x - rect.right()));
            let gap_y = i64::from((rect.y - start.bottom()).max(start.y - rect.bottom()));
            let (ahead, aside) = if direction.x != 0 { (gap_x, gap_y) } else { (gap_y, gap_x) };
            let offset = rect.center() - start.center();
            let is_ahead = ahead >= 0
                && (offset.x.signum() * direction.x + offset.y.signum() * direction.y) > 0;
            is_ahead.then_some((
                ahead + if aside < 0 { 0 } else { OUT_OF_LINE + 4 * aside },
                offset.x.abs().saturating_add(offset.y.abs()),
            ))
        };
        let nearest =
            self.focus_order().into_iter().filter_map(|handle| Some((cost(&handle)?, handle)));
        if let Some((_, next)) = nearest.min_by_key(|(cost, _)| *cost) {
            self.focus(next);
        }
        true
    }

    /// Keeps the focus on a widget that can have it, and tells those that gained and lost it.
    pub(super) fn settle_focus(&mut self) {
        self.dirty.focus = false;
        let mut has_opened = false;
        while let Some(opened) = self.dirty.opened.pop() {
            has_opened |=
                self.top_modal().is_some_and(|modal| self.overlays[modal].handle == opened);
        }
        if let (Some(focus), Some(modal)) = (self.input.focus, self.top_modal())
            && !self.is_reachable(focus)
        {
            // It gets the focus when the lowest modal widget over it closes.
            let is_modal = |floating: &&mut Floating| self.nodes[floating.handle].overlay().modal;
            let own = self
                .overlays
                .iter()
                .rposition(|o| self.nodes.ancestry(focus).any(|a| a == o.handle));
            let mut above = self.overlays[..=modal].iter_mut().skip(own.map_or(0, |own| own + 1));
            if let Some(floating) = above.find(is_modal) {
                floating.return_focus = Some((focus, self.input.focus_shows));
            }
            self.input.focus = self.input.told_focus.filter(|told| self.is_reachable(*told));
        }
        self.input.focus = self.input.focus.filter(|focus| self.can_take_focus(*focus));
        if has_opened && self.input.focus.is_none() {
            (self.input.focus, self.input.focus_shows) =
                (self.focus_order().first().copied(), true);
        }

        let (old, new) = (self.input.told_focus, self.input.focus);
        self.input.told_focus = new;
        if let Some(old) = old.filter(|old| Some(*old) != new) {
            self.set_when(old, When::Focused, false);
            self.send(old, &Event::Focus(false));
        }
        if let Some(focus) = new {
            self.set_when(focus, When::Focused, self.input.focus_shows || self.is_typing());
            if old != new {
                self.dirty.reveal = self.input.focus_shows;
                self.dirty.hover = true;
                self.send(focus, &Event::Focus(true));
            }
        }
    }

    /// Scrolls the views around the focus so that it is in sight.
    pub(super) fn reveal_focus(&mut self) {
        let Some(focus) = self.input.focus.filter(|_| std::mem::take(&mut self.dirty.reveal))
        else {
            self.dirty.reveal = false;
            return;
        };
        let views: Vec<_> = self
            .bubbling(focus)
            .skip(1)
            .filter(|above| self.nodes[*above].tag.traits.scrolls)
            .collect();
        for view in views {
            let rect = self.rect(focus);
            self.send(
                view,
                &Event::Reveal(Rect::at(
                    self.to_local(view, rect.origin()),
                    self.nodes[focus].size(),
                )),
            );
        }
    }
}
