//! Keys, and their names in layouts and scripts.

use std::str::FromStr;

use dotori_layout::did_you_mean;

use crate::attribute::{Reading, Syntax, Value};

/// A key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Key {
    /// A letter in lower case, a digit, a space or a mark, as on a US keyboard without Shift.
    Char(char),
    /// F1 is `Function(1)`.
    Function(u8),
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Insert,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    /// 한/영.
    Hangul,
    Shift,
    Control,
    Alt,
    RightAlt,
    CapsLock,
    /// Any other key, or text that came with none.
    Other,
}

const NAMES: [(&str, Key); 23] = [
    ("enter", Key::Enter),
    ("return", Key::Enter),
    ("tab", Key::Tab),
    ("escape", Key::Escape),
    ("esc", Key::Escape),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("insert", Key::Insert),
    ("space", Key::Char(' ')),
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("home", Key::Home),
    ("end", Key::End),
    ("page-up", Key::PageUp),
    ("page-down", Key::PageDown),
    ("hangul", Key::Hangul),
    ("shift", Key::Shift),
    ("ctrl", Key::Control),
    ("alt", Key::Alt),
    ("right-alt", Key::RightAlt),
    ("caps-lock", Key::CapsLock),
];

/// The marks of a US keyboard without Shift, and the same keys with it.
const MARKS: [&str; 2] = ["`1234567890-=[]\\;',./", "~!@#$%^&*()_+{}|:\"<>?"];

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.trim().to_lowercase();
        let bare = |name: &str| name.replace(['-', '_'], "");
        let function = name.strip_prefix('f').and_then(|number| number.parse().ok());
        (NAMES.iter().find(|(known, _)| bare(known) == bare(&name)).map(|(_, key)| *key))
            .or(function.filter(|number| (1..=24).contains(number)).map(Self::Function))
            .or(name.parse().ok().filter(char::is_ascii_graphic).map(Self::Char))
            .ok_or_else(|| {
                let hint = did_you_mean(&name, NAMES.map(|(name, _)| name));
                format!("there is no key `{name}`{hint}")
            })
    }
}

/// The keys that are held with another. On macOS, Command counts as Control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

/// A key with its modifiers, written `enter`, `shift+tab` or `ctrl+a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// The key.
    pub key: Key,
    /// What is held with it.
    pub modifiers: Modifiers,
}

impl From<Key> for Shortcut {
    fn from(key: Key) -> Self {
        Self { key, modifiers: Modifiers::default() }
    }
}

impl FromStr for Shortcut {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (held, key) = text.rsplit_once('+').unwrap_or(("", text));
        let mut shortcut = Self::from(key.parse::<Key>()?);
        for name in held.split_terminator('+') {
            match name.parse()? {
                Key::Shift => shortcut.modifiers.shift = true,
                Key::Control => shortcut.modifiers.control = true,
                Key::Alt => shortcut.modifiers.alt = true,
                _ => return Err(format!("expected `shift`, `ctrl` or `alt`, found `{name}`")),
            }
        }
        Ok(shortcut)
    }
}

impl Value for Shortcut {
    const SYNTAX: Syntax = Syntax::Form("a key: `i`, `f1` or `ctrl+s`");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        text.parse()
    }
}

/// A key going down, with the character that it types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// The key.
    pub key: Key,
    /// What is held with it.
    pub modifiers: Modifiers,
    /// What it types under the system's keyboard layout.
    pub text: Option<char>,
    /// Whether it was down already.
    pub repeat: bool,
}

impl KeyPress {
    /// The press that types `character` on a US keyboard, if there is one.
    pub fn typing(character: char) -> Option<Self> {
        let unshifted = MARKS[1].find(character).map(|at| char::from(MARKS[0].as_bytes()[at]));
        let key = Key::Char(unshifted.unwrap_or(character.to_ascii_lowercase()));
        let modifiers = Modifiers { shift: key != Key::Char(character), ..Modifiers::default() };
        matches!(character, ' '..='~').then(|| Shortcut { key, modifiers }.into())
    }

    /// Whether it is `shortcut`. A modifier key matches whatever is held, itself included.
    pub fn is(&self, shortcut: impl Into<Shortcut>) -> bool {
        let Shortcut { key, modifiers } = shortcut.into();
        let stands_alone = matches!(key, Key::Hangul | Key::RightAlt | Key::Alt | Key::Shift);
        self.key == key && (self.modifiers == modifiers || stands_alone)
    }
}

/// The press of a shortcut on a US keyboard.
impl From<Shortcut> for KeyPress {
    fn from(Shortcut { key, modifiers }: Shortcut) -> Self {
        let text = match key {
            Key::Char(_) if modifiers.control || modifiers.alt => None,
            Key::Char(plain) if modifiers.shift => {
                let mark = MARKS[0].find(plain).map(|at| char::from(MARKS[1].as_bytes()[at]));
                mark.or(Some(plain.to_ascii_uppercase()))
            }
            Key::Char(plain) => Some(plain),
            _ => None,
        };
        Self { key, modifiers, text, repeat: false }
    }
}
