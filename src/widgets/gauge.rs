//! `<gauge>`: a bar that shows a share, with a trail that shows what was just lost.

use std::time::Duration;

use crate::Attributes;
use crate::draw::Painter;
use crate::geometry::{Rect, Size};
use crate::tree::{Context, Description, Edit, View, Widget};
use crate::widgets::Part;

/// How long the trail waits, and then takes to catch up.
const LINGER: Duration = Duration::from_millis(350);
const CATCH_UP: Duration = Duration::from_millis(400);

/// A bar that fills its box inside the padding by `value` over `max`. Put a label in it for text.
#[derive(Attributes)]
pub struct Gauge {
    /// How much there is.
    #[attribute(paint)]
    value: f64,
    /// How much fills it.
    #[attribute(paint)]
    max: f64,
    /// The full part. A skin with no slice is cut short instead of squeezed.
    #[attribute(part)]
    bar: Part,
    /// What was just lost.
    #[attribute(part)]
    trail: Part,
    /// The share that it last showed.
    shown: Option<f32>,
    /// The share that the trail shrinks from, and when the last loss came.
    loss: (f32, Duration),
}

impl Default for Gauge {
    fn default() -> Self {
        let [bar, trail] = Default::default();
        Self { value: 0.0, max: 1.0, bar, trail, shown: None, loss: (0.0, Duration::ZERO) }
    }
}

impl Gauge {
    /// How full it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        if self.max > 0.0 { (self.value / self.max).clamp(0.0, 1.0) as f32 } else { 0.0 }
    }

    /// Where the trail ends now, if the bar ends at `share`.
    fn trail_at(&self, share: f32, now: Duration) -> f32 {
        let caught_up =
            (now - self.loss.1).saturating_sub(LINGER).div_duration_f32(CATCH_UP).min(1.0);
        share + (self.loss.0 - share).max(0.0) * (1.0 - caught_up)
    }
}

fn paint_share(part: &Part, share: f32, whole: Rect, painter: &mut Painter<'_>) {
    // Whatever is left shows as a pixel at least.
    let filled = Rect {
        width: ((whole.width as f32 * share + 1e-3) as i32).max(i32::from(share > 0.0)),
        ..whole
    };
    match &part.skin {
        Some(skin) if part.slice.is_none() && skin.slice().is_none() => {
            painter.clipped(filled, |painter| part.paint(painter, whole))
        }
        _ => part.paint(painter, filled),
    }
}

impl Widget for Gauge {
    const TAG: &'static str = "gauge";
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        if self.max <= 0.0 {
            cx.problem("max", "expected a number above 0");
        } else if !(0.0..=self.max).contains(&self.value) {
            cx.problem("value", format!("expected a number from 0 to {}", self.max));
        }
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        Size::new(100, self.bar.size_or(Size::new(0, 8)).height)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        let (share, now, whole) = (self.share(), view.time(), view.content());
        if let Some(before) = self.shown.replace(share).filter(|before| share < *before) {
            self.loss = (self.trail_at(before, now), now);
        }
        let trail = self.trail_at(share, now);
        if trail > share && self.trail.shows() {
            paint_share(&self.trail, trail, whole, painter);
            view.repaint_after(LINGER.saturating_sub(now - self.loss.1));
        }
        paint_share(&self.bar, share, whole, painter);
    }

    fn describe(&self) -> Description {
        Description::value(self.value)
    }
}

impl Edit<'_, Gauge> {
    /// Sets how much there is, and how much fills it.
    #[inline]
    pub fn set_amount(&mut self, value: impl Into<f64>, max: impl Into<f64>) {
        self.set(Gauge::VALUE, value.into());
        self.set(Gauge::MAX, max.into());
    }
}
