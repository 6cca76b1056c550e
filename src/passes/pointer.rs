//! Turns the pointer's moves and presses into hovers, drags and clicks.

use std::time::Duration;

use crate::geometry::Point;
use crate::input::{InputEvent, PointerButton};
use crate::tree::{Capture, Dismiss, Event, Handle, Press, Tree, When};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);

/// Whether the pointer has gone too far for a double click, and far enough for a drag.
fn is_far(from: Point, to: Point) -> bool {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) > 4
}

impl Tree {
    pub(super) fn move_pointer(&mut self, point: Point) {
        let has_moved = self.input.pointer.replace(point) != Some(point);
        self.dirty.hover |= has_moved;
        self.settle();
        if !has_moved {
            return;
        }
        self.input.by_keyboard = false;
        if let (Some(Capture { button: PointerButton::Left, .. }), Some((pressed, at, _))) =
            (self.input.capture, self.input.last_press)
            && is_far(at, point)
            && self.pick_up(pressed.handle, false)
        {
            self.input.last_press = None;
            self.end_capture();
        }
        match (self.input.capture, self.input.hit) {
            (Some(Capture { is_taken: false, .. }), _) => {}
            (Some(Capture { handle, .. }), _) => {
                self.send(handle, &Event::Drag(self.to_local(handle, point)));
            }
            (None, Some(hit)) => drop(
                self.bubble(hit, |tree, handle| Event::Hover(Some(tree.to_local(handle, point)))),
            ),
            (None, None) if self.has_pointer() => {}
            (None, None) => self.input.unhandled.push(InputEvent::PointerMove(point)),
        }
    }

    /// Finds what is under the pointer, and tells the widgets that it reached or left.
    pub(super) fn refresh_hover(&mut self) {
        // Hiding, disabling or covering a widget cancels its press.
        if let Some(Capture { handle, .. }) = self.input.capture
            && !(self.nodes.get(handle).is_some_and(|node| node.is_active())
                && self.is_reachable(handle))
        {
            self.end_capture();
        }
        let is_games = !self.input.game_buttons.is_empty();
        self.input.hit =
            self.input.pointer.filter(|_| !is_games).and_then(|point| self.widget_at(point));
        let captured = self.input.capture.map(|capture| capture.handle);
        let is_over_captured = self.is_over(captured);
        if let Some(captured) = captured {
            self.set_when(captured, When::Pressed, is_over_captured);
        }

        let mut hovered = std::mem::take(&mut self.input.hovered);
        let before = hovered.len();
        let lit = self.input.hit.filter(|_| captured.is_none() || is_over_captured);
        let is_lit = |handle: &Handle| {
            self.nodes[*handle].is_active() && self.nodes[*handle].takes_pointer()
        };
        hovered.extend(lit.into_iter().flat_map(|hit| self.bubbling(hit)).filter(is_lit));
        let (old, new) = hovered.split_at(before);
        for left in old.iter().filter(|handle| !new.contains(handle)) {
            self.set_when(*left, When::Hover, false);
            self.send(*left, &Event::Hover(None));
        }
        for reached in new {
            self.set_when(*reached, When::Hover, true);
        }
        hovered.drain(..before);
        self.input.hovered = hovered;
        // `hover-cursor` and `pressed-cursor` have to apply first.
        self.restyle();
        self.refresh_cursor();
    }

    /// The cursor, and whatever is carried, are painted above everything.
    fn refresh_cursor(&mut self) {
        let screens = self.nodes[self.top].children.iter().rev().copied();
        let around =
            self.held().or(self.input.hit).into_iter().flat_map(|hit| self.nodes.ancestry(hit));
        let picture =
            around.chain(screens).find_map(|handle| self.nodes[handle].style.cursor.clone());
        let cursor = picture.zip(self.input.pointer);
        if self.input.cursor != cursor || self.input.carried.is_some() {
            self.input.cursor = cursor;
            self.repaint(self.top);
        }
    }

    /// Opens the menu that a widget, or one around it, names. Says whether there is one.
    pub(super) fn open_menu(&mut self, from: Handle) -> bool {
        let owner = self.bubbling(from).find(|above| !self.nodes[*above].style.menu.is_empty());
        let Some(owner) =
            owner.filter(|owner| self.nodes[*owner].is_active() && !self.nodes[*owner].is_empty)
        else {
            return false;
        };
        let menu = self.follow_path(owner, &self.nodes[owner].style.menu.clone(), "menu");
        menu.map(|menu| self.edit(menu).open()).is_some()
    }

    fn is_over(&self, handle: Option<Handle>) -> bool {
        self.input.hit.is_some_and(|hit| self.bubbling(hit).any(|above| Some(above) == handle))
    }

