//! Where a text field's letters, caret and mode mark are, and how they are painted.

use std::ops::Range;
use std::time::Duration;

use unicode_segmentation::UnicodeSegmentation;

use crate::draw::Painter;
use crate::geometry::{Edges, Point, Rect, Size};
use crate::text::{Align, Lettering, Wrap};
use crate::tree::View;
use crate::widgets::input::Input;

const BLINK: Duration = Duration::from_millis(530);
const MARK_WIDTH: i32 = 16;

/// One `*` for each character.
pub(super) fn mask(text: &str) -> String {
    "*".repeat(text.graphemes(true).count())
}

impl Input {
    pub(super) fn set_block(&mut self, view: &View<'_>) {
        let wrap = if self.lines.is_some() { Wrap::Word } else { Wrap::None };
        let masked = self.password.then(|| mask(self.text()));
        self.block.set_plain(
            masked.as_deref().unwrap_or(self.text.0.text()),
            view.lettering(),
            wrap,
            view.assets(),
        );
    }

    /// Where the 가/A mark is, if it shows.
    pub(super) fn mark_box(&self, view: &View<'_>) -> Option<Rect> {
        let content = view.content();
        let shows =
            self.mode_mark && !self.password && !self.digits && content.width > 3 * MARK_WIDTH;
        shows
            .then(|| Rect::new(content.right() - MARK_WIDTH, content.y, MARK_WIDTH, content.height))
    }

    /// The box that text shows in.
    fn window(&self, view: &View<'_>) -> Rect {
        let right = self.mark_box(view).map_or(0, |mark| mark.width);
        view.content().inset(Edges { right, ..Edges::ZERO })
    }

    /// The box that the text is set in, scrolled.
    fn text_box(&mut self, view: &View<'_>) -> Rect {
        let window = self.window(view);
        // The caret needs a pixel after the last letter.
        let size = self.block.fit(Some(window.width - 1));
        let (top, width) = match self.lines {
            Some(_) => (window.y, window.width - 1),
            None => (window.centered(size).y, size.width.max(window.width - 1)),
        };
        Rect::new(window.x, top, width, size.height).moved(Point::ZERO - self.scroll)
    }

    fn boxes(&mut self, range: Range<usize>, view: &View<'_>) -> impl Iterator<Item = Rect> {
        let shown = |offset| {
            if self.password { self.text()[..offset].graphemes(true).count() } else { offset }
        };
        let (range, rect) = (shown(range.start)..shown(range.end), self.text_box(view));
        self.block
            .boxes(range, rect.width, view.lettering().align)
            .map(move |part| part.moved(rect.origin()))
    }

    pub(super) fn caret_box(&mut self, view: &View<'_>) -> Rect {
        let caret = self.text.0.caret();
        let place = self.boxes(caret..caret, view).next().unwrap_or_default();
        // Spaces may hang past the end of a line, but the caret does not follow them there.
        let text = self.text_box(view);
        Rect { x: place.x.min(text.right()).max(text.x), width: 1, ..place }
    }

    /// Where the character under a point of the widget starts, in text that is not masked.
    pub(super) fn letter_at(&mut self, point: Point, view: &View<'_>) -> Option<usize> {
        let rect = self.text_box(view);
        let letter =
            self.block.letter_at(point - rect.origin(), rect.width, view.lettering().align)?;
        self.text().char_indices().nth(letter).map(|(offset, _)| offset)
    }

    /// The place in the text that is nearest a point of the widget.
    pub(super) fn offset_at(&mut self, point: Point, view: &View<'_>) -> usize {
        let rect = self.text_box(view);
        let offset =
            self.block.offset_at(point - rect.origin(), rect.width, view.lettering().align);
        match self.password {
            true => self.text().graphemes(true).take(offset).map(str::len).sum(),
            false => offset,
        }
    }

    fn scroll_into_place(&mut self, view: &View<'_>) {
        let window = self.window(view);
        if !view.has_focus() && self.lines.is_none() {
            self.scroll = Point::ZERO;
        } else if std::mem::take(&mut self.follows_caret) {
            let caret = self.caret_box(view);
            self.scroll = self.scroll + (caret.origin() - caret.kept_in(window).origin());
        }
        let size = self.text_box(view).size();
        let down = if self.lines.is_some() { size.height - window.height } else { 0 };
        self.scroll.x = self.scroll.x.min(size.width + 1 - window.width).max(0);
        self.scroll.y = self.scroll.y.min(down).max(0);
    }

    pub(super) fn paint_field(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        self.scroll_into_place(view);
        let (lettering, window, rect) = (view.lettering(), self.window(view), self.text_box(view));
        let faded = Lettering {
            color: self.placeholder_color.unwrap_or(lettering.color.faded(0.5)),
            ..*lettering
        };
        let caret_color = self.caret_color.unwrap_or(lettering.color);
        // One line may stand taller than the room that the padding leaves it.
        let clip = if self.lines.is_some() {
            window
        } else {
            Rect { y: 0, height: view.bounds().height, ..window }
        };
        painter.clipped(clip, |painter| {
            let (selection, preedit) = (self.text.0.selection(), self.text.0.preedit());
            if view.has_focus() && !selection.is_empty() {
                let color = self.selection_color.unwrap_or(lettering.color.faded(0.3));
                self.boxes(selection, view).for_each(|part| painter.fill(part, color));
            }
            if self.text().is_empty() {
                self.hint.fit(Some(rect.width));
                self.hint.paint(painter, rect, &faded, view.assets());
            }
            self.block.paint(painter, rect, lettering, view.assets());
            if !preedit.is_empty() {
                let underline =
                    |part: Rect| Rect::new(part.x, part.bottom() - 1, part.width - 1, 1);
                self.boxes(preedit, view)
                    .for_each(|part| painter.fill(underline(part), caret_color));
            }
            if view.has_focus() {
                let (phase, blink) = ((view.time() - self.touched).as_micros(), BLINK.as_micros());
                view.repaint_after(Duration::from_micros((blink - phase % blink) as u64));
                if (phase / blink).is_multiple_of(2) {
                    painter.fill(
                        self.caret_box(view).inset(Edges { top: 2, bottom: 1, ..Edges::ZERO }),
                        caret_color,
                    );
                }
            }
        });
        self.shows_mark = view.has_focus();
        if let Some(mark) = self.mark_box(view).filter(|_| self.shows_mark) {
            let lettering = Lettering { align: Align::Right, ..faded };
            let (hangul, block) = (self.types_hangul(view), &mut self.mark);
            block.set_plain(if hangul { "가" } else { "A" }, &lettering, Wrap::None, view.assets());
            let line = mark.centered(Size::new(mark.width, block.fit(None).height));
            block.paint(painter, line, &lettering, view.assets());
        }
    }
}
