//! Other people's fonts, which aren't in the repository, against FreeType's glyphs.

use std::io::Cursor;
use std::path::Path;

use super::{Face, FaceError, assert_matches_table, ink, open};
use crate::art::Pixels;

fn read(path: &str) -> Vec<u8> {
    let folder = std::env::var_os("DOTORI_TEST_DATA").expect("DOTORI_TEST_DATA names a folder");
    std::fs::read(Path::new(&folder).join(path)).expect(path)
}

fn table(font: &str) -> String {
    String::from_utf8(read(&format!("fonts/{font}.tsv"))).unwrap()
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn the_built_in_face_matches_the_whole_table() {
    assert_matches_table(&Face::built_in(), &table("Galmuri11"), 11_361);
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn umdot_matches_its_table() {
    let face = open(&read("fonts/Umdot12.otf"), None, 0).unwrap();
    assert_matches_table(&face, &table("Umdot12"), 11_361);
    assert_eq!((face.glyph('₩'), face.smear()), (None, None));
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn composite_bitmaps_in_a_collection_match_their_table() {
    let font = read("fonts/CompositeStrike.ttc");
    assert_matches_table(&open(&font, Some(12), 1).unwrap(), &table("CompositeStrike"), 206);
    assert_eq!(open(&font, None, 0).unwrap_err(), FaceError::SizeNeeded);
    assert_eq!(open(&font, None, 2).unwrap_err(), FaceError::NoSuchFace { index: 2, count: 2 });
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn an_export_of_bmfont_itself_opens() {
    let mut grey_page = |file: &str| {
        let decoder = png::Decoder::new(Cursor::new(read(&format!("art/bmfont/{file}"))));
        let mut grey = vec![0; 256 * 256];
        decoder.read_info().unwrap().next_frame(&mut grey).unwrap();
        let rgba = grey.into_iter().flat_map(|value| [value, value, value, 255]);
        Ok(Pixels::new(256, 256, rgba.collect()).unwrap())
    };
    let face =
        Face::open(read("art/bmfont/anton_latin.fnt").into(), None, 0, &mut grey_page).unwrap();
    assert_eq!((face.ascent(), face.descent(), face.kerning('L', 'T')), (52, 13, -1));
    let mark = ink(&face, '!');
    assert_eq!((mark.advance, mark.top, mark.pixels.height()), (8, 32, 32));
    assert_eq!(mark.pixels.at(3, 3), [255; 4]);
    assert!(!face.glyph(' ').unwrap().has_ink());
}
