//! Opens and closes widgets, with their animations.

use dotori_layout::Severity;

use crate::tree::{Event, Handle, Role, Tree};

impl Tree {
    /// Catches a widget up with `visible`, `hotkey` and its animations.
    pub(super) fn sync_presence(&mut self, handle: Handle) {
        let node = &mut self.nodes[handle];
        let (open, was_open) = (node.style.visible, node.presence.open);
        // Whatever is open at load starts at rest.
        let settled = std::mem::replace(&mut node.presence.settled, true);
        node.presence.open = open;
        if node.style.hotkey.is_some() && !std::mem::replace(&mut node.queued.hotkey, true) {
            self.nodes.enlist(handle, &mut self.hotkeys);
        }
        self.check_animations(handle);
        if open != was_open {
            self.queue_inherit(handle);
            if open { self.open(handle, settled) } else { self.begin_closing(handle) }
        }

        let node = &self.nodes[handle];
        let ambient = node.style.animation.clone().filter(|_| node.presence.shown);
        if node.play(Role::Ambient).map(|play| &play.tween) != ambient.as_ref() {
            match ambient {
                Some(tween) => self.start(handle, Role::Ambient, tween, true),
                None => self.stop(handle, Role::Ambient),
            }
        }
        if open != was_open && settled {
            self.send(handle, &Event::Presence(open));
        }
    }

    fn check_animations(&mut self, handle: Handle) {
        let style = &self.nodes[handle].style;
        let animations = [
            ("open-animation", &style.open_animation),
            ("close-animation", &style.close_animation),
        ];
        let endless = animations
            .iter()
            .find(|(_, tween)| tween.as_ref().is_some_and(|t| t.seconds().is_infinite()));
        if let Some(&(attribute, _)) = endless {
            self.report(Severity::Error, handle, attribute, "this animation never ends".into());
        }
    }

    fn open(&mut self, handle: Handle, animated: bool) {
        let node = &self.nodes[handle];
        let (floats, raises, sound) =
            (node.tag.traits.floats, node.tag.traits.raises, node.style.open_sound.clone());
        let tween = node.style.open_animation.clone().filter(|tween| tween.seconds().is_finite());
        if floats {
            self.join_overlays(handle);
        }
        self.set_shown(handle, true);
        if !animated {
            return;
        }
        self.dirty.opened.extend(floats.then_some(handle));
        self.sounds.extend(Some(sound).filter(|sound| !sound.is_empty()));
        if raises {
            self.raise(handle);
        }
        // One that is still closing turns round where it is.
        let turned = self.turn(handle, Role::Close, false) || self.turn(handle, Role::Open, true);
        if let Some(tween) = tween.filter(|tween| !turned && tween.seconds() > 0.0) {
            self.start(handle, Role::Open, tween, true);
        }
    }

    fn begin_closing(&mut self, handle: Handle) {
        self.return_focus(handle);
        if self.turn(handle, Role::Open, false) || self.turn(handle, Role::Close, true) {
            return;
        }
        let node = &self.nodes[handle];
        let closing = node.style.close_animation.clone().map(|tween| (Role::Close, tween));
        let closing = closing.or_else(|| Some((Role::Open, node.style.open_animation.clone()?)));
        match closing.filter(|(_, tween)| node.presence.on_screen && tween.seconds().is_normal()) {
            Some((role, tween)) => self.start(handle, role, tween, role == Role::Close),
            None => self.finish_closing(handle),
        }
    }

    /// Hides a widget whose open or close animation has ended, unless it is open.
    pub(super) fn finish_closing(&mut self, handle: Handle) {
        if self.nodes.get(handle).is_some_and(|node| !node.presence.open) {
            self.stop(handle, Role::Ambient);
            self.set_shown(handle, false);
            self.leave_overlays(handle);
        }
    }

    fn set_shown(&mut self, handle: Handle, shown: bool) {
        let node = &mut self.nodes[handle];
        if let (true, Some(parent)) =
            (std::mem::replace(&mut node.presence.shown, shown) != shown, node.parent)
        {
            self.queue_inherit(handle);
            self.replace(handle);
            self.repaint(parent);
        }
    }
}
