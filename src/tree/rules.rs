//! What layouts say of a widget, and which of it applies.
//!
//! Settings stand in order of precedence, the weakest first: the built-in theme, the game's
//! theme, classes, the element, named states, the game.

use std::any::TypeId;
use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use dotori_layout::Span;
use smol_str::SmolStr;

use crate::attribute::{Attribute, STATE_PREFIXES, Stored};
use crate::tree::style::Style;

/// A state that input puts a widget in. In one rule, a later state wins over an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum When {
    Focused,
    Hover,
    Checked,
    Pressed,
    Disabled,
}

impl When {
    /// Each state with its prefix.
    pub(crate) fn prefixed() -> impl Iterator<Item = (&'static str, Self)> {
        let all = [Self::Focused, Self::Hover, Self::Checked, Self::Pressed, Self::Disabled];
        STATE_PREFIXES.into_iter().zip(all)
    }
}

/// A set of [`When`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct States(u8);

impl States {
    pub fn has(self, when: When) -> bool {
        self.0 & 1 << when as u8 != 0
    }

    pub fn with(self, when: When, on: bool) -> Self {
        Self(self.0 & !(1 << when as u8) | u8::from(on) << when as u8)
    }
}

/// Who made a setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    #[default]
    BuiltIn,
    Theme,
    Class,
    Element,
    State,
    Game,
}

#[derive(Clone)]
pub(crate) struct Setting {
    pub attribute: &'static Attribute,
    pub when: Option<When>,
    pub layer: Layer,
    pub value: Rc<dyn Stored>,
    /// Where the value is written.
    pub span: Span,
}

/// Settings that widgets share. Having none costs nothing, where even an empty `Rc` allocates.
#[derive(Clone, Default)]
pub(crate) struct Settings(Option<Rc<[Setting]>>);

impl From<Vec<Setting>> for Settings {
    fn from(settings: Vec<Setting>) -> Self {
        Self((!settings.is_empty()).then(|| settings.into()))
    }
}

impl Deref for Settings {
    type Target = [Setting];

    fn deref(&self) -> &[Setting] {
        self.0.as_deref().unwrap_or_default()
    }
}

/// A set of one widget's attributes: the common ones, then its own.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slots([u64; 2]);

impl Slots {
    fn place(attribute: &Attribute) -> (usize, u64) {
        (usize::from(attribute.holder != TypeId::of::<Style>()), 1 << attribute.slot)
    }

    pub fn contains(self, attribute: &Attribute) -> bool {
        let (word, bit) = Self::place(attribute);
        self.0[word] & bit != 0
    }

    /// Says whether the attribute is new to the set.
    pub fn insert(&mut self, attribute: &Attribute) -> bool {
        let is_new = !self.contains(attribute);
        let (word, bit) = Self::place(attribute);
        self.0[word] |= bit;
        is_new
    }

    #[inline]
    pub fn insert_slot(&mut self, is_common: bool, slot: u8) {
        self.0[usize::from(!is_common)] |= 1 << slot;
    }

    pub fn remove(&mut self, attribute: &Attribute) {
        let (word, bit) = Self::place(attribute);
        self.0[word] &= !bit;
    }
}

/// Every setting of one widget, and what decides between them. Cloning it is cheap.
#[derive(Clone, Default)]
pub(crate) struct Cascade {
    /// From themes and classes; shared by widgets of one tag and class.
    pub shared: Settings,
    pub own: Settings,
    /// From named states and the game.
    pub late: Settings,
    pub states: States,
    /// A skin replaces the look that the layers below this one give.
    pub floor: Layer,
}

impl Cascade {
    pub fn settings(&self) -> impl DoubleEndedIterator<Item = &Setting> {
        self.shared.iter().chain(&*self.own).chain(&*self.late)
    }

    /// The settings that apply now, the strongest first.
    pub fn active(&self) -> impl Iterator<Item = &Setting> {
        self.settings().rev().filter(|setting| {
            let is_look = setting.attribute.is_surface || setting.when.is_some();
            setting.when.is_none_or(|when| self.states.has(when))
                && (setting.layer >= self.floor || !is_look)
        })
    }

    pub fn winner(&self, attribute: &Attribute) -> Option<&Setting> {
        self.active().find(|setting| setting.attribute.is(attribute))
    }

    /// What [`Cascade::floor`] should be.
    pub fn skin_floor(&self) -> Layer {
        let attribute = Style::SKIN.attribute();
        let skin = self.settings().rfind(|s| s.attribute.is(attribute) && s.when.is_none());
        skin.map_or(Layer::BuiltIn, |skin| skin.layer.min(Layer::Class))
    }

    /// Whether the pointer changes the widget's look.
    pub fn reacts_to_the_pointer(&self) -> bool {
        self.settings().any(|setting| matches!(setting.when, Some(When::Hover | When::Pressed)))
    }
}

/// A `<state>`: attributes that several widgets take on together.
pub(crate) struct NamedState {
    pub name: SmolStr,
    /// Entering a state leaves the others of its group.
    pub group: Option<SmolStr>,
    pub duration: Duration,
    pub changes: Vec<StateChange>,
}

/// What a state does to the widgets of one tag that a path leads to.
pub(crate) struct StateChange {
    /// `None` for the widget that holds the state.
    pub path: Option<SmolStr>,
    pub tag: &'static str,
    pub settings: Vec<Setting>,
}
