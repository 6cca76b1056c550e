//! The frame loop's handle, against servers that are slow, strange or gone.

use std::fs;
use std::time::Duration;

use dotori_server::protocol::{
    Accepted, Action, Answer, Credentials, Hello, Request, SessionId, Update,
};
use dotori_server::{Connection, ConnectionError, Event, Failure, Limits, Look, Server, Trust};

use crate::peer::{MockServer, Peer};
use crate::support::*;

const SESSION: SessionId = SessionId(42);

fn admit(peer: &mut Peer) {
    let (name, look) = ("acorn".into(), Look::default());
    peer.send(&Answer::Ok(Accepted::LoggedIn { name, look, session: SESSION }));
}

/// A connection in a session with a mock, and the mock's end of it.
fn session(mock: &MockServer, timeout: Duration) -> (Connection, Peer) {
    let mut connection = mock.connect().with_timeout(timeout);
    connection.log_in("acorn", PASSWORD);
    let (mut peer, _) = mock.accept();
    admit(&mut peer);
    assert_eq!(next(&mut connection), welcome("acorn"));
    (connection, peer)
}

#[test]
fn a_double_click_sends_one_login() {
    let mock = MockServer::new();
    let mut connection = mock.connect();
    assert!(connection.log_in("acorn", PASSWORD));
    assert!(!connection.log_in("acorn", PASSWORD));
    let (mut peer, _) = mock.accept();
    assert!(connection.is_waiting());
    admit(&mut peer);
    assert_eq!(next(&mut connection), welcome("acorn"));
    assert!(!connection.is_waiting());
    assert!(!connection.log_in("acorn", PASSWORD), "a quick server beats the second click");
    assert!(!format!("{connection:?}").contains(PASSWORD));
    connection.log_out();
    assert_eq!(peer.until_closed(), b"");
    assert!(!mock.has_a_caller());
}

#[test]
fn the_reply_to_a_cancelled_request_is_dropped() {
    let mock = MockServer::new();
    let mut connection = mock.connect();
    connection.log_in("acorn", PASSWORD);
    let (mut first, _) = mock.accept();
    first.send(&Answer::Err(Failure::Busy));
    // The client hangs up once it has the reply, so the reply is now waiting to be polled.
    first.until_closed();
    connection.cancel();
    assert!(!connection.is_waiting());
    assert_eq!(connection.poll(), None);

    connection.sign_up("acorn", PASSWORD);
    mock.accept().0.send(&Answer::Ok(Accepted::SignedUp));
    assert_eq!(next(&mut connection), Event::SignedUp);
}

#[test]
fn cancelling_hangs_up() {
    let mock = MockServer::new();
    let mut connection = mock.connect().with_timeout(PATIENCE * 2);
    connection.log_in("acorn", PASSWORD);
    let (peer, _) = mock.accept();
    connection.cancel();
    peer.until_closed();
}

#[test]
fn another_version_is_told_no_password() {
    let mock = MockServer::new();
    let mut connection = mock.connect();
    connection.log_in("acorn", PASSWORD);
    let peer = mock.greet(Hello { version: 999, ..Hello::CURRENT });
    assert_eq!(next(&mut connection), Event::Failed(Failure::VersionMismatch));
    assert_eq!(peer.until_closed(), b"");
}

#[test]
fn a_silent_server_times_out() {
    let mock = MockServer::new();
    let mut connection = mock.connect().with_timeout(Duration::from_millis(100));
    assert_eq!(log_in(&mut connection, "acorn", PASSWORD), Event::Failed(Failure::TimedOut));
}

#[test]
fn a_server_that_talks_nonsense_is_a_lost_connection() {
    let mock = MockServer::new();
    let mut connection = mock.connect();
    connection.log_in("acorn", PASSWORD);
    let (mut peer, _) = mock.accept();
    peer.write(&[0xff; 8]);
    assert_eq!(next(&mut connection), Event::Failed(Failure::ConnectionLost));
}

#[test]
fn a_dropped_server_is_unreachable() {
    let (_data, server) = server(Limits::default());
    let mut connection = server.connect().unwrap();
    drop(server);
    assert_eq!(log_in(&mut connection, "acorn", PASSWORD), Event::Failed(Failure::Unreachable));
}

