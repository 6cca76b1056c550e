//! Paints the lines that are in sight, over their shadow and outline.

use crate::assets::Assets;
use crate::color::Color;
use crate::draw::{Painter, Stretch};
use crate::geometry::{Point, Rect};
use crate::text::block::{Kind, Spans, TextBlock};
use crate::text::lettering::Lettering;

/// How far a glyph's ink may stand outside its line, as far as skipping unseen ones goes.
const OVERHANG: i32 = 64;

/// Where and how much of a [`TextBlock`] is painted.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// Lines are aligned across it, and start at its top.
    pub rect: Rect,
    /// How many characters show; the rest keep their room.
    pub revealed: usize,
    /// Whether what does not fit in `rect` gives way to `…`.
    pub ellipsis: bool,
}

impl From<Rect> for Placement {
    fn from(rect: Rect) -> Self {
        Self { rect, revealed: usize::MAX, ellipsis: false }
    }
}

/// One layer of painted text: its shadow, its outline or itself.
#[derive(Clone, Copy)]
struct Pass {
    outline: bool,
    /// `None` for the text's own colours and icons.
    color: Option<Color>,
}

impl TextBlock {
    /// Paints the text.
    pub fn paint(
        &self,
        painter: &mut Painter<'_>,
        at: impl Into<Placement>,
        lettering: &Lettering,
        assets: &Assets,
    ) {
        let at = at.into();
        let outlined = lettering.outline.alpha() > 0;
        let mut pass = |shift, outline, color: Option<Color>| {
            if color.is_none_or(|color| color.alpha() > 0) {
                let at = Placement { rect: at.rect.tamed().moved(Point::new(shift, shift)), ..at };
                self.paint_pass(painter, at, Pass { outline, color }, lettering, assets);
            }
        };
        pass(1, outlined, Some(lettering.shadow));
        pass(0, true, Some(lettering.outline));
        pass(0, false, None);
    }

    fn paint_pass(
        &self,
        painter: &mut Painter<'_>,
        at: Placement,
        pass: Pass,
        lettering: &Lettering,
        assets: &Assets,
    ) {
        let seen =
            if self.letters.len() > 4096 { painter.within_reach() } else { painter.visible() };
        let seen = seen.moved(Point::ZERO - at.rect.origin());
        let first = self.lines.partition_point(|line| line.top + line.height + OVERHANG < seen.y);
        let mut spans = Spans::new(&self.spans);
        for (number, line) in self.lines.iter().enumerate().skip(first) {
            if line.top - OVERHANG > seen.bottom() {
                break;
            }
            let (mut letters, mut width) = (line.letters.clone(), line.width);
            let next = self.lines.get(number + 1).filter(|_| at.ellipsis);
            let is_cut_short = next.is_some_and(|next| next.top + next.height > at.rect.height);
            let mut ellipsis = None;
            if is_cut_short || at.ellipsis && width > at.rect.width {
                let dots = assets.fonts.cache().glyph(lettering.font, '…', lettering.bold);
                let room = self.letters[letters.start].x + at.rect.width - dots.advance;
                let ends = &self.letters[letters.start + 1..=letters.end];
                letters.end = letters.start + ends.partition_point(|end| end.x <= room);
                width = self.run(letters.clone()) + dots.advance;
                ellipsis =
                    (at.revealed > letters.end).then(|| (dots.id, self.letters[letters.end].x));
            }
            let left =
                Self::indent(width, at.rect.width, lettering.align) - self.letters[letters.start].x;
            let top = at.rect.y + line.top;
            let baseline = top + (line.height - self.line_height) / 2 + self.ascent;

            let mut letters =
                &self.letters[letters.start.min(at.revealed)..letters.end.min(at.revealed)];
            if letters.len() > 64 {
                let before = |x, reach| letters.partition_point(|l| left + l.x + reach < x);
                letters = &letters[before(seen.x, 8 * OVERHANG)..before(seen.right(), -OVERHANG)];
            }
            let pen = Point::new(at.rect.x + left, baseline);
            while let Some((span, run)) = spans.split_off(&mut letters) {
                let color = pass.color.or_else(|| span?.emphasis.color).unwrap_or(lettering.color);
                let inked = run.iter().filter(|letter| letter.kind == Kind::Glyph);
                let glyphs = inked.map(|letter| (letter.glyph, letter.x + i32::from(letter.nudge)));
                painter.glyphs(&assets.fonts, glyphs, pass.outline, pen, color);
                if let (None, Some(icon)) = (pass.color, span.and_then(|span| span.icon.as_ref())) {
                    let size = icon.size();
                    let rect = Rect::new(pen.x + run[0].x, top, size.width, line.height);
                    painter.picture(icon, rect.centered(size), Stretch::default(), Color::WHITE);
                }
            }
            if let Some(dots) = ellipsis {
                let color = pass.color.unwrap_or(lettering.color);
                painter.glyphs(&assets.fonts, [dots].into_iter(), pass.outline, pen, color);
            }
            if is_cut_short {
                break;
            }
        }
    }
}
