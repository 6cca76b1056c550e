//! `dotori dye`, run as a designer runs it.

#[allow(dead_code)]
#[path = "../../../src/art/aseprite/fixture.rs"]
mod aseprite;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use dotori::art::{Encoding, Pixels, Sheet};

const PAINT: [u8; 4] = [200, 100, 50, 255];
const GLASS: [u8; 4] = [10, 20, 30, 128];
const CLEAR: [u8; 4] = [0; 4];
const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const MAGENTA: [u8; 4] = [255, 0, 255, 255];
const BLANK: [u8; 4] = [255, 0, 255, 0];

struct Folder(tempfile::TempDir);

impl Folder {
    /// A folder of 2×2 pictures: `base.png`, and masks of its `top.png` and `right.png` halves.
    fn new(base: [[u8; 4]; 4]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.draw("base.png", &base);
        folder.draw("top.png", &[WHITE, [0, 0, 1, 255], BLACK, GLASS]);
        folder.draw("right.png", &[CLEAR, WHITE, CLEAR, WHITE]);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn draw(&self, name: &str, pixels: &[[u8; 4]]) {
        let pixels = Pixels::new(2, pixels.len() as u32 / 2, pixels.concat()).unwrap();
        fs::write(self.path(name), pixels.to_png()).unwrap();
    }

    fn sheet(&self, name: &str) -> Sheet {
        let mut read = |name: &str| fs::read(self.path(name)).map_err(|error| error.to_string());
        Sheet::read(name, &read(name).unwrap(), &mut read).unwrap()
    }

    /// Runs a command that must end with `status`, and returns all that it printed.
    fn run(&self, arguments: &str, status: i32) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dotori"));
        let output = command.arg("dye").args(arguments.split(' ')).current_dir(&self.0).output();
        let output = output.unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }

    /// Runs a command that must fail, say `fault`, and leave every file as it was.
    fn refuses(&self, arguments: &str, status: i32, fault: &str) {
        let contents = || -> BTreeMap<_, _> {
            let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
            paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
        };
        let before = contents();
        let printed = self.run(arguments, status);
        assert!(printed.contains(fault), "{printed}");
        assert_eq!(contents(), before);
    }
}

#[test]
fn opaque_art_packs_keyed_and_stays_transparent_under_masks() {
    let folder = Folder::new([PAINT, CLEAR, PAINT, PAINT]);
    folder.run("pack base.png --part 1=top.png --part 255=right.png -o out.png", 0);
    let sheet = folder.sheet("out.png");
    assert_eq!(sheet.encoding, Some(Encoding::Keyed));
    let part = |part| [200, 100, 50, part];
    assert_eq!(sheet.frames[0].pixels.rgba(), [part(1), BLANK, part(0), part(255)]);
}

#[test]
fn translucent_art_packs_in_the_second_encoding() {
    let folder = Folder::new([PAINT, CLEAR, GLASS, PAINT]);
    let printed = folder.run("pack base.png --part 127=top.png -o out.png", 0);
    assert!(!printed.contains("warning"), "{printed}");
    let sheet = folder.sheet("out.png");
    assert_eq!(sheet.encoding, Some(Encoding::Translucent));
    assert_eq!(
        sheet.frames[0].pixels.rgba(),
        [PAINT, BLANK, [10, 20, 30, 64], [200, 100, 50, 127]]
    );
}

#[test]
fn an_empty_part_and_lost_translucency_are_warned_of() {
    let folder = Folder::new([GLASS, CLEAR, PAINT, CLEAR]);
    let printed = folder.run("pack base.png --part 1=top.png 2=right.png -o out.png", 0);
    assert!(printed.contains("part 2 is empty") && printed.contains("now too: 1"), "{printed}");
}

#[test]
fn faults_in_the_art_are_placed_and_counted() {
    let pack = "pack base.png -o out.png --part";
    let folder = Folder::new([PAINT, PAINT, MAGENTA, MAGENTA]);
    folder.refuses(&format!("{pack} 1=top.png"), 1, "transparent in 2 pixels, the first at (0, 1)");

    let folder = Folder::new([PAINT, PAINT, PAINT, GLASS]);
    let overlap = "\"top.png\" and \"right.png\" overlap in 1 pixel, at (1, 0)";
    folder.refuses(&format!("{pack} 1=top.png 2=right.png"), 1, overlap);
    folder.refuses(&format!("{pack} 128=top.png"), 1, "translucent (in 1 pixel, at (1, 1))");
    folder.draw("small.png", &[WHITE; 2]);
    folder.refuses(&format!("{pack} 1=small.png"), 1, "is 2×1, but must be 2×2");
    folder.refuses(&format!("{pack} 1=gone.png"), 1, "gone.png");
    fs::write(folder.path("photo.png"), b"\xFF\xD8\xFF\xE0").unwrap();
    folder.refuses(&format!("{pack} 1=photo.png"), 1, "photo.png: this is a JPEG; save it as PNG");
}

