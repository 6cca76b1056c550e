//! A window that stands still is drawn from a texture, which nobody may be able to tell.

use dotori::prelude::*;
use dotori::{Harness, Size, Target};
use fastrand::Rng;
use macroquad::math::{Mat4, vec3};

use crate::check::*;
use crate::support::{open_with, png};

/// Asserts that the screen looks the same once it has stood still, and says whether any of it is
/// kept by then.
fn is_kept_unchanged(what: &str, ui: &mut Harness) -> bool {
    let (live, objects) = (ui.picture().unwrap(), stats(ui).gl_objects);
    for _ in 0..8 {
        ui.picture().unwrap();
    }
    assert_same(what, &ui.picture().unwrap(), &live);
    stats(ui).gl_objects > objects
}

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
        kept += usize::from(is_kept_unchanged(&format!("seed {seed}"), &mut ui));
    }
    assert!(kept >= 20, "only {kept} windows were kept");
}

/// A panel with so many lines of text heaped up in its bottom right corner.
fn heap_of_words(lines: usize, attributes: &str) -> String {
    let line =
        |n| format!(r#"<label anchor="bottom-right" y="-{}" text="뷁꿻뷁꿻뷁꿻"/>"#, n % 30 * 3);
    let lines = String::from_iter((0..lines).map(line));
    format!(r#"<panel {attributes} border="0" radius="0">{lines}</panel>"#)
}

#[test]
fn a_window_shows_nothing_of_one_that_was_kept_before_or_beside_it() {
    let clear =
        |place| heap_of_words(30, &format!(r#"{place} width="90" height="110" fill="none""#));
    let mut ui = open_with(&(clear(r#"name="First""#) + &clear(r#"x="100""#)), &[]);
    let first: Handle = ui.find("First").unwrap();
    for word in ["이", "흐", "그"] {
        assert!(is_kept_unchanged(&format!("before {word}"), &mut ui));
        for line in ui.children(first).to_vec() {
            ui.edit(line.cast::<Label>()).set_text(word.repeat(6));
        }
    }
}

#[test]
fn a_huge_window_with_little_on_it_has_that_little_kept() {
    let panel = heap_of_words(60, r#"x="-2800" y="-2800" width="3000" height="3000""#);
    assert!(is_kept_unchanged("a corner", &mut open_with(&panel, &[])));
}

#[test]
fn windows_too_many_or_too_large_to_keep_are_drawn_all_the_same() {
    // Eight of the smaller ones fill every page.
    let window = |n: i32| {
        let (side, reach) = (if n == 0 { 1100 } else { 1000 }, 400 - 25 * n);
        let corner = reach - side;
        heap_of_words(400, &format!(r#"x="{corner}" y="{corner}" width="{side}" height="{side}""#))
            .replace("</panel>", r#"<label text="맞은편"/></panel>"#)
    };
    let mut ui = open_with(&String::from_iter((0..12).map(window)), &[]);
    ui.resize(Size::new(400, 400));
    assert!(is_kept_unchanged("twelve windows", &mut ui));
}

#[test]
fn a_window_is_kept_only_under_a_view_that_has_whole_pixels() {
    let views = [
        (1.5, 0.0, false),
        (1.25, 0.0, false),
        (1.0, 0.5, false),
        (1.0, 3.0, true),
        (2.0, 0.5, true),
        (3.0, 0.0, true),
    ];
    for ((zoom, shift, is_kept), flip) in
        views.into_iter().flat_map(|view| [(view, 1.0), (view, -1.0)])
    {
        let panel = heap_of_words(60, r##"x="11" y="11" width="100" height="110" fill="#f00""##);
        let mut ui = open_with(&panel, &[]);
        ui.resize(Size::new(411, 397));
        let (offscreen, ui) = ui.offscreen().unwrap();
        let mut draw = || {
            let picture = offscreen.picture_with(ui, |renderer, gl, ui, target| {
                let camera = Mat4::from_scale(vec3(zoom, zoom, 1.0))
                    * Mat4::from_translation(vec3(shift, shift, 0.0));
                let view = Mat4::from_scale(vec3(1.0, flip, 1.0)) * target.view * camera;
                renderer.draw(gl, ui, Target { view, ..target });
            });
            (picture, offscreen.stats().gl_objects)
        };
        let ((live, before), (last, after)) = (draw(), (0..9).map(|_| draw()).last().unwrap());
        let what = format!("zoom {zoom}, shift {shift}, flip {flip}");
        assert_same(&what, &last, &live);
        assert_eq!(after > before, is_kept, "{what}");
    }
}
