//! What GL takes to draw each effect at 1920×1080.

use dotori::{Color, Dye, Figure, Light, Lighting, Offscreen, Renderer, Source, Target, Ui};
use macroquad::miniquad::{PassAction, RenderingBackend, gl};
use rustix::time::ClockId;

use crate::{Case, medians, open, repeat, sprite_place, windows};

type Draw = Box<dyn Fn(&mut Renderer, &mut dyn RenderingBackend, &mut Ui, Target)>;

pub const CASES: &[Case<(Ui, Draw)>] = &[
    ("drawn: nothing", &[1], |_| layout("")),
    ("drawn: still windows of 100 widgets", &[1, 10], |count| layout(&windows(100 * count))),
    ("drawn: a still 900×700 window of so many words", &[30, 300, 1000], words),
    ("drawn: dyed and lit sprites", &[100, 1000], sprites),
    ("drawn: a wipe", &[1], |_| layout(r#"<wipe anchor="fill" angle="45" progress="0.5"/>"#)),
    ("drawn: a blur of 400×300", &[1], |_| {
        layout(r#"<group width="400" height="300" blur="7"/>"#)
    }),
];

/// The microseconds from clearing the picture until GL has finished it.
#[expect(unsafe_code, reason = "glFinish has no safe form")]
pub fn time((mut ui, draw): (Ui, Draw)) -> f64 {
    let mut micros = 0.0;
    Offscreen::new().expect("there is GL").picture_with(&mut ui, |renderer, gl, ui, target| {
        let frame = |_| {
            gl.begin_pass(target.pass, PassAction::clear_color(0.2, 0.3, 0.2, 1.0));
            gl.end_render_pass();
            draw(renderer, gl, ui, target);
            // SAFETY: the context of `gl` is current on this thread.
            unsafe { gl::glFinish() };
        };
        micros = medians(ClockId::ProcessCPUTime, vec![frame])[0];
    });
    micros
}

fn layout(body: &str) -> (Ui, Draw) {
    (open(body), Box::new(Renderer::draw))
}

fn words(count: usize) -> (Ui, Draw) {
    let words = repeat(count, |_| r#"<label text="도토리"/>"#.into());
    layout(&format!(r#"<panel width="900" height="700" flow="grid" columns="20">{words}</panel>"#))
}

fn sprites(count: usize) -> (Ui, Draw) {
    let dye = |n: u32| {
        Dye::default()
            .with(1, &[Color::hex(n * 4099), Color::WHITE])
            .with(4, &[Color::hex(n * 9173)])
    };
    let mut ui = open("");
    let hero = ui.load_picture("hero.json").expect("it is there");
    let dyes: Vec<_> = (0..count as u32).map(dye).collect();
    let source = Source::Point { position: [900.0, 400.0, 80.0], range: 1200.0 };
    let lighting =
        Lighting { lights: vec![Light { source, color: Color::WHITE }], ..Lighting::default() };
    let draw: Draw = Box::new(move |renderer, gl, ui, target| {
        renderer.sketch(gl, ui, target, |painter| {
            for (n, dye) in dyes.iter().enumerate() {
                let figure =
                    Figure { dye: Some(dye), lighting: Some(&lighting), ..Figure::new(&hero) };
                painter.figure(figure, sprite_place(n));
            }
        });
        assert_eq!(renderer.stats().draw_calls, 1);
    });
    (ui, draw)
}
