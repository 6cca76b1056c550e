//! The table of a struct's attributes, and typed names into it.

use std::any::{Any, TypeId};
use std::marker::PhantomData;
use std::rc::Rc;

use crate::attribute::value::{Lanes, Reading, Syntax, Value};

/// Each has a bit in a mask.
const MAX_ATTRIBUTES: usize = 64;

/// A struct whose fields a layout can set. Derive it.
pub trait Attributes: Default + Any {
    /// Its attributes.
    fn table() -> &'static Table;
}

/// The work that a new value of an attribute causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The widget is painted again.
    Paint,
    /// The widget is updated, measured and painted again.
    Size,
    /// Its own box and its children are laid out again.
    #[doc(hidden)]
    Box,
    /// It moves in its parent.
    #[doc(hidden)]
    Position,
    /// It is moved, scaled, turned or faded where it stands.
    #[doc(hidden)]
    Transform,
    /// Its children inherit it.
    #[doc(hidden)]
    Inherited,
    /// It opens or closes.
    #[doc(hidden)]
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
        &H::table().attributes[usize::from(self.slot)]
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

/// A [`Value`] of any type.
pub(crate) trait Stored: Any {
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

type Access = dyn Fn(&mut dyn Any) -> Option<&mut dyn Stored> + Send + Sync;
type Parse = fn(&str, &mut Reading<'_>) -> Result<Rc<dyn Stored>, String>;

/// One row of a [`Table`].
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
    pub(crate) default_holder: fn() -> Box<dyn Any>,
    access: Box<Access>,
    parse: Parse,
}

impl Attribute {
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
        match (self.range, value.read()) {
            (Some([low, high]), Some(lanes)) if self.clamp(lanes) != lanes => Err(match high {
                1_000_000.0.. => format!("expected {low} or more"),
                _ => format!("expected a number from {low} to {high}"),
            }),
            _ => Ok(value),
        }
    }

    pub(crate) fn clamp(&self, lanes: Lanes) -> Lanes {
        clamp(lanes, self.range)
    }

    /// Its field in `holder`, unless that is of another type.
    pub(crate) fn field<'a>(&self, holder: &'a mut dyn Any) -> Option<&'a mut dyn Stored> {
        (self.access)(holder)
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The attributes of one struct.
pub struct Table {
    /// The first paragraph of the struct's doc comment.
    pub doc: &'static str,
    /// In the order of the fields, parts last.
    pub attributes: Vec<Attribute>,
}

impl Table {
    #[doc(hidden)]
    pub fn of<H: Attributes>(doc: &'static str, declare: fn(&mut TableOf<H>)) -> Self {
        let mut table =
            TableOf { attributes: Vec::with_capacity(MAX_ATTRIBUTES), holder: PhantomData };
        declare(&mut table);
        assert!(
            table.attributes.len() <= MAX_ATTRIBUTES,
            "a widget has at most 64 attributes of its own"
        );
        table.attributes.shrink_to_fit();
        Self { doc, attributes: table.attributes }
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }
}

/// A [`Table`] being filled in by the derive.
#[doc(hidden)]
pub struct TableOf<H> {
    attributes: Vec<Attribute>,
    holder: PhantomData<H>,
}

impl<H: Attributes> TableOf<H> {
    #[inline(never)]
    pub fn add<T: Value>(
        &mut self,
        property: Property<H, T>,
        name: &'static str,
        doc: &'static str,
        is_look: bool,
        is_surface: bool,
    ) {
        let field = property.field;
        self.attributes.push(Attribute {
            name,
            doc: ["", doc],
            syntax: T::SYNTAX,
            range: property.range,
            is_look,
            is_surface,
            change: property.change,
            slot: property.slot,
            holder: TypeId::of::<H>(),
            default_holder: || Box::new(H::default()),
            access: Box::new(move |holder| Some(field(holder.downcast_mut()?))),
            parse: |text, reading| Ok(Rc::new(T::parse(text, reading)?)),
        });
    }

    /// Adds each attribute of a field under the field's name: `thumb-skin`, `thumb-fill`.
    pub fn add_part<P: Attributes>(
        &mut self,
        name: &str,
        doc: &'static str,
        part: fn(&mut H) -> &mut P,
    ) {
        for inner in &P::table().attributes {
            self.attributes.push(Attribute {
                // A table is made once, and kept for good.
                name: [name, "-", inner.name].concat().leak(),
                doc: [doc, inner.doc[1]],
                slot: self.attributes.len() as u8,
                holder: TypeId::of::<H>(),
                default_holder: || Box::new(H::default()),
                access: Box::new(move |holder| inner.field(part(holder.downcast_mut()?))),
                ..*inner
            });
        }
    }
}
