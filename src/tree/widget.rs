//! What a widget is: a tag, its attributes, and what it does in each pass.

use std::any::Any;

use serde::Serialize;

use crate::attribute::{Attributes, Fields, Table};
use crate::draw::Painter;
use crate::geometry::{Point, Rect, Size};
use crate::input::{KeyPress, PointerButton};
use crate::tree::{Context, Handle, Tree, View};

/// A kind of widget. The built-in ones use nothing that a game's own cannot.
///
/// The tree owns a widget's place, children, look and flags; the widget holds only what is
/// particular to it. Make it known with [`Ui::register`](crate::Ui::register).
pub trait Widget: Attributes {
    /// Its tag in layouts, in lower case.
    const TAG: &'static str;
    /// How the tree treats it.
    const TRAITS: Traits = Traits::NONE;
    /// What it tells the game, through [`Context::emit`] and [`Tree::actions`].
    type Action: 'static;

    /// Catches up with its attributes and font, before it is measured. This is also where it
    /// [reports](Context::problem) attributes that do not go together.
    fn update(&mut self, _cx: &mut Context<'_, Self>) {}

    /// Reacts to an event, and says whether it took it. Presses, the wheel and keys that it does
    /// not take go on to its parent.
    fn event(&mut self, _event: &Event, _cx: &mut Context<'_, Self>) -> bool {
        false
    }

    /// The size of its own content, without padding or children, in at most `width` if given.
    fn measure(&mut self, _width: Option<i32>, _view: &View<'_>) -> Size {
        Size::ZERO
    }

    /// Draws its own content, over its look and under its children.
    fn paint(&mut self, _painter: &mut Painter<'_>, _view: &View<'_>) {}

    /// Whether what it paints shows at a point, for `hit="alpha"`.
    fn shows_at(&self, _point: Point, _view: &View<'_>) -> bool {
        false
    }

    /// What a tree dump says of it.
    fn describe(&self) -> Description {
        Description::default()
    }

    /// What a tree dump says of one of its actions: the event's name, and any text.
    fn describe_action(&self, _action: &Self::Action) -> Option<(&'static str, Option<String>)> {
        None
    }
}

/// How the tree treats a kind of widget.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// It keeps the pointer from the game even when it has no look.
    pub takes_pointer: bool,
    /// Tab and clicks give it the focus.
    pub takes_focus: bool,
    /// While it has the focus the player is typing, so hot keys are quiet.
    pub takes_text: bool,
    /// It draws above everything, unclipped, and takes no room in its parent.
    pub floats: bool,
    /// Its children can be larger than it is, and are [moved](Context::scroll_to) beneath it.
    pub scrolls: bool,
    /// A press anywhere in it brings it in front of its siblings.
    pub raises: bool,
    /// It is pushed back wherever it would stick out of the screen.
    pub stays_in_sight: bool,
    /// Its children have no say in its size.
    pub sizes_itself: bool,
    /// It is sent [`Event::Resized`].
    pub watches_size: bool,
}

impl Traits {
    /// A widget that only shows something.
    pub const NONE: Self = Self {
        takes_pointer: false,
        takes_focus: false,
        takes_text: false,
        floats: false,
        scrolls: false,
        raises: false,
        stays_in_sight: false,
        sizes_itself: false,
        watches_size: false,
    };
    /// A widget that the player operates.
    pub const CONTROL: Self = Self { takes_pointer: true, takes_focus: true, ..Self::NONE };
}

/// What happens to a widget. Points are relative to its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A button went down on it. Taking this gets it the rest of the press.
    Press(Press),
    /// The pointer moved, anywhere, during a press that it took.
    Drag(Point),
    /// That press ended, or was cancelled.
    Release,
    /// That press ended on it.
    Click(Press),
    /// It was clicked with the left button, or by Enter, Space or its hot key.
    Activate,
    /// This widget, somewhere inside it, was activated.
    Activated(Handle),
    /// Escape was pressed, and it is the frontmost widget that raises.
    Escape,
    /// The keyboard moved the focus to this rectangle inside it, which it should scroll to.
    Reveal(Rect),
    /// The pointer moved over it, or left it.
    Hover(Option<Point>),
    /// The wheel turned over it by so many notches, downwards.
    Wheel(f32),
    /// A key went down while it or a child had the focus.
    Key(KeyPress),
    /// It gained or lost the focus.
    Focus(bool),
    /// The player switched between Hangul and Latin, or left the window, while it had the focus.
    Interrupt,
    /// It opened, or began to close.
    Presence(bool),
    /// It or its children were laid out.
    Resized,
    /// The time that it [asked for](Context::wake_after) has come.
    Wake,
}

impl Event {
    /// Where the pointer is, for a press, a click or a hover.
    pub fn point(&self) -> Option<Point> {
        match *self {
            Self::Press(Press { at, .. })
            | Self::Click(Press { at, .. })
            | Self::Hover(Some(at)) => Some(at),
            _ => None,
        }
    }
}

/// A press of a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// Where the pointer is.
    pub at: Point,
    /// The button.
    pub button: PointerButton,
    /// 1, or 2 for the second press of a double click, and so on.
    pub count: u32,
}

/// A widget's own part of a tree dump.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Description {
    /// What it says, without what is still being composed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The syllable being composed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preedit: Option<String>,
    /// Its number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// Whether it is checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
}

impl Description {
    /// Of a widget that holds a number.
    pub fn value(value: impl Into<f64>) -> Self {
        Self { value: Some(value.into()), ..Self::default() }
    }

    /// Of a widget that says `text`.
    pub fn text(text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..Self::default() }
    }
}

/// A kind of widget, as data.
pub struct Tag {
    /// Its name in layouts.
    pub name: &'static str,
    /// Its own attributes.
    pub table: fn() -> &'static Table,
    pub(crate) traits: Traits,
    pub(crate) create: fn() -> Box<dyn Erased>,
}

impl Tag {
    /// The tag of `W`.
    pub const fn of<W: Widget>() -> &'static Self {
        &const {
            Self {
                name: W::TAG,
                table: W::table,
                traits: W::TRAITS,
                create: || Box::new(W::default()),
            }
        }
    }
}

/// A [`Widget`] of any type.
pub(crate) trait Erased: Any + Fields {
    fn update(&mut self, tree: &mut Tree, handle: Handle);
    fn event(&mut self, event: &Event, tree: &mut Tree, handle: Handle) -> bool;
    fn measure(&mut self, width: Option<i32>, view: &View<'_>) -> Size;
    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>);
    fn shows_at(&self, point: Point, view: &View<'_>) -> bool;
    fn describe(&self) -> Description;
    fn describe_action(&self, action: &dyn Any) -> Option<(&'static str, Option<String>)>;
}

impl<W: Widget> Erased for W {
    fn update(&mut self, tree: &mut Tree, handle: Handle) {
        Widget::update(self, &mut Context::new(tree, handle.cast()));
    }

    fn event(&mut self, event: &Event, tree: &mut Tree, handle: Handle) -> bool {
        Widget::event(self, event, &mut Context::new(tree, handle.cast()))
    }

    fn measure(&mut self, width: Option<i32>, view: &View<'_>) -> Size {
        Widget::measure(self, width, view)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        Widget::paint(self, painter, view);
    }

    fn shows_at(&self, point: Point, view: &View<'_>) -> bool {
        Widget::shows_at(self, point, view)
    }

    fn describe(&self) -> Description {
        Widget::describe(self)
    }

    fn describe_action(&self, action: &dyn Any) -> Option<(&'static str, Option<String>)> {
        Widget::describe_action(self, action.downcast_ref()?)
    }
}
