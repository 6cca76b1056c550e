//! Points, sizes and rectangles in whole UI pixels, y down.

use std::ops::{Add, Mul, Sub};

/// No size or position in a layout goes past this, so sums of them cannot overflow.
pub(crate) const MAX_EXTENT: i32 = 1 << 24;

/// A position or an offset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Size {
    /// No size.
    pub const ZERO: Self = Self::new(0, 0);

    /// A size of `width` by `height`.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }
}

/// A rectangle. It holds its top and left edges, but not its right and bottom ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Rect {
    /// Larger than anything in a layout.
    pub(crate) const EVERYWHERE: Self = Self::new(-(1 << 29), -(1 << 29), 1 << 30, 1 << 30);

    /// The rectangle with this top left corner and size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle of `size` whose top left corner is `origin`.
    pub const fn at(origin: Point, size: Size) -> Self {
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    /// The rectangle between four edges; empty if they cross.
    pub fn between(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, right.saturating_sub(left).max(0), bottom.saturating_sub(top).max(0))
    }

    /// The top left corner.
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The width and height.
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row past it.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The middle pixel.
    pub fn center(self) -> Point {
        self.origin() + Point::new(self.width / 2, self.height / 2)
    }

    /// Whether it has no pixels.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether the pixel at `point` is in it.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether all of `other` is in it.
    pub fn encloses(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// The same size, moved by `offset`.
    #[must_use]
    pub fn moved(self, offset: Point) -> Self {
        Self::at(self.origin() + offset, self.size())
    }

    /// What is left inside `edges`.
    #[must_use]
    pub fn inset(self, edges: Edges) -> Self {
        let corner = self.origin() + Point::new(edges.left, edges.top);
        let far = Point::new(self.right(), self.bottom()) - Point::new(edges.right, edges.bottom);
        Self::between(corner.x, corner.y, far.x, far.y)
    }

    /// The pixels that are in both.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::between(self.x.max(other.x), self.y.max(other.y), right, bottom)
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::between(self.x.min(other.x), self.y.min(other.y), right, bottom)
    }

    /// A rectangle of `size` in the middle of this one, rounding towards the top left.
    #[must_use]
    pub fn centered(self, size: Size) -> Self {
        let slack = Point::new(self.width, self.height) - Point::new(size.width, size.height);
        Self::at(self.origin() + Point::new(slack.x >> 1, slack.y >> 1), size)
    }

    /// Moved as little as it takes to lie in `area`. If it is too large, its top left corner does.
    #[must_use]
    pub fn kept_in(self, area: Self) -> Self {
        let x = self.x.min(area.right() - self.width).max(area.x);
        let y = self.y.min(area.bottom() - self.height).max(area.y);
        Self::new(x, y, self.width, self.height)
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::at(Point::ZERO, size)
    }
}

/// A distance on each side: padding, a margin or a nine-slice border.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Edges {
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
    pub left: i32,
}

impl Edges {
    /// Nothing on any side.
    pub const ZERO: Self = Self::all(0);

    /// The same on every side.
    pub const fn all(width: i32) -> Self {
        Self { top: width, right: width, bottom: width, left: width }
    }

    /// Left plus right.
    pub const fn across(self) -> i32 {
        self.left + self.right
    }

    /// Top plus bottom.
    pub const fn down(self) -> i32 {
        self.top + self.bottom
    }
}

impl From<[i32; 4]> for Edges {
    /// Clockwise from the top.
    fn from([top, right, bottom, left]: [i32; 4]) -> Self {
        Self { top, right, bottom, left }
    }
}

impl Add for Edges {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self { top, right, bottom, left } = other;
        [self.top + top, self.right + right, self.bottom + bottom, self.left + left].into()
    }
}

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
    pub fn about(pivot: [f32; 2], factor: f32, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let (sin, cos) = (sin * factor, cos * factor);
        let turn = Self { across: [cos, sin], down: [-sin, cos], offset: pivot };
        turn * Self { offset: pivot.map(|value| -value), ..Self::IDENTITY }
    }

    pub fn apply(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| x * self.across[axis] + y * self.down[axis] + self.offset[axis])
    }

    /// Whether it only enlarges by a whole number and moves by whole pixels.
    pub fn keeps_whole_pixels(self) -> bool {
        let Self { across: [zoom, skew], down, offset } = self;
        skew == 0.0
            && down == [0.0, zoom]
            && [zoom, offset[0], offset[1]].iter().all(|n| n.fract() == 0.0)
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
        (determinant.abs() > 1e-9).then(|| Point::new(pixel(d * x - c * y), pixel(a * y - b * x)))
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
