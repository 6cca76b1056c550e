//! The patterns of a wipe.

use crate::assets::{Picture, Reading};
use crate::color::Color;
use crate::draw::Material;
use crate::draw::painter::Painter;
use crate::draw::stretch::Stretch;
use crate::geometry::{Rect, Size};

/// The shape that grows in each cell of a wipe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, crate::Keyword)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Pattern {
    #[default]
    Squares,
    Dots,
    Diamonds,
    Blinds,
    Crosses,
    Sparkles,
}

/// Which cells of a wipe fill first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, crate::Keyword)]
pub enum Order {
    /// The outer rings.
    #[default]
    Inwards,
    /// The middle.
    Outwards,
    /// The left.
    Across,
    /// The top.
    Down,
    /// The top left.
    Diagonal,
    /// Any.
    Scattered,
}

/// How far a wipe has got, and in what pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    /// The shape in each cell.
    pub pattern: Pattern,
    /// Which cells fill first.
    pub order: Order,
    /// Cells along the longer side.
    pub cells: f32,
    /// How far the grid is turned, in degrees.
    pub angle: f32,
    /// From 0, which covers nothing, to 1, which covers everything.
    pub progress: f32,
}

impl Sweep {
    /// Turns an offset from the wipe's centre into cells: the cosine and sine over a cell's side.
    pub(crate) fn turn(&self, size: Size) -> [f32; 2] {
        let (sin, cos) = f64::from(self.angle).to_radians().sin_cos();
        let side = f64::from(size.width.max(size.height)) / f64::from(self.cells);
        [(cos / side) as f32, (sin / side) as f32]
    }

    /// A cell's head start is a weighted sum of its column, row, ring and a random number.
    /// These are the weights, then the least and the greatest sum of any pixel's cell.
    pub(crate) fn head_start(&self, size: Size) -> ([f32; 4], [f32; 2]) {
        let weights = match self.order {
            Order::Inwards => [0.0, 0.0, 1.0, 0.0],
            Order::Outwards => [0.0, 0.0, -1.0, 0.0],
            Order::Across => [-1.0, 0.0, 0.0, 0.0],
            Order::Down => [0.0, -1.0, 0.0, 0.0],
            Order::Diagonal => [-1.0, -1.0, 0.0, 0.0],
            Order::Scattered => return ([0.0, 0.0, 0.0, 1.0], [0.0, 1.0]),
        };
        let weights = weights.map(|weight| weight / self.cells);
        let [cos, sin] = self.turn(size);
        let (x, y) = ((size.width - 1) as f32 / 2.0, (size.height - 1) as f32 / 2.0);
        let is_blinds = self.pattern == Pattern::Blinds;
        // The extremes are in the middle or at the corners.
        let sums = [[0.0, 0.0], [x, y], [-x, y], [x, -y], [-x, -y]].map(|[x, y]| {
            let [column, row] = [x * cos - y * sin, x * sin + y * cos].map(|u| (u + 0.5).floor());
            // A blind is one cell all the way across.
            let column = if is_blinds { 0.0 } else { column };
            column * weights[0] + row * weights[1] + column.abs().max(row.abs()) * weights[2]
        });
        // On a diagonal, a cell beside a corner's can be one step beyond it.
        let slack =
            if self.order == Order::Diagonal && !is_blinds { 1.0 / self.cells } else { 0.0 };
        let extreme = |pick: fn(f32, f32) -> f32| sums.into_iter().fold(0.0, pick);
        (weights, [extreme(f32::min) - slack, extreme(f32::max) + slack])
    }
}

impl Painter<'_> {
    /// Covers part of `rect` with `color`, or with a picture times it. With a `rule`, its darker
    /// pixels are covered first, in place of the sweep's pattern.
    pub fn wipe(
        &mut self,
        rect: Rect,
        sweep: Sweep,
        color: Color,
        picture: Option<&Picture>,
        rule: Option<&Picture>,
    ) {
        if sweep.progress >= 1.0 {
            return match picture {
                Some(picture) => self.picture(picture, rect, Stretch::default(), color),
                None => self.fill(rect, color),
            };
        }
        if sweep.progress <= 0.0 || rect.intersection(self.visible()).is_empty() {
            return;
        }
        let rule = rule.and_then(|rule| self.spot(rule, Reading::Colors));
        let (cover, texels) = self.texels_or_white(picture, Reading::Colors);
        let (area, rule) = (rect.moved(self.origin()), rule.map(|spot| (spot.texture, spot.rect)));
        self.select(Material::Wipe { area, sweep, cover, is_pictured: picture.is_some(), rule });
        self.quad(rect, texels, color);
    }
}
