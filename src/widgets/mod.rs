//! The built-in widgets. Each is written against the `Widget` trait, as a game's own is.

mod button;
mod canvas;
mod chat;
mod checkbox;
mod dropdown;
mod gauge;
mod group;
mod image;
mod input;
mod label;
mod links;
mod list;
mod menu;
mod part;
mod popup;
mod scroll;
mod scrollbar;
mod slider;
mod slot;
mod sprite;
mod stepper;
mod tabs;
mod window;
mod wipe;
mod world;

pub use self::button::{Button, Clicked};
pub use self::canvas::Canvas;
pub use self::chat::Chat;
pub use self::checkbox::{Checkbox, Radio};
pub use self::dropdown::{Choice, Dropdown};
pub use self::gauge::Gauge;
pub use self::group::{Group, Panel};
pub use self::image::Image;
pub use self::input::{Input, InputAction, InputMode};
pub use self::label::{Label, VerticalAlign};
pub use self::links::LabelAction;
pub use self::list::{List, ListAction, ListView};
pub use self::menu::Menu;
pub use self::part::Part;
pub use self::popup::{Popup, PopupAction};
pub use self::scroll::Scroll;
pub(crate) use self::scrollbar::{Scrollbar, Scrolled, Viewport};
pub use self::slider::Slider;
pub use self::slot::{Slot, SlotAction};
pub use self::sprite::{Lamp, Sprite};
pub use self::stepper::Stepper;
pub use self::tabs::{Tab, Tabs};
pub use self::window::{Window, WindowAction};
pub use self::wipe::Wipe;
pub use self::world::{Pin, World};
use crate::tree::Tag;

// As a constant, it would have each game's crate compile every widget again.
pub(crate) static BUILT_IN: &[&Tag] = &[
    Tag::of::<Group>(),
    Tag::of::<Panel>(),
    Tag::of::<Label>(),
    Tag::of::<Button>(),
    Tag::of::<Input>(),
    Tag::of::<Image>(),
    Tag::of::<Popup>(),
    Tag::of::<Window>(),
    Tag::of::<Scroll>(),
    Tag::of::<ListView>(),
    Tag::of::<Tabs>(),
    Tag::of::<Tab>(),
    Tag::of::<Checkbox>(),
    Tag::of::<Radio>(),
    Tag::of::<Slider>(),
    Tag::of::<Stepper>(),
    Tag::of::<Dropdown>(),
    Tag::of::<Choice>(),
    Tag::of::<Menu>(),
    Tag::of::<Gauge>(),
    Tag::of::<Slot>(),
    Tag::of::<Chat>(),
    Tag::of::<World>(),
    Tag::of::<Pin>(),
    Tag::of::<Canvas>(),
    Tag::of::<Sprite>(),
    Tag::of::<Lamp>(),
    Tag::of::<Wipe>(),
];
