//! `<popup>`: stands above everything until it is closed.

use crate::Attributes;
use crate::color::Color;
use crate::tree::{Context, Dismiss, Event, Handle, Overlay, Traits, Tree, Widget};

/// Stands above everything, unclipped. It is closed until it is opened.
#[derive(Attributes)]
pub struct Popup {
    /// Whether it takes all input and traps the focus.
    #[attribute]
    modal: bool,
    /// The colour that a modal one lays over everything beneath it.
    #[attribute]
    dim: Color,
    /// What closes it, besides the game and its own buttons.
    #[attribute]
    dismiss: Dismiss,
    /// It stays above popups of a lower level, whichever opened last.
    #[attribute]
    level: i32,
}

/// What a [`Popup`] tells the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PopupAction {
    /// It began to open.
    Opened,
    /// It began to close.
    Closed,
}

impl Default for Popup {
    fn default() -> Self {
        Self { modal: true, dim: Color::CLEAR, dismiss: Dismiss::Escape, level: 0 }
    }
}

impl Widget for Popup {
    const TAG: &'static str = "popup";
    const TRAITS: Traits = Traits { floats: true, ..Traits::NONE };
    type Action = PopupAction;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        let Self { modal, dim, dismiss, level } = *self;
        cx.set_overlay(Overlay {
            modal,
            dim: if modal { dim } else { Color::CLEAR },
            dismiss,
            level,
        });
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        if let Event::Presence(open) = *event {
            cx.emit(if open { PopupAction::Opened } else { PopupAction::Closed });
        }
        false
    }
}

impl Tree {
    /// Whether a popup began to close in this frame, for whatever reason.
    pub fn closed(&self, popup: Handle<Popup>) -> bool {
        self.actions(popup).any(|action| *action == PopupAction::Closed)
    }
}
