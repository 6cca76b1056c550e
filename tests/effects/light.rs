//! Toon shading.

use dotori::art::Pixels;

use crate::check::*;
use crate::support::{Probe, error_of, open_with, png};

type Vector = [f64; 3];

const SIDE: u32 = 24;
const BASE: [u8; 4] = [180, 150, 110, 255];
const AMBIENT: Rgb = [77.0; 3];
const SHADINGS: [&str; 4] = ["linear", "steps3", "smooth2", "smooth3"];

/// A light's place and range, or its direction and no range; then its colour.
#[derive(Clone, Copy)]
struct Light(Vector, Option<f64>, Rgb);

const SUN: Light = Light([-1.0, 2.0, 1.5], None, WHITE);
const LAMP: Light = Light([5.0, 8.0, 9.0], Some(45.0), [255.0, 200.0, 120.0]);

impl Light {
    fn tag(&self) -> String {
        let Self([x, y, z], range, color) = self;
        let [red, green, blue] = color.map(|channel| channel as u8);
        let source = match range {
            Some(range) => format!(r#"position="{x} {y} {z}" range="{range}""#),
            None => format!(r#"direction="{x} {y} {z}""#),
        };
        format!(r##"<light {source} color="#{red:02x}{green:02x}{blue:02x}"/>"##)
    }
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// A dome, whose normals are not of unit length.
fn normal_texel(x: u32, y: u32) -> [u8; 4] {
    [13 + x as u8 * 10, 243 - y as u8 * 10, 190, 255]
}

fn ramp(shading: &str, x: f64) -> Option<f64> {
    let smoothstep = |from: f64, to: f64, x: f64| {
        let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
        t * t * (3.0 - 2.0 * t)
    };
    Some(match shading {
        "linear" => x,
        "steps3" if x > 0.0 && (3.0 * x - (3.0 * x).round()).abs() < 1e-4 => return None,
        "steps3" => (3.0 * x).ceil() / 3.0,
        "smooth2" => smoothstep(0.33, 0.67, x + 0.16),
        _ => (smoothstep(0.16, 0.34, x + 0.1) + smoothstep(0.66, 0.84, x + 0.1)) / 2.0,
    })
}

/// The colour of the dome's pixel.
fn shaded(base: Rgb, ambient: Rgb, shading: &str, lights: &[Light], x: u32, y: u32) -> Option<Rgb> {
    let normal = rgb(normal_texel(x, y)).map(|channel| channel / 127.5 - 1.0);
    let mut sum = ambient;
    for &Light(vector, range, color) in lights {
        let from_here = [vector[0] - f64::from(x) - 0.5, f64::from(y) + 0.5 - vector[1], vector[2]];
        let towards = if range.is_some() { from_here } else { vector };
        let distance = dot(towards, towards).sqrt();
        let attenuation = range.map_or(1.0, |range| (1.0 - distance / range).max(0.0).powi(2));
        let facing = dot(normal, towards) / dot(normal, normal).sqrt() / distance;
        let level = ramp(shading, facing.max(0.0) * attenuation)?;
        sum = std::array::from_fn(|channel| sum[channel] + color[channel] * level);
    }
    Some(std::array::from_fn(|channel| (base[channel] * sum[channel] / 255.0).min(255.0)))
}

fn files() -> [(&'static str, Vec<u8>); 3] {
    let disc = |x, y| if is_inside([0, 0, 24, 24], 12, x, y) { BASE } else { [0; 4] };
    [
        ("flat.png", png(SIDE, SIDE, |_, _| BASE)),
        ("dome.png", png(SIDE, SIDE, normal_texel)),
        ("disc.png", png(SIDE, SIDE, disc)),
    ]
}

fn sprite(attributes: &str, lights: &[Light]) -> String {
    format!("<sprite {attributes}>{}</sprite>", lights.iter().map(Light::tag).collect::<String>())
}

fn dome(attributes: &str, lights: &[Light]) -> Pixels {
    let body = sprite(&format!(r#"src="flat.png" normal-map="dome.png" {attributes}"#), lights);
    open_with(&body, &files()).shot(24, 24)
}

#[test]
fn each_ramp_follows_its_formula_under_one_light_or_four() {
    let four = [
        Light([1.0, 0.0, 0.3], None, [120.0, 0.0, 0.0]),
        Light([0.0, -3.0, 1.0], None, [0.0, 90.0, 0.0]),
        Light([30.0, -4.0, 5.0], Some(30.0), BLUE),
        LAMP,
    ];
    for shading in SHADINGS {
        for lights in [&[SUN][..], &[LAMP], &four] {
            assert_pixels(
                shading,
                &dome(&format!(r#"shading="{shading}""#), lights),
                1.5,
                |x, y| shaded(rgb(BASE), AMBIENT, shading, lights, x, y),
            );
        }
    }
}

#[test]
fn the_default_is_three_soft_bands_of_white_whatever_the_texts_colour() {
    let body = r##"<group color="#f00"><sprite src="flat.png" normal-map="dome.png">
      <light direction="-1 2 1.5"/></sprite></group>"##;
    assert_pixels("default", &open_with(body, &files()).shot(24, 24), 1.5, |x, y| {
        shaded(rgb(BASE), AMBIENT, "smooth3", &[SUN], x, y)
    });
}

#[test]
fn a_sprite_with_no_light_is_as_painted() {
    assert_eq!(count(&dome(r##"ambient="#111""##, &[]), rgb(BASE)), 24 * 24);
}

#[test]
fn light_falls_on_the_dyed_colour() {
    let grey = dot(rgb(BASE), [0.2126, 0.7152, 0.0722]) / 255.0;
    let picture = dome(r##"dye="255:#40ff80" ambient="#102030""##, &[LAMP]);
    assert_pixels("dyed", &picture, 1.5, |x, y| {
        shaded(mix(BLACK, [64.0, 255.0, 128.0], grey), [16.0, 32.0, 48.0], "smooth3", &[LAMP], x, y)
    });
}

#[test]
fn a_lamp_keeps_its_place_on_a_sprite_that_is_moved_and_stretched() {
    let small = dome("", &[LAMP]);
    for (across, down) in [(3, 3), (2, 1), (1, 3)] {
        let size = format!(r#"width="{}" height="{}""#, 24 * across, 24 * down);
        let body =
            sprite(&format!(r#"src="flat.png" normal-map="dome.png" x="7" y="5" {size}"#), &[LAMP]);
        let picture = open_with(&body, &files()).shot(7 + 24 * across as i32, 5 + 24 * down as i32);
        assert_pixels(&size, &picture, 1.0, |x, y| match x < 7 || y < 5 {
            true => BLACK,
            false => rgb(small.at((x - 7) / across, (y - 5) / down)),
        });
    }
}

#[test]
fn flipping_mirrors_the_normals_and_leaves_the_light() {
    let mirrored = [Light([1.0, 2.0, 1.5], None, WHITE)];
    assert_pixels("flipped", &dome(r#"flip="true""#, &[SUN]), 1.5, |x, y| {
        shaded(rgb(BASE), AMBIENT, "smooth3", &mirrored, 23 - x, y)
    });
}

#[test]
fn a_lamp_that_moves_or_goes_out_shows_at_once() {
    let body = r#"<sprite name="S" src="flat.png" normal-map="dome.png">
      <light name="L" position="0 0 1" range="45"/></sprite>"#;
    let mut ui = open_with(body, &files());
    ui.shot(24, 24);
    ui.steps("set S/L position 5 8 9\nset S/L color #ffc878");
    assert_same("moved", &ui.shot(24, 24), &dome("", &[LAMP]));
    ui.steps("set S/L visible false");
    assert_same("out", &ui.shot(24, 24), &dome("", &[]));
}

#[test]
fn a_highlight_goes_through_the_ramp_where_the_surface_mirrors_the_light() {
    let light = [Light([-1.0, 1.0, 1.0], None, WHITE)];
    for shading in SHADINGS {
        let [dull, shiny] = ["#000", "#000060"]
            .map(|color| dome(&format!(r#"shading="{shading}" highlight="{color}""#), &light));
        assert!(places(&dull).all(|(x, y)| dull.at(x, y)[..2] == shiny.at(x, y)[..2]));
        let gain = |x, y| shiny.at(x, y)[2] - dull.at(x, y)[2];
        // Halfway between the light and the viewer, the normal is (-0.33, 0.33, 0.89).
        assert!(gain(9, 9) >= 0x58, "{shading}: {}", gain(9, 9));
        assert_eq!([gain(20, 20), gain(20, 3), gain(3, 20)], [0; 3], "{shading}");
        if shading == "steps3" {
            assert!(places(&dull).all(|(x, y)| matches!((gain(x, y) + 1) % 32, 0..=2)));
        }
    }
}

#[test]
fn estimated_normals_make_a_disc_a_ball() {
    for direction in [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [-0.6, -0.48, 0.64], [0.0, 0.0, 1.0]] {
        let body = sprite(
            r##"src="disc.png" shading="linear" ambient="#000""##,
            &[Light(direction, None, WHITE)],
        );
        let picture = open_with(&body, &files()).shot(24, 24);
        for (x, y) in places(&picture).filter(|&(x, y)| is_inside([2, 2, 20, 20], 10, x, y)) {
            let [across, up] = [(f64::from(x) - 11.5) / 12.5, (11.5 - f64::from(y)) / 12.5];
            let ball = dot([across, up, (1.0 - across * across - up * up).sqrt()], direction);
            let found = f64::from(picture.at(x, y)[0]) / f64::from(BASE[0]);
            assert!((found - ball.max(0.0)).abs() < 0.15, "{direction:?} at {x}, {y}: {found}");
        }
        assert_eq!(rgb(picture.at(0, 0)), BLACK);
    }
}

#[test]
fn the_layers_of_a_doll_share_its_lights() {
    let body = format!(
        r#"<sprite src="disc.png" shading="steps3">{}<sprite src="flat.png" normal-map="dome.png"/></sprite>"#,
        LAMP.tag()
    );
    assert_same(
        "layer",
        &open_with(&body, &files()).shot(24, 24),
        &dome(r#"shading="steps3""#, &[LAMP]),
    );
}

#[test]
fn lights_that_cannot_work_are_refused() {
    let files = [&files()[..], &[art(3, 3)]].concat();
    for (body, expected) in [
        (sprite(r#"src="flat.png" normal-map="art.png""#, &[SUN]), "3×3"),
        (sprite(r#"src="flat.png""#, &[SUN; 9]), "at most 8"),
        (sprite(r#"src="flat.png""#, &[Light([0.0; 3], None, WHITE)]), "nowhere"),
        (r#"<sprite src="flat.png"><light position="1 2 3"/></sprite>"#.into(), "`range`"),
        (SUN.tag(), "inside a <sprite>"),
    ] {
        let error = error_of(&body, &files);
        assert!(error.contains(expected), "{error}");
    }
}
