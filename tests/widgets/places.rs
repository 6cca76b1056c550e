//! The file that remembers windows' places.

use std::fs;
use std::path::Path;

use dotori::Harness;
use tempfile::tempdir;

use crate::stage::*;

/// As version 1 wrote it. It has to keep opening, so never change it.
const VERSION_1: &str = include_str!("windows-v1.json");
const WINDOWS: &str = r#"<window name="Bag" width="100" height="80"/>
    <window name="Shop" x="400" width="100" height="80" resizable="true"/>"#;
const MOVE_BAG: &str = "down 10,10; move 60,110; up 60,110";

fn game(file: &Path) -> Harness {
    let mut ui = open(WINDOWS);
    ui.remember_windows(file).unwrap();
    ui
}

#[test]
fn places_and_sizes_outlast_the_run() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("설정/windows.json");
    game(&file).act(&format!("{MOVE_BAG}; down 496,76; move 546,96; up 546,96"));
    let mut ui = game(&file);
    assert_eq!([ui.place("Bag"), ui.place("Shop")], [[50, 100, 100, 80], [400, 0, 150, 100]]);
    let screen = ui.open_layout("test.xml").unwrap();
    ui.settle();
    assert_eq!(ui.position(ui.children(screen)[0]).y, 100, "a screen that opens later");
}

#[test]
fn the_version_1_file_opens_and_keeps_other_screens_windows() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("windows.json");
    fs::write(&file, VERSION_1).unwrap();
    let mut ui = game(&file);
    assert_eq!([ui.place("Bag"), ui.place("Shop")], [[310, 220, 100, 80], [40, 60, 260, 180]]);
    ui.act("down 320,230; move 420,230; up 420,230");
    let saved = fs::read_to_string(&file).unwrap();
    assert!(saved.contains("410") && saved.contains("other.xml#Map"), "{saved}");
}

#[test]
fn saving_replaces_the_file_whole_and_only_once_the_drag_ends() {
    let folder = tempdir().unwrap();
    let [file, link] = ["windows.json", "link"].map(|name| folder.path().join(name));
    fs::write(&file, VERSION_1).unwrap();
    fs::hard_link(&file, &link).unwrap();
    let mut ui = game(&file);
    ui.act("down 320,230; move 420,230");
    assert_eq!(fs::read_to_string(&file).unwrap(), VERSION_1);
    ui.act("up 420,230");
    assert_ne!(fs::read_to_string(&file).unwrap(), VERSION_1);
    assert_eq!(fs::read_to_string(&link).unwrap(), VERSION_1, "it was written in place");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "a draft was left behind");
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    for damaged in [&VERSION_1.as_bytes()[..50], b"", b"\xff\xfe\0", br#"{"version":1}"#] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("windows.json");
        fs::write(&file, damaged).unwrap();
        let mut ui = open(WINDOWS);
        let error = ui.remember_windows(&file).unwrap_err().to_string();
        assert!(error.contains("windows.json.damaged"), "{error}");
        ui.act(MOVE_BAG);
        assert_eq!(fs::read(folder.path().join("windows.json.damaged")).unwrap(), damaged);
        assert_eq!(game(&file).place("Bag")[..2], [50, 100]);
    }
}

#[test]
fn a_newer_versions_file_is_left_alone() {
    let folder = tempdir().unwrap();
    let (file, newer) = (folder.path().join("windows.json"), r#"{"version":2,"screens":[]}"#);
    fs::write(&file, newer).unwrap();
    let mut ui = open(WINDOWS);
    assert!(ui.remember_windows(&file).unwrap_err().to_string().contains("newer version"));
    ui.act(MOVE_BAG);
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}

#[test]
fn a_failed_save_is_reported_once_and_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("windows.json");
    let mut ui = game(&file);
    fs::create_dir(&file).unwrap();
    ui.act(MOVE_BAG);
    assert!(ui.take_places_error().unwrap().to_string().contains("windows.json"));
    assert!(ui.take_places_error().is_none());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn no_numbers_in_the_file_lose_a_window() {
    for number in [i32::MIN, -1, 0, 5000, i32::MAX] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("windows.json");
        let place = format!(r#"{{"x":{number},"y":{number},"size":[{number},{number}]}}"#);
        fs::write(&file, format!(r#"{{"version":1,"windows":{{"test.xml#Shop":{place}}}}}"#))
            .unwrap();
        let rect @ [x, y, width, height] = game(&file).place("Shop");
        assert!(x >= 0 && y >= 0 && x + width <= 800 && y + height <= 600, "{number}: {rect:?}");
        assert!(width >= 32 && height >= 32, "{number}: {rect:?}");
    }
}
