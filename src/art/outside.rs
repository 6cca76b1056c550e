//! Tests on other people's files, in the folder that `DOTORI_TEST_DATA` names.

use std::path::PathBuf;

use super::encoding::BLANK;
use super::{Pixels, Sheet, aseprite};

fn bytes(folder: &str, name: &str) -> Vec<u8> {
    let data = PathBuf::from(std::env::var_os("DOTORI_TEST_DATA").expect("DOTORI_TEST_DATA"));
    std::fs::read(data.join("art").join(folder).join(name)).expect(name)
}

fn sheet(folder: &str, name: &str) -> Sheet {
    Sheet::read(name, &bytes(folder, name), &mut |image| Ok(bytes(folder, image))).unwrap()
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn aseprite_files_match_what_aseprite_exported() {
    let layered = (0..4).map(|frame| ("layers_and_tags", frame, format!("_0{}", frame + 1)));
    for (stem, frame, suffix) in
        layered.chain([("basic-16x16", 0, String::new()), ("indexed", 0, "_01".into())])
    {
        let right = Pixels::from_png(&bytes("asefile", &format!("{stem}{suffix}.png"))).unwrap();
        let seen = right.rgba().iter().map(|&pixel| if pixel[3] == 0 { BLANK } else { pixel });
        let sheet = sheet("asefile", &format!("{stem}.aseprite"));
        assert!(seen.eq(sheet.frames[frame].pixels.rgba().iter().copied()), "{stem}{suffix}");
    }
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn aseprite_tags_and_slices_agree_with_the_library() {
    let bytes = bytes("asefile", "layers_and_tags.aseprite");
    let file = asefile::AsepriteFile::read(&bytes[..]).unwrap();
    let tags = Sheet::read_alone(&bytes).unwrap().tags;
    assert_eq!((tags.len(), file.num_tags()), (3, 3));
    for tag in tags {
        let theirs = file.tag_by_name(&tag.name).unwrap();
        let ends =
            [tag.frames.iter().min(), tag.frames.iter().max()].map(|end| *end.unwrap() as u32);
        assert_eq!(ends, [theirs.from_frame(), theirs.to_frame()]);
    }
    let slices = sheet("asefile", "slice_advanced.aseprite").slices;
    assert!(slices.iter().any(|slice| slice.border.is_some()), "{slices:?}");
    assert!(slices.iter().any(|slice| slice.frame > 0), "{slices:?}");
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn damaged_aseprite_files_never_panic() {
    for stem in ["basic-16x16", "indexed", "layers_and_tags", "slice_advanced"] {
        aseprite::tests::damage(&bytes("asefile", &format!("{stem}.aseprite")), 1500);
    }
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn an_aseprite_sheet_without_an_image_name_finds_its_png() {
    let frames = sheet("aseprite-json", "boonga.json").frames;
    let image = Pixels::from_png(&bytes("aseprite-json", "boonga.png")).unwrap();
    assert_eq!((frames.len(), frames[1].duration.as_millis()), (2, 250));
    assert_eq!(frames[1].pixels, Pixels::from_fn(16, 16, |x, y| image.at(16 + x, y)));
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn texturepacker_stars_come_back_at_full_size() {
    let sheet = sheet("texturepacker", "building1.json");
    assert_eq!((&*sheet.tags[0].name, &*sheet.tags[0].frames), ("star", &[1, 2, 3, 4][..]));
    let image = Pixels::from_png(&bytes("texturepacker", "building1.png")).unwrap();
    let alphas = |pixels: &Pixels| {
        let mut alphas: Vec<_> = pixels.rgba().iter().map(|pixel| pixel[3]).collect();
        alphas.retain(|&alpha| alpha > 0);
        alphas.sort_unstable();
        alphas
    };
    // Each star's place in the image, without the edge that TexturePacker extruded around it.
    let stored = [(33, 29, 28), (95, 26, 30), (1, 29, 30), (63, 27, 30)];
    for (frame, (top, width, height)) in sheet.frames[1..].iter().zip(stored) {
        let star = Pixels::from_fn(width, height, |x, y| image.at(98 + x, top + y));
        assert_eq!(alphas(&frame.pixels), alphas(&star));
        assert_eq!((frame.pixels.width(), frame.pixels.height()), (32, 32));
    }
}
