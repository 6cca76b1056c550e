//! A real macroquad window, whose screen is read back: the UI and the game's drawing together.
//!
//! It needs a display. Without one, run it under `xvfb-run -a`.

mod support;

use dotori::art::Pixels;
use dotori::widget::Stretch;
use dotori::{Dye, Figure, Host, Rect, Size, Ui};
use macroquad::miniquad::window::set_window_size;
use macroquad::prelude::*;

use self::support::{png, ui_with};

const PURE_RED: [u8; 4] = [255, 0, 0, 255];
const PURE_GREEN: [u8; 4] = [0, 255, 0, 255];
const PURE_BLUE: [u8; 4] = [0, 0, 255, 255];
const PURE_BLACK: [u8; 4] = [0, 0, 0, 255];
/// The texels of [`quarters`], in reading order.
const QUARTERS: [[u8; 4]; 4] = [PURE_RED, PURE_GREEN, PURE_BLUE, [255; 4]];

fn main() {
    assert!(Host::has_display(), "this test opens a window; run it under `xvfb-run -a`");
    let conf = Conf { window_width: 320, window_height: 240, ..Conf::default() };
    macroquad::Window::from_config(conf, async {
        macro_rules! run {
            ($($test:ident),*) => {$(
                $test().await;
                println!("test {} ... ok", stringify!($test));
            )*};
        }
        run!(
            the_blur_takes_in_the_games_drawing_upright_at_any_size,
            the_games_next_sprite_has_its_own_texture,
            figures_are_drawn_in_order_under_the_games_camera,
            figures_keep_to_the_cameras_viewport,
            figures_are_drawn_into_the_games_render_target,
            a_texture_of_the_games_shows_in_a_layout,
            a_canvas_is_upright_clipped_ordered_and_resized
        );
    });
}

/// A UI with `hero.png`, whose texels are white and of parts 1 to 4.
fn open(body: &str) -> (Host, Ui) {
    let hero = png(2, 2, |x, y| [255, 255, 255, 1 + (y * 2 + x) as u8]);
    let mut ui = ui_with(&format!("<layout>{body}</layout>"), &[("hero.png", hero)]);
    ui.set_scale(Some(1));
    ui.open_layout("test.xml").unwrap();
    (Host::new(), ui)
}

/// Draws the hero dyed like [`quarters`], over `rect` of the game's world.
fn draw_hero(host: &mut Host, ui: &mut Ui, rect: Rect) {
    let dye: Dye = "1:#f00 2:#0f0 3:#00f".parse().unwrap();
    let hero = ui.load_picture("hero.png").unwrap();
    host.draw_in_world(ui, |painter| {
        painter.figure(Figure { dye: Some(&dye), ..Figure::new(&hero) }, rect)
    });
}

fn quarters() -> Texture2D {
    let texture = Texture2D::from_rgba8(2, 2, QUARTERS.as_flattened());
    texture.set_filter(FilterMode::Nearest);
    texture
}

fn draw_sprite(texture: &Texture2D, x: f32, y: f32, side: f32) {
    let params = DrawTextureParams { dest_size: Some(Vec2::splat(side)), ..Default::default() };
    draw_texture_ex(texture, x, y, WHITE, params);
}

/// Reads the screen back, and ends the frame.
async fn screen() -> Pixels {
    let image = get_screen_data();
    next_frame().await;
    let (width, height) = (u32::from(image.width), u32::from(image.height));
    Pixels::from_fn(width, height, |x, y| {
        let [red, green, blue, _] = image.get_image_data()[((height - 1 - y) * width + x) as usize];
        [red, green, blue, 255]
    })
}

/// Expects the four [`QUARTERS`] in a square of the screen.
#[track_caller]
fn assert_quarters(screen: &Pixels, left: u32, top: u32, side: u32) {
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let expected = QUARTERS[(y * 2 / side * 2 + x * 2 / side) as usize];
        assert_eq!(screen.at(left + x, top + y), expected, "at {x}, {y} of the square");
    }
}

