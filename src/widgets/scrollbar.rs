//! What scroll views, lists and chat logs share: a bar, and the wheel and keys that move it.

use crate::draw::Painter;
use crate::geometry::{Edges, Rect, Size};
use crate::input::{Key, PointerButton};
use crate::tree::{Event, Press, View};
use crate::widgets::Part;

const THUMB: Size = Size::new(8, 16);
const WHEEL_STEP: f32 = 48.0;
const KEY_STEP: i32 = 16;

/// How the player asked to scroll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scrolled {
    /// Down by so many pixels.
    By(i32),
    /// To this share of the way from the top to the bottom.
    To(f32),
}

/// A scroll bar down the right side of a widget.
#[derive(Default)]
pub(crate) struct Scrollbar {
    /// How far the view is from the top to the bottom, and the share of the content that it shows.
    /// `None` while all of it fits.
    pub span: Option<[f32; 2]>,
    /// How far down the thumb the pointer holds it.
    grab: Option<i32>,
}

impl Scrollbar {
    /// The room that it needs.
    pub fn inset(thumb: &Part) -> Edges {
        Edges { right: thumb.size_or(THUMB).width + 2, ..Edges::ZERO }
    }

    /// Where its track and its thumb are.
    fn boxes(&self, thumb: &Part, view: &View<'_>) -> Option<(Rect, Rect)> {
        let ([position, shown], width) = (self.span?, thumb.size_or(THUMB).width);
        let inside = view.bounds().inset(Edges::all(view.own_style().border));
        let track = Rect { x: inside.right() - width, width, ..inside };
        let height = ((track.height as f32 * shown) as i32).max(THUMB.height).min(track.height);
        let y =
            track.y + ((track.height - height) as f32 * position.clamp(0.0, 1.0)).round() as i32;
        Some((track, Rect { y, height, ..track }))
    }

    /// What an event asks of it, if anything.
    pub fn event(&mut self, event: &Event, thumb: &Part, view: &View<'_>) -> Option<Scrolled> {
        let (track, thumb) = self.boxes(thumb, view)?;
        let page = (view.bounds().height - KEY_STEP).max(KEY_STEP);
        Some(match *event {
            Event::Wheel(notches) => Scrolled::By((notches * WHEEL_STEP).clamp(-1e7, 1e7) as i32),
            Event::Press(Press { at, button: PointerButton::Left, .. }) if track.contains(at) => {
                self.grab = thumb.contains(at).then_some(at.y - thumb.y);
                Scrolled::By(if self.grab.is_some() { 0 } else { page * (at.y - thumb.y).signum() })
            }
            Event::Drag(at) => {
                let share = (at.y - self.grab? - track.y) as f32
                    / (track.height - thumb.height).max(1) as f32;
                Scrolled::To(share.clamp(0.0, 1.0))
            }
            Event::Release => self.grab.take().map(|_| Scrolled::By(0))?,
            Event::Key(press) if !press.modifiers.alt => match press.key {
                Key::PageUp => Scrolled::By(-page),
                Key::PageDown => Scrolled::By(page),
                // The other keys are for moving the focus, unless the view itself has it.
                _ if !view.has_focus() => return None,
                Key::Up => Scrolled::By(-KEY_STEP),
                Key::Down => Scrolled::By(KEY_STEP),
                Key::Home => Scrolled::To(0.0),
                Key::End => Scrolled::To(1.0),
                _ => return None,
            },
            _ => return None,
        })
    }

    /// Draws it, unless all the content fits.
    pub fn paint(&self, track: &Part, thumb: &Part, painter: &mut Painter<'_>, view: &View<'_>) {
        if let Some((track_box, thumb_box)) = self.boxes(thumb, view) {
            track.paint(painter, track_box);
            thumb.paint(painter, thumb_box);
        }
    }
}

/// A place in a long run of lines of differing height: a line, and pixels into it. Only the lines
/// in sight are ever measured, so their number does not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// The first line in sight.
    pub first: usize,
    /// How much of it is above the view.
    pub offset: i32,
    /// How many lines were in sight when it was last settled.
    pub shown: usize,
}

impl Viewport {
    /// Past the end, which [`Viewport::settle`] makes the last screenful.
    pub const END: Self = Self { first: usize::MAX, offset: 0, shown: 0 };

    /// Moves it. A long way is gone by the average height of the lines in sight.
    pub fn scroll(&mut self, scrolled: Scrolled, count: usize, view_height: i32) {
        match scrolled {
            Scrolled::By(pixels) if pixels.abs() <= 4 * view_height => {
                self.offset = self.offset.saturating_add(pixels)
            }
            Scrolled::By(pixels) => {
                let lines =
                    i64::from(pixels) * self.shown.max(1) as i64 / i64::from(view_height.max(1));
                self.first = self.first.saturating_add_signed(lines as isize);
            }
            Scrolled::To(1.0..) => *self = Self::END,
            Scrolled::To(share) => {
                let line =
                    f64::from(share) * count.saturating_add(1).saturating_sub(self.shown) as f64;
                let height = f64::from(view_height) / self.shown.max(1) as f64;
                (self.first, self.offset) = (line as usize, (line.fract() * height) as i32);
            }
        }
    }

    /// Comes to rest on lines that exist, with no gap after the last. Gives a scroll bar's span.
    pub fn settle(
        &mut self,
        count: usize,
        view_height: i32,
        mut height_of: impl FnMut(usize) -> i32,
    ) -> Option<[f32; 2]> {
        let mut height_of = |line| height_of(line).max(1);
        if self.first >= count {
            (self.first, self.offset) = (count, -view_height);
        }
        let (mut end, mut overhang) = (0, 0);
        for _ in 0..2 {
            while self.offset < 0 && self.first > 0 {
                self.first -= 1;
                self.offset += height_of(self.first);
            }
            self.offset = self.offset.max(0);
            while self.first + 1 < count && self.offset >= height_of(self.first) {
                self.offset -= height_of(self.first);
                self.first += 1;
            }
            (end, overhang) = (self.first, -self.offset - view_height);
            while overhang < 0 && end < count {
                overhang += height_of(end);
                end += 1;
            }
            if overhang >= 0 || (self.first, self.offset) == (0, 0) {
                break;
            }
            self.offset += overhang;
        }
        self.shown = end - self.first;
        if self.shown == 0 {
            return None;
        }
        let above = self.first as f32 + self.offset as f32 / height_of(self.first) as f32;
        let below = (count - end) as f32 + overhang.max(0) as f32 / height_of(end - 1) as f32;
        (above + below > 0.0)
            .then(|| [above / (above + below), 1.0 - (above + below) / count as f32])
    }
}
