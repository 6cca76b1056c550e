//! What an attribute's type must be able to do: read itself, and describe itself.

use std::any::Any;
use std::cell::LazyCell;

use dotori_layout::did_you_mean;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::assets::{Assets, Font, Picture, no_such};

/// A value as up to four numbers, which is how it is tweened and kept in range.
pub type Lanes = [f32; 4];

/// How a value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// One of these words.
    Keywords(&'static [&'static str]),
    /// In a form that this describes, such as "a colour".
    Form(&'static str),
}

/// The type of an attribute.
pub trait Value: Clone + PartialEq + 'static {
    /// How it is written, for the reference page and the XML Schema.
    const SYNTAX: Syntax;

    /// Reads it, or says what was expected.
    fn parse(text: &str, reading: &mut Reading<'_>) -> Result<Self, String>;

    /// It as numbers, if it can be tweened. A single number fills every lane.
    fn lanes(&self) -> Option<Lanes> {
        None
    }

    /// The value nearest some numbers, which may be anything.
    fn from_lanes(_lanes: Lanes) -> Option<Self> {
        None
    }
}

/// A [`Value`] of any type.
#[expect(missing_docs, reason = "only the derive names it")]
pub trait Stored: Any {
    fn equals(&self, other: &dyn Stored) -> bool;
    /// Copies `other`, and says whether that changed anything.
    fn assign(&mut self, other: &dyn Stored) -> bool;
    fn duplicate(&self) -> Box<dyn Stored>;
    fn read(&self) -> Option<Lanes>;
    fn write(&mut self, lanes: Lanes) -> bool;
}

impl<T: Value> Stored for T {
    fn equals(&self, other: &dyn Stored) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn assign(&mut self, other: &dyn Stored) -> bool {
        let other = (other as &dyn Any).downcast_ref::<T>().filter(|other| *other != self);
        other.map(|other| self.clone_from(other)).is_some()
    }

    fn duplicate(&self) -> Box<dyn Stored> {
        Box::new(self.clone())
    }

    fn read(&self) -> Option<Lanes> {
        self.lanes()
    }

    fn write(&mut self, lanes: Lanes) -> bool {
        T::from_lanes(lanes).filter(|value| value != self).map(|value| *self = value).is_some()
    }
}

/// Tweens by name. Tweens are made of attributes, so their type is not known here.
pub(crate) type Animations = FxHashMap<SmolStr, Box<dyn Any>>;

/// The things that a layout can name.
pub(crate) struct Declared {
    pub fonts: FxHashMap<SmolStr, Font>,
    pub animations: Animations,
    /// Those that it has without declaring them.
    pub built_in_animations: LazyCell<Animations>,
}

impl Declared {
    pub fn font(&self, name: &str) -> Result<Font, String> {
        self.fonts.get(name).copied().ok_or_else(|| no_such("font", name, self.fonts.keys()))
    }

    pub fn animation<T: Any + Clone>(&self, name: &str) -> Result<T, String> {
        let found = self.animations.get(name).or_else(|| self.built_in_animations.get(name));
        found.and_then(|tween| tween.downcast_ref().cloned()).ok_or_else(|| {
            no_such(
                "animation",
                name,
                self.animations.keys().chain(self.built_in_animations.keys()),
            )
        })
    }
}

/// Where a value is being read.
pub struct Reading<'a> {
    pub(crate) assets: &'a mut Assets,
    pub(crate) declared: &'a Declared,
    /// The file that it is written in.
    pub(crate) file: &'a str,
}

impl Reading<'_> {
    /// The picture that `src` names, relative to the file being read.
    pub fn picture(&mut self, src: &str) -> Result<Picture, String> {
        self.assets.picture(self.file, src)
    }
}

/// The choice whose word is `text`, in any letter case.
pub fn keyword<T: Clone>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let choice = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
    choice.map(|(_, value)| value.clone()).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
        format!("expected one of `{}`{}", words.join("`, `"), did_you_mean(text, &words))
    })
}
