//! The attributes that every widget has.

use std::time::Duration;

use smol_str::SmolStr;

use crate::assets::{Font, Picture};
use crate::attribute::{Gap, Length};
use crate::color::Color;
use crate::draw::{Fit, Shape, Stretch, texel_at};
use crate::geometry::{Affine, Edges, Point, Rect, Size};
use crate::input::Shortcut;
use crate::text::{Align, Lettering, Text};
use crate::tween::Tween;
use crate::{Attributes, Keyword};

/// The place in its parent that a widget is measured from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Keyword)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Anchor {
    #[default]
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
    Fill,
}

/// How a widget places its children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Keyword)]
pub enum Flow {
    /// Each by its anchor.
    #[default]
    Free,
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Left to right, in rows of `columns`.
    Grid,
}

/// Where the room left over along a row or a column goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Keyword)]
#[expect(missing_docs, reason = "as in CSS")]
pub enum Justify {
    #[default]
    Start,
    Center,
    End,
    SpaceBetween,
    SpaceAround,
    SpaceEvenly,
}

/// Where children go across a row or a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Keyword)]
#[expect(missing_docs, reason = "as in CSS")]
pub enum AlignItems {
    #[default]
    Stretch,
    Start,
    Center,
    End,
}

/// What part of a widget takes the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Keyword)]
pub enum Hit {
    /// Its box, if it has a look or takes input.
    #[default]
    Auto,
    /// Its box.
    Box,
    /// The pixels of its art that are not transparent.
    Alpha,
    /// None of it, though its children may.
    None,
    /// None of it, and none of its children.
    Ghost,
}

/// The attributes that every widget has.
#[derive(Clone, Attributes)]
pub struct Style {
    /// The place in its parent that it is measured from. In a row, column or grid, it aligns the
    /// widget across its line.
    #[attribute(change = Position)]
    pub anchor: Anchor,
    /// Its offset from the anchor, rightwards.
    #[attribute(change = Position)]
    pub x: i32,
    /// Its offset from the anchor, downwards.
    #[attribute(change = Position)]
    pub y: i32,
    /// Its width.
    #[attribute(change = Box)]
    pub width: Length,
    /// Its height.
    #[attribute(change = Box)]
    pub height: Length,
    /// Its least width.
    #[attribute(change = Box)]
    pub min_width: Length,
    /// Its least height.
    #[attribute(change = Box)]
    pub min_height: Length,
    /// Its greatest width.
    #[attribute(change = Box)]
    pub max_width: Length,
    /// Its greatest height.
    #[attribute(change = Box)]
    pub max_height: Length,
    /// The room around it.
    #[attribute(change = Position)]
    pub margin: Edges,
    /// Its share of the room left over in a row or column. It also gives way when room is short.
    #[attribute(change = Position, range(0, 1e6))]
    pub grow: f32,
    /// How it places its children.
    #[attribute(change = Box)]
    pub flow: Flow,
    /// The room between its children.
    #[attribute(change = Box, range(0, 1e6))]
    pub gap: Gap,
    /// The room between its edges and its content.
    #[attribute(change = Box, look, range(0, 1e6))]
    pub padding: Edges,
    /// The number of columns of a grid.
    #[attribute(change = Box, range(1, 1e6))]
    pub columns: i32,
    /// Where the room left over along a row, a column or a grid's rows goes.
    #[attribute(change = Box)]
    pub justify: Justify,
    /// Where its children go across a row or column.
    #[attribute(change = Box)]
    pub align_items: AlignItems,
    /// Whether its content and children are cut to its box.
    #[attribute(change = Box)]
    pub clip: bool,
    /// Whether it shows. A hidden widget takes no room.
    #[attribute(change = Presence)]
    pub visible: bool,
    /// Whether it and its children take input.
    #[attribute(change = Inherited)]
    pub enabled: bool,
    /// What takes the pointer.
    #[attribute(change = Transform)]
    pub hit: Hit,
    /// What shows when the pointer rests on it.
    #[attribute(paint)]
    pub tooltip: Text,
    /// A key that activates it. While the player types, only function keys do.
    #[attribute(change = Presence)]
    pub hotkey: Option<Shortcut>,
    /// The path of a `<menu>` that a right click on it opens, or Shift+F10.
    #[attribute]
    pub menu: SmolStr,
    /// The pointer's picture over it and its children. Its top left corner points.
    #[attribute(paint, look)]
    pub cursor: Option<Picture>,
    /// A cue for the game to play when it is activated.
    #[attribute(paint)]
    pub sound: SmolStr,
    /// A cue for the game to play when it opens.
    #[attribute(paint)]
    pub open_sound: SmolStr,

