//! Who has the keyboard and the pointer, and what input was left to the game.

use std::time::Duration;

use crate::assets::Picture;
use crate::geometry::Point;
use crate::input::{Clipboard, InputEvent, Key, Modifiers, PointerButton, Shortcut};
use crate::tree::{Carried, Event, Handle, Tree};

pub(crate) struct InputState {
    pub pointer: Option<Point>,
    /// The widget that keeps the pointer from the game.
    pub hit: Option<Handle>,
    /// That widget and those above it that take the pointer too.
    pub hovered: Vec<Handle>,
    pub capture: Option<Capture>,
    /// The buttons and keys whose press the game got, so that it gets their release too.
    pub game_buttons: Vec<PointerButton>,
    pub game_keys: Vec<Key>,
    /// The keys that last went down while no text field had the focus.
    pub early_keys: Vec<Key>,
    /// The last press, for counting double clicks.
    pub last_press: Option<(Capture, Point, Duration)>,
    /// Whether the player last used the keyboard, and not the pointer.
    pub by_keyboard: bool,
    pub carried: Option<Carried>,
    /// What was let go of in this frame.
    pub drops: Vec<Carried>,
    /// The cursor that is drawn, and where.
    pub cursor: Option<(Picture, Point)>,
    pub modifiers: Modifiers,
    pub caps_lock: bool,
    pub focus: Option<Handle>,
    /// Whether the focus came by keyboard. One that came by a click shows only in text fields.
    pub focus_shows: bool,
    /// The widget that last heard that it has the focus.
    pub told_focus: Option<Handle>,
    /// The mode that the player chose, once they have.
    pub hangul: Option<bool>,
    pub hangul_keys: Vec<Shortcut>,
    pub clipboard: Box<dyn Clipboard>,
    /// The input of this frame that was left to the game.
    pub unhandled: Vec<InputEvent>,
}

/// A press on a widget.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Capture {
    pub handle: Handle,
    pub button: PointerButton,
    pub count: u32,
    /// Whether the widget took the press, or only lay under it.
    pub is_taken: bool,
}

impl Default for InputState {
    fn default() -> Self {
        let shift_space = Shortcut {
            key: Key::Char(' '),
            modifiers: Modifiers { shift: true, ..Modifiers::default() },
        };
        Self {
            pointer: None,
            hit: None,
            hovered: Vec::new(),
            capture: None,
            game_buttons: Vec::new(),
            game_keys: Vec::new(),
            early_keys: Vec::new(),
            last_press: None,
            by_keyboard: false,
            carried: None,
            drops: Vec::new(),
            cursor: None,
            modifiers: Modifiers::default(),
            caps_lock: false,
            focus: None,
            focus_shows: false,
            told_focus: None,
            hangul: None,
            hangul_keys: vec![Key::Hangul.into(), Key::RightAlt.into(), shift_space],
            clipboard: Box::new(None),
            unhandled: Vec::new(),
        }
    }
}

impl Tree {
    /// The widget that has the keyboard.
    pub fn focused(&self) -> Option<Handle> {
        self.input.focus
    }

    /// Gives a widget the keyboard. If a modal popup stands over it, it gets it when that closes.
    pub fn focus<W>(&mut self, handle: Handle<W>) {
        self.move_focus(Some(handle.any()), true);
    }

    /// Takes the keyboard from whichever widget has it.
    pub fn clear_focus(&mut self) {
        self.move_focus(None, false);
    }

    pub(crate) fn move_focus(&mut self, handle: Option<Handle>, shows: bool) {
        (self.input.focus, self.input.focus_shows, self.dirty.focus) = (handle, shows, true);
    }

    /// Whether the player is typing in a text field.
    pub fn is_typing(&self) -> bool {
        self.input
            .focus
            .and_then(|focus| self.nodes.get(focus))
            .is_some_and(|n| n.tag.traits.takes_text)
    }

