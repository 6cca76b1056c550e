//! Skins: how a picture fills a widget, replaces the theme, and takes the pointer.

use std::collections::BTreeSet;

use dotori::{Harness, Point};

use crate::check::*;
use crate::support::{Probe, open_with, png};

fn skinned(attributes: &str, width: u32, height: u32) -> Harness {
    let size = format!(r#"width="{width}" height="{height}""#);
    open_with(&format!(r#"<panel skin="art.png" {size} {attributes}/>"#), &[art(12, 10)])
}

/// The texel under the middle of pixel `at`, when `texels` are spread over `pixels`.
fn nearest(at: u32, texels: u32, pixels: u32) -> u32 {
    (2 * at + 1) * texels / (2 * pixels)
}

#[test]
fn a_plain_skin_gives_its_size_and_its_pixels() {
    let mut ui = open_with(r#"<button name="Ok" skin="art.png"/>"#, &[art(12, 10)]);
    assert_eq!(ui.widget("Ok").rect, [0, 0, 12, 10]);
    assert_pixels("plain", &ui.shot(14, 12), 0.0, |x, y| {
        if x < 12 && y < 10 { rgb(texel(x, y)) } else { BLACK }
    });
}

#[test]
fn a_stretched_skin_shows_the_nearest_texel() {
    for (width, height) in [(24, 30), (53, 37), (7, 3), (18, 15)] {
        assert_pixels(
            "stretched",
            &skinned("", width, height).shot(width as i32, height as i32),
            0.0,
            |x, y| rgb(texel(nearest(x, 12, width), nearest(y, 10, height))),
        );
    }
}

#[test]
fn a_nine_slice_keeps_its_border_and_stretches_or_tiles_the_rest() {
    for fit in ["stretch", "tile"] {
        let along = |at: u32, [head, tail]: [u32; 2], texels: u32, pixels: u32| match at {
            _ if at < head => at,
            _ if at >= pixels - tail => texels - (pixels - at),
            _ if fit == "tile" => head + (at - head) % (texels - head - tail),
            _ => head + nearest(at - head, texels - head - tail, pixels - head - tail),
        };
        let picture = skinned(&format!(r#"slice="1 2 3 4" fit="{fit}""#), 47, 29).shot(47, 29);
        assert_pixels(fit, &picture, 0.0, |x, y| {
            rgb(texel(along(x, [4, 2], 12, 47), along(y, [1, 3], 10, 29)))
        });
    }
}

#[test]
fn a_widget_smaller_than_its_slices_shrinks_them_in_proportion() {
    let picture = skinned(r#"slice="4 2 4 6""#, 4, 4).shot(4, 4);
    assert_pixels("shrunk", &picture, 0.0, |x, y| {
        rgb(texel([1, 3, 5, 11][x as usize], [1, 3, 7, 9][y as usize]))
    });
}

#[test]
fn tiles_repeat_from_the_top_left() {
    let picture = skinned(r#"fit="tile""#, 41, 27).shot(41, 27);
    assert_pixels("tiled", &picture, 0.0, |x, y| rgb(texel(x % 12, y % 10)));
}

#[test]
fn tiles_stay_tiles_however_many_there_are() {
    let mut ui = open_with(r#"<group anchor="fill" skin="art.png" fit="tile"/>"#, &[art(2, 2)]);
    assert_pixels("tiled", &ui.shot(2560, 4), 0.0, |x, y| rgb(texel(x % 2, y % 2)));
}

#[test]
fn cover_keeps_the_shape_and_crops_about_the_middle() {
    assert_pixels("wide", &skinned(r#"fit="cover""#, 30, 15).shot(30, 15), 0.0, |x, y| {
        rgb(texel(nearest(x, 12, 30), nearest(y + 5, 10, 25)))
    });
    assert_pixels("tall", &skinned(r#"fit="cover""#, 12, 30).shot(12, 30), 0.0, |x, y| {
        rgb(texel((x + 12) / 3, y / 3))
    });
}

#[test]
fn zoom_covers_by_a_whole_number() {
    assert_pixels("zoomed", &skinned(r#"fit="zoom""#, 30, 15).shot(30, 15), 0.0, |x, y| {
        rgb(texel((x + 3) / 3, (y + 7) / 3))
    });
}

#[test]
fn a_tint_multiplies_a_skin() {
    assert_pixels("tinted", &skinned(r##"tint="#ff8000""##, 12, 10).shot(12, 10), 1.0, |x, y| {
        let [red, green, _] = rgb(texel(x, y));
        [red, green * 128.0 / 255.0, 0.0]
    });
}

#[test]
fn a_login_of_pictures_shows_no_pixel_of_the_theme_in_any_state() {
    // Each skin has holes, through which any of the theme's fill or border would show.
    let skin = |width, height, blue| {
        png(width, height, |x, y| [0, 0, blue, if (x + y) % 2 == 0 { 255 } else { 0 }])
    };
    let files = [
        ("panel.png", skin(120, 130, 10)),
        ("field.png", skin(90, 20, 20)),
        ("button.png", skin(40, 14, 30)),
        ("over.png", skin(40, 14, 40)),
        ("mark.png", skin(10, 10, 50)),
        ("notice.png", skin(50, 30, 60)),
    ];
    let mut ui = open_with(
        r##"<panel name="P" skin="panel.png" flow="column" gap="2" color="#000046">
          <input name="Id" skin="field.png" placeholder="아이디"/>
          <input name="Password" skin="field.png" password="true"/>
          <button name="Login" class="primary" skin="button.png" hover-skin="over.png"/>
          <button name="SignUp" skin="button.png" text="가입"/>
          <checkbox name="Remember" mark-skin="mark.png"/>
          <slider name="Volume" track-skin="button.png" bar-skin="over.png" thumb-skin="mark.png"/>
        </panel>
        <popup name="Notice" anchor="center" skin="notice.png"/>"##,
        &files,
    );
    let mut steps = vec!["wait 20".to_owned()];
    for name in ["Id", "Password", "Login", "SignUp", "Remember", "Volume"] {
        steps.extend(["move", "down", "up"].map(|step| format!("{step} P/{name}")));
        steps.extend(["keys abc".into(), "key ctrl+a".into(), "key tab".into()]);
    }
    steps.extend(
        ["open Notice", "wait 600", "close Notice", "set P enabled false"].map(String::from),
    );
    let mut blues = BTreeSet::new();
    for step in steps {
        ui.steps(&step);
        let picture = ui.shot(130, 140);
        let foreign = places(&picture).find(|&(x, y)| picture.at(x, y)[..2] != [0, 0]);
        assert_eq!(foreign.map(|(x, y)| (x, y, picture.at(x, y))), None, "after `{step}`");
        blues.extend(picture.rgba().iter().map(|pixel| pixel[2]));
    }
    assert!(blues.is_superset(&[10, 20, 30, 40, 50, 60, 70].into()), "only {blues:?} showed");
}

#[test]
fn hit_alpha_takes_the_pointer_exactly_where_the_art_shows() {
    let ring = |x, y| (2..6).contains(&x) != (3..5).contains(&y);
    let files = [
        ("art.png", png(8, 8, |x, y| if ring(x, y) { [255; 4] } else { [0; 4] })),
        ("lopsided.png", png(8, 8, |x, y| if x < y { [255; 4] } else { [0; 4] })),
        ("keyed.png", png(8, 8, |x, y| if x < y { [9, 9, 9, 0] } else { [255, 0, 255, 255] })),
    ];
    for widget in [
        r#"button skin="art.png""#,
        r#"button skin="art.png" width="20" height="12""#,
        r#"panel skin="art.png" slice="3" width="25" height="17""#,
        r#"image src="art.png" fit="tile" width="21" height="19""#,
        r#"image src="art.png" fit="cover" width="28" height="10""#,
        r#"image src="art.png" width="24" height="24" radius="12""#,
        r#"image src="lopsided.png" scale="2""#,
        r#"sprite src="lopsided.png""#,
        r#"sprite src="lopsided.png" flip="true""#,
        r#"sprite src="keyed.png" dye="""#,
    ] {
        let mut ui =
            open_with(&format!(r#"<{widget} name="Art" x="5" y="5" hit="alpha"/>"#), &files);
        let picture = ui.shot(32, 32);
        for (x, y) in places(&picture) {
            let is_hit = ui.widget_at(Point::new(x as i32, y as i32)) == Some(ui.at("Art"));
            assert_eq!(is_hit, rgb(picture.at(x, y)) != BLACK, "{widget} at {x}, {y}");
        }
    }
}
