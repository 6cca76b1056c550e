//! Text set in lines: its letters looked up, and broken to a width.

mod paint;
mod places;

use std::ops::Range;

use smallvec::SmallVec;

pub use self::paint::Placement;
use crate::assets::{Assets, GlyphCache, GlyphId};
use crate::geometry::{MAX_EXTENT, Size, tame};
use crate::text::breaking::{Break, Wrap, breaks};
use crate::text::content::{ICON, Span, Text};
use crate::text::lettering::{Align, Lettering};

/// Letters past this pile up, so that sums of their places cannot overflow.
const FURTHEST: i32 = 1 << 30;

/// One character, on a line that never ends.
#[derive(Clone, Copy)]
struct Letter {
    kind: Kind,
    before: Break,
    /// Where its ink starts, from `x`. An even-width digit stands in the middle of its room.
    nudge: i16,
    glyph: GlyphId,
    x: i32,
    /// Its first byte in the text.
    offset: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Glyph,
    Icon,
    /// Takes room, or none, and draws nothing. It may hang past the end of a line.
    Blank,
    LineEnd,
}

#[derive(Clone)]
struct Line {
    letters: Range<usize>,
    width: i32,
    top: i32,
    height: i32,
}

/// Text set in lines. Keep one, [`set`](Self::set) it when its text or font changes, and
/// [`fit`](Self::fit) it to a width before asking anything else of it.
#[derive(Clone, Default)]
pub struct TextBlock {
    /// With one more at the end, which stands for the end of the text.
    letters: Vec<Letter>,
    lines: SmallVec<[Line; 1]>,
    spans: Vec<Span>,
    wrap: Wrap,
    ascent: i32,
    line_height: i32,
    line_spacing: i32,
    /// The widths that the lines are right for.
    fits: Option<Range<i32>>,
    size: Size,
    missing: Option<char>,
}

impl TextBlock {
    /// Looks up every letter of `text`.
    pub fn set(&mut self, text: &Text, lettering: &Lettering, wrap: Wrap, assets: &Assets) {
        text.spans().clone_into(&mut self.spans);
        self.shape(text.as_str(), lettering, wrap, assets);
    }

    /// Looks up every letter of a plain string, exactly as it is.
    pub fn set_plain(&mut self, text: &str, lettering: &Lettering, wrap: Wrap, assets: &Assets) {
        self.spans.clear();
        self.shape(text, lettering, wrap, assets);
    }

    fn shape(&mut self, text: &str, lettering: &Lettering, wrap: Wrap, assets: &Assets) {
        let (cache, font) = (&mut *assets.fonts.cache(), lettering.font);
        let face = cache.face(font);
        let kerning = face.has_kerning().then(|| face.clone());
        (self.ascent, self.line_height) = (face.ascent(), face.ascent() + face.descent());
        (self.wrap, self.line_spacing) =
            (wrap, tame(lettering.line_spacing).max(1 - self.line_height));
        (self.fits, self.missing) = (None, None);
        self.letters.clear();
        self.letters.reserve(text.chars().count().max(7) + 1);

        let (mut x, mut previous, mut spans) = (0, ' ', Spans::new(&self.spans));
        for (offset, character) in text.char_indices() {
            let span = spans.at(offset);
            let bold = lettering.bold || span.is_some_and(|span| span.emphasis.bold);
            let icon = span.and_then(|span| span.icon.as_ref()).filter(|_| character == ICON);
            let (mut kind, mut glyph, mut nudge) = (kind_of(character), GlyphId::default(), 0);
            let mut advance = 0;
            if let Some(icon) = icon {
                (kind, advance) = (Kind::Icon, icon.size().width);
            } else if kind == Kind::Glyph || kind == Kind::Blank && character.is_whitespace() {
                let mut found = cache.glyph(font, character, bold);
                if found.missing && kind == Kind::Blank {
                    found = cache.glyph(font, ' ', bold);
                }
                self.missing = self.missing.or(found.missing.then_some(character));
                (glyph, advance) =
                    (found.id, if character == '\r' { 0 } else { found.advance.max(0) });
                if lettering.even_digits && character.is_ascii_digit() {
                    let room = widest_digit(cache, lettering, bold);
                    (nudge, advance) = ((room - advance) / 2, room);
                } else if let Some(face) = &kerning {
                    let floor = self.letters.last().map_or(0, |letter| letter.x);
                    x = (x + face.kerning(previous, character)).max(floor).min(FURTHEST);
                }
            }
            let (before, nudge, offset) = (Break::Never, nudge as i16, offset as u32);
            self.letters.push(Letter { kind, before, nudge, glyph, x, offset });
            (x, previous) = ((x + advance).min(FURTHEST), character);
        }
        if wrap != Wrap::None {
            for (letter, before) in self.letters.iter_mut().zip(breaks(text, wrap)) {
                letter.before = before;
            }
        }
        let (glyph, offset) = (GlyphId::default(), text.len() as u32);
        self.letters.push(Letter {
            kind: Kind::LineEnd,
            before: Break::Never,
            nudge: 0,
            glyph,
            x,
            offset,
        });
    }

