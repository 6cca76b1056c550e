//! Where files and pictures come from.

use dotori::Ui;
use dotori::art::Pixels;
use dotori::files::{Bytes, FileError, Files, Folder};
use unicode_normalization::UnicodeNormalization;

use crate::blank;
use crate::support::{Probe, error_of, open};

#[test]
fn the_files_macro_reads_from_the_crates_folder() {
    let mut ui = Ui::new(dotori::files!("ui_layouts", "assets"));
    ui.open_layout("ui_layouts/login.xml").unwrap();
    assert_eq!(ui.dump().widgets["Canvas/UICanvas/TitleBg/IDInput"].kind, "input");
}

#[test]
fn a_missing_file_suggests_only_a_name_that_is_close() {
    let others = [("channels.xml", Vec::new())];
    assert!(!error_of("<image src='panel.png'/>", &others).contains("did you mean"));
    assert!(error_of("<use src='chanels.xml'/>", &others).contains("did you mean `channels.xml`"));
}

#[test]
fn a_game_can_supply_its_own_files() {
    struct Archive;

    impl Files for Archive {
        fn read(&self, path: &str) -> Result<Bytes, FileError> {
            match path {
                "ui/a.xml" => {
                    Ok(br"<layout><image name='A' src='..\art\a.png'/></layout>"[..].into())
                }
                "art/a.png" => Ok(blank(6, 4).into()),
                _ => Err(FileError::Unreadable("the archive is locked".into())),
            }
        }
    }

    let mut ui = Ui::new(Archive);
    ui.open_layout("ui/a.xml").unwrap();
    ui.watch().unwrap();
    assert_eq!(ui.dump().widgets["A"].rect, [0, 0, 6, 4]);
    let error = ui.open_layout("ui/b.xml").unwrap_err().to_string();
    assert!(error.contains("ui/b.xml") && error.contains("the archive is locked"), "{error}");
}

#[test]
fn a_folder_finds_decomposed_names_and_refuses_another_letter_case() {
    let folder = tempfile::tempdir().unwrap();
    let art = folder.path().join("그림 Art".nfd().collect::<String>());
    std::fs::create_dir(&art).unwrap();
    std::fs::write(art.join("도토리.png".nfd().collect::<String>()), blank(6, 4)).unwrap();
    let mut ui = Ui::new(Folder::new(folder.path()));
    assert_eq!(ui.load_picture("그림 Art/도토리.png").unwrap().size().width, 6);
    for wrong in ["그림 art/도토리.png", "그림 Art/도토리.PNG"] {
        assert!(ui.load_picture(wrong).err().unwrap().to_string().contains("letter case"));
    }
}

#[test]
fn registered_pixels_show_wherever_their_name_does() {
    let mut harness = open("<image name='Emblem' src='game:emblem'/>");
    for (side, rgba) in [(4, [255, 0, 0, 255]), (6, [0, 0, 255, 255]), (6, [0, 255, 0, 255])] {
        harness.register_pixels("emblem", Pixels::from_fn(side, side, |_, _| rgba));
        assert_eq!(harness.widget("Emblem").rect, [0, 0, side as i32, side as i32]);
        let inside = |x, y| if x < side && y < side { rgba } else { [0, 0, 0, 255] };
        assert_eq!(harness.shot(8, 8), Pixels::from_fn(8, 8, inside));
    }
}
