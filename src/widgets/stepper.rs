//! `<stepper>`: a whole number between a button for less and one for more.

use std::time::Duration;

use smol_str::ToSmolStr;

use crate::Attributes;
use crate::draw::Painter;
use crate::geometry::{Edges, Point, Rect, Size};
use crate::input::{Key, PointerButton};
use crate::text::{TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, Handle, Press, Traits, Tree, View, Widget};
use crate::widgets::Part;

const BUTTON: Size = Size::new(16, 16);
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const REPEAT: Duration = Duration::from_millis(50);

/// A whole number that its two buttons, the wheel, the arrow keys and the digits change.
#[derive(Attributes)]
pub struct Stepper {
    /// Its number.
    #[attribute]
    value: i32,
    /// The least that it can be.
    #[attribute]
    min: i32,
    /// The most that it can be.
    #[attribute]
    max: i32,
    /// How much one press changes it by.
    #[attribute(range(1, 1e6))]
    step: i32,
    /// The button on the left. Without a skin, a minus is drawn on it.
    #[attribute(part)]
    less: Part,
    /// The button on the right. Without a skin, a plus is drawn on it.
    #[attribute(part)]
    more: Part,
    block: TextBlock,
    /// Which way a button that is held down goes, and when it next does.
    held: Option<(i32, Duration)>,
    /// The digits typed since anything else changed it.
    typed: i32,
}

impl Default for Stepper {
    fn default() -> Self {
        let [less, more] = Default::default();
        Self {
            value: 0,
            min: 0,
            max: 99,
            step: 1,
            less,
            more,
            block: TextBlock::default(),
            held: None,
            typed: 0,
        }
    }
}

impl Stepper {
    /// Its number.
    pub fn value(&self) -> i32 {
        self.value.min(self.max).max(self.min)
    }

    fn buttons(&self, view: &View<'_>) -> [Rect; 2] {
        let (content, less, more) =
            (view.content(), self.less.size_or(BUTTON), self.more.size_or(BUTTON));
        [
            Rect { x: content.x, ..content.centered(less) },
            Rect { x: content.right() - more.width, ..content.centered(more) },
        ]
    }

    fn choose(&mut self, value: i32, cx: &mut Context<'_, Self>) {
        let before = self.value();
        self.value = value.min(self.max).max(self.min);
        if self.value != before {
            cx.emit(self.value);
            cx.request_update();
        }
    }

    fn hold(&mut self, direction: i32, delay: Duration, cx: &mut Context<'_, Self>) -> i32 {
        self.held = Some((direction, cx.time() + delay));
        cx.wake_after(delay);
        direction
    }
}

impl Widget for Stepper {
    const TAG: &'static str = "stepper";
    const TRAITS: Traits = Traits::CONTROL;
    /// The number that the player chose.
    type Action = i32;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        if self.max < self.min {
            cx.problem("max", "`max` cannot be less than `min`");
        } else if self.value != self.value() && cx.is_written("value") {
            cx.problem("value", format!("expected a number from {} to {}", self.min, self.max));
        }
        self.block.set_plain(
            &self.value().to_smolstr(),
            cx.view().lettering(),
            Wrap::None,
            cx.assets(),
        );
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        let steps = match (*event, self.held) {
            (Event::Press(Press { at, button: PointerButton::Left, .. }), _) => {
                let [less, more] =
                    self.buttons(&cx.view()).map(|button| i32::from(button.contains(at)));
                self.hold(more - less, FIRST_REPEAT, cx)
            }
            (Event::Wake, Some((direction, due))) if cx.time() >= due => {
                self.hold(direction, REPEAT, cx)
            }
            (Event::Wake, Some((_, due))) => {
                let delay = due - cx.time();
                cx.wake_after(delay);
                return true;
            }
            (Event::Release | Event::Focus(_), _) => {
                self.held = None;
                0
            }
            (Event::Wheel(notches), _) => -notches.signum() as i32,
            (Event::Key(press), _) if !press.modifiers.alt && !press.modifiers.control => {
                match (press.key, press.text.and_then(|digit| digit.to_digit(10))) {
                    (_, Some(digit)) => {
                        let longer = self.typed.saturating_mul(10).saturating_add(digit as i32);
                        self.typed = if self.typed.saturating_mul(10) > self.max {
                            digit as i32
                        } else {
                            longer
                        };
                        self.choose(self.typed, cx);
                        return true;
                    }
                    (Key::Left, _) => -1,
                    (Key::Right, _) => 1,
                    (Key::Home, _) => i32::MIN,
                    (Key::End, _) => i32::MAX,
                    _ => return false,
                }
            }
            _ => return false,
        };
        self.typed = 0;
        self.choose(self.value().saturating_add(steps.saturating_mul(self.step)), cx);
        true
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        let (less, more, text) =
            (self.less.size_or(BUTTON), self.more.size_or(BUTTON), self.block.fit(None));
        let digits = self.max.to_smolstr().len().max(self.min.to_smolstr().len()) as i32;
        Size::new(
            less.width + more.width + (digits * text.height / 2).max(text.width) + 12,
            text.height.max(less.height),
        )
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        let [less, more] = self.buttons(view);
        for (part, rect, bars) in [(&self.less, less, 1), (&self.more, more, 2)] {
            part.paint(painter, rect);
            for bar in [Size::new(8, 2), Size::new(2, 8)]
                .into_iter()
                .take(bars)
                .filter(|_| part.skin.is_none())
            {
                painter.fill(rect.centered(bar), view.lettering().color);
            }
        }
        let between =
            view.content().inset(Edges { left: less.width, right: more.width, ..Edges::ZERO });
        view.paint_line(&mut self.block, between.moved(Point::new(0, -1)), painter);
    }

    fn describe(&self) -> Description {
        Description::value(self.value())
    }

    fn describe_action(&self, value: &i32) -> Option<(&'static str, Option<String>)> {
        Some(("changed", Some(value.to_string())))
    }
}

impl Edit<'_, Stepper> {
    /// Sets its number, and the range that the player can move it in.
    pub fn set_value(&mut self, value: i32, range: std::ops::RangeInclusive<i32>) {
        self.set(Stepper::MIN, *range.start());
        self.set(Stepper::MAX, *range.end());
        self.set(Stepper::VALUE, value.min(*range.end()).max(*range.start()));
    }
}

impl Tree {
    /// The number that the player changed a stepper to in this frame.
    pub fn stepped(&self, stepper: Handle<Stepper>) -> Option<i32> {
        self.actions(stepper).last().copied()
    }
}
