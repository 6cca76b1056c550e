//! Signing up, logging in, and what stays on disk.

use std::sync::Barrier;
use std::thread;

use dotori_server::protocol::{Answer, Credentials, Request};
use dotori_server::{Event, Failure, Limits, Look, Server};
use unicode_normalization::UnicodeNormalization;

use crate::peer::Peer;
use crate::support::*;

const REFUSED: Event = Event::Failed(Failure::WrongNameOrPassword);

#[test]
fn names_match_in_any_letter_case_and_any_composition() {
    let (_data, server) = server(Limits::default());
    let connection = &mut server.connect().unwrap();
    let decomposed = |text: &str| text.nfd().collect::<String>();
    assert_eq!(sign_up(connection, "도토리Ab", "비밀번호는 도토리"), Event::SignedUp);
    let other = decomposed("도토리aB");
    assert_eq!(sign_up(connection, &other, PASSWORD), Event::Failed(Failure::NameTaken));
    assert_eq!(log_in(connection, &other, &decomposed("비밀번호는 도토리")), welcome("도토리Ab"));
}

#[test]
fn both_ends_refuse_a_bad_name_or_password() {
    let (_data, server) = server(Limits::default());
    let connection = &mut server.connect().unwrap();
    for (name, password, failure) in
        [("a'--", PASSWORD, Failure::BadName), ("acorn", "short", Failure::BadPassword)]
    {
        assert_eq!(sign_up(connection, name, password), Event::Failed(failure));
        let mut peer = Peer::client(server.address(), server.certificate());
        peer.ask(&Request::SignUp(Credentials::new(name, password)));
        assert_eq!(peer.receive::<Answer>(), Err(failure));
    }
    assert_eq!(log_in(connection, "acorn", &"가".repeat(9999)), REFUSED);
}

#[test]
fn five_failures_get_the_ordinary_refusal_whether_or_not_the_name_exists() {
    let data = folder();
    let server = Process::start(&data, ANY_PORT);
    let connection = &mut server.connect();
    assert_eq!(sign_up(connection, "acorn", PASSWORD), Event::SignedUp);
    for name in ["acorn", "nobody"] {
        for _ in 0..5 {
            assert_eq!(log_in(connection, name, "wrong"), REFUSED);
        }
        let sixth = log_in(connection, name, PASSWORD);
        assert!(matches!(sixth, Event::Failed(Failure::TooManyTries { seconds: 1..=15 })));
    }
    player(server.connect(), "neighbour");
}

#[test]
fn guesses_sent_side_by_side_get_only_five_answers() {
    let (_data, server) = server(Limits::default());
    let mut guessers: Vec<_> = (0..12).map(|_| server.connect().unwrap()).collect();
    assert!(guessers.iter_mut().all(|guesser| guesser.log_in("acorn", "a guess")));
    assert_eq!(guessers.iter_mut().map(next).filter(|event| *event == REFUSED).count(), 5);
}

#[test]
fn an_address_that_tries_many_names_is_slowed() {
    let (_data, server) = server(Limits::default());
    let connection = &mut server.connect().unwrap();
    for number in 0..20 {
        assert_eq!(log_in(connection, &format!("name{number}"), PASSWORD), REFUSED);
    }
    let event = log_in(connection, "fresh", PASSWORD);
    assert!(matches!(event, Event::Failed(Failure::TooManyTries { .. })), "{event:?}");
}

#[test]
fn everything_confirmed_survives_a_kill_in_the_middle_of_sign_ups() {
    let data = folder();
    let server = Process::start(&data, ANY_PORT);
    let look = Look { hair: 1, eyes: 2, skin: 3, clothes: 255 };
    let mut dressed = player(server.connect(), "dressed");
    let mut signers: Vec<_> = (0..6).map(|_| (server.connect(), String::new())).collect();
    let mut names = (0..).map(|number| format!("user{number}"));
    let mut confirmed = Vec::new();
    eventually(|| {
        for (connection, name) in &mut signers {
            if let Some(event) = connection.poll() {
                assert_eq!(event, Event::SignedUp);
                confirmed.push(name.clone());
            }
            if !connection.is_waiting() {
                *name = names.next().unwrap();
                connection.sign_up(name, PASSWORD);
            }
        }
        (confirmed.len() >= 20).then_some(())
    });
    dressed.save_look(look);
    assert_eq!(next(&mut dressed), Event::LookSaved(look));
    dressed.log_out();
    drop(server);
    for (mut connection, name) in signers {
        if next(&mut connection) == Event::SignedUp {
            confirmed.push(name);
        }
    }

    let server = Process::start(&data, ANY_PORT);
    for name in confirmed {
        assert_eq!(log_in(&mut server.connect(), &name, PASSWORD), welcome(&name));
    }
    let event = log_in(&mut server.connect(), "dressed", PASSWORD);
    assert_eq!(event, Event::LoggedIn { name: "dressed".into(), look });
}

#[test]
fn games_that_start_together_share_one_new_data_folder() {
    let parent = folder();
    let data = parent.path().join("새 폴더/dotori");
    let together = Barrier::new(4);
    let servers = thread::scope(|scope| {
        let start = || {
            together.wait();
            Server::start_local(&data).unwrap()
        };
        [(); 4].map(|()| scope.spawn(start)).map(|thread| thread.join().unwrap())
    });
    player(servers[0].connect().unwrap(), "acorn");
    for server in &servers {
        assert_eq!(server.certificate(), servers[0].certificate());
        assert_eq!(log_in(&mut server.connect().unwrap(), "acorn", PASSWORD), welcome("acorn"));
    }
}
