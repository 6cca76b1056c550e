//! `<checkbox>` and `<radio>`: a mark that a click sets, and a caption.

use crate::Attributes;
use crate::color::Color;
use crate::draw::{Painter, Shape};
use crate::geometry::{Edges, Rect, Size};
use crate::input::PointerButton;
use crate::text::{IntoText, Text, TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, Handle, Traits, Tree, View, Widget};
use crate::widgets::Part;

const MARK: Size = Size::new(12, 12);
const GAP: i32 = 5;

/// A box that a click ticks or clears.
#[derive(Default, Attributes)]
pub struct Checkbox {
    /// What it says.
    #[attribute]
    text: Text,
    /// Whether it is ticked.
    #[attribute]
    checked: bool,
    /// The colour of the tick, which is drawn on a mark that has no skin.
    #[attribute(paint, look)]
    tick_color: Color,
    /// The box. A skin needs a `checked-` one too.
    #[attribute(part)]
    mark: Part,
    block: TextBlock,
}

/// One of several choices. Choosing it clears the other radios that have the same parent.
#[derive(Default, Attributes)]
pub struct Radio {
    /// What it says.
    #[attribute]
    text: Text,
    /// Whether it is the chosen one.
    #[attribute]
    checked: bool,
    /// The colour of the dot, which is drawn on a mark that has no skin.
    #[attribute(paint, look)]
    tick_color: Color,
    /// The ring. A skin needs a `checked-` one too.
    #[attribute(part)]
    mark: Part,
    block: TextBlock,
    /// Whether it was checked when it last cleared the others, or did not.
    was_checked: bool,
}

/// The two differ only in what a click does.
macro_rules! marked_widget {
    ($widget:ident, $tag:literal) => {
        impl $widget {
            /// Whether it is checked.
            pub fn is_checked(&self) -> bool {
                self.checked
            }
        }

        impl Edit<'_, $widget> {
            /// Sets what it says.
            pub fn set_text(&mut self, text: impl IntoText) {
                self.change($widget::TEXT, |own| text.write_to(own));
            }

            /// Checks it, or clears it.
            pub fn set_checked(&mut self, checked: bool) {
                self.set($widget::CHECKED, checked);
                let own = self.handle();
                self.tree().with_context(own, $widget::show_checked);
            }
        }

        impl Widget for $widget {
            const TAG: &'static str = $tag;
            const TRAITS: Traits = Traits::CONTROL;
            /// Whether the player's click left it checked.
            type Action = bool;

            fn update(&mut self, cx: &mut Context<'_, Self>) {
                cx.resolve(&mut self.text, false, "text");
                cx.set_text(&mut self.block, &self.text, Wrap::None, "text");
                self.show_checked(cx);
            }

            fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
                match event {
                    Event::Press(press) => return press.button == PointerButton::Left,
                    Event::Activate if self.checked != self.after_a_click() => {
                        self.checked ^= true;
                        self.show_checked(cx);
                        cx.emit(self.checked);
                    }
                    _ => {}
                }
                *event == Event::Activate
            }

            fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
                let mark = self.mark.size_or(MARK);
                let text = self.block.fit(None);
                match self.text.is_empty() {
                    true => mark,
                    false => Size::new(mark.width + GAP + text.width, mark.height.max(text.height)),
                }
            }

            fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
                let (content, mark) = (view.content(), self.mark.size_or(MARK));
                // Letters sit a little below the middle of their line.
                let below = content
                    .inset(Edges { top: if self.text.is_empty() { 0 } else { 2 }, ..Edges::ZERO });
                let mark = Rect { x: content.x, ..below.centered(mark) };
                self.mark.paint(painter, mark);
                if self.checked && self.mark.skin.is_none() {
                    self.paint_tick(mark, painter);
                }
                let caption = content.inset(Edges { left: mark.width + GAP, ..Edges::ZERO });
                view.paint_line(&mut self.block, caption, painter);
            }

            fn describe(&self) -> Description {
                Description { checked: Some(self.checked), ..Description::text(self.text.as_str()) }
            }

            fn describe_action(&self, checked: &bool) -> Option<(&'static str, Option<String>)> {
                Some(("changed", Some(checked.to_string())))
            }
        }
    };
}

marked_widget!(Checkbox, "checkbox");
marked_widget!(Radio, "radio");

impl Checkbox {
    fn after_a_click(&self) -> bool {
        !self.checked
    }

    fn show_checked(&mut self, cx: &mut Context<'_, Self>) {
        cx.set_checked(self.checked);
    }

    fn paint_tick(&self, mark: Rect, painter: &mut Painter<'_>) {
        for (x, y) in (2..).zip([5, 6, 7, 6, 5, 4, 3, 2]) {
            painter.fill(Rect::new(x, y, 1, 3).moved(mark.origin()), self.tick_color);
        }
    }
}

impl Radio {
    fn after_a_click(&self) -> bool {
        true
    }

    fn paint_tick(&self, mark: Rect, painter: &mut Painter<'_>) {
        painter.fill(Shape::rounded(mark.inset(Edges::all(3)), 3), self.tick_color);
    }

    fn show_checked(&mut self, cx: &mut Context<'_, Self>) {
        cx.set_checked(self.checked);
        let is_chosen = !std::mem::replace(&mut self.was_checked, self.checked) && self.checked;
        let parent = cx.parent(cx.handle()).filter(|_| is_chosen).unwrap_or_default();
        for sibling in cx.children(parent).to_vec().into_iter().map(Handle::cast::<Self>) {
            if cx[sibling].checked {
                if !cx[sibling].was_checked {
                    cx.problem("checked", "another <radio> with this parent is checked too");
                }
                cx.edit(sibling)
                    .update(|other| (other.checked, other.was_checked) = (false, false));
            }
        }
    }
}

impl Tree {
    /// What the player turned a check box to in this frame.
    pub fn toggled(&self, checkbox: Handle<Checkbox>) -> Option<bool> {
        self.actions(checkbox).last().copied()
    }

    /// Which of these radios the player chose in this frame.
    pub fn chosen(&self, radios: &[Handle<Radio>]) -> Option<usize> {
        radios.iter().position(|radio| self.actions(*radio).next().is_some())
    }
}
