//! The command line: exit statuses, and the tour.

use std::fs;

use crate::desktop::{CLIENT, Desktop};

#[test]
fn wrong_input_ends_with_1_and_a_wrong_command_line_with_2() {
    let desktop = Desktop::new();
    for (options, script, status, says) in [
        ("", "wait 1", 0, ""),
        ("", "wait 1\nclick ~TitleBg/LoginButton", 1, "script.txt:2"),
        ("", "wait 1\n\ndance", 1, "script.txt:3"),
        ("--server=nowhere", "wait 1", 1, "HOST:PORT"),
        ("--server=127.0.0.1:1 --trust=missing.pem", "wait 1", 1, "missing.pem"),
        ("--server=127.0.0.1:1 --trust=script.txt", "wait 1", 1, "PEM"),
        ("--trust=cert.pem", "wait 1", 2, "--server"),
        ("--fullscreen", "wait 1", 2, "--fullscreen"),
    ] {
        let options: Vec<_> = options.split_whitespace().map(str::to_owned).collect();
        let output = desktop.try_play(&options, script);
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{options:?} {script}: {errors}");
        assert!(errors.contains(says), "{options:?} {script}: {errors}");
    }
}

#[test]
fn with_no_display_it_says_so() {
    let desktop = Desktop::new();
    let output = desktop.command(CLIENT).args(["--data", "data"]).env_remove("DISPLAY").output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no display"));
}

#[test]
fn the_tour_plays_through_and_takes_its_pictures() {
    let (desktop, tour) = (Desktop::new(), include_str!("../../tour.txt"));
    let seen = desktop.play(&[], tour);
    let shots = tour.lines().filter(|line| line.starts_with("shot ")).count();
    assert_eq!(fs::read_dir(desktop.path("target/tour")).unwrap().count(), shots);
    assert!(seen.text("~Town/Chat/Log").contains("다람쥐: 안녕하세요!"));
    assert_eq!(seen.text("~Town/Status/Mana/Amount"), "48 / 60", "the fireball was not thrown");
}
