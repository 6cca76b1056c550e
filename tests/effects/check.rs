//! Compares pictures with what they should be, and makes the art that several topics use.

use std::time::Duration;

use dotori::art::Pixels;
use dotori::{Harness, Stats};

use crate::support::png;

/// Red, green and blue, from 0 to 255.
pub type Rgb = [f64; 3];

pub const BLACK: Rgb = [0.0; 3];
pub const WHITE: Rgb = [255.0; 3];
pub const RED: Rgb = [255.0, 0.0, 0.0];
pub const GREEN: Rgb = [0.0, 255.0, 0.0];
pub const BLUE: Rgb = [0.0, 0.0, 255.0];

pub fn rgb([red, green, blue, _]: [u8; 4]) -> Rgb {
    [red, green, blue].map(f64::from)
}

pub fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

pub fn places(picture: &Pixels) -> impl Iterator<Item = (u32, u32)> + use<> {
    let width = picture.width();
    (0..picture.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

pub fn count(picture: &Pixels, color: Rgb) -> usize {
    picture.rgba().iter().filter(|pixel| rgb(**pixel) == color).count()
}

/// Fails unless each channel is within `tolerance` of `expected`. That gives `None` for the few
/// pixels that lie too near an edge for single precision to decide.
#[track_caller]
pub fn assert_pixels<E: Into<Option<Rgb>>>(
    what: &str,
    picture: &Pixels,
    tolerance: f64,
    expected: impl Fn(u32, u32) -> E,
) {
    let (mut wrong, mut undecided) = (Vec::new(), 0);
    for (x, y) in places(picture) {
        let found = rgb(picture.at(x, y));
        match expected(x, y).into() {
            Some(wanted) if (0..3).all(|c| (found[c] - wanted[c]).abs() <= tolerance) => {}
            Some(wanted) => wrong.push(((x, y), found, wanted)),
            None => undecided += 1,
        }
    }
    assert!(undecided * 20 <= picture.rgba().len(), "{what}: {undecided} pixels went unchecked");
    if let Some((place, found, wanted)) = wrong.first() {
        panic!("{what}: {} pixels are wrong; {place:?} is {found:?}, not {wanted:?}", wrong.len());
    }
}

#[track_caller]
pub fn assert_same(what: &str, picture: &Pixels, expected: &Pixels) {
    assert_eq!((picture.width(), picture.height()), (expected.width(), expected.height()));
    assert_pixels(what, picture, 0.0, |x, y| rgb(expected.at(x, y)));
}

/// How far the middle of a pixel is outside a rounded rectangle's corner; 0 or less is inside.
pub fn beyond_corner([left, top, width, height]: [i32; 4], radius: i32, x: u32, y: u32) -> f64 {
    let radius = f64::from(radius.min(width / 2).min(height / 2).max(0));
    let along = |at: u32, start: i32, length: i32| {
        let half = f64::from(length) / 2.0;
        let away = (f64::from(at) + 0.5 - f64::from(start) - half).abs();
        if away > half { f64::INFINITY } else { (away - (half - radius)).max(0.0) }
    };
    along(x, left, width).hypot(along(y, top, height)) - radius
}

pub fn is_inside(rect: [i32; 4], radius: i32, x: u32, y: u32) -> bool {
    beyond_corner(rect, radius, x, y) <= 0.0
}

/// An opaque texel that differs from all others in a picture of up to 16×16.
pub fn texel(x: u32, y: u32) -> [u8; 4] {
    [15 + x as u8 * 16, 7 + y as u8 * 16, 90, 255]
}

/// The file `art.png`, made of [`texel`]s.
pub fn art(width: u32, height: u32) -> (&'static str, Vec<u8>) {
    ("art.png", png(width, height, texel))
}

pub fn stats(harness: &mut Harness) -> Stats {
    harness.offscreen().unwrap().0.stats()
}

/// Ends this frame, and plays one more that takes so long.
pub fn pass(harness: &mut Harness, millis: u64) {
    harness.paint();
    harness.advance(Duration::from_millis(millis));
    harness.paint();
}

pub fn set(harness: &mut Harness, path: &str, attribute: &str, value: impl ToString) {
    let widget: dotori::Handle = harness.find(path).unwrap();
    harness.set(widget, attribute, &value.to_string()).unwrap();
}
