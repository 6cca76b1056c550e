//! A retained UI toolkit for 2D retro MMORPG clients on [macroquad].
//!
//! A designer writes XML layouts. A programmer binds their widgets by path with
//! [`#[derive(Bind)]`](macro@Bind), and the compiler checks the paths.
//!
//! - [`Ui`] holds the screens. It dereferences to the [`Tree`], where widgets are read and edited.
//! - [`Host`] connects it to a window, and [`Harness`] drives it in a test.
//! - [`widget`] has what a game's own widgets are made of.

// The derives name this crate by its path, inside it too.
extern crate self as dotori;

// Each module imports only from those above it.
mod geometry;

mod color;

pub mod art;

mod face;

mod language;

mod editing;

mod assets;

mod draw;

mod text;

pub mod attribute;

mod tween;

mod input;

mod error;

mod tree;

mod passes;

mod load;

mod widgets;

mod ui;

mod render;

mod script;

mod host;

/// Declares a widget's attributes: each field with `#[attribute]` is one, named in kebab case and
/// documented by its doc comment. It also gets a [`Property`](attribute::Property) constant.
///
/// | `#[attribute(…)]` | |
/// |---|---|
/// | `paint` | A change only repaints; otherwise the widget is updated and measured too |
/// | `look` | It takes `hover-` and the other prefixes |
/// | `surface` | That, and a skin replaces what a theme says of it |
/// | `range(0, 1)` | Its least and greatest number |
/// | `part` | The field is a [`Part`](widget::Part), whose attributes get its name as a prefix |
pub use dotori_derive::Attributes;
/// Binds a struct's fields to a layout's widgets by path. The compiler checks every path and type
/// against the file, and builds again when the file changes.
///
/// ```
/// use dotori::prelude::*;
///
/// #[derive(Bind)]
/// #[bind(layout = "ui_layouts/login.xml", root = "Canvas/UICanvas/TitleBg", init = Self::ready)]
/// struct Login {
///     #[bind("IDInput")]
///     id: Handle<Input>,
///     #[bind("*Btn")]
///     buttons: Vec<Handle<Button>>,
///     #[bind("/Canvas/UICanvas/Notice")]
///     notice: Handle<Popup>,
///     attempts: u32,
/// }
///
/// impl Login {
///     fn ready(&mut self, ui: &mut Ui) {
///         ui.focus(self.id);
///     }
/// }
/// ```
///
/// | On the struct | |
/// |---|---|
/// | `layout` | The file, relative to the crate's manifest |
/// | `root` | Where fields' paths start; a leading `/` in one ignores it |
/// | `component` | In place of `root`: the component that the struct stands for |
/// | `init` | A `fn(&mut Self, &mut Ui)` that runs once everything is bound; it may give a `Result` |
///
/// A field is a [`Handle`], another bound struct, a `Vec` of either for every match of a wildcard,
/// or an `Option` of either for a widget that may be missing. One without `#[bind]` starts as its
/// type's default.
pub use dotori_derive::Bind;
/// Makes an enum a [`Value`](attribute::Value), with each variant's name in kebab case as a keyword.
pub use dotori_derive::Keyword;
/// The game's files under these folders, which are relative to the crate's manifest. A debug build
/// reads them from disk, with live reload, and a release build embeds them.
///
/// ```
/// let ui = dotori::Ui::new(dotori::files!("ui_layouts", "assets"));
/// ```
pub use dotori_derive::files;
pub use dotori_layout::{Diagnostic, Diagnostics, Severity};

pub use crate::assets::{Font, Picture};
pub use crate::attribute::Length;
pub use crate::color::Color;
pub use crate::draw::{
    Dye, Figure, Fit, Light, Lighting, MAX_LIGHTS, Order, Painter, Pattern, Shading, Source,
};
pub use crate::error::{Error, Outcome};
pub use crate::geometry::{Edges, Point, Rect, Size};
pub use crate::host::Host;
pub use crate::input::{Clipboard, InputEvent, Key, KeyPress, Modifiers, PointerButton, Shortcut};
pub use crate::language::{Argument, particle, thousands};
pub use crate::render::{NoGl, Offscreen, Renderer, Stats, Target};
pub use crate::script::{Harness, Script, ScriptError, Step, Where};
pub use crate::text::{Align, Emphasis, IntoText, Text, Wrap};
pub use crate::tree::{
    AlignItems, Anchor, AnyWidget, Dismiss, Dropped, Edit, Flow, Handle, Hit, Justify, Playing,
    Stage, Style, Tree, When,
};
pub use crate::tween::{Ease, Tween};
pub use crate::ui::bind;
pub use crate::ui::{Answer, Dialog, Dump, DumpedEvent, DumpedWidget, Targets, Ui};
pub use crate::widgets::{
    Button, Canvas, Chat, Checkbox, Choice, Clicked, Dropdown, Gauge, Group, Image, Input,
    InputAction, InputMode, Label, LabelAction, Lamp, List, ListAction, ListView, Menu, Panel, Pin,
    Popup, PopupAction, Radio, Scroll, Slider, Slot, SlotAction, Sprite, Stepper, Tab, Tabs,
    VerticalAlign, Window, WindowAction, Wipe, World,
};

#[cfg(doctest)]
mod manual;

/// Where a game's files come from. Implement [`Files`](files::Files) to read from an archive.
pub mod files {
    pub use dotori_layout::{Bytes, Embedded, FileError, Files, Folder};
}

/// What a game's own widgets are made of, as the built-in ones are.
pub mod widget {
    pub use crate::assets::Assets;
    pub use crate::draw::{Shape, Stretch, Sweep};
    pub use crate::text::{Lettering, Placement, TextBlock};
    pub use crate::tree::{
        Context, Description, Event, Holder, Overlay, Press, Traits, View, Widget, WidgetType,
    };
    pub use crate::widgets::Part;
}

/// For the `dotori` command. Like all that these docs hide, it can change in any release.
#[doc(hidden)]
pub mod tools {
    pub use crate::load::Registry;
    pub use crate::tree::Tag;
}

/// What a screen's code needs. It leaves out `Color` and `Rect`, which macroquad's prelude has.
pub mod prelude {
    pub use crate::{
        Bind, Button, Canvas, Chat, Checkbox, Choice, Dropdown, Ease, Gauge, Group, Handle, Host,
        Image, Input, Label, Lamp, List, Menu, Panel, Pin, Popup, Radio, Scroll, Slider, Slot,
        Sprite, Stepper, Style, Tab, Tabs, Text, Tween, Ui, Window, Wipe, World,
    };
}
