//! `<animation>`, whose steps are `<to>`, `<from>`, `<wait>`, `<together>` and `<sequence>`.

use std::time::Duration;

use dotori_layout::{Element, did_you_mean};
use smol_str::SmolStr;

use crate::attribute::Animations;
use crate::load::compile::Compiler;
use crate::tree::{Layer, Style, Tag};
use crate::tween::{Ease, Track, Tween};

const DEFAULT_DURATION: Duration = Duration::from_millis(200);
const STEPS: [&str; 5] = ["to", "from", "wait", "together", "sequence"];

/// The animations that every layout has, unless it declares its own by these names.
pub(super) fn built_in() -> Animations {
    let fade = |millis, ease| Tween::from(Style::OPACITY, 0.0, millis, ease);
    let (out, back) = (Ease::QuadOut, Ease::BackOut);
    let all = [
        ("pop", Tween::from(Style::SCALE, 0.85, 180, back).with(fade(180, back))),
        ("fade", fade(120, out)),
        ("rise", Tween::from(Style::SHIFT_Y, 12, 180, out).with(fade(180, out))),
    ];
    all.into_iter().map(|(name, tween)| (name.into(), Box::new(tween) as _)).collect()
}

impl Compiler<'_> {
    #[cold]
    pub fn animation(&mut self, element: &Element) -> Option<(SmolStr, Tween)> {
        element.allow_attributes(&["name", "for", "repeat", "yoyo"], self.report);
        let tag = element
            .attribute("for")
            .and_then(|tag| self.tag(&tag.value.to_lowercase(), tag.value_span));
        let tween = self.steps(element, tag, Tween::sequence);
        Some((self.name(element)?, tween))
    }

    fn steps(
        &mut self,
        element: &Element,
        tag: Option<&Tag>,
        combine: fn(Vec<Tween>) -> Tween,
    ) -> Tween {
        let mut tween = combine(element.children.iter().map(|step| self.step(step, tag)).collect());
        if self.value(element, "yoyo") == Some(true) {
            tween = tween.yoyo();
        }
        match element.attribute("repeat") {
            Some(times) if times.value.eq_ignore_ascii_case("forever") => tween.forever(),
            Some(times) if !times.value.starts_with(|c: char| c.is_ascii_digit()) => {
                self.report.error(times.value_span, "expected a number of times, or `forever`");
                tween
            }
            Some(_) => {
                tween.repeat(self.number(element, "repeat", 1..=1_000_000).unwrap_or(1) as u32)
            }
            None => tween,
        }
    }

    fn step(&mut self, element: &Element, tag: Option<&Tag>) -> Tween {
        let duration = self.value(element, "duration").unwrap_or(DEFAULT_DURATION);
        match element.tag.as_str() {
            kind @ ("together" | "sequence") => {
                element.allow_attributes(&["repeat", "yoyo"], self.report);
                return self.steps(
                    element,
                    tag,
                    if kind == "together" { Tween::together } else { Tween::sequence },
                );
            }
            "wait" => element.allow_attributes(&["duration"], self.report),
            "to" | "from" => {
                element.allow_no_children(self.report);
                return self.tracks(element, tag, duration);
            }
            other => {
                let message =
                    format!("expected <{}>{}", STEPS.join(">, <"), did_you_mean(other, STEPS));
                self.report.error(element.span, message);
            }
        }
        element.allow_no_children(self.report);
        Tween::pause(duration)
    }

    fn tracks(&mut self, element: &Element, tag: Option<&Tag>, duration: Duration) -> Tween {
        let ease = self.value(element, "ease").unwrap_or(Ease::QuadOut);
        let (tag_name, except) = (tag.map_or("", |tag| tag.name), ["duration", "ease", "delay"]);
        let mut tracks = vec![Tween::pause(duration)];
        for setting in self.settings(element, tag, tag_name, Layer::Element, &except) {
            let (attribute, lanes) =
                (setting.attribute, setting.value.read().filter(|_| setting.when.is_none()));
            if lanes.is_none() {
                self.report.error(setting.span, "only numbers, lengths and colours can be tweened");
            }
            let (from, to) = if element.tag == "from" { (lanes, None) } else { (None, lanes) };
            tracks.push(Tween::track(Track { attribute, from, to, ease }, duration));
        }
        let delay = Tween::pause(self.value(element, "delay").unwrap_or_default());
        Tween::sequence(vec![delay, Tween::together(tracks)])
    }
}