#[test]
fn an_unanswered_heartbeat_reconnects_and_sends_the_unsaved_look_again() {
    let mock = MockServer::new();
    let (mut connection, mut mute) = session(&mock, Duration::from_secs(1));
    let look = Look { eyes: 3, ..Look::default() };
    connection.save_look(look);
    assert_eq!([mute.receive::<Action>(), mute.receive()], [Action::SaveLook(look), Action::Ping]);

    let (mut peer, request) = mock.accept();
    assert_eq!(request, Request::Resume(Credentials::new("acorn", PASSWORD), SESSION));
    admit(&mut peer);
    assert_eq!(peer.receive::<Action>(), Action::SaveLook(look));
    peer.send(&Update::LookSaved(Ok(look)));
    assert_eq!(after_reconnecting(&mut connection), (Event::Reconnected, 1));
    assert_eq!(next(&mut connection), Event::LookSaved(look));
}

#[test]
fn reconnecting_gives_up_after_eight_tries() {
    let mock = MockServer::new();
    let (mut connection, peer) = session(&mock, Duration::from_secs(1));
    drop(peer);
    for _ in 0..8 {
        mock.accept().0.send(&Answer::Err(Failure::Busy));
    }
    let lost = Event::Disconnected(Failure::ConnectionLost);
    assert_eq!(after_reconnecting(&mut connection), (lost, 8));
    assert!(!connection.is_logged_in());
}

#[test]
fn reconnecting_stops_on_hearing_of_another_login() {
    let mock = MockServer::new();
    let (mut connection, peer) = session(&mock, Duration::from_secs(4));
    drop(peer);
    mock.accept().0.send(&Answer::Err(Failure::LoggedInElsewhere));
    let replaced = Event::Disconnected(Failure::LoggedInElsewhere);
    assert_eq!(after_reconnecting(&mut connection), (replaced, 1));
}

#[test]
fn a_self_made_certificate_is_trusted_only_when_given() {
    let (_other_data, other) = server(Limits::default());
    let data = folder();
    let server = Process::start(&data, ANY_PORT);
    let address = format!("localhost:{}", server.address.port());
    let outcome =
        |trust| sign_up(&mut Connection::new(&address, trust).unwrap(), "acorn", PASSWORD);
    assert_eq!(outcome(Trust::system()), Event::Failed(Failure::Untrusted));
    assert_eq!(
        outcome(Trust::pem(other.certificate()).unwrap()),
        Event::Failed(Failure::Untrusted)
    );
    assert_eq!(outcome(Trust::file(data.path().join("cert.pem")).unwrap()), Event::SignedUp);
}

#[test]
fn an_operators_certificate_is_served_and_holds_only_for_its_own_names() {
    let data = folder();
    let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    fs::write(data.path().join("cert.pem"), made.cert.pem()).unwrap();
    fs::write(data.path().join("key.pem"), made.signing_key.serialize_pem()).unwrap();
    let server = Server::start_local(&data).unwrap();
    let outcome = |host| {
        let address = format!("{host}:{}", server.address().port());
        let trust = Trust::pem(made.cert.pem().as_bytes()).unwrap();
        sign_up(&mut Connection::new(&address, trust).unwrap(), "acorn", PASSWORD)
    };
    assert_eq!(outcome("127.0.0.1"), Event::Failed(Failure::Untrusted));
    assert_eq!(outcome("localhost"), Event::SignedUp);
}

#[test]
fn a_malformed_address_or_certificate_is_refused_at_once() {
    let made = |address| Connection::new(address, Trust::system());
    for address in ["", "localhost", ":1", "localhost:70000", "a b:1"] {
        assert!(matches!(made(address), Err(ConnectionError::Address(_))), "{address}");
    }
    assert!(made("[::1]:1").is_ok());
    assert!(matches!(Trust::pem(b"not PEM"), Err(ConnectionError::Certificate)));
    assert!(matches!(Trust::file(folder().path().join("x")), Err(ConnectionError::TrustFile(..))));
}
