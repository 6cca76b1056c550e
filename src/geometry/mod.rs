//! Points, sizes and rectangles in whole UI pixels, y down.

mod affine;

use std::ops::{Add, Sub};

pub(crate) use self::affine::Affine;

/// No size or position in a layout goes past this, so sums of them cannot overflow.
pub(crate) const MAX_EXTENT: i32 = 1 << 24;

/// The nearest number within [`MAX_EXTENT`] of 0, for one that comes from outside.
pub(crate) fn tame(value: i32) -> i32 {
    value.clamp(-MAX_EXTENT, MAX_EXTENT)
}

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

    pub(crate) fn tamed(self) -> Self {
        Self::new(tame(self.x), tame(self.y))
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

    pub(crate) fn tamed(self) -> Self {
        Self::new(tame(self.x), tame(self.y), tame(self.width), tame(self.height))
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
        let x = self.x.min(area.right().saturating_sub(self.width)).max(area.x);
        let y = self.y.min(area.bottom().saturating_sub(self.height)).max(area.y);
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
        self.left.saturating_add(self.right)
    }

    /// Top plus bottom.
    pub const fn down(self) -> i32 {
        self.top.saturating_add(self.bottom)
    }

    pub(crate) fn tamed(self) -> Self {
        [self.top, self.right, self.bottom, self.left].map(tame).into()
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
        let sum = |side: fn(Self) -> i32| side(self).saturating_add(side(other));
        [sum(|e| e.top), sum(|e| e.right), sum(|e| e.bottom), sum(|e| e.left)].into()
    }
}
