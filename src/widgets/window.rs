//! `<window>`: dragged by its title bar, raised by a click, closed and resized.

use crate::Attributes;
use crate::color::Color;
use crate::draw::Painter;
use crate::geometry::{Edges, Point, Rect, Size};
use crate::input::{Key, PointerButton};
use crate::text::{IntoText, Lettering, Placement, Text, TextBlock, Wrap};
use crate::tree::{Anchor, Context, Description, Edit, Event, Press, Style, Traits, View, Widget};
use crate::widgets::Part;

const BAR: Size = Size::new(0, 20);
const LOWEST_BAR: i32 = 12;
const BUTTON: Size = Size::new(12, 12);
const GRIP: Size = Size::new(10, 10);
/// A window this near an edge of the screen goes all the way.
const SNAP: i32 = 8;
const KEY_STEP: i32 = 16;

/// A window that the player drags by its title bar. It snaps to the screen's edges and never
/// leaves the screen. With the focus inside it, Alt and the arrows move it, and with Shift too they
/// resize it; Escape closes the one in front.
#[derive(Attributes)]
pub struct Window {
    /// What its title bar says.
    #[attribute]
    title: Text,
    /// The colour of the title; the text's unless given.
    #[attribute(paint, look)]
    title_color: Option<Color>,
    /// Whether it has a close button, and Escape closes it.
    #[attribute]
    closable: bool,
    /// Whether its bottom right corner resizes it, between `min-` and `max-` sizes.
    #[attribute(paint)]
    resizable: bool,
    /// The title bar.
    #[attribute(part)]
    bar: Part,
    /// The close button. Without a skin, a cross is drawn on it.
    #[attribute(part)]
    close: Part,
    /// The corner that resizes it. With no look of its own, it is a few dots.
    #[attribute(part)]
    grip: Part,
    block: TextBlock,
    hold: Option<Hold>,
}

/// What a press is doing.
#[derive(Clone, Copy)]
enum Hold {
    /// With where the pointer holds it.
    Moving(Point),
    /// With how far its corner is from the pointer.
    Resizing(Point),
    Closing,
}

/// What a [`Window`] tells the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowAction {
    /// It opened.
    Opened,
    /// It closed.
    Closed,
    /// The player has finished moving or resizing it.
    Placed,
}

impl Default for Window {
    fn default() -> Self {
        let [bar, close, grip] = Default::default();
        let (title, block) = Default::default();
        Self {
            title,
            title_color: None,
            closable: true,
            resizable: false,
            bar,
            close,
            grip,
            block,
            hold: None,
        }
    }
}

impl Window {
    /// The least that the player can resize one to.
    pub const SMALLEST: Size = Size::new(64, 48);

    /// Whether the player can resize it.
    pub fn is_resizable(&self) -> bool {
        self.resizable
    }

    fn bar_box(&self, view: &View<'_>) -> Rect {
        Rect { height: self.bar.size_or(BAR).height.max(LOWEST_BAR), ..view.bounds() }
    }

    fn close_box(&self, view: &View<'_>) -> Option<Rect> {
        let (bar, size) = (self.bar_box(view), self.close.size_or(BUTTON));
        self.closable.then(|| Rect { x: bar.right() - size.width - 5, ..bar.centered(size) })
    }

    fn grip_box(&self, view: &View<'_>) -> Option<Rect> {
        let (bounds, size) = (view.bounds(), self.grip.size_or(GRIP));
        self.resizable.then(|| {
            Rect::at(Point::new(bounds.width - size.width, bounds.height - size.height), size)
        })
    }

    /// Moves it by `by` from where it is, and snaps it to the screen's edges.
    fn shift(by: Point, cx: &mut Context<'_, Self>) {
        let own = cx.handle();
        let (rect, screen) = (cx.view().bounds().moved(by), cx.screen_area(own));
        let snapped = |start: i32, length: i32, least: i32, room: i32| match least + room - length {
            _ if start - least < SNAP => least,
            most if most - start < SNAP => most.max(least),
            _ => start,
        };
        let to = Point::new(
            snapped(rect.x, rect.width, screen.x, screen.width),
            snapped(rect.y, rect.height, screen.y, screen.height),
        );
        let position = cx.position(own) + to;
        cx.edit(own).place_at(position);
    }

    fn resize(size: Point, cx: &mut Context<'_, Self>) {
        let own = cx.handle();
        let (screen, position) = (cx.screen_area(own), cx.position(own));
        let size = Size::new(
            size.x.min(screen.right()).max(Self::SMALLEST.width),
            size.y.min(screen.bottom()).max(Self::SMALLEST.height),
        );
        cx.edit(own).place_at(position);
        cx.edit(own).set_size(size);
    }

    fn close(cx: &mut Context<'_, Self>) {
        let own = cx.handle();
        cx.edit(own).close();
    }

