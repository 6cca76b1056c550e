//! A window that stands still is drawn from a texture, which nobody may be able to tell.

use dotori::Size;
use fastrand::Rng;

use crate::check::*;
use crate::support::{open_with, png};

/// A panel with clumps of text, icons and boxes in it, some over its edges.
fn window(random: &mut Rng) -> String {
    let (width, height) = (random.i32(100..400), random.i32(60..300));
    let mut inside = String::new();
    for _ in 0..random.usize(2..6) {
        let (left, top) = (random.i32(-10..width - 20), random.i32(-10..height - 20));
        for _ in 0..40 {
            let place =
                format!(r#"x="{}" y="{}""#, left + random.i32(0..40), top + random.i32(0..30));
            inside += &match random.u8(..8) {
                0 => format!(r##"<group {place} width="30" height="9" radius="3" fill="#36c"/>"##),
                1 => format!(r#"<image {place} src="icon.png"/>"#),
                _ => format!(r##"<label {place} text="다람쥐 42" outline="#000"/>"##),
            };
        }
    }
    let (radius, border) = (random.i32(0..14), random.i32(0..3));
    let look = random.choice(["", "", r#"fill="none""#, r#"skin="icon.png" slice="4""#]).unwrap();
    format!(
        r#"<panel x="20" y="20" width="{width}" height="{height}" radius="{radius}" border="{border}" {look}>{inside}</panel>"#
    )
}

#[test]
fn a_window_looks_the_same_once_it_is_kept() {
    let icon =
        png(12, 12, |x, y| [20 * x as u8, 20 * y as u8, 99, 255 * u8::from((x + y) % 5 > 0)]);
    let mut kept = 0;
    for seed in 0..24 {
        let body =
            format!(r##"<group anchor="fill" fill="#484"/>{}"##, window(&mut Rng::with_seed(seed)));
        let mut ui = open_with(&body, &[("icon.png", icon.clone())]);
        ui.resize(Size::new(440, 340));
        ui.set_scale(Some(1 + seed as u32 % 2));
        let (live, objects) = (ui.picture().unwrap(), stats(&mut ui).gl_objects);
        for _ in 0..8 {
            ui.picture().unwrap();
        }
        assert_same(&format!("seed {seed}"), &ui.picture().unwrap(), &live);
        kept += usize::from(stats(&mut ui).gl_objects > objects);
    }
    assert!(kept >= 20, "only {kept} windows were kept");
}
