//! Korean typing and the clipboard, through X.

use std::fs;

use crate::desktop::{Desktop, Process, eventually};

const ID: &str = "~TitleBg/IDInput";
const SECRET: &str = "~TitleBg/PWInput";

#[test]
fn the_hangul_key_right_alt_and_shift_space_each_switch_there_and_back() {
    let desktop = Desktop::new();
    let mut client = desktop.open(&[]);
    // 108 is Right Alt. Given its name, xdotool holds the left one as well.
    for switch in ["Hangul", "108", "shift+space"] {
        client.key(switch);
        client.type_in("gksrmf");
        client.expect_text(ID, "한글");
        client.key(switch);
        client.type_in("gks");
        client.expect_text(ID, "한글gks");
        client.key("ctrl+a BackSpace");
    }
}

#[test]
fn caps_lock_doubles_no_consonant_and_is_pointed_out_at_the_password() {
    let desktop = Desktop::new();
    let mut client = desktop.open(&[]);
    client.key("Hangul Caps_Lock r k shift+r k");
    client.expect_text(ID, "가까");
    client.key("Tab");
    client.wait_for("~TitleBg/CapsLock");
    client.key("Caps_Lock");
    client.wait_gone("~TitleBg/CapsLock");
}

#[test]
fn korean_text_is_pasted_in_and_copied_out_but_never_out_of_the_password() {
    let desktop = Desktop::new();
    let xclip = |arguments: &[&str]| {
        let mut command = desktop.command("xclip");
        command.args(["-selection", "clipboard"]).args(arguments);
        command
    };
    let expect_clipboard = |text: &str| {
        eventually(|| {
            let output = xclip(&["-out"]).output().expect("these tests need xclip");
            (output.stdout == text.as_bytes()).then_some(()).ok_or(format!("{output:?}"))
        })
    };
    let mut client = desktop.open(&[]);
    fs::write(desktop.path("copied.txt"), "도토리묭").unwrap();
    let log = fs::File::create(desktop.path("xclip.txt")).unwrap();
    let _owner = Process(xclip(&["-quiet", "copied.txt"]).stderr(log).spawn().unwrap());
    expect_clipboard("도토리묭");

    client.key("ctrl+v Hangul r k a ctrl+a");
    client.hold_control_and("c");
    client.expect_text(ID, "도토리묭감");
    expect_clipboard("도토리묭감");

    client.type_in("\tsecret");
    client.expect_text(SECRET, "******");
    client.key("ctrl+a");
    ["c", "x", "Insert"].into_iter().for_each(|key| client.hold_control_and(key));
    client.key("shift+Delete Tab");
    client.expect_focus("~TitleBg/Remember");
    expect_clipboard("도토리묭감");

    // Outside a field there is nothing to copy, and so nothing is lost.
    client.hold_control_and("c");
    client.key("shift+Tab");
    client.expect_focus(SECRET);
    expect_clipboard("도토리묭감");
}
