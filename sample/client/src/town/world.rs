//! Who stands where, and how the hero walks.

use std::time::Duration;

use dotori::prelude::*;
use dotori::{InputEvent, Key, Point, PointerButton, Size};
use macroquad::math::{Vec2, vec2};

/// UI pixels to a pixel of the world.
pub const ZOOM: f32 = 2.0;
pub const GROUND: Vec2 = vec2(960.0, 640.0);
const WALKABLE: [Vec2; 2] = [vec2(200.0, 160.0), vec2(760.0, 490.0)];
/// Pixels of the world a second.
const SPEED: f32 = 90.0;
const EARSHOT: f32 = 56.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Npc {
    Elder,
    Merchant,
    Dummy,
}

impl Npc {
    pub const ALL: [Self; 3] = [Self::Elder, Self::Merchant, Self::Dummy];

    /// Names its art and its message.
    pub fn id(self) -> &'static str {
        ["elder", "merchant", "dummy"][self as usize]
    }

    pub fn feet(self) -> Vec2 {
        [vec2(474.0, 166.0), vec2(640.0, 168.0), vec2(340.0, 422.0)][self as usize]
    }
}

pub struct World {
    pub feet: Vec2,
    pub faces_left: bool,
    pub is_walking: bool,
    /// When the hero last swung, and when the dummy was last hit.
    pub swung: Option<Duration>,
    pub dummy_hit: Option<Duration>,
    /// The point of the world at the screen's top left corner.
    pub corner: Vec2,
    goal: Option<Vec2>,
    last_frame: Option<Duration>,
}

impl Default for World {
    fn default() -> Self {
        Self {
            feet: vec2(520.0, 184.0),
            faces_left: false,
            is_walking: false,
            swung: None,
            dummy_hit: None,
            corner: Vec2::ZERO,
            goal: None,
            last_frame: None,
        }
    }
}

impl World {
    /// Walks by the input that the UI left to the game. Gives whoever the player turned to.
    pub fn frame(&mut self, ui: &Ui) -> Option<Npc> {
        let met = self.aim(ui);
        self.walk(ui);
        self.follow(ui.screen_size());
        met
    }

    /// A click on the ground sets the goal. A click on someone, or Space beside them, gives them.
    fn aim(&mut self, ui: &Ui) -> Option<Npc> {
        let near = Npc::ALL.into_iter().find(|npc| npc.feet().distance(self.feet) < EARSHOT);
        let mut met = near.filter(|_| ui.key_pressed(Key::Char(' ')));
        for event in ui.unhandled() {
            if let InputEvent::PointerDown(PointerButton::Left, Point { x, y }) = *event {
                let point = self.corner + vec2(x as f32, y as f32) / ZOOM;
                met = Npc::ALL
                    .into_iter()
                    .find(|npc| (npc.feet() - vec2(0.0, 18.0)).distance(point) < 20.0);
                self.goal = met.is_none().then(|| point.clamp(WALKABLE[0], WALKABLE[1]));
            }
        }
        met
    }

    fn walk(&mut self, ui: &Ui) {
        let last_frame = self.last_frame.replace(ui.time()).unwrap_or(ui.time());
        let seconds = (ui.time() - last_frame).as_secs_f32().min(0.1);
        let held =
            |letter, arrow| f32::from(ui.is_key_down(Key::Char(letter)) || ui.is_key_down(arrow));
        let steered = vec2(
            held('d', Key::Right) - held('a', Key::Left),
            held('s', Key::Down) - held('w', Key::Up),
        );
        self.goal =
            self.goal.filter(|goal| steered == Vec2::ZERO && goal.distance(self.feet) > 0.5);
        let step = self
            .goal
            .map_or(steered.normalize_or_zero() * SPEED, |goal| goal - self.feet)
            .clamp_length_max(SPEED * seconds);
        self.feet = (self.feet + step).clamp(WALKABLE[0], WALKABLE[1]);
        self.is_walking = step != Vec2::ZERO;
        self.faces_left = if step.x == 0.0 { self.faces_left } else { step.x < 0.0 };
    }

    /// Centres the view on the hero as far as the ground allows, or else on the ground.
    fn follow(&mut self, screen: Size) {
        let view = vec2(screen.width as f32, screen.height as f32) / ZOOM;
        let slack = GROUND - view;
        self.corner = (self.feet.round() - view / 2.0)
            .max(slack.min(Vec2::ZERO) / 2.0)
            .min(slack.max(slack / 2.0))
            .floor();
    }
}