    /// Breaks the text into lines no wider than `width`, if it wraps, and returns its size.
    pub fn fit(&mut self, width: Option<i32>) -> Size {
        let width = width.filter(|_| self.wrap != Wrap::None).unwrap_or(i32::MAX).min(i32::MAX - 1);
        if self.fits.as_ref().is_some_and(|fits| fits.contains(&width)) {
            return self.size;
        }
        self.lines.clear();
        let (mut start, mut top, mut widest, mut wrapped) = (0, 0, 0, false);
        let mut spans = Spans::new(&self.spans);
        while start < self.letters.len() {
            let (end, next) = self.line_end(start, width);
            let mut inked = end;
            if end == next {
                wrapped = true;
                let blanks = self.letters[start..end].iter().rev();
                inked -= blanks.take_while(|letter| letter.kind == Kind::Blank).count();
            }
            let mut height = self.line_height;
            if !self.spans.is_empty() {
                for icon in self.letters[start..end].iter().filter(|l| l.kind == Kind::Icon) {
                    let icon = spans.at(icon.offset as usize).and_then(|span| span.icon.as_ref());
                    height = height.max(icon.map_or(0, |icon| icon.size().height));
                }
            }
            let line = Line { letters: start..end, width: self.run(start..inked), top, height };
            widest = widest.max(line.width);
            self.lines.push(line);
            (start, top) = (next, (top + height + self.line_spacing).min(MAX_EXTENT));
        }
        self.fits = Some(if wrapped { width..width + 1 } else { widest..i32::MAX });
        self.size = Size::new(widest.min(MAX_EXTENT), (top - self.line_spacing).max(0));
        self.size
    }

    /// Where the line from `start` ends, and where the next starts.
    fn line_end(&self, start: usize, width: i32) -> (usize, usize) {
        let mut best = (Break::Never, start);
        for (index, letter) in self.letters.iter().enumerate().skip(start) {
            if letter.kind == Kind::LineEnd {
                return (index, index + 1);
            }
            if index > start && letter.before >= best.0 {
                best = (letter.before, index);
            }
            if best.1 > start && letter.kind != Kind::Blank && self.run(start..index + 1) > width {
                break;
            }
        }
        (best.1, best.1)
    }

    /// The width of some letters.
    fn run(&self, letters: Range<usize>) -> i32 {
        self.letters[letters.end].x - self.letters[letters.start].x
    }

    /// Its size at the last width that it was fitted to.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The distance from one line of letters to the next.
    pub fn line_pitch(&self) -> i32 {
        self.line_height + self.line_spacing
    }

    /// The number of characters.
    pub fn length(&self) -> usize {
        self.letters.len().saturating_sub(1)
    }

    /// What `dotori check` says of the first character that no font has.
    pub fn warning(&self) -> Option<String> {
        let (missing, code) = (self.missing?, u32::from(self.missing?));
        Some(format!("no font has `{missing}` (U+{code:04X}), so it shows as a box"))
    }

    /// Where a line starts, in a box of `width`.
    fn indent(line_width: i32, width: i32, align: Align) -> i32 {
        match align {
            Align::Left => 0,
            Align::Center => (tame(width) - line_width) >> 1,
            Align::Right => tame(width) - line_width,
        }
    }
}

/// Finds the span of each of a rising run of offsets.
struct Spans<'a> {
    current: Option<&'a Span>,
    rest: &'a [Span],
}

impl<'a> Spans<'a> {
    fn new(spans: &'a [Span]) -> Self {
        Self { current: None, rest: spans }
    }

    #[inline]
    fn at(&mut self, offset: usize) -> Option<&'a Span> {
        while let Some((next, rest)) =
            self.rest.split_first().filter(|(next, _)| next.start <= offset)
        {
            (self.current, self.rest) = (Some(next), rest);
        }
        self.current
    }

    /// Takes the letters of one span off the front of `letters`, unless there are none.
    #[inline]
    fn split_off<'l>(
        &mut self,
        letters: &mut &'l [Letter],
    ) -> Option<(Option<&'a Span>, &'l [Letter])> {
        let span = self.at(letters.first()?.offset as usize);
        let before = |next: &Span| letters.partition_point(|l| (l.offset as usize) < next.start);
        Some((span, letters.split_off(..self.rest.first().map_or(letters.len(), before))?))
    }
}

fn kind_of(character: char) -> Kind {
    match character {
        '!'..='~' | '가'..='힣' => Kind::Glyph,
        '\n' | '\u{2028}' | '\u{2029}' => Kind::LineEnd,
        // Joiners, direction marks, variation selectors and the byte-order mark are never seen.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {
            Kind::Blank
        }
        '\u{61c}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => Kind::Blank,
        _ if character.is_whitespace() || character.is_control() => Kind::Blank,
        _ => Kind::Glyph,
    }
}

fn widest_digit(cache: &mut GlyphCache, lettering: &Lettering, bold: bool) -> i32 {
    ('0'..='9').map(|digit| cache.glyph(lettering.font, digit, bold).advance).max().unwrap_or(0)
}