    pub(super) fn pointer_down(&mut self, button: PointerButton, point: Point) {
        self.input.by_keyboard = false;
        // A release outside the window can be lost.
        self.let_go(None);
        self.release_button(button);
        self.move_pointer(point);
        self.settle();
        if self.input.capture.is_some() || self.dismiss_by_press() {
            return;
        }
        let is_modal = self.top_modal().is_some();
        let Some(hit) = self.input.hit else {
            if !is_modal {
                self.clear_focus();
                self.input.game_buttons.push(button);
                self.input.unhandled.push(InputEvent::PointerDown(button, point));
            }
            return;
        };

        let focusable = self.bubbling(hit).find(|handle| self.can_take_focus(*handle));
        // A popup that is still closing has given the focus back already.
        if focusable.is_some() || !is_modal && self.nodes[hit].presence.live {
            self.move_focus(focusable, false);
            self.settle_states();
        }
        let window = self.bubbling(hit).find(|handle| self.nodes[*handle].tag.traits.raises);
        if let Some(window) = window {
            self.raise(window);
        }
        let count = match self.input.last_press {
            Some((last, at, time))
                if (last.handle, last.button) == (hit, button)
                    && self.time - time <= DOUBLE_CLICK_TIME
                    && !is_far(at, point) =>
            {
                last.count + 1
            }
            _ => 1,
        };
        let press = Capture { handle: hit, button, count, is_taken: false };
        self.input.last_press = Some((press, point, self.time));
        let taker = self.bubble(hit, |tree, handle| {
            Event::Press(Press { at: tree.to_local(handle, point), button, count })
        });
        self.input.capture =
            Some(taker.map_or(press, |handle| Capture { handle, is_taken: true, ..press }));
        self.dirty.hover = true;
    }

    /// Closes the top popup if a press outside it does that. The press goes no further.
    fn dismiss_by_press(&mut self) -> bool {
        let top = self
            .top_dismissable()
            .filter(|top| self.nodes[*top].overlay().dismiss == Dismiss::Outside);
        let Some(top) = top.filter(|top| !self.is_over(Some(*top))) else { return false };
        self.edit(top).close();
        true
    }

    pub(super) fn pointer_up(&mut self, button: PointerButton, point: Point) {
        self.move_pointer(point);
        self.settle();
        if button == PointerButton::Left
            && self.input.carried.as_ref().is_some_and(|carried| !carried.by_keyboard)
        {
            // Beneath a modal popup there is no world to drop on.
            let hit = self.input.hit;
            let lands = hit.map_or(self.top_modal().is_none(), |hit| self.nodes[hit].is_active());
            self.let_go(lands.then_some((hit, point)));
        }
        let capture = self.input.capture.filter(|capture| capture.button == button);
        let clicked = capture.filter(|capture| self.is_over(Some(capture.handle)));
        self.release_button(button);
        if let Some(Capture { handle, count, .. }) = clicked {
            self.send(
                handle,
                &Event::Click(Press { at: self.to_local(handle, point), button, count }),
            );
            match button {
                PointerButton::Left => self.activate(handle),
                PointerButton::Right => self.open_menu(self.input.hit.unwrap_or(handle)),
                PointerButton::Middle => false,
            };
        }
    }

    /// Ends a button's press, whoever has it, with no click.
    fn release_button(&mut self, button: PointerButton) {
        if self.input.capture.is_some_and(|capture| capture.button == button) {
            self.end_capture();
        }
        if self.input.game_buttons.contains(&button) {
            self.input.game_buttons.retain(|held| *held != button);
            self.input
                .unhandled
                .push(InputEvent::PointerUp(button, self.input.pointer.unwrap_or_default()));
            self.dirty.hover = true;
        }
    }

    pub(super) fn release_pointer(&mut self) {
        for button in [PointerButton::Left, PointerButton::Right, PointerButton::Middle] {
            self.release_button(button);
        }
    }

    fn end_capture(&mut self) {
        if let Some(Capture { handle, .. }) = self.input.capture.take() {
            self.set_when(handle, When::Pressed, false);
            self.send(handle, &Event::Release);
            self.dirty.hover = true;
        }
    }

    pub(super) fn wheel(&mut self, notches: f32) {
        self.settle();
        match self.input.hit {
            _ if !notches.is_finite() => {}
            Some(hit) => drop(self.bubble(hit, |_, _| Event::Wheel(notches))),
            None if self.has_pointer() => {}
            None => self.input.unhandled.push(InputEvent::Wheel(notches)),
        }
    }
}
