//! Where a block's letters are, for carets, selections and links.

use std::ops::Range;

use crate::geometry::{Point, Rect};
use crate::text::block::{Kind, Line, Spans, TextBlock};
use crate::text::lettering::Align;

impl TextBlock {
    /// The rectangles that the bytes in `range` take, one a line, in a box of `width`.
    /// An empty range gives one rectangle of no width: the place of a caret.
    pub fn boxes(
        &self,
        range: Range<usize>,
        width: i32,
        align: Align,
    ) -> impl Iterator<Item = Rect> {
        let index_of = |offset| self.letters.partition_point(|l| (l.offset as usize) < offset);
        let (start, end) = (index_of(range.start), index_of(range.end));
        let first =
            self.lines.partition_point(|line| line.letters.start <= start).saturating_sub(1);
        let lines = self.lines.iter().enumerate().skip(first);
        lines.take_while(move |(n, line)| *n == first || line.letters.start < end).map(
            move |(_, line)| {
                let left = Self::indent(line.width, width, align);
                let x = |index: usize| {
                    left + self
                        .run(line.letters.start..index.clamp(line.letters.start, line.letters.end))
                };
                Rect::between(x(start), line.top, x(end), line.top + line.height)
            },
        )
    }

    /// The line nearest `point`, and how far along the endless line `point` is.
    fn locate(&self, point: Point, width: i32, align: Align) -> Option<(&Line, i32)> {
        let line =
            self.lines.get(self.lines.partition_point(|l| l.top <= point.y).saturating_sub(1))?;
        let start = self.letters[line.letters.start].x - Self::indent(line.width, width, align);
        Some((line, point.x.saturating_add(start)))
    }

    /// The byte offset of the gap between letters that is nearest `point`.
    pub fn offset_at(&self, point: Point, width: i32, align: Align) -> usize {
        let Some((line, x)) = self.locate(point, width, align) else { return 0 };
        // The end of a wrapped line is the start of the next, so stop a letter short of it.
        let is_wrapped = self.letters[line.letters.end].kind != Kind::LineEnd;
        let gaps = &self.letters[line.letters.start..=line.letters.end - usize::from(is_wrapped)];
        let after = gaps.partition_point(|gap| gap.x < x).min(gaps.len() - 1);
        let nearest = [gaps[after], gaps[after.saturating_sub(1)]];
        nearest.iter().min_by_key(|gap| gap.x.abs_diff(x)).map_or(0, |gap| gap.offset as usize)
    }

    /// The character under `point`, counted from the first.
    pub fn letter_at(&self, point: Point, width: i32, align: Align) -> Option<usize> {
        let (line, x) = self.locate(point, width, align)?;
        let gaps = &self.letters[line.letters.start..=line.letters.end];
        let letter = gaps.partition_point(|gap| gap.x <= x).checked_sub(1)?;
        let is_on_it =
            letter + 1 < gaps.len() && (line.top..line.top + line.height).contains(&point.y);
        is_on_it.then_some(line.letters.start + letter)
    }

    /// The link under `point`.
    pub fn link_at(&self, point: Point, width: i32, align: Align) -> Option<&str> {
        let letter = self.letters[self.letter_at(point, width, align)?];
        Spans::new(&self.spans).at(letter.offset as usize)?.emphasis.link.as_deref()
    }
}
