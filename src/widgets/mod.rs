//! The built-in widgets. Each uses only what a game's own widget can.

mod button;
mod checkbox;
mod group;
mod image;
mod input;
mod label;
mod part;
mod popup;
mod slider;
mod sprite;
mod wipe;

pub use self::button::{Button, Clicked};
pub use self::checkbox::{Checkbox, Radio};
pub use self::group::{Group, Panel};
pub use self::image::Image;
pub use self::input::{Input, InputAction, InputMode};
pub use self::label::{Label, LabelAction, VerticalAlign};
pub use self::part::Part;
pub use self::popup::{Popup, PopupAction};
pub use self::slider::Slider;
pub use self::sprite::{Lamp, Sprite};
pub use self::wipe::Wipe;
use crate::tree::Tag;

pub(crate) const BUILT_IN: &[&Tag] = &[
    Tag::of::<Group>(),
    Tag::of::<Panel>(),
    Tag::of::<Label>(),
    Tag::of::<Button>(),
    Tag::of::<Input>(),
    Tag::of::<Image>(),
    Tag::of::<Popup>(),
    Tag::of::<Sprite>(),
    Tag::of::<Lamp>(),
    Tag::of::<Wipe>(),
    Tag::of::<Checkbox>(),
    Tag::of::<Radio>(),
    Tag::of::<Slider>(),
];
