//! Scaling and turning, for what is tweened off the pixel grid.

use std::ops::Mul;

use crate::geometry::{Point, Rect};

/// Scales, rotates and moves: `x * across + y * down + offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Affine {
    pub across: [f32; 2],
    pub down: [f32; 2],
    pub offset: [f32; 2],
}

impl Affine {
    pub const IDENTITY: Self = Self::scale(1.0);

    pub const fn scale(factor: f32) -> Self {
        Self { across: [factor, 0.0], down: [0.0, factor], offset: [0.0; 2] }
    }

    pub const fn translate(by: Point) -> Self {
        Self { offset: [by.x as f32, by.y as f32], ..Self::IDENTITY }
    }

    /// Scales, and turns clockwise, about `pivot`.
    // Inlined, its sine is worked out ahead of the caller's test, for every widget that is not turned.
    #[inline(never)]
    pub fn about(pivot: [f32; 2], factor: f32, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let (sin, cos) = (sin * factor, cos * factor);
        let turn = Self { across: [cos, sin], down: [-sin, cos], offset: pivot };
        turn * Self { offset: pivot.map(|value| -value), ..Self::IDENTITY }
    }

    pub fn apply(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| x * self.across[axis] + y * self.down[axis] + self.offset[axis])
    }

    /// Whether it only enlarges or mirrors by whole numbers and moves by whole pixels, but for the
    /// rounding that a view matrix has.
    pub fn keeps_whole_pixels(self) -> bool {
        let Self { across: [wide, skew], down: [lean, tall], offset } = self;
        let is_whole = |error: f32| move |number: f32| (number - number.round()).abs() <= error;
        [skew, lean] == [0.0; 2]
            && [wide, tall].into_iter().all(is_whole(1e-5))
            && offset.into_iter().all(is_whole(1e-2))
    }

    /// How much it scales lengths.
    pub fn factor(self) -> f32 {
        self.across[0].hypot(self.across[1])
    }

    /// The pixel that lands on the middle of the pixel `point`, unless all land on one spot.
    pub fn source_of(self, point: Point) -> Option<Point> {
        let Self { across: [a, b], down: [c, d], offset } = self;
        let determinant = a * d - b * c;
        let (x, y) = (point.x as f32 + 0.5 - offset[0], point.y as f32 + 0.5 - offset[1]);
        let pixel = |value: f32| (value / determinant).floor() as i32;
        (determinant.abs() > 1e-9)
            .then(|| Point::new(pixel(d * x - c * y), pixel(a * y - b * x)).tamed())
    }

    /// The pixels whose middles a transformed rectangle could cover.
    pub fn bounds(self, rect: Rect) -> Rect {
        let [left, top, right, bottom] =
            [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| edge as f32);
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
        let corners = corners.map(|corner| self.apply(corner));
        let edge = |axis: usize, pick: fn(f32, f32) -> f32| {
            corners.iter().map(|corner| corner[axis]).fold(f32::NAN, pick).round() as i32
        };
        Rect::between(edge(0, f32::min), edge(1, f32::min), edge(0, f32::max), edge(1, f32::max))
    }
}

impl Mul for Affine {
    type Output = Self;

    /// First `inner`, then `self`.
    fn mul(self, inner: Self) -> Self {
        let turn = Self { offset: [0.0; 2], ..self };
        Self {
            across: turn.apply(inner.across),
            down: turn.apply(inner.down),
            offset: self.apply(inner.offset),
        }
    }
}
