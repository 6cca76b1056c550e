//! `<menu>`: a list of buttons that opens at the pointer and closes when one is clicked.

use crate::Attributes;
use crate::geometry::Point;
use crate::tree::{Context, Dismiss, Event, Handle, Overlay, Traits, Widget};

/// A popup of buttons, which closes when one is clicked or the player presses outside it. A right
/// click opens it on any widget that names it in `menu`.
#[derive(Attributes)]
pub struct Menu {
    /// Whether it opens at the pointer, or at the focus, instead of where its anchor says.
    #[attribute]
    at_pointer: bool,
    target: Option<Handle>,
}

impl Default for Menu {
    fn default() -> Self {
        Self { at_pointer: true, target: None }
    }
}

impl Menu {
    /// The widget that it was last opened on.
    pub fn target(&self) -> Option<Handle> {
        self.target
    }
}

impl Widget for Menu {
    const TAG: &'static str = "menu";
    const TRAITS: Traits =
        Traits { takes_pointer: true, floats: true, stays_in_sight: true, ..Traits::NONE };
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.set_overlay(Overlay { modal: true, dismiss: Dismiss::Outside, ..Overlay::default() });
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        let own = cx.handle();
        match *event {
            Event::Presence(true) if self.at_pointer => {
                let (target, point) = cx.attention();
                let parent = cx.parent(own).unwrap_or_default();
                let corner = cx.content(parent).origin() - cx.scroll_of(parent);
                let position = cx.to_local(parent, point) - corner + Point::new(1, 1);
                self.target = target;
                cx.edit(own).set_position(position);
            }
            Event::Activated(_) => cx.edit(own).close(),
            _ => {}
        }
        false
    }
}