    /// The font of its text and its children's.
    #[attribute(change = Inherited, look)]
    pub font: Option<Font>,
    /// The colour of its text and its children's.
    #[attribute(change = Inherited, look)]
    pub color: Option<Color>,
    /// Where lines of text go across their box. Children inherit it.
    #[attribute(change = Inherited, look)]
    pub align: Option<Align>,
    /// Whether text is bold. Children inherit it.
    #[attribute(change = Inherited, look)]
    pub bold: Option<bool>,
    /// The colour of a one-pixel outline around text. Children inherit it.
    #[attribute(change = Inherited, surface)]
    pub outline: Option<Color>,
    /// The colour of a one-pixel shadow under text. Children inherit it.
    #[attribute(change = Inherited, surface)]
    pub shadow: Option<Color>,
    /// Extra pixels between lines of text. Children inherit it.
    #[attribute(change = Inherited, range(-512, 512))]
    pub line_spacing: Option<i32>,
    /// Whether all digits are equally wide, so that a counter keeps still. Children inherit it.
    #[attribute(change = Inherited)]
    pub even_digits: Option<bool>,

    /// The colour behind it.
    #[attribute(paint, surface)]
    pub fill: Color,
    /// The radius of its corners.
    #[attribute(paint, surface, range(0, 1e6))]
    pub radius: i32,
    /// Whether its round corners are blended instead of hard.
    #[attribute(paint, surface)]
    pub smooth: bool,
    /// The width of a line just inside its edge.
    #[attribute(paint, surface, range(0, 1e6))]
    pub border: i32,
    /// The colour of that line.
    #[attribute(paint, surface)]
    pub border_color: Color,
    /// Its picture, which replaces the theme's look in every state. Without a `slice` it gives
    /// the widget its size.
    #[attribute(change = Box, surface)]
    pub skin: Option<Picture>,
    /// The nine-slice border of its skin and mask. An Aseprite file can bring its own.
    #[attribute(change = Box, surface, range(0, 8192))]
    pub slice: Option<Edges>,
    /// How its skin, or an image's picture, fills its box.
    #[attribute(paint, surface)]
    pub fit: Fit,
    /// A colour that its skin, or an image's picture, is multiplied by.
    #[attribute(paint, surface)]
    pub tint: Color,
    /// How much it blurs what is behind it, as σ in UI pixels.
    #[attribute(paint, surface, range(0, 256))]
    pub blur: f32,
    /// A picture whose alpha shapes the blur, or its brightness if it is opaque throughout.
    #[attribute(change = Box, surface)]
    pub mask: Option<Picture>,

