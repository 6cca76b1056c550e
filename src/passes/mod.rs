//! The work of a frame, in order. Each pass empties a list of what is dirty.

mod cascade;
mod flow;
mod focus;
mod hit;
mod keyboard;
mod layout;
mod paint;
mod pointer;
mod presence;

use std::cmp::Reverse;
use std::time::Duration;

use crate::attribute::Change;
use crate::input::InputEvent;
use crate::tree::{Dirty, Event, Handle, Tree};

/// A widget that changes itself whenever it is laid out is given up on until the next frame.
const MAX_ROUNDS: usize = 16;

impl Tree {
    /// Starts a frame: forgets the last one's actions, and moves tweens and timers on.
    pub(crate) fn begin_frame(&mut self, elapsed: Duration) {
        self.actions.clear();
        self.sounds.clear();
        self.problems.clear();
        self.input.unhandled.clear();
        self.input.drops.clear();
        // A clock that reached its end would stop every timer for good.
        self.time += elapsed.min(Duration::from_secs(u32::MAX.into()));
        for handle in self.advance_motions(elapsed.as_secs_f64()) {
            self.finish_closing(handle);
        }
        // A timer that is set from here on waits for the next frame, however short it is.
        let mut due = std::mem::take(&mut self.dirty.due);
        while let Some(&Reverse((time, index, generation))) =
            self.timers.peek().filter(|t| t.0.0 <= self.time)
        {
            self.timers.pop();
            let handle = Handle::new(index, generation);
            let wake_at =
                self.nodes.get_mut(handle).and_then(|n| n.rare().wake_at.take_if(|at| *at == time));
            due.extend(wake_at.map(|_| handle));
        }
        for handle in due.drain(..) {
            if self.contains(handle) {
                self.repaint(handle);
                self.send(handle, &Event::Wake);
            }
        }
        self.dirty.due = due;
    }

    /// Gives one event to the widgets, or leaves it to the game.
    pub(crate) fn dispatch(&mut self, event: InputEvent) {
        match event {
            InputEvent::KeyDown(press) => {
                // Keys need no layout, so that a burst of them does not set a long text each time.
                self.settle_states();
                self.key_down(press);
            }
            InputEvent::KeyUp(key) => self.key_up(key),
            InputEvent::FocusLost => {
                self.let_go(None);
                self.release_keys();
                self.release_pointer();
            }
            InputEvent::PointerMove(point) => self.move_pointer(point.tamed()),
            InputEvent::PointerDown(button, point) => self.pointer_down(button, point.tamed()),
            InputEvent::PointerUp(button, point) => self.pointer_up(button, point.tamed()),
            InputEvent::Wheel(notches) => self.wheel(notches),
        }
    }

    /// Brings every widget's values, state and place up to date. A frame does this by itself;
    /// call it to read a [rectangle](Self::rect) straight after a change.
    pub fn settle(&mut self) {
        for _ in 0..MAX_ROUNDS {
            if self.dirty.is_settled() {
                return;
            }
            self.settle_widgets();
            self.lay_out();
            self.drain(
                |dirty| &mut dirty.resized,
                |tree, handle| _ = tree.send(handle, &Event::Resized),
            );
            self.reveal_focus();
            if std::mem::take(&mut self.dirty.hover) {
                self.refresh_hover();
            }
        }
    }

    /// All of [`Tree::settle`] that comes before the layout.
    pub(crate) fn settle_widgets(&mut self) {
        if std::mem::take(&mut self.dirty.everything) {
            self.refresh_all();
        }
        self.settle_states();
        self.update_widgets();
        let Dirty { restyle, presence, inherit, .. } = &self.dirty;
        if !restyle.is_empty() || !presence.is_empty() || !inherit.is_empty() {
            self.settle_states();
            self.update_widgets();
        }
    }

    #[cold]
    fn refresh_all(&mut self) {
        for handle in Vec::from_iter(self.nodes.subtree(self.top).skip(1)) {
            self.changed(handle, Change::Box);
        }
        self.dirty.textures = true;
    }

    /// Works out values, what shows and who has the focus.
    pub(crate) fn settle_states(&mut self) {
        self.restyle();
        self.drain(|dirty| &mut dirty.presence, Self::sync_presence);
        self.drain(|dirty| &mut dirty.inherit, Self::inherit);
        if self.dirty.focus {
            // A popup says whether it is modal when it updates.
            if self.overlays.iter().any(|floating| self.nodes[floating.handle].queued.update) {
                self.update_widgets();
            }
            self.settle_focus();
        }
    }

    /// Calls `work` for each live widget on a list, and for those that join it meanwhile.
    fn drain(
        &mut self,
        list: impl Fn(&mut Dirty) -> &mut Vec<Handle>,
        work: impl Fn(&mut Self, Handle),
    ) {
        let mut done = 0;
        for _ in 0..MAX_ROUNDS {
            let end = list(&mut self.dirty).len();
            for index in std::mem::replace(&mut done, end)..end {
                let handle = list(&mut self.dirty)[index];
                if self.contains(handle) {
                    work(self, handle);
                }
            }
            if done == list(&mut self.dirty).len() {
                break;
            }
        }
        list(&mut self.dirty).drain(..done);
    }

    fn update_widgets(&mut self) {
        self.drain(|dirty| &mut dirty.update, Self::update_widget);
    }

    fn update_widget(&mut self, handle: Handle) {
        self.nodes[handle].queued.update = false;
        self.with_widget(handle, |widget, tree| widget.update(tree, handle));
        if self.contains(handle) {
            self.check_slice(handle);
            if !self.nodes[handle].style.menu.is_empty() {
                self.follow_path(handle, &self.nodes[handle].style.menu.clone(), "menu");
            }
            self.repaint(handle);
            self.remeasure(handle);
        }
    }
}
