//! Clicks and hovers on the links in rich text.

use smol_str::SmolStr;

use crate::input::PointerButton;
use crate::tree::{Context, Event, Widget};

/// What a label or a chat log tells the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LabelAction {
    /// A link was clicked.
    LinkClicked(SmolStr),
    /// The pointer reached a link, or left one.
    LinkHovered(Option<SmolStr>),
    /// The last letter has appeared.
    Revealed,
}

impl LabelAction {
    pub(super) fn describe(&self) -> Option<(&'static str, Option<String>)> {
        match self {
            Self::LinkClicked(link) => Some(("link-clicked", Some(link.to_string()))),
            Self::LinkHovered(link) => Some(("link-hovered", Some(link.as_ref()?.to_string()))),
            Self::Revealed => Some(("revealed", None)),
        }
    }
}

#[derive(Default)]
pub(super) struct Links {
    hovered: Option<SmolStr>,
    pressed: Option<SmolStr>,
}

impl Links {
    /// Reports what an event does to the `link` that is under it, and says whether it took it.
    pub fn event<W: Widget<Action = LabelAction>>(
        &mut self,
        event: &Event,
        link: Option<SmolStr>,
        cx: &mut Context<'_, W>,
    ) -> bool {
        match event {
            Event::Press(press) => {
                self.pressed = link.filter(|_| press.button == PointerButton::Left);
                return self.pressed.is_some();
            }
            Event::Click(_) => {
                if let Some(link) =
                    self.pressed.take().filter(|pressed| Some(pressed) == link.as_ref())
                {
                    cx.emit(LabelAction::LinkClicked(link));
                }
            }
            Event::Hover(_) if self.hovered != link => {
                self.hovered.clone_from(&link);
                cx.emit(LabelAction::LinkHovered(link));
            }
            _ => {}
        }
        false
    }
}
