//! The floating widgets that stand over the rest, and where the focus goes when they close.

use crate::Keyword;
use crate::color::Color;
use crate::tree::{Handle, Tree};

/// How a floating widget treats what is beneath it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// It takes all input, and traps the focus.
    pub modal: bool,
    /// Drawn over everything beneath it.
    pub dim: Color,
    /// What closes it.
    pub dismiss: Dismiss,
    /// It stays above those of a lower level, whichever opened last.
    pub level: i32,
}

/// What closes a popup, besides the game and its own buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Keyword)]
pub enum Dismiss {
    /// The Escape key.
    #[default]
    Escape,
    /// The Escape key, or a press outside it.
    Outside,
    /// Nothing.
    Never,
}

/// A floating widget that shows.
pub(crate) struct Floating {
    pub handle: Handle,
    /// Where the focus goes when it closes, and whether it shows there.
    pub return_focus: Option<(Handle, bool)>,
}

impl Tree {
    /// The place in `overlays` of the highest open modal widget.
    pub(crate) fn top_modal(&self) -> Option<usize> {
        self.overlays.iter().rposition(|floating| {
            let node = &self.nodes[floating.handle];
            node.presence.live && node.overlay().modal
        })
    }

    /// Whether no modal widget stands over a widget.
    pub(crate) fn is_reachable(&self, handle: Handle) -> bool {
        self.top_modal().is_none_or(|modal| {
            let floating = self.nodes.ancestry(handle).find(|a| self.nodes[*a].tag.traits.floats);
            self.overlays[modal..].iter().any(|overlay| Some(overlay.handle) == floating)
        })
    }

    /// Puts a floating widget that is about to open on top of its level.
    pub(crate) fn join_overlays(&mut self, handle: Handle) {
        if self.nodes[handle].presence.shown {
            self.overlays.retain(|floating| floating.handle != handle);
        }
        let level = |handle: Handle| self.nodes[handle].overlay().level;
        let place = self.overlays.partition_point(|other| level(other.handle) <= level(handle));
        let return_focus = self.input.focus.map(|focus| (focus, self.input.focus_shows));
        self.overlays.insert(place, Floating { handle, return_focus });
        self.overlays_changed();
    }

    pub(super) fn set_overlay(&mut self, handle: Handle, overlay: Overlay) {
        let old = std::mem::replace(&mut self.nodes[handle].rare().overlay, overlay);
        if old.level != overlay.level {
            self.overlays.sort_by_key(|floating| self.nodes[floating.handle].overlay().level);
        }
        if old != overlay {
            self.overlays_changed();
        }
    }

    fn overlays_changed(&mut self) {
        (self.dirty.hover, self.dirty.focus) = (true, true);
        self.repaint(self.top);
    }

    pub(crate) fn leave_overlays(&mut self, handle: Handle) {
        if self.nodes[handle].tag.traits.floats {
            self.return_focus(handle);
            self.overlays.retain(|floating| floating.handle != handle);
            self.overlays_changed();
        }
    }

    /// Gives the focus back to where it was before a floating widget that is closing opened.
    pub(crate) fn return_focus(&mut self, handle: Handle) {
        let Some(index) = self.overlays.iter().position(|o| o.handle == handle) else { return };
        let Some(earlier) = self.overlays[index].return_focus.take() else { return };
        let is_inside =
            |focus| !self.nodes.contains(focus) || self.nodes.ancestry(focus).any(|a| a == handle);
        // One that opened from inside it inherits its way back.
        for above in &mut self.overlays[index + 1..] {
            if above.return_focus.is_none_or(|(focus, _)| is_inside(focus)) {
                above.return_focus = Some(earlier);
            }
        }
        if self.input.focus.map_or(self.nodes[handle].overlay().modal, is_inside) {
            self.move_focus(Some(earlier.0), earlier.1);
        }
    }
}