    fn press(&mut self, at: Point, view: &View<'_>) {
        let is_on = |part: Option<Rect>| part.is_some_and(|part| part.contains(at));
        self.hold = if is_on(self.close_box(view)) {
            Some(Hold::Closing)
        } else if is_on(self.grip_box(view)) {
            Some(Hold::Resizing(Point::new(view.bounds().width, view.bounds().height) - at))
        } else {
            is_on(Some(self.bar_box(view))).then_some(Hold::Moving(at))
        };
    }
}

impl Widget for Window {
    const TAG: &'static str = "window";
    const TRAITS: Traits =
        Traits { takes_pointer: true, raises: true, stays_in_sight: true, ..Traits::NONE };
    type Action = WindowAction;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.resolve(&mut self.title, false, "title");
        cx.set_text(&mut self.block, &self.title, Wrap::None, "title");
        cx.set_inset(Edges { top: self.bar_box(&cx.view()).height, ..Edges::ZERO });
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        match (*event, self.hold) {
            (Event::Press(Press { at, button: PointerButton::Left, .. }), _) => {
                self.press(at, &cx.view());
                return self.hold.is_some();
            }
            (Event::Drag(at), Some(Hold::Moving(grab))) => Self::shift(at - grab, cx),
            (Event::Drag(at), Some(Hold::Resizing(corner))) => Self::resize(at + corner, cx),
            (Event::Release, Some(Hold::Moving(_) | Hold::Resizing(_))) => {
                self.hold = None;
                cx.emit(WindowAction::Placed);
            }
            (Event::Click(Press { at, .. }), Some(Hold::Closing))
                if self.close_box(&cx.view()).is_some_and(|b| b.contains(at)) =>
            {
                Self::close(cx)
            }
            (Event::Escape, _) if self.closable => Self::close(cx),
            (Event::Key(press), _) if press.modifiers.alt => {
                let by = match press.key {
                    Key::Left => Point::new(-KEY_STEP, 0),
                    Key::Right => Point::new(KEY_STEP, 0),
                    Key::Up => Point::new(0, -KEY_STEP),
                    Key::Down => Point::new(0, KEY_STEP),
                    _ => return false,
                };
                let (own, size) = (cx.handle(), cx.view().bounds());
                cx.raise(own);
                if press.modifiers.shift && self.resizable {
                    Self::resize(Point::new(size.width, size.height) + by, cx)
                } else {
                    Self::shift(by, cx)
                }
                cx.emit(WindowAction::Placed);
            }
            (Event::Presence(open), _) => {
                cx.emit(if open { WindowAction::Opened } else { WindowAction::Closed })
            }
            _ => return false,
        }
        true
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        Size::new(self.block.fit(None).width + self.close.size_or(BUTTON).width + 10, 0)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        let (bar, close) = (self.bar_box(view), self.close_box(view));
        let lettering = Lettering {
            color: self.title_color.unwrap_or(view.lettering().color),
            ..*view.lettering()
        };
        self.bar.paint(painter, bar);
        let room = bar.inset(Edges {
            left: 8,
            right: close.map_or(8, |close| bar.right() - close.x + 2),
            top: -1,
            bottom: 1,
        });
        let line = room.centered(Size::new(room.width, self.block.fit(None).height));
        self.block.paint(
            painter,
            Placement { ellipsis: true, ..line.into() },
            &lettering,
            view.assets(),
        );
        if let Some(close) = close {
            self.close.paint(painter, close);
            let cross = close.centered(Size::new(6, 6));
            for step in (0..6).filter(|_| self.close.skin.is_none()) {
                painter.fill(Rect::new(cross.x + step, cross.y + step, 1, 1), lettering.color);
                painter.fill(Rect::new(cross.x + 5 - step, cross.y + step, 1, 1), lettering.color);
            }
        }
        if let Some(grip) = self.grip_box(view) {
            self.grip.paint(painter, grip);
            let dots = [(3, 7), (5, 5), (5, 7), (7, 3), (7, 5), (7, 7)];
            for (x, y) in dots.into_iter().filter(|_| !self.grip.shows()) {
                painter.fill(Rect::new(grip.x + x, grip.y + y, 1, 1), lettering.color.faded(0.6));
            }
        }
    }

    fn describe(&self) -> Description {
        Description::text(self.title.as_str())
    }

    fn describe_action(&self, action: &WindowAction) -> Option<(&'static str, Option<String>)> {
        (*action == WindowAction::Closed).then_some(("closed", None))
    }
}

impl Edit<'_, Window> {
    /// Sets what its title bar says.
    pub fn set_title(&mut self, title: impl IntoText) {
        self.change(Window::TITLE, |own| title.write_to(own));
    }

    /// Puts its top left corner at a point of its parent, whatever its anchor was.
    pub fn place_at(&mut self, position: Point) {
        self.set(Style::ANCHOR, Anchor::TopLeft);
        self.set(Style::MARGIN, Edges::ZERO);
        self.set_position(position);
    }
}
