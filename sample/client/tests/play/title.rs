//! Signing up and logging in, with a real mouse and keyboard.

use crate::desktop::Desktop;
use crate::{NAME, PASSWORD};

const WELCOME: &str = "가입을 축하해요, darami님! 이제 로그인할 수 있어요.";
const REFUSAL: &str = "아이디 또는 비밀번호가 맞지 않아요.";

#[test]
fn a_player_signs_up_mistypes_and_logs_in_by_mouse() {
    let desktop = Desktop::new();
    let mut client = desktop.open(&[]);
    client.click("~TitleBg/IDInput");
    client.type_in(NAME);
    client.click("~TitleBg/PWInput");
    for (password, button, notice) in
        [(PASSWORD, "~TitleBg/SignUpBtn", WELCOME), ("acorns-1003", "~TitleBg/LoginBtn", REFUSAL)]
    {
        client.type_in(password);
        client.click(button);
        client.expect_text("~Notice/Message", notice);
        client.click("~Notice/Ok");
        client.wait_gone("~Notice");
    }
    client.type_in(PASSWORD);
    client.click("~TitleBg/LoginBtn");
    client.expect_text("~Character/Stand/Name", NAME);
}

#[test]
fn a_player_signs_up_mistypes_and_logs_in_by_keyboard_alone() {
    let desktop = Desktop::new();
    let mut client = desktop.open(&[]);
    client.type_in(&format!("{NAME}\t{PASSWORD}\t\t\t\n"));
    client.expect_text("~Notice/Message", WELCOME);
    client.key("Return");
    client.wait_gone("~Notice");
    client.type_in("acorns-1003\n");
    client.expect_text("~Notice/Message", REFUSAL);
    client.key("Escape");
    client.wait_gone("~Notice");
    client.type_in(&format!("{PASSWORD}\n"));
    client.expect_text("~Character/Stand/Name", NAME);
}

#[test]
fn tab_goes_round_the_title_and_shift_tab_goes_back() {
    let order = ["PWInput", "Remember", "LoginBtn", "SignUpBtn"].map(|n| format!("~TitleBg/{n}"));
    let order = [&order[..], &["~Language".to_owned()]].concat();
    let desktop = Desktop::new();
    let mut client = desktop.open(&[]);
    for (key, stops) in [("Tab", order.clone()), ("shift+Tab", order.into_iter().rev().collect())] {
        for stop in stops.iter().map(String::as_str).chain(["~TitleBg/IDInput"]) {
            client.key(key);
            client.expect_focus(stop);
        }
    }
}