    /// Does what a click on a widget does, if it shows and is enabled. Says whether it did.
    pub fn activate<W>(&mut self, handle: Handle<W>) -> bool {
        let Some(node) = self.nodes.get(handle).filter(|node| node.is_active()) else {
            return false;
        };
        let sound = node.style.sound.clone();
        let taken = self.send(handle.any(), &Event::Activate);
        self.sounds.extend(Some(sound).filter(|sound| taken && !sound.is_empty()));
        let mut above = self.parent(handle).filter(|_| taken);
        while let Some(next) = above {
            above = self.parent(next);
            self.send(next, &Event::Activated(handle.any()));
        }
        taken
    }

    /// The input of this frame that the UI left to the game, in order.
    pub fn unhandled(&self) -> &[InputEvent] {
        &self.input.unhandled
    }

    /// Whether a key is held whose press was left to the game. Walk with this.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.input.game_keys.contains(&key)
    }

    /// Whether a key's press was left to the game in this frame.
    pub fn key_pressed(&self, shortcut: impl Into<Shortcut>) -> bool {
        let shortcut = shortcut.into();
        let is_it = |event| matches!(event, &InputEvent::KeyDown(press) if press.is(shortcut) && !press.repeat);
        self.input.unhandled.iter().any(is_it)
    }

    /// Where the pointer is, in UI pixels.
    pub fn pointer(&self) -> Option<Point> {
        self.input.pointer
    }

    /// The widget under the pointer that keeps it from the game.
    pub fn hovered(&self) -> Option<Handle> {
        self.input.hit
    }

    /// The widget that a press went to, until the button comes up, wherever the pointer goes.
    pub fn held(&self) -> Option<Handle> {
        self.input.capture.map(|capture| capture.handle)
    }

    /// The widget that the player is attending to, and the point of the screen: what the pointer
    /// is on or, if they last used the keyboard, what has the focus.
    pub fn attention(&self) -> (Option<Handle>, Point) {
        match self.input.focus.filter(|_| self.input.by_keyboard && self.input.focus_shows) {
            Some(focus) => (Some(focus), self.rect(focus).center()),
            None => (self.input.hit, self.input.pointer.unwrap_or_default()),
        }
    }

    /// Whether the UI draws a cursor of its own now, so that the system's should be hidden.
    pub fn draws_cursor(&self) -> bool {
        self.input.cursor.is_some()
    }

    /// Whether a press now would be the UI's and not the game's.
    pub fn has_pointer(&self) -> bool {
        self.input.hit.is_some()
            || self.input.capture.is_some()
            || self.input.carried.is_some()
            || self.top_modal().is_some()
    }

    /// The modifier keys that are held.
    pub fn modifiers(&self) -> Modifiers {
        self.input.modifiers
    }

    /// Whether Caps Lock is on, as far as the letters typed so far show.
    pub fn caps_lock(&self) -> bool {
        self.input.caps_lock
    }

    /// Whether the player chose Hangul or Latin; `None` until they have.
    pub fn hangul_mode(&self) -> Option<bool> {
        self.input.hangul
    }

    /// Switches every text field to Hangul or to Latin.
    pub fn set_hangul_mode(&mut self, hangul: bool) {
        self.input.hangul = Some(hangul);
        if let Some(focus) = self.input.focus {
            self.send(focus, &Event::Interrupt);
        }
    }

    /// The keys that switch between Hangul and Latin: at first 한/영, Right Alt and Shift+Space.
    pub fn hangul_keys(&self) -> &[Shortcut] {
        &self.input.hangul_keys
    }

    /// Rebinds them.
    pub fn set_hangul_keys(&mut self, keys: &[Shortcut]) {
        self.input.hangul_keys = keys.to_vec();
    }

    /// The clipboard that text fields use.
    pub fn clipboard(&mut self) -> &mut dyn Clipboard {
        &mut *self.input.clipboard
    }

    /// Replaces it. A [`Host`](crate::Host) gives the system's.
    pub fn set_clipboard(&mut self, clipboard: impl Clipboard + 'static) {
        self.input.clipboard = Box::new(clipboard);
    }
}
