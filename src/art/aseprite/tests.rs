//! Aseprite files, whole and damaged.

use super::fixture::*;
use crate::art::{ArtError, Encoding, Sheet, Slice, Tag};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = crate::art::encoding::BLANK;

fn drawn(bytes: &[u8]) -> Vec<[u8; 4]> {
    Sheet::read_alone(bytes).unwrap().frames[0].pixels.rgba().to_vec()
}

fn blended(blend: u16, back: &[[u8; 4]], front: &[[u8; 4]]) -> Vec<[u8; 4]> {
    let layers = [layer("back", PLAIN), layer("front", Layer { blend, ..PLAIN })].to_vec();
    let cels = vec![cel(0, 255, back), cel(1, 255, front)];
    drawn(&file(back.len() as u16, 32, &[[layers, cels].concat()]))
}

fn unsupported(bytes: &[u8]) -> String {
    match Sheet::read_alone(bytes) {
        Err(ArtError::Unsupported(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

fn animated() -> Vec<u8> {
    let first = vec![
        tileset(&[CLEAR, BLUE]),
        layer("body", Layer { kind: GROUP, ..PLAIN }),
        layer("skin", Layer { depth: 1, ..PLAIN }),
        layer("floor", Layer { kind: TILEMAP, ..PLAIN }),
        tag("걷기", 0, 2, 3),
        slice("panel", [0, 0, 3, 1], [1, 0, 2, 1]),
        cel(1, 255, &[RED, RED]),
        tilemap_cel(2, &[0, 1, 0]),
    ];
    file(3, 32, &[first, vec![linked_cel(1, 0)], vec![]])
}

fn indexed() -> Vec<u8> {
    file(2, 8, &[vec![palette(&[BLUE, RED]), layer("a", PLAIN), cel(0, 255, &[[0], [1]])]])
}

#[test]
fn frames_tiles_links_tags_and_slices_are_read() {
    let sheet = Sheet::read_alone(&animated()).unwrap();
    let rows: Vec<_> = sheet.frames.iter().map(|frame| frame.pixels.rgba()).collect();
    assert_eq!(rows, [[RED, BLUE, CLEAR], [RED, RED, CLEAR], [CLEAR; 3]]);
    assert_eq!((&*sheet.frames[2].name, sheet.frames[2].duration.as_millis()), ("2", 30));
    assert_eq!(sheet.tags, [Tag { name: "걷기".into(), frames: vec![2, 1, 0, 1] }]);
    let border = Some([0, 0, 0, 1]);
    let panel = Slice { frame: 0, bounds: [0, 0, 3, 1], border };
    assert_eq!(sheet.slices, [panel]);
}

#[test]
fn indexed_and_grey_files_become_rgba() {
    assert_eq!(drawn(&indexed()), [CLEAR, RED]);
    assert_eq!(
        drawn(&file(1, 16, &[vec![layer("a", PLAIN), cel(0, 255, &[[7, 9]])]])),
        [[7, 7, 7, 9]]
    );
}

#[test]
fn empty_pixels_stay_transparent_when_the_file_is_dyed() {
    let sheet = Sheet::read_alone(&indexed());
    assert_eq!(Encoding::Keyed.decode(sheet.unwrap().frames[0].pixels.at(0, 0)).opacity, 0);
}

#[test]
fn cel_and_layer_opacity_multiply() {
    let chunks = vec![layer("a", Layer { opacity: 128, ..PLAIN }), cel(0, 128, &[RED])];
    assert_eq!(drawn(&file(1, 32, &[chunks])), [[255, 0, 0, 64]]);
}

#[test]
fn hidden_layers_hidden_groups_and_reference_layers_are_not_drawn() {
    let chunks = vec![
        layer("hidden", Layer { flags: 0, ..PLAIN }),
        layer("reference", Layer { flags: VISIBLE | 64, ..PLAIN }),
        layer("group", Layer { flags: 0, kind: GROUP, ..PLAIN }),
        layer("child", Layer { depth: 1, ..PLAIN }),
        cel(0, 255, &[RED]),
        cel(1, 255, &[RED]),
        cel(3, 255, &[RED]),
    ];
    assert_eq!(drawn(&file(1, 32, &[chunks])), [CLEAR]);
}

#[test]
fn multiply_and_hue_blend_as_defined() {
    assert_eq!(blended(1, &[[200, 100, 50, 255]], &[[128, 255, 0, 255]]), [[100, 100, 0, 255]]);
    // Grey has no saturation to give a hue to.
    let [red, green, blue, _] = blended(12, &[[100, 100, 100, 255]], &[RED])[0];
    assert!(red == green && green == blue && red.abs_diff(100) <= 1);
}

#[test]
fn every_blend_mode_takes_any_colours_and_keeps_an_opaque_backdrop_opaque() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut channel = || [0, 255, 128, random.u8(..), random.u8(..)][random.usize(..5)];
    for blend in 0..19 {
        let back: Vec<_> = (0..2000).map(|_| [channel(), channel(), channel(), 255]).collect();
        let front: Vec<_> = (0..2000).map(|_| [(); 4].map(|()| channel())).collect();
        assert!(blended(blend, &back, &front).iter().all(|pixel| pixel[3] == 255));
        assert!(blended(blend, &front, &back).iter().all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn what_would_be_drawn_wrongly_is_refused_by_name() {
    let mut raised = cel(0, 255, &[RED]);
    raised[6 + 9] = 1;
    let z_index = file(1, 32, &[vec![layer("arm", PLAIN), raised]]);
    assert_eq!(unsupported(&z_index), "the z-index of a cel on layer \"arm\"");

    let floor = layer("floor", Layer { kind: TILEMAP, ..PLAIN });
    let flipped =
        file(1, 32, &[vec![tileset(&[CLEAR, RED]), floor, tilemap_cel(0, &[1 << 31 | 1])]]);
    assert_eq!(unsupported(&flipped), "a flipped tile on layer \"floor\"");

    let mut faded =
        file(1, 32, &[vec![layer("ghost", Layer { kind: GROUP, opacity: 9, ..PLAIN })]]);
    assert_eq!(drawn(&faded), [CLEAR], "a group's opacity counts only under header flag 2");
    faded[14] |= 2;
    assert_eq!(unsupported(&faded), "the opacity or blend mode of group \"ghost\"");

    let cycling = file(1, 8, &[vec![palette(&[RED])], vec![palette(&[BLUE])]]);
    assert_eq!(unsupported(&cycling), "a palette that changes between frames");
}

#[test]
fn huge_canvases_and_cels_are_refused_from_their_headers() {
    let mut canvas = file(8192, 32, &[vec![], vec![]]);
    canvas[10..12].copy_from_slice(&8192_u16.to_le_bytes());
    let mut huge = cel(0, 255, &[RED]);
    huge[6 + 16..6 + 20].fill(255);
    for bytes in [canvas, file(1, 32, &[vec![layer("a", PLAIN), huge]])] {
        assert!(matches!(Sheet::read_alone(&bytes), Err(ArtError::TooLarge { .. })));
    }
}

#[test]
fn a_file_cut_anywhere_is_an_error() {
    let bytes = animated();
    for length in 0..bytes.len() {
        assert!(Sheet::read_alone(&bytes[..length]).is_err(), "{length} bytes");
    }
}

#[test]
fn a_damaged_file_is_an_error_or_a_sound_sheet() {
    for bytes in [animated(), indexed()] {
        damage(&bytes, 10_000);
    }
}

/// Reads copies of a file with a few bytes changed, of which some must pass and some fail.
pub(in crate::art) fn damage(original: &[u8], rounds: usize) {
    let mut random = fastrand::Rng::with_seed(4);
    let mut refused = 0;
    for _ in 0..rounds {
        let mut bytes = original.to_vec();
        for _ in 0..random.usize(1..4) {
            let value = [0, 1, 2, 3, 255, random.u8(..)][random.usize(..6)];
            let start = random.usize(12..bytes.len());
            bytes[start..].iter_mut().take(random.usize(1..5)).for_each(|byte| *byte = value);
        }
        let Ok(sheet) = Sheet::read_alone(&bytes) else {
            refused += 1;
            continue;
        };
        let mut used = sheet.tags.iter().flat_map(|tag| &tag.frames);
        assert!(used.all(|&frame| frame < sheet.frames.len()));
        for Slice { frame, bounds: [x, y, width, height], .. } in sheet.slices {
            let pixels = &sheet.frames[frame].pixels;
            assert!(x + width <= pixels.width() && y + height <= pixels.height());
        }
    }
    assert!(0 < refused && refused < rounds);
}
