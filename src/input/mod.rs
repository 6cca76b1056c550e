//! What a window, a script or a test tells the UI, in the order that it happened.

mod keys;

pub use self::keys::{Key, KeyPress, Modifiers, Shortcut};
use crate::geometry::Point;

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PointerButton {
    Left,
    Right,
    Middle,
}

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// The pointer moved to this UI pixel.
    PointerMove(Point),
    /// A button went down at this UI pixel.
    PointerDown(PointerButton, Point),
    /// A button came up at this UI pixel.
    PointerUp(PointerButton, Point),
    /// The wheel turned by this many notches, downwards.
    Wheel(f32),
    /// A key went down, or repeated.
    KeyDown(KeyPress),
    /// A key came up.
    KeyUp(Key),
    /// The window lost the keyboard, so every key and button counts as up.
    FocusLost,
}

/// Where copied text goes, and pasted text comes from.
pub trait Clipboard {
    /// Its text, if it has any.
    fn read(&mut self) -> Option<String>;
    /// Replaces its text.
    fn write(&mut self, text: &str);
}

/// A clipboard that no other program shares.
impl Clipboard for Option<String> {
    fn read(&mut self) -> Option<String> {
        self.clone()
    }

    fn write(&mut self, text: &str) {
        *self = Some(text.to_owned());
    }
}
