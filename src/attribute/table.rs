//! The table of a struct's attributes, and typed names into it.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::rc::Rc;

use crate::attribute::value::{Lanes, Reading, Stored, Syntax, Value};

/// Each has a bit in a mask.
const MAX_ATTRIBUTES: usize = 64;

/// A struct whose fields a layout can set. Derive it.
pub trait Attributes: Default + Any {
    #[doc(hidden)]
    fn table() -> &'static Table;

    /// The field of the attribute that has this place in the table.
    #[doc(hidden)]
    fn field_in(holder: &mut Self, slot: u8) -> Option<&mut dyn Stored>;
}

/// The work that a new value of an attribute causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The widget is painted again.
    Paint,
    /// The widget is updated, measured and painted again.
    Size,
    /// Its own box and its children are laid out again.
    Box,
    /// It moves in its parent.
    Position,
    /// It is moved, scaled, turned or faded where it stands.
    Transform,
    /// Its children inherit it.
    Inherited,
    /// It opens or closes.
    Presence,
}

/// Names one attribute of `H` in Rust, such as `Style::OPACITY` or `Label::WRAP`.
pub struct Property<H, T> {
    pub(crate) slot: u8,
    pub(crate) change: Change,
    range: Option<[f32; 2]>,
    pub(crate) field: fn(&mut H) -> &mut T,
}

impl<H, T> Clone for Property<H, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<H, T> Copy for Property<H, T> {}

impl<H: Attributes, T: Value> Property<H, T> {
    #[doc(hidden)]
    pub const fn new(
        slot: u8,
        change: Change,
        range: Option<[f32; 2]>,
        field: fn(&mut H) -> &mut T,
    ) -> Self {
        Self { slot, change, range, field }
    }

    pub(crate) fn attribute(self) -> &'static Attribute {
        &H::table().attributes()[usize::from(self.slot)]
    }

    /// The nearest value that is in range.
    #[inline]
    pub(crate) fn tame(self, value: T) -> T {
        value.lanes().and_then(|lanes| T::from_lanes(clamp(lanes, self.range))).unwrap_or(value)
    }
}

#[inline]
fn clamp(lanes: Lanes, range: Option<[f32; 2]>) -> Lanes {
    // Unlike `clamp`, these turn NaN into a number.
    range.map_or(lanes, |[low, high]| lanes.map(|lane| lane.max(low).min(high)))
}

/// [`Attributes`] of any type.
pub(crate) trait Fields {
    /// The field of an attribute, unless that is another type's.
    fn field(&mut self, attribute: &Attribute) -> Option<&mut dyn Stored>;
}

impl<H: Attributes> Fields for H {
    fn field(&mut self, attribute: &Attribute) -> Option<&mut dyn Stored> {
        (attribute.holder == TypeId::of::<H>()).then(|| H::field_in(self, attribute.slot))?
    }
}

type Parse = fn(&str, &mut Reading<'_>) -> Result<Rc<dyn Stored>, String>;

// As closures, these two would be compiled again for each pair of a holder and a type.
fn parse<T: Value>(text: &str, reading: &mut Reading<'_>) -> Result<Rc<dyn Stored>, String> {
    Ok(Rc::new(T::parse(text, reading)?))
}

fn default_holder<H: Attributes>() -> Box<dyn Fields> {
    Box::new(H::default())
}

/// One row of a [`Table`].
#[derive(Clone)]
pub struct Attribute {
    /// Its name in a layout.
    pub name: &'static str,
    /// What the part that it belongs to is, if any, and what it does.
    doc: [&'static str; 2],
    /// How its value is written.
    pub syntax: Syntax,
    /// The least and the most that it may be.
    pub range: Option<[f32; 2]>,
    /// Whether it takes `hover-` and the other prefixes.
    pub is_look: bool,
    /// Whether a skin replaces what a theme says of it.
    pub(crate) is_surface: bool,
    pub(crate) change: Change,
    pub(crate) slot: u8,
    pub(crate) holder: TypeId,
    pub(crate) default_holder: fn() -> Box<dyn Fields>,
    parse: Parse,
}

impl Attribute {
    /// For the derive.
    pub const fn new<H: Attributes, T: Value>(
        property: Property<H, T>,
        name: &'static str,
        doc: &'static str,
        is_look: bool,
        is_surface: bool,
    ) -> Self {
        Self {
            name,
            doc: ["", doc],
            syntax: T::SYNTAX,
            range: property.range,
            is_look,
            is_surface,
            change: property.change,
            slot: property.slot,
            holder: TypeId::of::<H>(),
            default_holder: default_holder::<H>,
            parse: parse::<T>,
        }
    }

    /// What it does.
    pub fn doc(&self) -> String {
        self.doc.join(" ").trim_start().to_owned()
    }

    pub(crate) fn parse(
        &self,
        text: &str,
        reading: &mut Reading<'_>,
    ) -> Result<Rc<dyn Stored>, String> {
        let value = (self.parse)(text, reading)?;
        match self.range.and_then(|range| Some((range, value.read()?))) {
            Some(([low, high], lanes)) if self.clamp(lanes) != lanes => Err(match high {
                1_000_000.0.. => format!("expected {low} or more"),
                _ => format!("expected a number from {low} to {high}"),
            }),
            _ => Ok(value),
        }
    }

    pub(crate) fn clamp(&self, lanes: Lanes) -> Lanes {
        clamp(lanes, self.range)
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The attributes of one struct.
pub struct Table {
    /// The first paragraph of the struct's doc comment.
    pub doc: &'static str,
    attributes: Cow<'static, [Attribute]>,
    /// Where the attributes of parts start.
    parts: usize,
    /// The place of one of the others by its name, or else a number past them all.
    slot_of: fn(&str) -> u8,
}

impl Table {
    /// For the derive.
    pub const fn new(
        doc: &'static str,
        own: &'static [Attribute],
        slot_of: fn(&str) -> u8,
    ) -> Self {
        check_count(own.len());
        Self { doc, attributes: Cow::Borrowed(own), parts: own.len(), slot_of }
    }

    /// Adds each attribute of a field under the field's name: `thumb-skin`, `thumb-fill`.
    pub fn with_part<H: Attributes, P: Attributes>(
        mut self,
        name: &str,
        doc: &'static str,
    ) -> Self {
        let attributes = self.attributes.to_mut();
        for inner in P::table().attributes() {
            // A table is made once, and kept for good.
            attributes.push(Attribute {
                name: [name, "-", inner.name].concat().leak(),
                doc: [doc, inner.doc[1]],
                slot: attributes.len() as u8,
                holder: TypeId::of::<H>(),
                default_holder: default_holder::<H>,
                ..*inner
            });
        }
        check_count(attributes.len());
        self
    }

    /// In the order of the fields, parts last.
    pub fn attributes(&self) -> &[Attribute] {
        &self.attributes
    }

    pub(crate) fn has(&self, attribute: &Attribute) -> bool {
        self.attributes.get(usize::from(attribute.slot)).is_some_and(|own| own.is(attribute))
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Attribute> {
        let of_a_part = || self.attributes[self.parts..].iter().find(|known| known.name == name);
        self.attributes.get(usize::from((self.slot_of)(name))).or_else(of_a_part)
    }
}

const fn check_count(count: usize) {
    assert!(count <= MAX_ATTRIBUTES, "a widget has at most 64 attributes of its own");
}
