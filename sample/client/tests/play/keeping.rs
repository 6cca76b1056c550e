//! What the client keeps between runs, and what it must not.

use std::fs;
use std::path::{Path, PathBuf};

use crate::desktop::{Desktop, Seen};
use crate::{NAME, PASSWORD, TO_TOWN, log_in};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn with_settings(settings: &str) -> Desktop {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("data/client")).unwrap();
    fs::write(desktop.path("data/client/settings.json"), settings).unwrap();
    desktop
}

#[test]
fn the_id_is_remembered_on_request_and_the_password_is_written_nowhere() {
    let desktop = Desktop::new();
    let mut client = desktop.open(&[]);
    client.type_in(&format!("{NAME}\t{PASSWORD}\t"));
    client.key("space Tab Tab Return");
    client.wait_for("~Notice");
    client.key("Return");
    client.wait_gone("~Notice");
    client.key("Return");
    client.wait_for("~Character");
    drop(client);

    // The folder holds the data, every dump and all that the client printed.
    let files = files_under(&desktop.path(""));
    assert!(files.contains(&desktop.path("data/client/settings.json")));
    for file in files {
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
        assert!(!text.contains(PASSWORD), "{} holds the password", file.display());
    }

    let seen = desktop.play(&[], "");
    assert_eq!([seen.text("~TitleBg/IDInput"), seen.text("~TitleBg/PWInput")], [NAME, ""]);
    assert_eq!(seen.at("~TitleBg/PWInput")["focused"], true);
    desktop.play(&[], "click ~TitleBg/Remember");
    assert_eq!(desktop.play(&[], "").text("~TitleBg/IDInput"), "");
}

#[test]
fn the_look_the_windows_the_language_and_the_scale_survive_a_restart() {
    let desktop = Desktop::new();
    dotori_server::add_user(desktop.path("data"), NAME, PASSWORD).unwrap();
    let (log_in, swatches) = (log_in(NAME), ["Hair/Swatches/4", "Clothes/Swatches/2"]);
    let dye: String =
        swatches.iter().map(|swatch| format!("click ~Character/{swatch}\n")).collect();
    let first = desktop.play(
        &[],
        &format!(
            "{log_in}{dye}{TO_TOWN}key i\nkey o\nwait 150\ntree home.json
            down 850,134\nmove 350,234\nup 350,234\nclick ~Town/Options/Language/English
            click ~Town/Options/Scale\nkey down\nkey down\nkey enter"
        ),
    );
    let home = Seen::read(&desktop.path("home.json")).unwrap();
    assert_ne!(first.at("~Town/Bag")["rect"], home.at("~Town/Bag")["rect"]);

    let second = desktop.play(
        &[],
        &format!(
            "{log_in}tree look.json\n{TO_TOWN}key i\ntree town.json\nresize 1600x1080\nwait 1"
        ),
    );
    let [look, town] = ["look.json", "town.json"].map(|n| Seen::read(&desktop.path(n)).unwrap());
    assert!(swatches.iter().all(|swatch| look.shows(&format!("~Character/{swatch}/Tick"))));
    assert_eq!(town.at("~Town/Bag")["rect"], first.at("~Town/Bag")["rect"]);
    assert_eq!(town.text("~Town/BagBtn"), "Bag");
    assert_eq!(second.at("Canvas")["rect"], serde_json::json!([0, 0, 800, 540]));
}

/// Players have files like `settings.json`, so add samples beside it and never change it.
#[test]
fn the_settings_of_the_first_version_still_open() {
    let seen = with_settings(include_str!("settings.json")).play(&[], "resize 1600x1080\nwait 1");
    assert_eq!(seen.text("~TitleBg/IDInput"), "다람쥐");
    assert_eq!(seen.text("~TitleBg/LoginBtn"), "Log in");
    assert_eq!(seen.at("Canvas")["rect"], serde_json::json!([0, 0, 800, 540]));
}

#[test]
fn each_damaged_file_is_set_aside_under_a_name_of_its_own_and_reported() {
    let desktop = with_settings("");
    let path = |name: &str| desktop.path(&format!("data/client/{name}"));
    let files = ["settings.json", "windows.json"];
    let rounds = [("damaged", "{\"language\": "), ("2.damaged", "[second"), ("3.damaged", "third")];
    for (ending, contents) in rounds {
        files.iter().for_each(|file| fs::write(path(file), contents).unwrap());
        let output = desktop.try_play(&[], "wait-for ~TitleBg");
        let printed = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{printed}");
        assert!(
            files.iter().all(|file| printed.contains(&format!("{file}.{ending}"))),
            "{printed}"
        );
    }
    for (ending, contents) in rounds {
        for file in files {
            assert_eq!(fs::read_to_string(path(&format!("{file}.{ending}"))).unwrap(), contents);
        }
    }
}
