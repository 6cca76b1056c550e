//! `<wipe>`: covers its box bit by bit, in a pattern.

use crate::Attributes;
use crate::assets::Picture;
use crate::color::Color;
use crate::draw::{Order, Painter, Pattern, Sweep};
use crate::geometry::Size;
use crate::tree::{Context, View, Widget};

/// Covers its box in a pattern, with its own `color`, which is black unless given, or a picture.
#[derive(Clone, Attributes)]
pub struct Wipe {
    /// The shape that grows in each cell.
    #[attribute(paint)]
    pub pattern: Pattern,
    /// Which cells fill first.
    #[attribute(paint)]
    pub order: Order,
    /// The number of cells along its longer side.
    #[attribute(paint, range(1, 8192))]
    pub cells: i32,
    /// How far the cells are turned, in degrees.
    #[attribute(paint, look)]
    pub angle: f32,
    /// From 0, which covers nothing, to 1, which covers everything.
    #[attribute(look, range(0, 1))]
    pub progress: f32,
    /// A picture to cover with.
    #[attribute]
    pub src: Option<Picture>,
    /// A grey picture whose darker pixels are covered first, in place of a pattern.
    #[attribute(paint)]
    pub rule: Option<Picture>,
}

impl Default for Wipe {
    fn default() -> Self {
        let (pattern, order) = Default::default();
        Self { pattern, order, cells: 6, angle: 0.0, progress: 0.0, src: None, rule: None }
    }
}

impl Widget for Wipe {
    const TAG: &'static str = "wipe";
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.set_takes_pointer(self.progress > 0.0);
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        self.src.as_ref().map(Picture::size).unwrap_or_default()
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        let Self { pattern, order, cells, angle, progress, .. } = *self;
        let sweep = Sweep { pattern, order, cells: cells.max(1) as f32, angle, progress };
        let color = view.own_style().color.unwrap_or(if self.src.is_some() {
            Color::WHITE
        } else {
            Color::BLACK
        });
        painter.wipe(view.content(), sweep, color, self.src.as_ref(), self.rule.as_ref());
    }
}
