//! How a picture fills a rectangle of another size.

use std::ops::Range;

use crate::geometry::{Edges, Point, Rect, Size};

/// A picture that would repeat more often than this in all is stretched instead.
const MAX_TILES: i64 = 1 << 20;
/// Up to this many are all kept, so that a tall panel can move without being painted again.
const MANY_TILES: i64 = 1 << 15;

/// How a picture, or the middle and sides of a nine-slice one, fills its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, crate::Keyword)]
pub enum Fit {
    /// Each way by itself.
    #[default]
    Stretch,
    /// Repeated from the top left.
    Tile,
    /// Keeping its shape, just large enough to leave no gap, and cropped about its middle.
    Cover,
    /// Like `Cover`, by a whole number, so that its pixels stay square and equal.
    Zoom,
}

/// How a picture fills a rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stretch {
    /// The border that keeps its size.
    pub slice: Edges,
    /// What the rest does.
    pub fit: Fit,
}

/// A run of pixels along one axis, and the texels that fill it.
#[derive(Clone, Copy)]
struct Strip {
    pixels: [i32; 2],
    texels: [f32; 2],
}

impl Stretch {
    /// Calls `piece` with each part of `rect` and its texels: left, top, right and bottom.
    /// Of very many tiles, those outside `wanted` are left out.
    pub(crate) fn pieces(
        self,
        picture: Size,
        rect: Rect,
        wanted: Rect,
        mut piece: impl FnMut(Rect, [f32; 4]),
    ) {
        let (picture, rect) = (Rect::from(picture).tamed().size(), rect.tamed());
        if rect.is_empty() || Rect::from(picture).is_empty() {
            return;
        }
        let (across, down) = (picture.width as f32, picture.height as f32);
        if self.slice == Edges::ZERO && self.fit != Fit::Tile {
            let zoom = (rect.width as f32 / across).max(rect.height as f32 / down);
            let zoom = match self.fit {
                Fit::Cover => zoom,
                Fit::Zoom => zoom.ceil(),
                _ => return piece(rect, [0.0, 0.0, across, down]),
            };
            let (width, height) = (rect.width as f32, rect.height as f32);
            let crop =
                |texels: f32, pixels: f32| ((texels * zoom - pixels) / 2.0 + 1e-3).floor() / zoom;
            let (left, top) = (crop(across, width), crop(down, height));
            return piece(rect, [left, top, left + width / zoom, top + height / zoom]);
        }
        let Edges { top, right, bottom, left } = self.slice.tamed();
        let tiles =
            |length: i32, tile: i32| i64::from(if tile > 1 { length / tile + 1 } else { 1 });
        let tiles = tiles(rect.width, picture.width - left.max(0) - right.max(0))
            * tiles(rect.height, picture.height - top.max(0) - bottom.max(0));
        if self.fit == Fit::Tile && tiles > MAX_TILES {
            return Self { fit: Fit::Stretch, ..self }.pieces(picture, rect, wanted, piece);
        }
        let wanted = if tiles > MANY_TILES { wanted } else { rect };
        let (rows, columns) = (wanted.y..wanted.bottom(), wanted.x..wanted.right());
        self.strips(picture.height, [top, bottom], rect.y, rect.height, &rows, |row| {
            self.strips(picture.width, [left, right], rect.x, rect.width, &columns, |column| {
                let ([left, right], [top, bottom]) = (column.pixels, row.pixels);
                let texels = [column.texels[0], row.texels[0], column.texels[1], row.texels[1]];
                piece(Rect::between(left, top, right, bottom), texels);
            });
        });
    }

    fn strips(
        self,
        texels: i32,
        border: [i32; 2],
        start: i32,
        length: i32,
        wanted: &Range<i32>,
        mut strip: impl FnMut(Strip),
    ) {
        let mut emit = |pixels: [i32; 2], texels: [i32; 2]| {
            if pixels[0] < pixels[1] && texels[0] < texels[1] {
                strip(Strip { pixels, texels: texels.map(|texel| texel as f32) });
            }
        };
        let first = border[0].clamp(0, texels);
        let last = border[1].clamp(0, texels - first);
        let (head, tail) = match first + last {
            both if both <= length => (first, last),
            both => {
                let head = (i64::from(length) * i64::from(first) / i64::from(both)) as i32;
                (head, length - head)
            }
        };
        let (from, to, tile) = (start + head, start + length - tail, texels - first - last);
        emit([start, from], [0, first]);
        if self.fit == Fit::Tile && tile > 1 {
            let skipped = (wanted.start.clamp(from, to) - from) / tile * tile;
            for at in (from + skipped..to.min(wanted.end)).step_by(tile as usize) {
                let run = tile.min(to - at);
                emit([at, at + run], [first, first + run]);
            }
        } else if tile == 0 {
            // The borders meet in the picture, so the texel at the seam fills the gap.
            emit([from, to], [first.min(texels - 1), first.min(texels - 1) + 1]);
        } else {
            emit([from, to], [first, first + tile]);
        }
        emit([to, start + length], [texels - last, texels]);
    }
}

/// The texel that shows at `point` when a picture fills `rect`.
pub(crate) fn texel_at(picture: Size, rect: Rect, stretch: Stretch, point: Point) -> Option<Point> {
    let (mut found, wanted) = (None, Rect::at(point, Size::new(1, 1)));
    stretch.pieces(picture, rect, wanted, |piece, [left, top, right, bottom]| {
        if piece.contains(point) {
            let x = left + (right - left) * ((point.x - piece.x) as f32 + 0.5) / piece.width as f32;
            let y = top + (bottom - top) * ((point.y - piece.y) as f32 + 0.5) / piece.height as f32;
            found = Some(Point::new(x as i32, y as i32));
        }
    });
    found
}
