//! Shapes, clipping, opacity and scale.

use std::collections::HashSet;

use crate::check::*;
use crate::support::{Probe, open, open_with, png};

#[test]
fn a_rounded_rectangle_has_the_known_number_of_pixels() {
    let mut ui = open(r##"<group name="Box" x="3" y="2" width="40" height="20" fill="#fff"/>"##);
    for (radius, pixels) in [(0, 800), (2, 796), (4, 788), (8, 752), (99, 716)] {
        set(&mut ui, "Box", "radius", radius);
        assert_eq!(count(&ui.shot(50, 30), WHITE), pixels, "radius {radius}");
    }
}

#[test]
fn fills_and_borders_follow_the_formula_at_any_size() {
    let mut ui = open(r##"<group name="Box" x="3" y="2" fill="#00f" border-color="#ff000080"/>"##);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let [width, height] = [random.i32(1..40), random.i32(1..26)];
        let [radius, border] = [random.i32(0..16), random.i32(0..7)];
        for (name, value) in
            [("width", width), ("height", height), ("radius", radius), ("border", border)]
        {
            set(&mut ui, "Box", name, value);
        }
        let hole = [3 + border, 2 + border, width - 2 * border, height - 2 * border];
        let hole_radius = radius.min(width / 2).min(height / 2) - border;
        let what = format!("{width}×{height}, radius {radius}, border {border}");
        assert_pixels(&what, &ui.shot(46, 30), 1.0, |x, y| {
            match (
                is_inside([3, 2, width, height], radius, x, y),
                is_inside(hole, hole_radius, x, y),
            ) {
                (false, _) => BLACK,
                (true, true) => BLUE,
                (true, false) => mix(BLUE, RED, 128.0 / 255.0),
            }
        });
    }
}

#[test]
fn smooth_corners_fade_over_one_pixel() {
    let mut ui = open(r##"<group name="Box" width="41" height="24" smooth="true" fill="#fff"/>"##);
    for radius in [1, 3, 8, 99] {
        set(&mut ui, "Box", "radius", radius);
        assert_pixels(&format!("radius {radius}"), &ui.shot(44, 26), 1.0, |x, y| {
            mix(BLACK, WHITE, (0.5 - beyond_corner([0, 0, 41, 24], radius, x, y)).clamp(0.0, 1.0))
        });
    }
}

#[test]
fn a_smooth_border_is_blended_on_both_sides() {
    let mut ui = open(r#"<group name="Box" width="41" height="24" radius="9" smooth="true"/>"#);
    for border in [1, 2, 5] {
        set(&mut ui, "Box", "border", border);
        let hole = [border, border, 41 - 2 * border, 24 - 2 * border];
        assert_pixels(&format!("border {border}"), &ui.shot(44, 26), 1.0, |x, y| {
            let cover = |rect, radius| (0.5 - beyond_corner(rect, radius, x, y)).clamp(0.0, 1.0);
            mix(BLACK, WHITE, cover([0, 0, 41, 24], 9) - cover(hole, 9 - border))
        });
    }
}

#[test]
fn a_radius_multiplies_the_alpha_of_a_picture() {
    let file = ("art.png", png(16, 12, |x, _| [255, 255, 255, x as u8 * 17]));
    assert_pixels(
        "rounded picture",
        &open_with(r#"<image src="art.png" radius="5"/>"#, &[file]).shot(18, 14),
        1.0,
        |x, y| if is_inside([0, 0, 16, 12], 5, x, y) { [f64::from(x * 17); 3] } else { BLACK },
    );
}

#[test]
fn opacity_multiplies_down_the_tree() {
    let mut ui = open(
        r##"<group anchor="fill" fill="#00f"/>
        <group name="Outer" opacity="0.5"><group width="4" height="4" fill="#f00" opacity="0.5"/></group>"##,
    );
    for opacity in [0.5, 1.0, 0.0, 0.2] {
        set(&mut ui, "Outer", "opacity", opacity);
        assert_pixels("faded", &ui.shot(4, 4), 1.5, |_, _| mix(BLUE, RED, opacity * 0.5));
    }
}

#[test]
fn clips_nest_and_follow_the_scale() {
    let mut ui = open(
        r##"<group x="10" y="5" width="100" height="20" clip="true">
          <group x="-50" y="-50" width="300" height="300" fill="#00f"/>
          <group x="90" y="10" width="50" height="50" clip="true">
            <group x="-20" y="-20" width="99" height="99" fill="#f00"/>
          </group>
        </group>"##,
    );
    for scale in 1..=3 {
        ui.set_scale(Some(scale));
        assert_pixels(&format!("scale {scale}"), &ui.shot(130, 40), 0.0, |x, y| {
            match (x / scale, y / scale) {
                (100..110, 15..25) => RED,
                (10..110, 5..25) => BLUE,
                _ => BLACK,
            }
        });
    }
}

#[test]
fn a_clip_cuts_what_is_scaled_or_turned_inside_it() {
    let mut ui = open(
        r##"<group x="10" y="5" width="20" height="10" clip="true">
          <group anchor="fill" fill="#f00" scale="5" rotation="30"/>
        </group>"##,
    );
    ui.set_scale(Some(2));
    assert_pixels("clipped", &ui.shot(40, 30), 0.0, |x, y| {
        if is_inside([20, 10, 40, 20], 0, x, y) { RED } else { BLACK }
    });
}

#[test]
fn a_quarter_turn_is_clockwise_about_the_middle() {
    let mut ui = open_with(r#"<image src="art.png" rotation="90"/>"#, &[art(8, 8)]);
    assert_pixels("turned", &ui.shot(8, 8), 0.0, |x, y| rgb(texel(y, 7 - x)));
}

#[test]
fn a_larger_scale_only_repeats_pixels() {
    let blob = png(12, 12, |x, y| if x + y < 4 { [0; 4] } else { texel(x, y) });
    let files = [art(12, 10), ("blob.png", blob)];
    for body in [
        r#"<panel x="1" y="2" padding="4" radius="7"><button text="다람쥐 Ag"/></panel>"#,
        r##"<group width="50" height="31" radius="12" smooth="true" fill="#fa0" border="2"/>"##,
        r#"<image src="art.png" width="53" height="37"/>"#,
        r#"<image src="art.png" width="18" height="5"/>"#,
        r#"<image src="art.png" width="6" height="15" radius="2"/>"#,
        r#"<image src="art.png" width="61" height="33" fit="cover"/>"#,
        r#"<image src="art.png" width="61" height="33" fit="zoom"/>"#,
        r#"<group skin="art.png" slice="3" width="47" height="29"/>"#,
        r#"<group skin="art.png" slice="4" width="5" height="7"/>"#,
        r##"<wipe anchor="fill" progress="0.55" angle="33" color="#fff"/>"##,
        r#"<wipe anchor="fill" progress="0.6" pattern="dots" order="scattered" src="art.png"/>"#,
        r##"<wipe anchor="fill" progress="0.4" rule="art.png" color="#fff"/>"##,
        r#"<sprite src="blob.png" width="31" height="18" flip="true"/>"#,
        r#"<sprite src="blob.png"><light position="3 2 6" range="30"/></sprite>"#,
        r##"<sprite src="blob.png" width="41" height="41" shading="steps3" highlight="#fff">
             <light position="3 2 6" range="30"/><light direction="1 1 1" color="#036"/>
           </sprite>"##,
    ] {
        let mut ui = open_with(body, &files);
        let small = ui.shot(71, 45);
        assert!(count(&small, BLACK) < small.rgba().len(), "{body} drew nothing");
        for scale in [2, 3] {
            ui.set_scale(Some(scale));
            assert_pixels(&format!("{body} at scale {scale}"), &ui.shot(71, 45), 0.0, |x, y| {
                rgb(small.at(x / scale, y / scale))
            });
        }
    }
}

#[test]
fn centred_text_has_only_two_colours() {
    let mut ui = open(r#"<label text="다람쥐" width="101" height="21" align="center"/>"#);
    for scale in 1..=3 {
        ui.set_scale(Some(scale));
        assert_eq!(ui.shot(101, 21).rgba().iter().collect::<HashSet<_>>().len(), 2);
    }
}

#[test]
fn twenty_thousand_icons_are_all_drawn() {
    let icons: String = (0..20_000)
        .map(|icon| ["<image src='a.png'/>", "<image src='b.png'/>"][icon % 2])
        .collect();
    let files =
        [("a.png", png(1, 1, |_, _| [255; 4])), ("b.png", png(1, 1, |_, _| [255, 0, 0, 255]))];
    let mut ui = open_with(&format!(r#"<group flow="grid" columns="200">{icons}</group>"#), &files);
    assert_pixels("icons", &ui.shot(200, 100), 0.0, |x, _| [WHITE, RED][x as usize % 2]);
    assert!(stats(&mut ui).draw_calls <= 2);
}

#[test]
fn tiles_have_no_seams_and_take_nothing_from_their_neighbours_in_the_atlas() {
    let magenta = || png(7, 5, |_, _| [255, 0, 255, 255]);
    let files = [
        ("a.png", magenta()),
        ("tile.png", png(7, 5, |_, _| [0, 255, 0, 255])),
        ("b.png", magenta()),
    ];
    let mut ui = open_with(
        r#"<image src="a.png"/><image src="tile.png"/><image src="b.png"/>
        <group name="Floor" anchor="fill" skin="tile.png"/>"#,
        &files,
    );
    for fit in ["tile", "stretch", "cover", "zoom"] {
        set(&mut ui, "Floor", "fit", fit);
        assert_eq!(count(&ui.shot(801, 601), GREEN), 801 * 601, "{fit}");
    }
}
