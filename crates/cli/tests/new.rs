//! `dotori new`, and the tutorial that arrives at the same files. `scripts/check-packages` builds them.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Runs a program, which must end with `status`, and gives all that it printed.
#[track_caller]
fn run(program: &str, folder: &Path, arguments: &[&str], status: i32) -> String {
    let output = Command::new(program).args(arguments).current_dir(folder).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{arguments:?}: {printed}");
    printed
}

#[track_caller]
fn dotori(folder: &Path, arguments: &[&str], status: i32) -> String {
    run(env!("CARGO_BIN_EXE_dotori"), folder, arguments, status)
}

/// What cargo makes of the game's dependency on dotori.
fn dependency(game: &Path) -> Value {
    let arguments = ["metadata", "--quiet", "--offline", "--no-deps", "--format-version=1"];
    let metadata: Value = serde_json::from_str(&run(env!("CARGO"), game, &arguments, 0)).unwrap();
    let dependency = &metadata["packages"][0]["dependencies"][0];
    assert_eq!(dependency["name"], "dotori");
    dependency.clone()
}

#[test]
fn a_new_game_passes_the_check() {
    let folder = tempdir().unwrap();
    dotori(folder.path(), &["new", "acorn-town_2"], 0);
    let printed = dotori(folder.path(), &["check", "acorn-town_2"], 0);
    assert_eq!(printed, "1 layout and 1 bound struct: all right\n");
}

#[test]
fn the_options_say_where_dotori_comes_from() {
    let folder = tempdir().unwrap();
    let folder = &folder.path().canonicalize().unwrap();
    assert!(dotori(folder, &["new", "registry"], 0).contains("from the registry"));
    assert_eq!(
        dependency(&folder.join("registry"))["req"],
        concat!("^", env!("CARGO_PKG_VERSION"))
    );

    dotori(folder, &["new", "git", "--git", "file:///somewhere/dotori"], 0);
    assert_eq!(dependency(&folder.join("git"))["source"], "git+file:///somewhere/dotori");

    let checkout = "도토리's checkout";
    run(env!("CARGO"), folder, &["new", "--vcs=none", "--name=dotori", checkout], 0);
    dotori(folder, &["new", "path", "--path", checkout], 0);
    assert_eq!(dependency(&folder.join("path"))["path"], folder.join(checkout).to_str().unwrap());
}

#[test]
fn cargo_accepts_a_game_inside_another_workspace() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("Cargo.toml"), "[workspace]\nresolver = '3'").unwrap();
    dotori(folder.path(), &["new", "game"], 0);
    dependency(&folder.path().join("game"));
}

#[test]
fn wrong_arguments_are_refused_and_nothing_is_written() {
    let folder = tempdir().unwrap();
    let cases: [(&[&str], i32, &str); 9] = [
        (&["new", ""], 2, "Latin letter"),
        (&["new", "2d"], 2, "Latin letter"),
        (&["new", "my game"], 2, "Latin letter"),
        (&["new", "games/mine"], 2, "Latin letter"),
        (&["new", "도토리"], 2, "Latin letter"),
        (&["new", "dotori"], 2, "needs that name"),
        (&["new", "examples"], 2, "needs that name"),
        (&["new", "game", "--git", "file:///a", "--path", CHECKOUT], 2, "cannot be used with"),
        (&["new", "game", "--path", "nowhere"], 1, "nowhere has no Cargo.toml"),
    ];
    for (arguments, status, expected) in cases {
        let printed = dotori(folder.path(), arguments, status);
        assert!(printed.contains(expected), "{arguments:?}: {printed}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0, "{arguments:?}");
    }
}

#[test]
fn an_existing_folder_is_left_alone() {
    let folder = tempdir().unwrap();
    let game = folder.path().join("game");
    fs::create_dir(&game).unwrap();
    fs::write(game.join("Cargo.toml"), "mine").unwrap();
    assert!(dotori(folder.path(), &["new", "game"], 1).contains("`game` is there already"));
    assert_eq!(fs::read_dir(&game).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(game.join("Cargo.toml")).unwrap(), "mine");
}

#[test]
fn the_tutorials_samples_are_the_files_of_a_new_game() {
    let folder = tempdir().unwrap();
    dotori(folder.path(), &["new", "game"], 0);
    let written = ["ui_layouts/login.xml", "src/login.rs", "src/main.rs", "src/tests.rs"]
        .map(|file| fs::read_to_string(folder.path().join("game").join(file)).unwrap());

    let tutorial = fs::read_to_string(format!("{CHECKOUT}/docs/tutorial.md")).unwrap();
    let samples: Vec<_> = (tutorial.split("```").skip(1).step_by(2))
        .filter_map(|block| block.strip_prefix("xml\n").or(block.strip_prefix("rust\n")))
        .collect();
    let [layout, login, main, tests_module, tests] = samples[..] else { panic!("{samples:#?}") };
    let main = main.replace("mod login;\n", &format!("mod login;\n{tests_module}"));
    assert_eq!(written, [layout, login, &main, tests]);
}
