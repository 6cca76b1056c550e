//! The rows of the table: a scene, a way to measure it and a target.

use crate::scene::Scene;

pub struct Row {
    pub name: &'static str,
    pub scene: Scene,
    pub measure: Measure,
    /// The best peer's figure over ours that we aim for.
    pub target: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// The thread's CPU time for a frame, up to the GL calls.
    Update,
    /// The process's CPU time to clear the picture and draw a frame, to `glFinish`.
    Draw,
    /// The same, without the clearing.
    Effect,
    /// The thread's CPU time from font and layout bytes to the first vertices.
    Startup,
    /// The peak heap while loading and drawing, with the font file.
    Memory,
}

pub const ROWS: &[Row] = &[
    Row { name: "login-idle", scene: Scene::Login, measure: Measure::Update, target: 20.0 },
    Row { name: "hud-idle", scene: Scene::Idle, measure: Measure::Update, target: 100.0 },
    Row { name: "hud-busy", scene: Scene::Busy, measure: Measure::Update, target: 15.0 },
    Row { name: "hud-drag", scene: Scene::Drag, measure: Measure::Update, target: 50.0 },
    Row { name: "hud-reflow", scene: Scene::Reflow, measure: Measure::Update, target: 5.0 },
    Row { name: "chat", scene: Scene::Chat, measure: Measure::Update, target: 3.0 },
    Row { name: "hud-frame", scene: Scene::Busy, measure: Measure::Draw, target: 2.5 },
    Row { name: "startup", scene: Scene::Login, measure: Measure::Startup, target: 3.0 },
    Row { name: "hud-memory", scene: Scene::Busy, measure: Measure::Memory, target: 2.0 },
    Row { name: "blur", scene: Scene::Idle, measure: Measure::Effect, target: 5.0 },
];
