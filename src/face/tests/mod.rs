//! Opens fonts of every kind and looks at their glyphs.

mod bmfont;
mod description;
mod outside;
mod specimen;
mod table;

use super::{BUILT_IN, Bitmap, Face, FaceError};
use crate::art::Pixels;

const LARGE: &[u8] = include_bytes!("../../../fonts/Galmuri14Bitmap-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../fonts/Galmuri11-Bold.ttf");

fn open(bytes: &[u8], size: Option<u16>, index: u32) -> Result<Face, FaceError> {
    Face::open(bytes.to_vec().into(), size, index, &mut |_| Ok(bmfont::page()))
}

/// A glyph without its margin, which must be empty.
fn ink(face: &Face, character: char) -> Bitmap {
    let bitmap = face.glyph(character).expect("a glyph");
    let [width, height] = bitmap.size();
    let pixels = Pixels::from_fn(width, height, |x, y| bitmap.pixels.at(x + 1, y + 1));
    let framed = |x: u32, y: u32| pixels.at(x.wrapping_sub(1), y.wrapping_sub(1));
    assert_eq!(bitmap.pixels, Pixels::from_fn(width + 2, height + 2, framed), "{character}");
    Bitmap { pixels, ..bitmap }
}

/// The table row of a glyph, which must have no half-covered pixel.
fn row(face: &Face, character: char) -> String {
    let Bitmap { advance, left, top, pixels } = ink(face, character);
    assert!(pixels.rgba().iter().all(|pixel| matches!(pixel, [0, 0, 0, 0] | [255, 255, 255, 255])));
    let size = [pixels.width(), pixels.height()];
    table::row(character, [advance, left, top], size, |x, y| pixels.at(x, y)[3] == 255)
}

fn assert_matches_table(face: &Face, table: &str, rows: usize) {
    assert_eq!(table.lines().count(), rows + 1);
    for expected in table.lines().skip(1) {
        let character = char::from_u32(u32::from_str_radix(&expected[..4], 16).unwrap()).unwrap();
        assert_eq!(row(face, character).trim_end(), expected, "{character}");
    }
}

fn assert_enlarged(small: &Face, large: &Face, scale: u32, text: &str) {
    let times = scale as i32;
    assert_eq!(
        [large.ascent(), large.descent()],
        [small.ascent() * times, small.descent() * times]
    );
    for character in text.chars() {
        let Bitmap { advance, left, top, pixels } = ink(small, character);
        let (width, height) = (pixels.width() * scale, pixels.height() * scale);
        let pixels = Pixels::from_fn(width, height, |x, y| pixels.at(x / scale, y / scale));
        let expected =
            Bitmap { advance: advance * times, left: left * times, top: top * times, pixels };
        assert_eq!(ink(large, character), expected, "{character}");
    }
}

#[test]
fn the_built_in_face_matches_the_readable_sample() {
    let face = Face::built_in();
    assert_matches_table(&face, include_str!("../../../tests/data/Galmuri11-sample.tsv"), 27);
    assert_eq!((face.ascent(), face.descent()), (14, 2));
    assert_eq!((face.has_kerning(), face.kerning('A', 'V'), face.smear()), (false, 0, None));
}

#[test]
fn every_built_in_glyph_matches_the_digest() {
    let face = Face::built_in();
    let rows: String = table::characters().map(|character| row(&face, character)).collect();
    assert_eq!(table::digest(&rows), include_str!("../../../tests/data/Galmuri11.digest").trim());
}

#[test]
fn a_missing_character_has_no_glyph() {
    assert_eq!(Face::built_in().glyph('\u{10FFFF}'), None);
    assert_eq!(open(&specimen::font(&[]), Some(12), 0).unwrap().glyph('Z'), None);
    assert_eq!(open(&specimen::font(&[]), Some(40), 0).unwrap().glyph('Z'), None);
}

#[test]
fn a_mislabelled_strike_opens_at_its_design_size() {
    for (font, design) in [(BUILT_IN, 12), (LARGE, 15)] {
        for size in [None, Some(design)] {
            assert_eq!(
                open(font, size, 0).unwrap().glyph('가').unwrap().advance,
                i32::from(design)
            );
        }
    }
}

#[test]
fn a_multiple_of_a_strike_repeats_its_pixels() {
    assert_enlarged(&Face::built_in(), &open(BUILT_IN, Some(36), 0).unwrap(), 3, "묭 gj.");
}

#[test]
fn another_size_of_a_strike_is_refused_with_the_sizes_that_work() {
    assert_eq!(
        open(BUILT_IN, Some(16), 0).unwrap_err().to_string(),
        "the font has no bitmaps for size 16; set `size` to 12, 24, 36 and so on"
    );
    for size in [0, 516] {
        assert_eq!(open(BUILT_IN, Some(size), 0).unwrap_err(), FaceError::SizeOutOfRange(size));
    }
}

