//! A race between curves, which can be turned round.

use dotori::Ease::{BackInOut, BounceOut, ElasticOut, ExpoOut, Linear, QuadInOut};
use dotori::Playing;
use dotori::prelude::*;

use crate::knob::Knob;

/// As the layout lists them.
const CURVES: [Ease; 6] = [Linear, QuadInOut, ExpoOut, BackInOut, ElasticOut, BounceOut];

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/tweens.xml", component = "TweensPage", init = Self::start)]
pub struct Page {
    #[bind("Lanes/*/Runner")]
    runners: Vec<Handle<Image>>,
    #[bind("Duration")]
    duration: Knob,
    #[bind("Turns")]
    turns: Knob,
    #[bind("Reverse")]
    reverse: Handle<Button>,
    race: Vec<Playing>,
}

impl Page {
    fn start(&mut self, ui: &mut Ui) {
        let (millis, degrees) = (self.duration.read(ui) as u32, self.turns.read(ui) * 360.0);
        self.race.clear();
        for (&runner, ease) in self.runners.iter().zip(CURVES) {
            let run = Tween::to(Style::SHIFT_X, 230, millis, ease);
            let roll = Tween::to(Style::ROTATION, degrees, millis, ease);
            let there_and_back = run.with(roll).then(Tween::wait(300)).yoyo();
            self.race.push(ui.animate(runner, there_and_back.after(300)));
        }
    }

    pub fn update(&mut self, ui: &mut Ui) {
        // The next race takes up what the knobs say.
        self.duration.read(ui);
        self.turns.read(ui);
        if ui.clicked(self.reverse) {
            self.race.iter().for_each(|&playing| ui.reverse(playing));
        }
        if ui.finished(self.race[0]) {
            self.start(ui);
        }
    }
}
