//! Gives each attribute the value of its strongest setting, and passes on what is inherited.

use std::time::Duration;

use dotori_layout::Severity;

use crate::attribute::{Attribute, Stored};
use crate::geometry::Edges;
use crate::tree::{Cascade, Handle, Layer, Presence, Role, Slots, Style, Tree, When};
use crate::tween::{Ease, Track, Tween};

impl Tree {
    /// Brings attributes up to date with styles and states, with none of [`Tree::settle`]'s layout.
    pub(crate) fn restyle(&mut self) {
        while !self.dirty.restyle.is_empty() {
            let mut queue = std::mem::take(&mut self.dirty.restyle);
            for (handle, old, duration) in queue.drain(..) {
                if self.contains(handle) {
                    self.restyle_node(handle, &old, duration);
                }
            }
            if self.dirty.restyle.is_empty() {
                queue.shrink_to(256);
                self.dirty.restyle = queue;
            }
        }
    }

    /// Only attributes whose winning value differs are touched, so whatever the player has typed
    /// or dragged stays through a hover or a reload.
    fn restyle_node(&mut self, handle: Handle, old: &Cascade, duration: Duration) {
        let node = &mut self.nodes[handle];
        node.queued.restyle = false;
        let has_games_skin =
            node.style.skin.is_some() && node.pinned.contains(Style::SKIN.attribute());
        node.cascade.floor = if has_games_skin { Layer::Class } else { node.cascade.skin_floor() };
        let (new, mut done): (Cascade, Slots) = (node.cascade.clone(), node.pinned);
        let is_seen = node.presence.settled && node.presence.on_screen;
        let duration = if is_seen { duration.max(node.style.transition) } else { Duration::ZERO };

        for setting in new.active().filter(|setting| done.insert(setting.attribute)) {
            if old.winner(setting.attribute).is_none_or(|old| !old.value.equals(&*setting.value)) {
                self.assign(handle, setting.attribute, &*setting.value, duration);
            }
        }
        for setting in old.active().filter(|setting| done.insert(setting.attribute)) {
            let mut defaults = (setting.attribute.default_holder)();
            if let Some(default) = defaults.field(setting.attribute) {
                self.assign(handle, setting.attribute, default, duration);
            }
        }

        for (when, role) in [(When::Hover, Role::Hover), (When::Pressed, Role::Press)] {
            let (on, style) = (new.states.has(when), &self.nodes[handle].style);
            let tween =
                if role == Role::Hover { &style.hover_animation } else { &style.press_animation };
            let tween = tween.clone().filter(|_| on);
            if old.states.has(when) != on
                && !self.turn(handle, role, on)
                && let Some(tween) = tween
            {
                self.start(handle, role, tween, true);
            }
        }
    }

    fn assign(
        &mut self,
        handle: Handle,
        attribute: &'static Attribute,
        value: &dyn Stored,
        duration: Duration,
    ) {
        let from = (!duration.is_zero()).then(|| self.lanes_in_effect(handle, attribute)).flatten();
        self.write(handle, attribute, |field| field.assign(value));
        self.nodes[handle].rest_at(attribute, value);
        if from.is_some() && value.read().is_some() {
            let track = Track { attribute, from, to: None, ease: Ease::QuadOut };
            let role =
                Role::Transition(attribute.holder == Style::X.attribute().holder, attribute.slot);
            self.start(handle, role, Tween::track(track, duration), true);
        }
    }

    /// Works out what a node gets from its parent, and goes on down for as long as that changes.
    pub(super) fn inherit(&mut self, handle: Handle) {
        let Some(parent) = self.nodes[handle].parent else { return };
        let (inherited, above) = (self.nodes[parent].lettering, self.nodes[parent].presence);
        let node = &mut self.nodes[handle];
        node.queued.inherit = false;
        let before = node.presence;
        node.presence.on_screen = above.on_screen && before.shown;
        node.presence.live = above.live && before.open;
        node.presence.enabled = above.enabled && node.style.enabled;
        let now = node.presence;
        if node.cascade.states.has(When::Disabled) == now.enabled {
            self.set_when(handle, When::Disabled, !now.enabled);
            self.restyle();
        }

        let node = &mut self.nodes[handle];
        let lettering = node.style.lettering(&inherited);
        let former = std::mem::replace(&mut node.lettering, lettering);
        let flags = |p: Presence| (p.on_screen, p.live, p.enabled);
        if former == lettering && flags(before) == flags(now) {
            return;
        }
        if now.on_screen && !before.on_screen && std::mem::take(&mut node.queued.paint) {
            // It was skipped while it was hidden.
            self.repaint(handle);
        }
        if !former.measures_like(&lettering) {
            self.queue_update(handle);
        } else if former != lettering {
            self.repaint(handle);
        }
        if flags(before) != flags(now) {
            (self.dirty.hover, self.dirty.focus) = (true, true);
            if self.nodes[handle].tag.traits.floats {
                self.repaint(self.top);
            }
        }
        for index in 0..self.nodes[handle].children.len() {
            self.inherit(self.nodes[handle].children[index]);
        }
    }

    /// A nine-slice border has to fit in the pictures that it cuts.
    pub(super) fn check_slice(&mut self, handle: Handle) {
        let node = &self.nodes[handle];
        let Some(slice) = node.style.slice.filter(|slice| *slice != Edges::ZERO) else { return };
        let pictures = [&node.style.skin, &node.style.mask, &node.geometry.picture];
        let sizes = pictures.into_iter().flatten().map(|picture| (picture, picture.size()));
        let too_small = sizes.into_iter().find(|(_, size)| {
            size.width > 0 && (slice.across() > size.width || slice.down() > size.height)
        });
        if let Some((picture, size)) = too_small {
            let (path, width, height) = (&picture.album.path, size.width, size.height);
            let message = format!("this slice is wider than `{path}`, which is {width}×{height}");
            self.report(Severity::Error, handle, "slice", message);
        }
    }
}