#[test]
fn masks_of_one_part_may_overlap_but_a_texture_is_not_packed_twice() {
    let folder = Folder::new([PAINT; 4]);
    folder.run("pack base.png --part 1=top.png 1=right.png -o out.png", 0);
    folder.refuses("pack out.png --part 2=top.png -o again.png", 1, "already a dyeable texture");
}

#[test]
fn a_wrong_part_is_a_wrong_command_line() {
    let folder = Folder::new([PAINT; 4]);
    for part in ["0=top.png", "256=top.png", "hair=top.png"] {
        folder.refuses(&format!("pack base.png --part {part} -o out.png"), 2, "from 1 to 255");
    }
    folder.refuses("pack base.png --part top.png -o out.png", 2, "such as 1=hair.png");
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new([PAINT; 4]);
    fs::hard_link(folder.path("base.png"), folder.path("link.png")).unwrap();
    for output in ["base.png", "./top.png", "link.png"] {
        folder.refuses(&format!("pack base.png --part 1=top.png -o {output}"), 1, "is an input");
    }
    folder.refuses("show base.png -o base.png", 1, "is an input");
}

#[test]
fn aseprite_layers_pack_as_a_strip_with_a_sheet() {
    use aseprite::{PLAIN, cel, file, layer, linked_cel, tag};
    let folder = Folder::new([PAINT; 4]);
    let first =
        vec![layer("몸", PLAIN), layer("hair", PLAIN), tag("walk", 0, 1, 1), cel(0, 255, &[PAINT])];
    let second = vec![linked_cel(0, 0), cel(1, 255, &[PAINT, PAINT])];
    fs::write(folder.path("hero.aseprite"), file(2, 32, &[first, second])).unwrap();
    folder.refuses("pack hero.aseprite --part 1=hat -o hero.png", 1, r#"are ["몸", "hair"]"#);
    folder.refuses("pack hero.aseprite --part 1=hair 2=hair -o hero.png", 1, "overlap");
    folder.refuses("pack hero.aseprite --part 1=hair -o hero.json", 1, "end -o in .png");

    folder.run("pack hero.aseprite --part 1=몸 --part 2=hair -o hero.png", 0);
    let sheet = folder.sheet("hero.json");
    assert_eq!(sheet.encoding, Some(Encoding::Keyed));
    assert_eq!(sheet.frames[0].pixels.rgba(), [[200, 100, 50, 1], BLANK]);
    assert_eq!(sheet.frames[1].pixels.rgba(), [[200, 100, 50, 2]; 2]);
    assert_eq!(sheet.frames[1].duration.as_millis(), 20);
    assert_eq!((&*sheet.tags[0].name, &*sheet.tags[0].frames), ("walk", &[1, 0][..]));
}

#[test]
fn show_counts_the_parts_and_pictures_them_in_the_current_folder() {
    let folder = Folder::new([PAINT, CLEAR, PAINT, PAINT]);
    fs::create_dir(folder.path("art")).unwrap();
    folder.run("pack base.png --part 1=top.png 2=right.png -o art/hero.png", 0);
    let table = "\
encoding: keyed
part          pixels  shown as
1                  1  #f02020
2                  1  #20f058
none               1  grey
transparent        1
wrote hero.parts.png
";
    assert_eq!(folder.run("show art/hero.png", 0), table);
    let sheet = folder.sheet("hero.parts.png");
    let shown = [[0xf0, 0x20, 0x20, 255], CLEAR, [118, 118, 118, 255], [0x20, 0xf0, 0x58, 255]];
    assert_eq!((sheet.encoding, sheet.frames[0].pixels.rgba()), (None, &shown[..]));
    assert!(folder.run("show base.png", 0).contains("keyed (assumed: the file has no mark)"));
}
