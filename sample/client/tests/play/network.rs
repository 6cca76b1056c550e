//! Real clients, and servers on loopback that are well, untrusted, silent or gone.

use std::fs;
use std::net::{SocketAddr, TcpListener};

use dotori_server::{Limits, Server};
use tempfile::TempDir;

use crate::desktop::{Client, Desktop, eventually};
use crate::{NAME, PASSWORD, log_in, server_with};

fn at(address: SocketAddr) -> Vec<String> {
    vec![format!("--server={address}")]
}

fn trusting(server: &Server, data: &TempDir) -> Vec<String> {
    let certificate = data.path().join("cert.pem");
    [at(server.address()), vec![format!("--trust={}", certificate.display())]].concat()
}

fn logged_in<'a>(desktop: &'a Desktop, options: &[String], name: &str) -> Client<'a> {
    let mut client = desktop.open(options);
    client.submit(name, PASSWORD);
    client.wait_for("~Character");
    client
}

#[test]
fn two_clients_chat_through_one_server() {
    let data = TempDir::new().unwrap();
    let server = server_with(data.path(), &[NAME, "hoot"]);
    let desktops = [Desktop::new(), Desktop::new()];
    let mut clients = desktops.each_ref().map(|desktop| desktop.open(&trusting(&server, &data)));
    clients.iter().zip([NAME, "hoot"]).for_each(|(client, name)| client.submit(name, PASSWORD));
    for client in &mut clients {
        client.wait_for("~Character");
        client.key("Return");
    }
    clients.iter_mut().for_each(|client| drop(client.wait_for("~Town")));

    clients[0].key("Return Hangul");
    for (speaker, keys, line) in
        [(0, "dkssud\n", "darami: 안녕"), (1, "\n[b]hi[/b]\n", "hoot: [b]hi[/b]")]
    {
        clients[speaker].type_in(keys);
        for client in &mut clients {
            client.until(|seen| seen.text("~Town/Chat/Log").ends_with(line));
        }
    }
}

#[test]
fn an_untrusted_and_an_unreachable_server_are_told_apart() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let server = server_with(data.path(), &[NAME]);
    let mut client = desktop.open(&at(server.address()));
    client.submit(NAME, PASSWORD);
    client.expect_text("~Notice/Message", "서버의 인증서를 믿을 수 없어서 연결하지 않았어요.");
    drop(server);
    client.key("Return");
    client.wait_gone("~Notice");
    client.key("Return");
    client.until(|seen| seen.text("~Notice/Message").starts_with("서버에 연결할 수 없어요."));
}

#[test]
fn a_second_login_sends_the_first_back_to_the_title_with_a_notice() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let server = server_with(data.path(), &[NAME]);
    let mut first = logged_in(&desktop, &trusting(&server, &data), NAME);
    assert!(Desktop::new().play(&trusting(&server, &data), &log_in(NAME)).shows("~Character"));
    let seen = first.wait_for("~Notice");
    assert!(seen.text("~Notice/Message").starts_with("다른 곳에서 이 계정으로"));
    assert!(seen.shows("~TitleBg") && !seen.shows("~Character"));
}

#[test]
fn a_lost_connection_is_announced_and_comes_back_with_the_server() {
    let (desktop, data) = (Desktop::new(), TempDir::new().unwrap());
    let server = server_with(data.path(), &[NAME]);
    let mut client = logged_in(&desktop, &trusting(&server, &data), NAME);
    let address = server.address();
    drop(server);
    client.expect_text("Toast/Message", "연결이 끊어졌어요. 다시 연결하는 중…");
    let _server = Server::start(address, data.path(), Limits::default()).unwrap();
    client.expect_text("Toast/Message", "다시 연결되었어요.");
}

#[test]
fn a_double_click_asks_once_and_cancel_or_escape_ends_the_wait() {
    let (desktop, silent) = (Desktop::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    silent.set_nonblocking(true).unwrap();
    let mut client = desktop.open(&at(silent.local_addr().unwrap()));
    client.type_in(&format!("{NAME}\t{PASSWORD}"));
    for (button, by_mouse) in [("~TitleBg/LoginBtn", true), ("~TitleBg/SignUpBtn", false)] {
        let before = client.wait_for("~TitleBg");
        client.point_at(button);
        client.xdotool("click --repeat 2 --delay 150 1");
        let _request = eventually(|| silent.accept().map_err(|error| error.to_string()));
        client.point_at("~TitleBg/Waiting/Cancel");
        assert_eq!(
            client.wait_for("~TitleBg").at("~TitleBg")["rect"],
            before.at("~TitleBg")["rect"]
        );

        if by_mouse {
            client.xdotool("click 1")
        } else {
            client.key("Escape")
        }
        let after = client.wait_gone("~TitleBg/Waiting");
        assert!(!after.shows("~Notice"), "the wait ended by itself");
        assert!(silent.accept().is_err(), "{button} sent a second request");
        client.expect_focus("~TitleBg/PWInput");
    }
}

#[test]
fn the_window_goes_on_drawing_while_the_server_is_silent() {
    let (desktop, silent) = (Desktop::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let script = format!(
        "keys {NAME}\nkey tab\nkeys {PASSWORD}\nkey enter\nwait-for ~TitleBg/Waiting
        shot early.png\nwait 200\nshot late.png"
    );
    let seen = desktop.play(&at(silent.local_addr().unwrap()), &script);
    assert!(seen.shows("~TitleBg/Waiting") && !seen.shows("~Notice"));
    let [early, late] = ["early.png", "late.png"].map(|name| fs::read(desktop.path(name)).unwrap());
    assert!(early != late);
}