    /// How opaque it and its children are.
    #[attribute(change = Transform, look, range(0, 1))]
    pub opacity: f32,
    /// Scales it about its middle, with no effect on the layout.
    #[attribute(change = Transform, look, range(0, 64))]
    pub scale: f32,
    /// Turns it clockwise about its middle, in degrees.
    #[attribute(change = Transform, look)]
    pub rotation: f32,
    /// Moves it rightwards, with no effect on the layout.
    #[attribute(change = Transform, look)]
    pub shift_x: i32,
    /// Moves it downwards, with no effect on the layout.
    #[attribute(change = Transform, look)]
    pub shift_y: i32,
    /// Plays from when it shows.
    #[attribute(change = Presence)]
    pub animation: Option<Tween>,
    /// Plays as it opens, and backwards as it closes unless it has a `close-animation`.
    #[attribute(change = Presence)]
    pub open_animation: Option<Tween>,
    /// Plays as it closes.
    #[attribute(change = Presence)]
    pub close_animation: Option<Tween>,
    /// Plays as the pointer arrives, and backwards as it leaves.
    #[attribute(paint)]
    pub hover_animation: Option<Tween>,
    /// Plays as it is pressed, and backwards as it is let go.
    #[attribute(paint)]
    pub press_animation: Option<Tween>,
    /// How long its look takes to change when it is hovered, pressed, focused or put in a state.
    #[attribute(paint)]
    pub transition: Duration,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            anchor: Anchor::TopLeft,
            x: 0,
            y: 0,
            width: Length::Auto,
            height: Length::Auto,
            min_width: Length::Auto,
            min_height: Length::Auto,
            max_width: Length::Auto,
            max_height: Length::Auto,
            margin: Edges::ZERO,
            grow: 0.0,
            flow: Flow::Free,
            gap: Gap::default(),
            padding: Edges::ZERO,
            columns: 1,
            justify: Justify::Start,
            align_items: AlignItems::Stretch,
            clip: false,
            visible: true,
            enabled: true,
            hit: Hit::Auto,
            tooltip: Text::default(),
            hotkey: None,
            menu: SmolStr::default(),
            cursor: None,
            sound: SmolStr::default(),
            open_sound: SmolStr::default(),
            font: None,
            color: None,
            align: None,
            bold: None,
            outline: None,
            shadow: None,
            line_spacing: None,
            even_digits: None,
            fill: Color::CLEAR,
            radius: 0,
            smooth: false,
            border: 0,
            border_color: Color::WHITE,
            skin: None,
            slice: None,
            fit: Fit::Stretch,
            tint: Color::WHITE,
            blur: 0.0,
            mask: None,
            opacity: 1.0,
            scale: 1.0,
            rotation: 0.0,
            shift_x: 0,
            shift_y: 0,
            animation: None,
            open_animation: None,
            close_animation: None,
            hover_animation: None,
            press_animation: None,
            transition: Duration::ZERO,
        }
    }
}

impl Style {
    /// `rect` with this style's corners.
    pub fn shape(&self, rect: Rect) -> Shape {
        Shape { rect, radius: self.radius, smooth: self.smooth }
    }

    /// How `picture` fills the widget.
    pub fn stretch(&self, picture: &Picture) -> Stretch {
        Stretch { slice: self.slice.or_else(|| picture.slice()).unwrap_or_default(), fit: self.fit }
    }

    /// Whether `picture` shows at `point` when it fills `rect`.
    pub fn shows_at(&self, picture: &Picture, rect: Rect, point: Point) -> bool {
        let texel = texel_at(picture.size(), rect, self.stretch(picture), point);
        texel.is_some_and(|texel| picture.is_solid_at(texel, false))
    }

    /// The size of a skin that is not sliced, which is then the widget's.
    pub(crate) fn skin_size(&self) -> Option<Size> {
        let skin = self.skin.as_ref()?;
        (self.slice.is_none() && skin.slice().is_none()).then(|| skin.size())
    }

    pub(crate) fn has_look(&self) -> bool {
        self.fill.alpha() > 0 || self.border > 0 || self.skin.is_some() || self.blur > 0.0
    }

    pub(crate) fn shift(&self) -> Point {
        Point::new(self.shift_x, self.shift_y)
    }

    /// The scaling and turning of a widget of `size`, if it has any.
    pub(crate) fn warp(&self, size: Size) -> Option<Affine> {
        let middle = [size.width as f32 / 2.0, size.height as f32 / 2.0];
        (self.scale != 1.0 || self.rotation != 0.0)
            .then(|| Affine::about(middle, self.scale, self.rotation))
    }

    pub(crate) fn lettering(&self, inherited: &Lettering) -> Lettering {
        Lettering {
            font: self.font.unwrap_or(inherited.font),
            color: self.color.unwrap_or(inherited.color),
            align: self.align.unwrap_or(inherited.align),
            bold: self.bold.unwrap_or(inherited.bold),
            outline: self.outline.unwrap_or(inherited.outline),
            shadow: self.shadow.unwrap_or(inherited.shadow),
            line_spacing: self.line_spacing.unwrap_or(inherited.line_spacing),
            even_digits: self.even_digits.unwrap_or(inherited.even_digits),
        }
    }
}
