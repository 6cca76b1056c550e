//! Changes of attributes over time, as pure functions of that time.

mod ease;

use std::rc::Rc;
use std::time::Duration;

pub use self::ease::Ease;
use crate::attribute::{Attribute, Attributes, Lanes, Property, Reading, Syntax, Value};

/// A change of attributes over time. Play it with [`Tree::animate`](crate::Tree::animate).
///
/// ```
/// use dotori::{Ease, Style, Tween};
///
/// let rise = Tween::to(Style::SHIFT_Y, -24, 400, Ease::QuadOut);
/// let fade = Tween::to(Style::OPACITY, 0.0, 200, Ease::Linear).after(200);
/// let damage = rise.with(fade);
/// let pulse = Tween::to(Style::SCALE, 1.1, 300, Ease::SineInOut).yoyo().forever();
/// ```
#[derive(Clone)]
pub struct Tween {
    step: Rc<Step>,
    seconds: f64,
}

#[derive(Clone)]
enum Step {
    Track(Track),
    Wait,
    Sequence(Vec<Tween>),
    Together(Vec<Tween>),
    Repeat(Tween),
    Yoyo(Tween),
}

/// One attribute's way between two values. A missing end is the value that it would have anyway.
#[derive(Clone)]
pub(crate) struct Track {
    pub attribute: &'static Attribute,
    pub from: Option<Lanes>,
    pub to: Option<Lanes>,
    pub ease: Ease,
}

/// An attribute's value while tweens are applied to it.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub attribute: &'static Attribute,
    pub lanes: Lanes,
    /// Whether the tween being applied has set it yet.
    pub touched: bool,
}

impl Tween {
    /// Takes a number, a length or a colour from where it is to `value`.
    pub fn to<H: Attributes, T: Value>(
        property: Property<H, T>,
        value: T,
        millis: u32,
        ease: Ease,
    ) -> Self {
        let (attribute, to) = (property.attribute(), property.tame(value).lanes());
        Self::track(Track { attribute, from: None, to, ease }, Duration::from_millis(millis.into()))
    }

    /// Takes an attribute from `value` to where it is now.
    pub fn from<H: Attributes, T: Value>(
        property: Property<H, T>,
        value: T,
        millis: u32,
        ease: Ease,
    ) -> Self {
        let (attribute, from) = (property.attribute(), property.tame(value).lanes());
        Self::track(Track { attribute, from, to: None, ease }, Duration::from_millis(millis.into()))
    }

    /// Changes nothing for a while.
    pub fn wait(millis: u32) -> Self {
        Self::pause(Duration::from_millis(millis.into()))
    }

    /// This, and then `next`.
    #[must_use]
    pub fn then(mut self, next: Self) -> Self {
        let Step::Sequence(steps) = Rc::make_mut(&mut self.step) else {
            return Self::sequence(vec![self, next]);
        };
        self.seconds += next.seconds;
        steps.push(next);
        self
    }

    /// This and `other` at once.
    #[must_use]
    pub fn with(mut self, other: Self) -> Self {
        let Step::Together(steps) = Rc::make_mut(&mut self.step) else {
            return Self::together(vec![self, other]);
        };
        self.seconds = self.seconds.max(other.seconds);
        steps.push(other);
        self
    }

    /// This, after a delay.
    #[must_use]
    pub fn after(self, millis: u32) -> Self {
        Self::wait(millis).then(self)
    }

    /// This, and then this backwards.
    #[must_use]
    pub fn yoyo(self) -> Self {
        Self { seconds: self.seconds * 2.0, step: Step::Yoyo(self).into() }
    }

    /// This, so many times in all.
    #[must_use]
    pub fn repeat(self, times: u32) -> Self {
        match times {
            0 => Self::wait(0),
            _ => Self { seconds: self.seconds * f64::from(times), step: Step::Repeat(self).into() },
        }
    }

    /// This, again and again.
    #[must_use]
    pub fn forever(self) -> Self {
        let seconds = if self.seconds > 0.0 { f64::INFINITY } else { 0.0 };
        Self { seconds, step: Step::Repeat(self).into() }
    }

    pub(crate) fn track(track: Track, duration: Duration) -> Self {
        Self { step: Step::Track(track).into(), seconds: duration.as_secs_f64() }
    }

    pub(crate) fn pause(duration: Duration) -> Self {
        Self { step: Step::Wait.into(), seconds: duration.as_secs_f64() }
    }

    pub(crate) fn sequence(steps: Vec<Self>) -> Self {
        Self { seconds: steps.iter().map(Self::seconds).sum(), step: Step::Sequence(steps).into() }
    }

    pub(crate) fn together(steps: Vec<Self>) -> Self {
        let seconds = steps.iter().map(Self::seconds).fold(0.0, f64::max);
        Self { seconds, step: Step::Together(steps).into() }
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.seconds
    }

    /// Calls `visit` with every track.
    pub(crate) fn tracks(&self, visit: &mut dyn FnMut(&Track)) {
        match &*self.step {
            Step::Track(track) => visit(track),
            Step::Wait => {}
            Step::Sequence(steps) | Step::Together(steps) => {
                steps.iter().for_each(|step| step.tracks(visit));
            }
            Step::Repeat(step) | Step::Yoyo(step) => step.tracks(visit),
        }
    }

    /// Changes `samples` to what they are `time` seconds in. Before its start, a tween holds the
    /// values that it comes from.
    pub(crate) fn apply(&self, mut time: f64, samples: &mut [Sample]) {
        match &*self.step {
            Step::Track(track) => track.apply(time, self.seconds, samples),
            Step::Wait => {}
            Step::Together(steps) => steps.iter().for_each(|step| step.apply(time, samples)),
            Step::Sequence(steps) => {
                for step in steps {
                    step.apply(time, samples);
                    time -= step.seconds;
                }
            }
            Step::Repeat(step) if time >= self.seconds => step.apply(f64::MAX, samples),
            Step::Repeat(step) if time < 0.0 => step.apply(time, samples),
            Step::Repeat(step) => step.apply(time % step.seconds, samples),
            Step::Yoyo(step) if time <= step.seconds => step.apply(time, samples),
            Step::Yoyo(step) => step.apply((self.seconds - time).max(0.0), samples),
        }
    }
}

impl Track {
    fn apply(&self, time: f64, seconds: f64, samples: &mut [Sample]) {
        let Some(sample) = samples.iter_mut().find(|s| s.attribute.is(self.attribute)) else {
            return;
        };
        if time < 0.0 && (sample.touched || self.from.is_none()) {
            return;
        }
        let (from, to) = (self.from.unwrap_or(sample.lanes), self.to.unwrap_or(sample.lanes));
        sample.touched = true;
        // Sums of durations are rounded, and an end must be reached exactly all the same.
        sample.lanes = if time >= seconds - 1e-9 && time >= 0.0 {
            to
        } else {
            let share = self.ease.at((time.max(0.0) / seconds.max(1e-9)) as f32);
            std::array::from_fn(|lane| from[lane] + (to[lane] - from[lane]) * share)
        };
    }
}

impl PartialEq for Tween {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.step, &other.step)
    }
}

impl Value for Tween {
    const SYNTAX: Syntax = Syntax::Form("an animation's name");

    fn parse(text: &str, reading: &mut Reading<'_>) -> Result<Self, String> {
        reading.declared.animation(text)
    }
}
