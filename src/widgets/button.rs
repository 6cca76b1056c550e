//! `<button>`: reports clicks, and can open popups and switch states by itself.

use smol_str::SmolStr;

use crate::Attributes;
use crate::draw::Painter;
use crate::geometry::Size;
use crate::input::PointerButton;
use crate::text::{IntoText, Text, TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, Handle, Traits, Tree, View, Widget};

/// Reports a click, by the pointer or by Enter or Space.
#[derive(Default, Attributes)]
pub struct Button {
    /// What it says.
    #[attribute]
    text: Text,
    /// The path of a popup or any other widget that a click opens.
    #[attribute]
    opens: SmolStr,
    /// The path of one that a click closes.
    #[attribute]
    closes: SmolStr,
    /// The path of one that a click opens if it is closed, and closes if it is open.
    #[attribute]
    toggles: SmolStr,
    /// A state that a click enters.
    #[attribute]
    enters: SmolStr,
    /// A state that a click leaves.
    #[attribute]
    leaves: SmolStr,
    /// A state that a click enters or leaves, by turns.
    #[attribute]
    switches: SmolStr,
    block: TextBlock,
}

/// What a [`Button`] tells the game. [`Tree::clicked`] asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clicked;

impl Button {
    /// What it says.
    pub fn text(&self) -> &str {
        self.text.as_str()
    }

    /// Checks the paths and states that it names and, if `clicked`, acts on them.
    fn act(&self, clicked: bool, cx: &mut Context<'_, Self>) {
        let paths = [
            ("closes", &self.closes, Some(false)),
            ("opens", &self.opens, Some(true)),
            ("toggles", &self.toggles, None),
        ];
        for (attribute, path, open) in paths {
            if let Some(target) = cx.follow(path, attribute).filter(|_| clicked) {
                let open = open.unwrap_or(!cx.is_open(target));
                cx.edit(target).set_visible(open);
            }
        }
        let own = cx.handle();
        let states = [
            ("leaves", &self.leaves, Some(false)),
            ("enters", &self.enters, Some(true)),
            ("switches", &self.switches, None),
        ];
        for (attribute, state, on) in states.into_iter().filter(|(_, state, _)| !state.is_empty()) {
            let result = match cx.in_state(own, state) {
                Ok(is_on) if clicked => cx.set_state(own, state, on.unwrap_or(!is_on)),
                known => known.map(drop),
            };
            if let Err(error) = result {
                cx.problem(attribute, error.to_string());
            }
        }
    }
}

impl Widget for Button {
    const TAG: &'static str = "button";
    const TRAITS: Traits = Traits::CONTROL;
    type Action = Clicked;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.resolve(&mut self.text, false, "text");
        cx.set_text(&mut self.block, &self.text, Wrap::None, "text");
        self.act(false, cx);
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        match event {
            Event::Press(press) => press.button == PointerButton::Left,
            Event::Activate => {
                cx.emit(Clicked);
                self.act(true, cx);
                true
            }
            _ => false,
        }
    }

    fn measure(&mut self, _: Option<i32>, view: &View<'_>) -> Size {
        let holds_only_children = self.text.is_empty() && !view.children(view.handle()).is_empty();
        if holds_only_children { Size::ZERO } else { self.block.fit(None) }
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        view.paint_line(&mut self.block, view.content(), painter);
    }

    fn describe(&self) -> Description {
        Description::text(self.text())
    }

    fn describe_action(&self, _: &Clicked) -> Option<(&'static str, Option<String>)> {
        Some(("clicked", None))
    }
}

impl Edit<'_, Button> {
    /// Sets what it says.
    pub fn set_text(&mut self, text: impl IntoText) {
        self.change(Button::TEXT, |own| text.write_to(own));
    }
}

impl Tree {
    /// Whether a button was clicked in this frame.
    pub fn clicked(&self, button: Handle<Button>) -> bool {
        self.actions(button).next().is_some()
    }
}
