//! Dyed sprites, in a layout and in the game's world.

use dotori::art::Pixels;
use dotori::art::dye::{Mask, pack};
use dotori::{Color, Dye, Figure, Rect, Sprite, Target};
use macroquad::math::{Mat4, vec3};

use crate::check::*;
use crate::support::{Probe, error_of, open_with, png};

const PAINT: [u8; 3] = [200, 120, 60];

fn grey([red, green, blue]: Rgb) -> f64 {
    (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 255.0
}

fn tinted(paint: Rgb, color: Rgb) -> Rgb {
    mix(BLACK, color, grey(paint))
}

fn part(number: u32) -> [u8; 4] {
    [PAINT[0], PAINT[1], PAINT[2], number as u8]
}

/// A colour that no other number below 1,024 has.
fn color_of(number: u32) -> [u8; 4] {
    [(number % 16 * 17) as u8, (number / 16 % 8 * 36) as u8, (number / 128 * 36) as u8, 255]
}

/// A sprite of `file` with these attributes, over blue.
fn shown(file: Vec<u8>, attributes: &str, width: i32) -> Pixels {
    let body = format!(r##"<group anchor="fill" fill="#00f"/><sprite src="a.png" {attributes}/>"##);
    open_with(&body, &[("a.png", file)]).shot(width, 1)
}

#[test]
fn each_of_255_parts_takes_its_own_tint() {
    let mut ui =
        open_with(r#"<sprite name="S" src="a.png"/>"#, &[("a.png", png(256, 1, |x, _| part(x)))]);
    let sprite = ui.find::<Sprite>("S").unwrap();
    // Every other part is left as painted in the second round, and so must not take a neighbour's.
    for stride in [1, 2] {
        let parts = (1..=255).step_by(stride);
        let dye = parts.fold(Dye::default(), |dye, n| dye.with(n, &[Color(color_of(n.into()))]));
        ui.edit(sprite).set_dye(dye);
        assert_pixels("parts", &ui.shot(256, 1), 1.0, |x, _| {
            match x > 0 && (stride == 1 || x % 2 == 1) {
                true => tinted(rgb(part(0)), rgb(color_of(x))),
                false => rgb(part(0)),
            }
        });
    }
}

#[test]
fn only_exact_magenta_is_transparent() {
    let texels = [
        [255, 0, 255, 0],
        [255, 0, 255, 1],
        [255, 0, 255, 255],
        [254, 0, 255, 0],
        [255, 1, 255, 7],
        [9, 8, 7, 0],
    ];
    let picture = shown(png(6, 1, |x, _| texels[x as usize]), r##"dye="1:#fff""##, 6);
    assert_pixels(
        "keyed",
        &picture,
        0.0,
        |x, _| if x < 3 { BLUE } else { rgb(texels[x as usize]) },
    );
}

#[test]
fn a_ramp_spreads_from_a_parts_darkest_grey_to_its_lightest() {
    // Part 2 is much lighter, and must not widen part 1's spread.
    let file =
        png(22, 1, |x, _| if x < 21 { [10 + x as u8 * 2, 10, 30, 1] } else { [250, 250, 250, 2] });
    let stops = [[64.0, 32.0, 16.0], [255.0, 0.0, 128.0], [255.0, 224.0, 128.0]];
    let picture = shown(file, r##"dye="1:#402010,#ff0080,#ffe080""##, 22);
    assert_pixels("ramp", &picture, 1.5, |x, _| match x {
        0..10 => mix(stops[0], stops[1], f64::from(x) / 10.0),
        10..21 => mix(stops[1], stops[2], f64::from(x - 10) / 10.0),
        _ => [250.0; 3],
    });
}

#[test]
fn an_unmarked_file_is_dyeable_only_under_a_dye_attribute() {
    let file = || png(3, 1, |x, _| [part(0), part(51), [255, 0, 255, 255]][x as usize]);
    let paint = rgb(part(0));
    for (attributes, expected) in [
        ("", [BLUE, mix(BLUE, paint, 0.2), [255.0, 0.0, 255.0]]),
        (r#"dye="""#, [paint, paint, BLUE]),
        (r##"dye="51:#0f0""##, [paint, tinted(paint, GREEN), BLUE]),
    ] {
        assert_pixels(attributes, &shown(file(), attributes, 3), 1.0, |x, _| expected[x as usize]);
    }
}

#[test]
fn a_packed_file_is_always_dyeable_in_either_encoding() {
    for (alpha, number) in [(255, 255), (102, 127), (102, 1)] {
        let base = Pixels::from_fn(4, 1, |x, _| part([0, 255, 255, alpha][x as usize]));
        let pixels = Pixels::from_fn(4, 1, |x, _| if x == 2 { [255; 4] } else { [0; 4] });
        let mask = Mask { part: u8::try_into(number).unwrap(), name: "mask".into(), pixels };
        let (file, paint) = (pack(&base, &[mask]).unwrap().to_png(), rgb(part(0)));
        let faint = mix(BLUE, paint, f64::from(alpha) / 255.0);
        for (attributes, dyed) in
            [(String::new(), paint), (format!(r##"dye="{number}:#0f0""##), tinted(paint, GREEN))]
        {
            let picture = shown(file.clone(), &attributes, 4);
            assert_pixels(&attributes, &picture, 1.5, |x, _| {
                [BLUE, paint, dyed, faint][x as usize]
            });
        }
        let image = open_with(r#"<image src="a.png"/>"#, &[("a.png", file)]).shot(3, 1);
        assert_pixels("an image", &image, 0.0, |x, _| if x == 0 { BLACK } else { paint });
    }
}

#[test]
fn a_dyed_sprite_fades_with_its_opacity() {
    let picture = shown(png(1, 1, |_, _| part(1)), r##"dye="1:#0f0" opacity="0.4""##, 1);
    assert_pixels("faded", &picture, 1.0, |_, _| mix(BLUE, tinted(rgb(part(0)), GREEN), 0.4));
}

#[test]
fn a_thousand_dyes_are_one_draw_call() {
    let sprites = (0..1000).map(|number| {
        let [red, green, blue, _] = color_of(number);
        format!(r##"<sprite src="a.png" dye="2:#{red:02x}{green:02x}{blue:02x}"/>"##)
    });
    let body =
        format!(r#"<group flow="grid" columns="40">{}</group>"#, sprites.collect::<String>());
    let mut ui = open_with(&body, &[("a.png", png(2, 1, |x, _| part(x + 1)))]);
    assert_pixels("crowd", &ui.shot(80, 25), 1.0, |x, y| match x % 2 {
        0 => rgb(part(0)),
        _ => tinted(rgb(part(0)), rgb(color_of(y * 40 + x / 2))),
    });
    assert_eq!(stats(&mut ui).draw_calls, 1);
}

#[test]
fn a_dye_that_changes_in_every_frame_stays_right_in_bounded_memory() {
    let mut ui = open_with(
        r##"<sprite name="S" src="a.png"/><sprite x="1" src="a.png" dye="255:#0f0"/>"##,
        &[("a.png", png(1, 1, |_, _| part(255)))],
    );
    let sprite = ui.find::<Sprite>("S").unwrap();
    for number in 0..600 {
        ui.edit(sprite).set_dye(Dye::default().with(255, &[Color(color_of(number))]));
        let colors = [rgb(color_of(number)), GREEN];
        assert_pixels("dyed", &ui.shot(2, 1), 1.0, |x, _| tinted(rgb(part(0)), colors[x as usize]));
        assert!(ui.texture_bytes() <= 9 << 20);
    }
}

#[test]
fn a_wrong_dye_is_refused() {
    for dye in ["0:#fff", "256:#fff", "1:red", "1", "1:#fff 1:#000", "1:"] {
        let error = error_of(&format!(r#"<sprite src="art.png" dye="{dye}"/>"#), &[art(1, 1)]);
        assert!(error.contains("test.xml:1:"), "{dye}: {error}");
    }
}

#[test]
fn the_game_draws_the_same_sprite_under_its_own_camera() {
    let file = png(4, 3, |x, y| [40 + x as u8 * 50, 90 + y as u8 * 50, 20, x as u8 % 2]);
    let mut ui = open_with(
        r##"<sprite src="a.png" x="6" y="3" width="12" height="9" flip="true" dye="1:#f80"/>"##,
        &[("a.png", file)],
    );
    let expected = ui.shot(30, 20);
    assert_eq!(count(&expected, BLACK), 30 * 20 - 12 * 9);
    let dye: Dye = "1:#f80".parse().unwrap();
    let (offscreen, ui) = ui.offscreen().unwrap();
    let picture = ui.load_picture("a.png").unwrap();
    let world = offscreen.picture_with(ui, |renderer, gl, ui, target| {
        let camera = Mat4::from_scale(vec3(3.0, 3.0, 1.0))
            * Mat4::from_translation(vec3(-1000.0, 500.0, 0.0));
        renderer.sketch(gl, ui, Target { view: target.view * camera, ..target }, |painter| {
            let figure = Figure { dye: Some(&dye), flip: true, ..Figure::new(&picture) };
            painter.figure(figure, Rect::new(1002, -499, 4, 3));
        });
    });
    assert_same("in the world", &world, &expected);
    assert_same("the UI afterwards", &offscreen.picture(ui), &expected);
}
