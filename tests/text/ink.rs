//! Reads pictures of text on black.

use dotori::art::Pixels;
use dotori::{Harness, Label, Rect, Size};

use crate::support::{Probe, open_with, png};

pub const BLACK: [u8; 4] = [0, 0, 0, 255];
pub const WHITE: [u8; 4] = [255; 4];
pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];

/// A file of this repository, under its own name.
pub fn file(path: &'static str) -> (&'static str, Vec<u8>) {
    let bytes = std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).expect(path);
    (path.rsplit('/').next().unwrap(), bytes)
}

/// The places of the pixels that `wanted` picks, row by row.
pub fn places(picture: &Pixels, wanted: impl Fn([u8; 4]) -> bool) -> Vec<(i32, i32)> {
    let width = picture.width() as i32;
    let picked = picture.rgba().iter().zip(0..).filter(|(color, _)| wanted(**color));
    picked.map(|(_, index)| (index % width, index / width)).collect()
}

/// The places of all that is not black.
pub fn ink(picture: &Pixels) -> Vec<(i32, i32)> {
    places(picture, |color| color != BLACK)
}

/// The box around the pixels of one colour, if there are any.
pub fn bounds(picture: &Pixels, color: [u8; 4]) -> Option<Rect> {
    let pixels = places(picture, |other| other == color).into_iter();
    pixels.map(|(x, y)| Rect::new(x, y, 1, 1)).reduce(Rect::union)
}

/// The colours of a picture, in order.
pub fn colors(picture: &Pixels) -> Vec<[u8; 4]> {
    let mut colors = picture.rgba().to_vec();
    colors.sort_unstable();
    colors.dedup();
    colors
}

pub fn crop(picture: &Pixels, rect: Rect) -> Pixels {
    Pixels::from_fn(rect.width as u32, rect.height as u32, |x, y| {
        picture.at(rect.x as u32 + x, rect.y as u32 + y)
    })
}

/// Fails, drawing both, unless two pictures are the same.
#[track_caller]
pub fn assert_same(found: &Pixels, expected: &Pixels, what: &str) {
    let sketch = |picture: &Pixels| {
        let rows = picture.rgba().chunks(picture.width() as usize).take(64);
        let mark = |color: &[u8; 4]| if *color == BLACK { ' ' } else { '#' };
        Vec::from_iter(rows.map(|row| String::from_iter(row.iter().take(160).map(mark)))).join("\n")
    };
    let is_same = found.width() == expected.width() && found.rgba() == expected.rgba();
    assert!(is_same, "{what}: found\n{}\nbut expected\n{}", sketch(found), sketch(expected));
}

/// A screen of 160×64 with one white label, `L`. `gem.png` is a green icon of 10×10, and
/// `tall.png` one of 10×24.
pub fn label(attributes: &str) -> Harness {
    label_with("", attributes, &[])
}

/// Like [`label`], after some declarations and beside some files.
pub fn label_with(head: &str, attributes: &str, files: &[(&str, Vec<u8>)]) -> Harness {
    let icons = [("gem.png", png(10, 10, |_, _| GREEN)), ("tall.png", png(10, 24, |_, _| GREEN))];
    let body = format!(r##"{head}<group color="#fff"><label name="L" {attributes}/></group>"##);
    let mut ui = open_with(&body, &[files, &icons].concat());
    ui.resize(Size::new(160, 64));
    ui
}

/// Shorthand for a screen that has the label `L`.
pub trait Showing {
    /// Gives the label this text, and takes a picture.
    fn show(&mut self, text: impl dotori::IntoText) -> Pixels;
    /// The label's width and height.
    fn extent(&mut self) -> [i32; 2];
    /// The label's letters.
    fn letters(&mut self) -> String;
}

impl Showing for Harness {
    fn show(&mut self, text: impl dotori::IntoText) -> Pixels {
        let label = self.at("L").cast::<Label>();
        self.edit(label).set_text(text);
        self.picture().unwrap()
    }

    fn extent(&mut self) -> [i32; 2] {
        let [.., width, height] = self.widget("L").rect;
        [width, height]
    }

    fn letters(&mut self) -> String {
        self.widget("L").own.text.unwrap()
    }
}
