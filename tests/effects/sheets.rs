//! Frames of sheets: tags, flipping, paper dolls, and frames that a packer trimmed or turned.

use serde_json::json;

use crate::check::*;
use crate::support::{Probe, error_of, open_with, png};

/// `NAME.json` and its picture: four frames of 2×1 that last 100, 200, 100 and 100 ms.
fn strip(
    [sheet, image]: [&'static str; 2],
    color: impl FnMut(u32, u32) -> [u8; 4],
) -> [(&'static str, Vec<u8>); 2] {
    let frames = [100, 200, 100, 100].into_iter().zip(0..).map(|(duration, index)| {
        json!({"filename": format!("f{index}"), "duration": duration, "frame": {"x": index * 2, "y": 0, "w": 2, "h": 1}})
    });
    let tags = json!([
        {"name": "walk", "from": 1, "to": 3, "direction": "forward"},
        {"name": "back", "from": 1, "to": 3, "direction": "reverse"},
        {"name": "sway", "from": 0, "to": 2, "direction": "pingpong"},
    ]);
    let document =
        json!({"frames": frames.collect::<Vec<_>>(), "meta": {"image": image, "frameTags": tags}});
    [(sheet, document.to_string().into()), (image, png(8, 1, color))]
}

fn body() -> [(&'static str, Vec<u8>); 2] {
    strip(["body.json", "body.png"], texel)
}

#[test]
fn a_tag_plays_its_frames_for_their_own_durations() {
    for tag in ["image", "sprite"] {
        for (play, frames) in [
            ("walk", [1, 1, 2, 3, 1, 1, 2]),
            ("back", [3, 2, 1, 1, 3, 2, 1]),
            ("sway", [0, 1, 1, 2, 1, 1, 0]),
        ] {
            let mut ui = open_with(&format!(r#"<{tag} src="body.json" play="{play}"/>"#), &body());
            pass(&mut ui, 50);
            for frame in frames {
                assert_pixels(play, &ui.shot(2, 1), 0.0, |x, _| rgb(texel(frame * 2 + x, 0)));
                pass(&mut ui, 100);
            }
        }
    }
}

#[test]
fn a_frame_is_chosen_by_name_or_number_and_can_be_flipped() {
    for (attributes, columns) in [
        (r#"src="body.json""#, [0, 1]),
        (r#"src="body.json#f2""#, [4, 5]),
        (r#"src="body.json" frame="3""#, [6, 7]),
        (r#"src="body.json" frame="f1" flip="true""#, [3, 2]),
    ] {
        let picture = open_with(&format!("<sprite {attributes}/>"), &body()).shot(2, 1);
        assert_pixels(attributes, &picture, 0.0, |x, _| rgb(texel(columns[x as usize], 0)));
    }
}

#[test]
fn a_missing_frame_or_tag_is_refused_with_a_hint() {
    assert!(error_of(r#"<sprite src="body.json" frame="4"/>"#, &body()).contains("0 to 3"));
    assert!(error_of(r#"<sprite src="body.json" play="wlak"/>"#, &body()).contains("`walk`"));
}

#[test]
fn the_layers_of_a_doll_follow_its_frame_and_flip_in_order() {
    let hat = strip(["hat.json", "hat.png"], |x, _| if x % 2 == 0 { texel(x, 5) } else { [0; 4] });
    let doll = r#"<sprite name="Doll" src="body.json" frame="2"><sprite src="hat.json"/></sprite>"#;
    let mut ui = open_with(doll, &[body(), hat].concat());
    let frame = |number: u32| [rgb(texel(number * 2, 5)), rgb(texel(number * 2 + 1, 0))];
    for (script, number, is_flipped) in [
        ("wait 20", 2, false),
        ("set Doll frame f3", 3, false),
        ("set Doll flip true", 3, true),
        ("set Doll play walk", 1, true),
        ("wait 240", 2, true),
    ] {
        ui.steps(script);
        assert_pixels(script, &ui.shot(2, 1), 0.0, |x, _| {
            frame(number)[x as usize ^ usize::from(is_flipped)]
        });
    }
}

#[test]
fn a_layer_follows_a_frame_named_in_the_dolls_src() {
    let hat = strip(["hat.json", "hat.png"], |x, _| texel(x, 5));
    let doll = r#"<sprite src="body.json#f2"><sprite src="hat.json"/></sprite>"#;
    let picture = open_with(doll, &[body(), hat].concat()).shot(2, 1);
    assert_pixels("hat", &picture, 0.0, |x, _| rgb(texel(4 + x, 5)));
}

#[test]
fn trimmed_and_rotated_frames_are_put_back() {
    // The kept 3×2 of a 6×5 frame lies upright at 0, 0, and turned clockwise at 4, 0.
    let image = png(6, 3, |x, y| if x < 4 { texel(x, y) } else { texel(y, 5 - x) });
    let frame = |x, rotated| {
        json!({
            "frame": {"x": x, "y": 0, "w": 3, "h": 2}, "rotated": rotated, "trimmed": true,
            "spriteSourceSize": {"x": 1, "y": 2, "w": 3, "h": 2}, "sourceSize": {"w": 6, "h": 5},
        })
    };
    let sheet = json!({"frames": {"upright": frame(0, false), "turned": frame(4, true)}});
    let files = [("a.json", sheet.to_string().into()), ("a.png", image)];
    for (widget, is_flipped) in
        [("image", false), ("sprite", false), (r#"sprite flip="true""#, true)]
    {
        for name in ["upright", "turned"] {
            let mut ui = open_with(&format!(r#"<{widget} name="A" src="a.json#{name}"/>"#), &files);
            assert_eq!(ui.widget("A").rect, [0, 0, 6, 5]);
            assert_pixels(name, &ui.shot(6, 5), 0.0, |x, y| {
                let x = if is_flipped { 5 - x } else { x };
                if is_inside([1, 2, 3, 2], 0, x, y) { rgb(texel(x - 1, y - 2)) } else { BLACK }
            });
        }
    }
}