async fn the_blur_takes_in_the_games_drawing_upright_at_any_size() {
    let (mut host, mut ui) = open(r#"<group anchor="fill" margin="20" blur="6"/>"#);
    for (width, height) in [(320, 240), (501, 333), (200, 120), (320, 240)] {
        set_window_size(width, height);
        let asked = get_time();
        while (screen_width(), screen_height()) != (width as f32, height as f32) {
            assert!(get_time() - asked < 10.0, "the window never became {width}×{height}");
            next_frame().await;
        }
        // GL takes the window's new size only when it next shows a frame.
        next_frame().await;
        host.feed(&mut ui);
        let edge = height / 3;
        clear_background(Color::from(PURE_BLUE));
        draw_rectangle(0.0, 0.0, width as f32, edge as f32, Color::from(PURE_RED));
        host.draw(&mut ui);
        let screen = screen().await;
        assert_eq!((screen.width(), screen.height()), (width, height));

        let weight = |step: i32| (-(f64::from(step) / 6.0).powi(2) / 2.0).exp();
        for y in 0..height {
            let is_red = |step: &i32| y as i32 + step < edge as i32;
            let soft = (-30..=30).filter(is_red).map(weight).sum::<f64>()
                / (-30..=30).map(weight).sum::<f64>();
            for x in [0, 19, 20, width / 2, width - 21, width - 20] {
                let found = screen.at(x, y);
                if (20..width - 20).contains(&x) && (20..height - 20).contains(&y) {
                    let errors = [
                        f64::from(found[0]) - soft * 255.0,
                        f64::from(found[2]) - (1.0 - soft) * 255.0,
                    ];
                    assert!(errors.iter().all(|error| error.abs() <= 6.0), "{found:?} at {x}, {y}");
                } else {
                    assert_eq!(found, if y < edge { PURE_RED } else { PURE_BLUE }, "at {x}, {y}");
                }
            }
        }
    }
}

async fn the_games_next_sprite_has_its_own_texture() {
    let texture = quarters();
    for body in [
        r#"<label text="다람쥐"/>"#,
        r#"<group width="40" height="40" blur="9"/>"#,
        r#"<sprite src="hero.png" dye="1:#f00"><light direction="0 0 1"/></sprite>"#,
        r#"<group width="4" height="4" clip="true"><wipe width="9" height="9" rotation="9" progress="0.5"/></group>"#,
    ] {
        let (mut host, mut ui) = open(body);
        for _ in 0..2 {
            host.feed(&mut ui);
            clear_background(BLACK);
            draw_sprite(&texture, 100.0, 100.0, 20.0);
            host.draw(&mut ui);
            draw_sprite(&texture, 200.0, 100.0, 20.0);
            let screen = screen().await;
            assert_quarters(&screen, 100, 100, 20);
            assert_quarters(&screen, 200, 100, 20);
        }
    }
}

/// Shows the world from 1000, 500, at 4 pixels to a unit of it.
fn camera() -> Camera2D {
    Camera2D {
        target: vec2(1040.0, 530.0),
        zoom: vec2(2.0 / 80.0, 2.0 / 60.0),
        ..Default::default()
    }
}

async fn figures_are_drawn_in_order_under_the_games_camera() {
    let (mut host, mut ui) = open(r##"<group width="8" height="8" fill="#0f0"/>"##);
    host.feed(&mut ui);
    clear_background(BLACK);
    set_camera(&camera());
    draw_rectangle(1010.0, 505.0, 4.0, 4.0, GRAY);
    draw_hero(&mut host, &mut ui, Rect::new(1010, 505, 4, 4));
    draw_hero(&mut host, &mut ui, Rect::new(1030, 505, 4, 4));
    draw_hero(&mut host, &mut ui, Rect::new(1050, 505, 4, 4));
    draw_rectangle(1050.0, 505.0, 4.0, 4.0, BLACK);
    // The UI takes no notice of the camera.
    host.draw(&mut ui);
    set_default_camera();
    let screen = screen().await;
    assert_quarters(&screen, 40, 20, 16);
    assert_quarters(&screen, 120, 20, 16);
    assert_eq!(
        [screen.at(200, 20), screen.at(7, 7), screen.at(8, 8)],
        [PURE_BLACK, PURE_GREEN, PURE_BLACK]
    );
}

async fn figures_keep_to_the_cameras_viewport() {
    let (mut host, mut ui) = open("");
    host.feed(&mut ui);
    clear_background(BLACK);
    // A viewport is measured from the bottom left.
    set_camera(&Camera2D { viewport: Some((100, 20, 160, 120)), ..camera() });
    draw_sprite(&quarters(), 1020.0, 505.0, 4.0);
    draw_hero(&mut host, &mut ui, Rect::new(1010, 505, 4, 4));
    draw_hero(&mut host, &mut ui, Rect::new(990, 505, 4, 4));
    set_default_camera();
    let screen = screen().await;
    assert_quarters(&screen, 140, 110, 8);
    assert_quarters(&screen, 120, 110, 8);
    assert_eq!(screen.at(80, 110), PURE_BLACK);
}

async fn figures_are_drawn_into_the_games_render_target() {
    let (mut host, mut ui) = open("");
    let (target, texture) = (render_target(80, 60), quarters());
    target.texture.set_filter(FilterMode::Nearest);
    host.feed(&mut ui);
    set_camera(&Camera2D { render_target: Some(target.clone()), ..camera() });
    clear_background(BLACK);
    draw_hero(&mut host, &mut ui, Rect::new(1010, 505, 4, 4));
    draw_sprite(&texture, 1020.0, 505.0, 4.0);
    set_default_camera();
    clear_background(GRAY);
    let params = DrawTextureParams { dest_size: Some(vec2(160.0, 120.0)), ..Default::default() };
    draw_texture_ex(&target.texture, 0.0, 0.0, WHITE, params);
    host.draw(&mut ui);
    let screen = screen().await;
    assert_quarters(&screen, 40, 10, 8);
    assert_quarters(&screen, 20, 10, 8);
}

async fn a_texture_of_the_games_shows_in_a_layout() {
    let (mut host, mut ui) = open(
        r##"<image src="game:map" x="10" y="10" width="20" height="20"/>
        <image src="game:map" x="50" y="10" width="20" height="20" radius="10" tint="#f00"/>
        <image src="game:map" x="90" y="10" width="20" height="20" fit="tile"/>"##,
    );
    let plain = Texture2D::from_rgba8(1, 1, &PURE_GREEN);
    // The host keeps a texture alive, and a second of the same name takes the first one's place.
    for texture in [plain, quarters()] {
        host.register_texture(&mut ui, "map", &texture);
        host.feed(&mut ui);
        host.draw(&mut ui);
        next_frame().await;
    }
    host.feed(&mut ui);
    clear_background(BLACK);
    let map = ui.load_picture("game:map").unwrap();
    host.draw_in_world(&mut ui, |painter| {
        painter.picture(&map, Rect::new(10, 50, 8, 8), Stretch::default(), dotori::Color::WHITE);
    });
    host.draw(&mut ui);
    let screen = screen().await;
    assert_quarters(&screen, 10, 10, 20);
    assert_quarters(&screen, 10, 50, 8);
    assert_eq!([screen.at(50, 10), screen.at(62, 22)], [PURE_BLACK, PURE_RED], "radius and tint");
    assert_quarters(&screen, 94, 16, 2);
}

async fn a_canvas_is_upright_clipped_ordered_and_resized() {
    let (mut host, mut ui) = open(
        r##"<group x="100" y="10" width="40" height="40" fill="#00f"/>
        <canvas name="Map" x="10" y="10" width="20" height="20"/>
        <group x="100" y="10" width="30" height="30" clip="true">
          <canvas name="Cut" width="40" height="40"/>
        </group>
        <group x="100" y="10" width="5" height="5" fill="#0f0"/>"##,
    );
    let ([map, cut], texture) = (["Map", "Cut"].map(|path| ui.find(path).unwrap()), quarters());
    for (side, scale) in [(20, 1), (40, 1), (10, 2)] {
        ui.set_scale(Some(scale));
        ui.edit(map).set_size(Size::new(side, side));
        host.feed(&mut ui);
        clear_background(BLACK);
        host.draw_canvas(&mut ui, map, |size| {
            assert_eq!(size, Size::new(side, side));
            draw_rectangle(-99.0, -99.0, 300.0, 300.0, GRAY);
            draw_sprite(&texture, 0.0, 0.0, side as f32);
        });
        host.draw_canvas(&mut ui, cut, |_| draw_rectangle(0.0, 0.0, 99.0, 20.0, PURE_RED.into()));
        // The game's own camera is back.
        draw_sprite(&texture, 10.0, 200.0, 20.0);
        host.draw(&mut ui);
        let screen = screen().await;
        assert_quarters(&screen, 10 * scale, 10 * scale, side as u32 * scale);
        assert_quarters(&screen, 10, 200, 20);
        for (x, y, color, what) in [
            (10 + side as u32, 12, PURE_BLACK, "beside the canvas"),
            (102, 12, PURE_GREEN, "a later sibling"),
            (129, 12, PURE_RED, "over an earlier one"),
            (130, 12, PURE_BLUE, "past its parent's clip"),
            (110, 35, PURE_BLUE, "where the game drew nothing"),
        ] {
            assert_eq!(screen.at(x * scale, y * scale), color, "{what}, at scale {scale}");
        }
    }
    ui.edit(map).close();
    host.draw_canvas(&mut ui, map, |_| panic!("a hidden canvas was drawn"));
}
