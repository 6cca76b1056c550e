//! What an attribute's type must be able to do: read itself, and describe itself.

use std::any::{Any, TypeId};
use std::cell::LazyCell;

use dotori_layout::did_you_mean;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::assets::{Assets, Picture, no_such};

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

/// Fonts and animations, by their type and name.
#[derive(Default)]
pub(crate) struct Named(FxHashMap<(TypeId, SmolStr), Box<dyn Any>>);

impl Named {
    pub fn insert<T: Any>(&mut self, name: SmolStr, value: T) {
        self.0.insert((TypeId::of::<T>(), name), Box::new(value));
    }
}

/// The things that a layout can name.
pub(crate) struct Declared {
    pub own: Named,
    /// What it has without declaring it.
    pub built_in: LazyCell<Named>,
}

impl Declared {
    /// The `kind` of thing with this name.
    pub fn get<T: Any + Clone>(&self, kind: &str, name: &str) -> Result<T, String> {
        let key = (TypeId::of::<T>(), name.into());
        let found = self.own.0.get(&key).or_else(|| self.built_in.0.get(&key));
        found.and_then(|value| value.downcast_ref().cloned()).ok_or_else(|| {
            let known = self.own.0.keys().chain(self.built_in.0.keys());
            no_such(kind, name, known.filter(|(ty, _)| *ty == key.0).map(|(_, name)| name))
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
