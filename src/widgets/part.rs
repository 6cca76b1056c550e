//! The look of a part of a widget, such as a thumb or a title bar.

use crate::Attributes;
use crate::assets::Picture;
use crate::color::Color;
use crate::draw::{Fit, Painter, Shape, Stretch};
use crate::geometry::{Edges, Rect, Size};

/// The look of a part of a widget. As the field `#[attribute(part)] thumb: Part`, it gives the
/// attributes `thumb-fill`, `thumb-skin` and so on.
#[derive(Clone, Default, Attributes)]
pub struct Part {
    /// Its colour.
    #[attribute(paint, look)]
    pub fill: Color,
    /// The radius of its corners.
    #[attribute(paint, look, range(0, 1e6))]
    pub radius: i32,
    /// The width of a line just inside its edge.
    #[attribute(paint, look, range(0, 1e6))]
    pub border: i32,
    /// The colour of that line.
    #[attribute(paint, look)]
    pub border_color: Color,
    /// Its picture, in place of the rest of its look.
    #[attribute(look)]
    pub skin: Option<Picture>,
    /// The nine-slice border of that picture.
    #[attribute(look, range(0, 8192))]
    pub slice: Option<Edges>,
}

impl Part {
    /// The size of its skin, or else `default`.
    pub fn size_or(&self, default: Size) -> Size {
        self.skin.as_ref().map_or(default, Picture::size)
    }

    /// Whether it has any look.
    pub fn shows(&self) -> bool {
        self.skin.is_some() || self.fill.alpha() > 0 || self.border > 0
    }

    /// Draws it over `rect`.
    pub fn paint(&self, painter: &mut Painter<'_>, rect: Rect) {
        if let Some(skin) = &self.skin {
            let slice = self.slice.or_else(|| skin.slice()).unwrap_or_default();
            return painter.picture(skin, rect, Stretch { slice, fit: Fit::Stretch }, Color::WHITE);
        }
        let shape = Shape::rounded(rect, self.radius);
        painter.fill(shape, self.fill);
        painter.border(shape, self.border, self.border_color);
    }
}
