//! Rounded rectangles as runs of whole pixels, so that the cheapest shader can draw them.

use std::ops::Range;

use crate::geometry::{Edges, Point, Rect, tame};

/// No corner is rounder than one that spans the largest screen.
const MAX_RADIUS: i32 = 8192;

/// Software GL is slow to fill rows that are longer than this and a pixel tall.
const LONGEST_ROW: i32 = 128;

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its bounds.
    pub rect: Rect,
    /// The radius of its corners; no more than half of its shorter side counts.
    pub radius: i32,
    /// Whether the corners' edges are blended, where pixel art would have them hard.
    pub smooth: bool,
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::rounded(rect, 0)
    }
}

impl Shape {
    /// A rectangle with hard round corners.
    pub fn rounded(rect: Rect, radius: i32) -> Self {
        Self { rect, radius, smooth: false }
    }

    pub(super) fn tamed(self) -> Self {
        Self { rect: self.rect.tamed(), ..self }
    }

    fn corner(self) -> i32 {
        self.radius.min(self.rect.width.min(self.rect.height) / 2).clamp(0, MAX_RADIUS)
    }

    pub(crate) fn is_rectangle(self) -> bool {
        self.radius <= 0
    }

    /// Whether the pixel at `point` is inside.
    pub fn contains(self, point: Point) -> bool {
        let inset = self.tamed().inset_at(tame(point.y), 0.0);
        self.rect.inset(Edges { left: inset, right: inset, ..Edges::ZERO }).contains(point)
    }

    /// How far the middle of row `y` is above or below the straight part of the sides.
    fn rise_at(self, y: i32) -> f64 {
        let from_edge = (y - self.rect.y).min(self.rect.bottom() - 1 - y);
        (f64::from(self.corner() - from_edge) - 0.5).max(0.0)
    }

    /// The pixels that row `y` leaves out at each end, were the corners `grown` by so much.
    fn inset_at(self, y: i32, grown: f64) -> i32 {
        let (corner, rise) = (f64::from(self.corner()), self.rise_at(y));
        if rise == 0.0 {
            return 0;
        }
        let reach = ((corner + grown).powi(2) - rise * rise).max(0.0).sqrt();
        (self.corner() - (reach + 0.5) as i32).max(0)
    }

    /// Calls `run` with rectangles that tile the shape, or only its `border`, and their coverage.
    pub(crate) fn runs(self, border: Option<i32>, mut run: impl FnMut(Rect, f32)) {
        if self.is_rectangle() && border.is_none() {
            return run(self.rect, 1.0);
        }
        self.tamed().runs_in(i32::MIN..i32::MAX, border.map(tame), run);
    }

    /// Those of its [`runs`](Self::runs) that are in some rows.
    pub(crate) fn runs_in(
        self,
        rows: Range<i32>,
        border: Option<i32>,
        mut run: impl FnMut(Rect, f32),
    ) {
        let Self { rect, smooth, .. } = self;
        let rows = rows.start.max(rect.y)..rows.end.min(rect.bottom());
        let hole =
            border.map(|width| Self::rounded(rect.inset(Edges::all(width)), self.corner() - width));
        let hole = hole.filter(|hole| !hole.rect.is_empty());
        // A wide shape is one tall middle, with short rows to each side.
        let is_wide = border.is_none() && rect.width > LONGEST_ROW && self.corner() > 2;
        let middle = is_wide.then(|| self.corner());
        if let Some(side) = middle.filter(|_| !rows.is_empty()) {
            run(Rect::between(rect.x + side, rows.start, rect.right() - side, rows.end), 1.0);
        }
        let blend = if smooth { 0.5 } else { 0.0 };
        // A row is solid from its outer inset to its inner one, from each side.
        let insets = |y: i32| {
            let hole = hole.filter(|hole| (hole.rect.y..hole.rect.bottom()).contains(&y));
            let inner = hole.map(|hole| hole.rect.x - rect.x + hole.inset_at(y, blend));
            (self.inset_at(y, -blend), inner.or(middle))
        };
        // Between the corners, rows differ only where the hole starts and ends.
        let straight = rect.y + self.corner()..rect.bottom() - self.corner();
        let [start, end] = hole.map_or([straight.end; 2], |hole| [hole.rect.y, hole.rect.bottom()]);
        let next = |y: i32| match straight.contains(&y) {
            true => [start, end].into_iter().filter(|edge| *edge > y).fold(straight.end, i32::min),
            false => y + 1,
        };
        let mut y = rows.start;
        while y < rows.end {
            let (top, (outer, inner)) = (y, insets(y));
            while y < rows.end && (y == top || insets(y) == (outer, inner)) {
                y = next(y);
            }
            let mut solid = |left, right| run(Rect::between(left, top, right, y), 1.0);
            match inner {
                None => solid(rect.x + outer, rect.right() - outer),
                Some(inner) => {
                    solid(rect.x + outer, rect.x + inner);
                    solid(rect.right() - inner, rect.right() - outer);
                }
            }
        }
        if smooth {
            self.fringe(&rows, &mut run);
            hole.inspect(|hole| hole.fringe(&rows, |pixel, coverage| run(pixel, 1.0 - coverage)));
        }
    }

    /// The pixels that a smooth corner covers in part.
    fn fringe(self, rows: &Range<i32>, mut run: impl FnMut(Rect, f32)) {
        let (rect, corner) = (self.rect, self.corner());
        let band = |top: i32| top.max(rows.start)..(top + corner).min(rows.end);
        for y in band(rect.y).chain(band(rect.bottom() - corner)) {
            for inset in self.inset_at(y, 0.5)..self.inset_at(y, -0.5) {
                let distance = (f64::from(corner - inset) - 0.5).hypot(self.rise_at(y));
                let coverage = (f64::from(corner) + 0.5 - distance).clamp(0.0, 1.0) as f32;
                run(Rect::new(rect.x + inset, y, 1, 1), coverage);
                run(Rect::new(rect.right() - 1 - inset, y, 1, 1), coverage);
            }
        }
    }
}
