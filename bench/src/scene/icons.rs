//! The icon sheet: gems and orbs in two sizes.

use std::sync::LazyLock;

use super::Rect;

/// The width and height of the sheet, in pixels.
pub const SHEET_SIZE: i32 = 256;

const LARGE_COUNT: i32 = 56;
const SMALL_COUNT: i32 = 32;

/// A 28 px icon.
pub fn large(index: i32) -> Rect {
    let index = index % LARGE_COUNT;
    Rect::new(index % 8 * 32 + 2, index / 8 * 32 + 2, 28, 28)
}

/// A 16 px icon.
pub fn small(index: i32) -> Rect {
    let index = index % SMALL_COUNT;
    Rect::new(index % 16 * 16, 224 + index / 16 * 16, 16, 16)
}

/// Every icon on the sheet.
pub fn all() -> impl Iterator<Item = Rect> {
    (0..LARGE_COUNT).map(large).chain((0..SMALL_COUNT).map(small))
}

/// The sheet as RGBA bytes, top row first. A pixel is opaque or all zeros, so premultiplying
/// changes nothing.
pub fn sheet() -> &'static [u8] {
    static SHEET: LazyLock<Vec<[u8; 4]>> = LazyLock::new(|| {
        let mut pixels = vec![[0; 4]; (SHEET_SIZE * SHEET_SIZE) as usize];
        for (index, icon) in (0..).zip(all()) {
            for y in 0..icon.height {
                for x in 0..icon.width {
                    let at = (icon.y + y) * SHEET_SIZE + icon.x + x;
                    pixels[at as usize] = pixel(index, icon.width, x, y);
                }
            }
        }
        pixels
    });
    SHEET.as_flattened()
}

fn pixel(index: i32, size: i32, x: i32, y: i32) -> [u8; 4] {
    let [across, down] = [x, y].map(|at| (at * 2 + 1 - size).abs());
    let inside = match index % 3 {
        0 => across + down <= size,
        1 => across * across + down * down <= size * size,
        _ => across + down <= size * 3 / 2,
    };
    if !inside {
        return [0; 4];
    }
    // Lit from the top left, so that a flipped icon shows.
    let light = 255 - (x + y) * 80 / size;
    let [red, green, blue] =
        [67, 109, 151].map(|step| ((60 + (index + 1) * step % 160) * light / 255) as u8);
    [red, green, blue, 255]
}
