//! What the benchmark's HUD may cost, by count: allocations, uploads and draw calls.

#[allow(unused, reason = "the peers use the rest")]
#[path = "../bench/src/scene/mod.rs"]
mod scene;

#[path = "../bench/src/ours/game.rs"]
mod game;
#[path = "../bench/src/ours/layouts.rs"]
mod layouts;
mod support;

use dotori::art::Pixels;
use dotori::{Offscreen, Stats};

use crate::game::{Files, Game};
use crate::scene::Scene;
use crate::support::heap::allocations_during;

/// Enough frames for every digit to have been seen and every buffer to reach its size.
const SETTLED: u32 = 120;

fn paint(game: &mut Game, frames: std::ops::Range<u32>) {
    for frame in frames {
        game.play(frame);
        game.ui.paint();
    }
}

/// The picture and the cost of each of the first frames.
fn draw(scene: Scene, frames: u32) -> Vec<(Pixels, Stats)> {
    let (mut game, mut offscreen) = (Files::new().open(scene), Offscreen::new().unwrap());
    let draw = |frame| {
        game.play(frame);
        (offscreen.picture(&mut game.ui), offscreen.stats())
    };
    (0..frames).map(draw).collect()
}

#[test]
fn a_frame_in_which_nothing_changes_size_allocates_nothing() {
    for scene in [Scene::Login, Scene::Idle, Scene::Busy, Scene::Drag] {
        let mut game = Files::new().open(scene);
        paint(&mut game, 0..SETTLED);
        assert_eq!(allocations_during(|| paint(&mut game, SETTLED..SETTLED + 50)), 0, "{scene:?}");
    }
}

#[test]
fn an_idle_or_dragged_hud_uploads_nothing() {
    for scene in [Scene::Idle, Scene::Drag] {
        let frames = draw(scene, 12);
        assert!(frames[0].1.vertex_bytes > 0);
        let (_, last) = frames[11];
        assert_eq!((last.vertex_bytes, last.texture_bytes), (0, 0), "{scene:?}");
    }
}

#[test]
fn the_hud_takes_at_most_16_draw_calls() {
    let frames = draw(Scene::Busy, 12);
    for (_, stats) in [&frames[1], &frames[11]] {
        assert!((1..=16).contains(&stats.draw_calls), "{stats:?}");
    }
}

#[test]
fn windows_that_are_kept_in_textures_look_the_same() {
    let frames = draw(Scene::Idle, 12);
    assert!(frames[11].1.gl_objects > frames[0].1.gl_objects, "no window was kept");
    assert!(frames.iter().all(|(picture, _)| picture.rgba() == frames[0].0.rgba()));
}
