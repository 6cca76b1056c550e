//! `dotori preview` in a real window. It needs a display; without one, run it under `xvfb-run -a`.

use std::fs;
use std::process::Command;

use dotori::art::Pixels;

const LAYOUT: &str = "<layout>\r\n  <!-- 확인 -->\r\n  <button name='Ok' anchor='top-right' x='-9'>OK</button>\r\n</layout>";

/// Runs `dotori` with a script in a folder that has `a.xml` and an all red `mock.png`.
fn play(arguments: &str, script: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let red = Pixels::from_fn(320, 240, |_, _| [255, 0, 0, 255]).to_png();
    for (name, bytes) in
        [("a.xml", LAYOUT.as_bytes()), ("play.txt", script.as_bytes()), ("mock.png", &red)]
    {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_dotori"));
    command.args(arguments.split(' ')).args(["--play", "play.txt"]).current_dir(folder.path());
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder
}

fn shot(folder: &tempfile::TempDir) -> Pixels {
    Pixels::from_png(&fs::read(folder.path().join("shot.png")).unwrap()).unwrap()
}

#[test]
fn a_script_picks_nudges_undoes_and_saves_in_a_window_of_any_size() {
    let script = "key f12\nclick Ok\nkey right\nkey right\nkey down\nkey ctrl+z\nkey ctrl+s\nwait 200\n\
                  key left\nkey ctrl+s";
    for size in ["800x600", "200x100"] {
        let folder = play(&format!("preview a.xml --size {size}"), script);
        let saved = fs::read_to_string(folder.path().join("a.xml")).unwrap();
        assert_eq!(saved, LAYOUT.replace("-9", "-8"));
    }
}

#[test]
fn a_file_alone_is_previewed_and_a_mock_up_lies_over_it() {
    let folder = play("a.xml --size 320x240 --mock-up mock.png", "shot shot.png");
    let [red, green, ..] = shot(&folder).at(160, 120);
    assert!(red.abs_diff(128) <= 1 && green == 0, "{red} {green}");
}

#[test]
fn choosing_a_size_resizes_the_window() {
    let script = "key f12\nclick Inspector/Panel/Body/ViewTab\n\
                  click Inspector/Panel/Body/View/Options/Size/Choices/640x480\nwait 1000\nshot shot.png";
    let picture = shot(&play("preview a.xml", script));
    assert_eq!((picture.width(), picture.height()), (640, 480));
}
