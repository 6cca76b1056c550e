//! `<dropdown>` and the `<option>`s inside it.

use std::time::Duration;

use crate::Attributes;
use crate::draw::Painter;
use crate::error::Error;
use crate::geometry::{Edges, Point, Rect, Size};
use crate::input::{Key, PointerButton};
use crate::text::{Text, TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, Handle, Style, Traits, Tree, View, Widget};
use crate::widgets::{Button, Menu, Part};

const ARROW: Size = Size::new(7, 4);
const GAP: i32 = 6;

/// Shows one of its `<option>`s, and opens the component `DropdownMenu` to choose another. Left
/// and Right step through them.
#[derive(Default, Attributes)]
pub struct Dropdown {
    /// The number of the chosen option, from 0.
    #[attribute(range(0, 1e6))]
    selected: i32,
    /// The arrow. Without a skin, a triangle is drawn on it.
    #[attribute(part)]
    arrow: Part,
    /// The game's options, which come after the layout's.
    added: Vec<Text>,
    options: Vec<Text>,
    block: TextBlock,
    widest: i32,
    menu: Handle<Menu>,
    items: Vec<Handle>,
}

/// One choice of a `<dropdown>`.
#[derive(Default, Attributes)]
pub struct Choice {
    /// What it says.
    #[attribute]
    text: Text,
}

impl Dropdown {
    /// The number of the chosen option.
    pub fn selected(&self) -> usize {
        (self.selected as usize).min(self.options.len().saturating_sub(1))
    }

    fn choose(&mut self, number: usize, cx: &mut Context<'_, Self>) {
        if number != self.selected() && number < self.options.len() {
            self.selected = number as i32;
            cx.emit(number);
            cx.request_update();
        }
    }

    fn open(&mut self, cx: &mut Context<'_, Self>) -> Result<(), Error> {
        let (own, bounds, content) = (cx.handle(), cx.view().bounds(), cx.view().content());
        cx.remove(self.menu);
        self.menu = cx.add_named(own, "DropdownMenu", "Menu".into())?.cast();
        let list: Handle = cx.find_from(self.menu, "**/Items")?;
        self.items.clear();
        for option in &self.options {
            let item = cx.add_component(list, "DropdownItem")?;
            cx.edit(item.cast::<Button>()).set_text(option.clone());
            self.items.push(item);
        }
        let mut menu = cx.edit(self.menu);
        menu.set_position(Point::new(0, bounds.height) - content.origin());
        menu.set(Style::MIN_WIDTH, bounds.width.into());
        menu.open();
        if let Some(current) = self.items.get(self.selected()) {
            cx.show_checked(*current, true);
        }
        cx.wake_after(Duration::ZERO);
        Ok(())
    }
}

impl Widget for Dropdown {
    const TAG: &'static str = "dropdown";
    const TRAITS: Traits = Traits { sizes_itself: true, ..Traits::CONTROL };
    /// The number of the option that the player chose.
    type Action = usize;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        let written =
            cx.children(cx.handle()).iter().filter_map(|child| cx.get(child.cast::<Choice>()));
        self.options = written.map(|choice| &choice.text).chain(&self.added).cloned().collect();
        self.widest = 0;
        for option in &mut self.options {
            cx.resolve(option, false, "");
            cx.set_text(&mut self.block, option, Wrap::None, "");
            self.widest = self.widest.max(self.block.fit(None).width);
        }
        if self.selected as usize != self.selected() {
            cx.problem(
                "selected",
                format!("there are only {} options, numbered from 0", self.options.len()),
            );
        }
        let chosen = self.options.get(self.selected()).cloned().unwrap_or_default();
        cx.set_text(&mut self.block, &chosen, Wrap::None, "");
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        match *event {
            Event::Press(press) => return press.button == PointerButton::Left,
            Event::Activate if !self.options.is_empty() => {
                self.open(cx).unwrap_or_else(|error| cx.problem("", error.to_string()))
            }
            // The menu has opened by now, and has noted where the focus is to return to.
            Event::Wake if cx.is_open(self.menu) => {
                cx.focus(self.items.get(self.selected()).copied().unwrap_or_default())
            }
            Event::Activated(item) => self
                .choose(self.items.iter().position(|own| *own == item).unwrap_or(usize::MAX), cx),
            Event::Key(press) if press.is(Key::Left) => {
                self.choose(self.selected().saturating_sub(1), cx)
            }
            Event::Key(press) if press.is(Key::Right) => self.choose(self.selected() + 1, cx),
            _ => return false,
        }
        true
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        Size::new(self.widest + GAP + self.arrow.size_or(ARROW).width, self.block.fit(None).height)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        let (content, size) = (view.content(), self.arrow.size_or(ARROW));
        let arrow = Rect {
            x: content.right() - size.width,
            ..content.inset(Edges { top: 2, ..Edges::ZERO }).centered(size)
        };
        self.arrow.paint(painter, arrow);
        for row in (0..arrow.height).filter(|_| self.arrow.skin.is_none()) {
            painter.fill(
                Rect::new(arrow.x + row, arrow.y + row, arrow.width - 2 * row, 1),
                view.lettering().color,
            );
        }
        view.paint_line(
            &mut self.block,
            content.inset(Edges { right: size.width + GAP, ..Edges::ZERO }),
            painter,
        );
    }

    fn describe(&self) -> Description {
        let text = self.options.get(self.selected()).map(|option| option.as_str().to_owned());
        Description { text, ..Description::value(self.selected() as f64) }
    }

    fn describe_action(&self, number: &usize) -> Option<(&'static str, Option<String>)> {
        Some(("selected", Some(number.to_string())))
    }
}

impl Edit<'_, Dropdown> {
    /// Chooses an option.
    pub fn select(&mut self, number: usize) {
        self.set(Dropdown::SELECTED, number.try_into().unwrap_or(i32::MAX));
    }

    /// Sets the options that come after those of the layout.
    pub fn set_options(&mut self, options: impl IntoIterator<Item = impl Into<Text>>) {
        self.update(|dropdown| dropdown.added = options.into_iter().map(Into::into).collect());
    }
}

impl Tree {
    /// The option that the player chose from a drop-down in this frame.
    pub fn picked(&self, dropdown: Handle<Dropdown>) -> Option<usize> {
        self.actions(dropdown).last().copied()
    }
}

impl Widget for Choice {
    const TAG: &'static str = "option";
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.update_parent::<Dropdown>();
    }
}