#[test]
fn pixel_outlines_are_crisp_at_multiples_of_their_size() {
    let face = open(BOLD, None, 0).unwrap();
    assert_eq!((face.ascent(), face.descent(), face.smear()), (14, 2, None));
    assert!(!face.has_kerning());
    assert!(row(&face, '가').starts_with("AC00\t12\t"));
    let text: String = (' '..='~').chain(('가'..='힣').step_by(37)).collect();
    assert_enlarged(&face, &open(BOLD, Some(36), 0).unwrap(), 3, &text);
}

#[test]
fn pixel_outlines_at_another_size_report_the_smear() {
    assert_eq!(open(BOLD, Some(16), 0).unwrap().smear(), Some(12));
}

#[test]
fn smooth_outlines_need_a_size_and_are_shaded_and_kerned() {
    let font = specimen::font(&["EBDT", "EBLC"]);
    assert_eq!(open(&font, None, 0).unwrap_err(), FaceError::SizeNeeded);
    let face = open(&font, Some(40), 0).unwrap();
    let bitmap = face.glyph('A').unwrap();
    assert_eq!((face.ascent(), face.descent(), face.smear(), bitmap.advance), (32, 8, None, 30));
    assert!(bitmap.pixels.rgba().iter().any(|pixel| (64..192).contains(&pixel[3])));
    assert!(face.has_kerning());
    assert_eq!((face.kerning('A', 'B'), face.kerning('B', 'A')), (-4, 0));
}

#[test]
fn a_strike_is_preferred_and_outlines_fill_its_gaps() {
    let face = open(&specimen::font(&[]), Some(12), 0).unwrap();
    assert_eq!(row(&face, 'A'), "0041\t3\t0\t2\t2\t2\tC0 C0\n");
    assert_eq!(face.glyph('D').unwrap().advance, 9);
    assert_eq!(open(&specimen::font(&[]), Some(24), 0).unwrap().glyph('A').unwrap().advance, 18);
}

#[test]
fn a_composite_bitmap_is_assembled_unless_it_contains_itself() {
    let face = open(&specimen::font(&["glyf", "loca"]), None, 0).unwrap();
    assert_eq!(row(&face, 'B'), "0042\t7\t1\t3\t5\t3\tC0 D8 18\n");
    assert_eq!(face.glyph('C'), None);
}

#[test]
fn a_font_that_would_draw_nothing_is_refused() {
    for omitted in [&["glyf", "EBDT"], &["loca", "EBLC"]] {
        assert_eq!(open(&specimen::font(omitted), Some(12), 0).unwrap_err(), FaceError::Blank);
    }
}

#[test]
fn a_wrong_index_is_refused() {
    assert_eq!(
        open(BUILT_IN, None, 1).unwrap_err().to_string(),
        "the file has no face 1; set `index` to 0 or leave it out"
    );
}

#[test]
fn other_files_are_refused() {
    for bytes in [&b""[..], b"wOF2\0\x01\0\0", b"\x89PNG\r\n"] {
        assert_eq!(open(bytes, None, 0).unwrap_err(), FaceError::UnknownFormat);
    }
}

#[test]
fn a_font_cut_off_anywhere_is_refused() {
    let font = specimen::font(&[]);
    for length in 4..font.len() {
        let opened = open(&font[..length], Some(12), 0);
        assert!(matches!(opened, Err(FaceError::Damaged(_))), "{length}: {opened:?}");
    }
}

#[test]
fn a_damaged_font_is_refused_or_drawn_but_never_panics() {
    let mut random = fastrand::Rng::with_seed(7);
    let specimens = [specimen::font(&[]), specimen::font(&["glyf"]), specimen::font(&["EBLC"])];
    for font in specimens.into_iter().chain(description::forms(description::TEXT)) {
        let (mut refused, mut drawn) = (0, 0);
        for _ in 0..1500 {
            let mut bytes = font.clone();
            for _ in 0..random.usize(1..4) {
                let values = [0, 0x7F, 0xFF, b'9', random.u8(..)];
                bytes[random.usize(..font.len())] = random.choice(values).unwrap();
            }
            let Ok(face) = open(&bytes, random.choice([None, Some(12), Some(24)]).unwrap(), 0)
            else {
                refused += 1;
                continue;
            };
            face.kerning('A', 'B');
            drawn += "ABCD ".chars().filter_map(|character| face.glyph(character)).count();
        }
        assert!(refused > 0 && drawn > 0, "{refused} refused, {drawn} drawn");
    }
}
