//! `<slider>`: a number chosen by dragging a thumb along a track.

use crate::Attributes;
use crate::draw::Painter;
use crate::geometry::{Rect, Size};
use crate::input::{Key, PointerButton};
use crate::tree::{Context, Description, Edit, Event, Handle, Press, Traits, Tree, View, Widget};
use crate::widgets::Part;

const THUMB: Size = Size::new(8, 14);
const TRACK: Size = Size::new(120, 4);

/// A number chosen by dragging, or with the arrow keys, Home and End.
#[derive(Attributes)]
pub struct Slider {
    /// Its number.
    #[attribute]
    value: f32,
    /// The number at its left end.
    #[attribute]
    min: f32,
    /// The number at its right end.
    #[attribute]
    max: f32,
    /// The difference between neighbouring numbers; 0 for any number.
    #[attribute(range(0, 1e6))]
    step: f32,
    /// The line that the thumb runs along.
    #[attribute(part)]
    track: Part,
    /// The part of that line up to the thumb.
    #[attribute(part)]
    bar: Part,
    /// The thumb.
    #[attribute(part)]
    thumb: Part,
}

impl Default for Slider {
    fn default() -> Self {
        let [track, bar, thumb] = Default::default();
        Self { value: 0.0, min: 0.0, max: 1.0, step: 0.0, track, bar, thumb }
    }
}

impl Slider {
    /// Its number.
    pub fn value(&self) -> f32 {
        self.value.min(self.max).max(self.min)
    }

    fn choose(&mut self, value: f32, cx: &mut Context<'_, Self>) {
        let snapped = self.min + ((value - self.min) / self.step).round() * self.step;
        let value = if self.step > 0.0 { snapped } else { value }.min(self.max).max(self.min);
        if std::mem::replace(&mut self.value, value) != value {
            cx.emit(value);
            cx.repaint();
        }
    }
}

impl Widget for Slider {
    const TAG: &'static str = "slider";
    const TRAITS: Traits = Traits::CONTROL;
    /// The number that the player chose.
    type Action = f32;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        if self.max <= self.min {
            cx.problem("max", "`max` has to be more than `min`");
        } else if self.value != self.value() && cx.is_written("value") {
            cx.problem("value", format!("expected a number from {} to {}", self.min, self.max));
        }
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        let step = if self.step > 0.0 { self.step } else { (self.max - self.min) / 20.0 };
        let value = match *event {
            Event::Press(Press { at, button: PointerButton::Left, .. }) | Event::Drag(at) => {
                let (content, thumb) = (cx.view().content(), self.thumb.size_or(THUMB).width);
                let share =
                    (at.x - content.x - thumb / 2) as f32 / (content.width - thumb).max(1) as f32;
                self.min + share * (self.max - self.min)
            }
            Event::Key(press) if press.is(Key::Left) => self.value() - step,
            Event::Key(press) if press.is(Key::Right) => self.value() + step,
            Event::Key(press) if press.is(Key::Home) => self.min,
            Event::Key(press) if press.is(Key::End) => self.max,
            _ => return false,
        };
        self.choose(value, cx);
        true
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        Size::new(
            TRACK.width,
            self.thumb.size_or(THUMB).height.max(self.track.size_or(TRACK).height),
        )
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        let (content, thumb) = (view.content(), self.thumb.size_or(THUMB));
        let share = (self.value() - self.min) / (self.max - self.min).max(f32::MIN_POSITIVE);
        let x = content.x + ((content.width - thumb.width) as f32 * share).round() as i32;
        let track = content.centered(Size::new(content.width, self.track.size_or(TRACK).height));
        self.track.paint(painter, track);
        self.bar.paint(painter, Rect { width: x + thumb.width / 2 - track.x, ..track });
        self.thumb.paint(painter, Rect { x, ..content.centered(thumb) });
    }

    fn describe(&self) -> Description {
        Description::value(self.value())
    }

    fn describe_action(&self, value: &f32) -> Option<(&'static str, Option<String>)> {
        Some(("changed", Some(value.to_string())))
    }
}

impl Edit<'_, Slider> {
    /// Sets its number.
    pub fn set_value(&mut self, value: f32) {
        self.set(Slider::VALUE, value);
    }
}

impl Tree {
    /// The number that the player moved a slider to in this frame.
    pub fn slid(&self, slider: Handle<Slider>) -> Option<f32> {
        self.actions(slider).last().copied()
    }
}
