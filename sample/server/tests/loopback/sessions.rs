//! Life after a login: chat, second logins and lost connections.

use std::time::Duration;

use dotori_server::protocol::{Action, Answer, Credentials, Request, Update};
use dotori_server::rules::MAX_CHAT_LENGTH;
use dotori_server::{ChatLine, Event, Failure, Limits, Look, add_user};

use crate::peer::Peer;
use crate::support::*;

#[test]
fn two_clients_chat() {
    let data = folder();
    let server = Process::start(&data, ANY_PORT);
    let mut players = ["다람쥐", "Owl"].map(|name| (name, player(server.connect(), name)));
    for (speaker, text) in [(0, "안녕, <b>부엉이</b>!"), (1, "hoot")] {
        assert!(players[speaker].1.say(text));
        let line = chat(players[speaker].0, text);
        for (_, connection) in &mut players {
            assert_eq!(next(connection), line);
        }
    }
}

#[test]
fn the_server_cleans_chat_whoever_sends_it() {
    let (data, server) = server(Limits::default());
    add_user(&data, "rogue", PASSWORD).unwrap();
    let mut rogue = Peer::client(server.address(), server.certificate());
    rogue.log_in("rogue");
    rogue.send(&Action::Say("\n".into()));
    rogue.send(&Action::Say("a\n".repeat(400)));
    let line = ChatLine { sender: "rogue".into(), text: "a".repeat(MAX_CHAT_LENGTH) };
    assert_eq!(rogue.receive::<Update>(), Update::Chat(line));
}

#[test]
fn a_flood_is_held_back_after_its_burst() {
    let (_data, server) = server(Limits { pace: Duration::from_secs(3600), ..Limits::default() });
    let [mut loud, mut quiet] =
        ["loud", "quiet"].map(|name| player(server.connect().unwrap(), name));
    assert!((0..40).all(|_| loud.say("spam")));
    for _ in 0..=20 {
        assert_eq!(next(&mut quiet), chat("loud", "spam"));
    }
    assert_alive(&mut quiet, "quiet");
}

#[test]
fn a_slow_reader_is_dropped_and_holds_nobody_up() {
    // With silence allowed, only falling behind can end its session.
    let silence = Duration::from_secs(3600);
    let (data, server) = server(Limits { pace: Duration::ZERO, silence, ..Limits::default() });
    add_user(&data, "sloth", PASSWORD).unwrap();
    let mut sloth = Peer::client(server.address(), server.certificate());
    sloth.log_in("sloth");
    let mut talker = player(server.connect().unwrap(), "talker");
    let line = "가".repeat(MAX_CHAT_LENGTH);
    for _ in 0..60 {
        assert!((0..50).all(|_| talker.say(&line)));
        assert!((0..50).all(|_| next(&mut talker) == chat("talker", &line)));
    }
    assert!(sloth.until_closed().len() < 3000 * line.len());
    assert_alive(&mut talker, "talker");
}

#[test]
fn a_second_login_ends_the_first_for_good() {
    let data = folder();
    let server = Process::start(&data, ANY_PORT);
    let mut first = player(server.connect(), "acorn");
    let mut second = server.connect();
    assert_eq!(log_in(&mut second, "ACORN", PASSWORD), welcome("acorn"));
    assert_eq!(next(&mut first), Event::Disconnected(Failure::LoggedInElsewhere));
    assert!(!first.is_logged_in() && !first.say("hello?"));
    assert_alive(&mut second, "acorn");
    assert_eq!(log_in(&mut first, "acorn", PASSWORD), welcome("acorn"));
    assert_eq!(next(&mut second), Event::Disconnected(Failure::LoggedInElsewhere));
}

#[test]
fn a_resumed_session_displaces_itself_and_never_a_later_login() {
    let (data, server) = server(Limits::default());
    add_user(&data, "acorn", PASSWORD).unwrap();
    let peer = || Peer::client(server.address(), server.certificate());
    let mut cut_off = peer();
    let session = cut_off.log_in("acorn");
    let resume = |password| {
        let mut peer = peer();
        peer.ask(&Request::Resume(Credentials::new("acorn", password), session));
        peer.receive::<Answer>()
    };
    assert_eq!(resume("not the password"), Err(Failure::WrongNameOrPassword));
    assert!(resume(PASSWORD).is_ok());

    let mut later = server.connect().unwrap();
    assert_eq!(log_in(&mut later, "acorn", PASSWORD), welcome("acorn"));
    assert_eq!(resume(PASSWORD), Err(Failure::LoggedInElsewhere));
    assert_alive(&mut later, "acorn");
}

#[test]
fn a_session_comes_back_when_its_server_does() {
    let data = folder();
    let server = Process::start(&data, ANY_PORT);
    let address = server.address.to_string();
    let mut connection = player(server.connect(), "acorn");
    drop(server);
    let _server = Process::start(&data, &address);
    assert!(matches!(after_reconnecting(&mut connection), (Event::Reconnected, 1..)));
    assert_alive(&mut connection, "acorn");
}

#[test]
fn a_look_saved_just_before_logging_out_is_kept() {
    let (data, server) = server(Limits::default());
    let mut connection = player(server.connect().unwrap(), "acorn");
    assert!(connection.save_look(Look { hair: 7, ..Look::default() }));
    connection.log_out();
    assert!(!connection.is_logged_in());
    let database = rusqlite::Connection::open(data.path().join("accounts.db")).unwrap();
    eventually(|| database.query_one("SELECT 1 FROM accounts WHERE hair = 7", [], |_| Ok(())).ok());
    assert_eq!(connection.poll(), None);
}
