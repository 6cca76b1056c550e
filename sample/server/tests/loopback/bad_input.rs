//! Broken clients and too many clients. Each costs only its own connection.

use std::time::Duration;

use dotori_server::protocol::{Hello, MAX_FRAME_BYTES};
use dotori_server::{Event, Failure, Limits, add_user};

use crate::peer::Peer;
use crate::support::*;

#[test]
fn a_bad_frame_closes_that_connection_alone() {
    // No time-out may do the closing here.
    let long = PATIENCE * 2;
    let (data, server) = server(Limits { greeting: long, silence: long, ..Limits::default() });
    add_user(&data, "rogue", PASSWORD).unwrap();
    let mut bystander = player(server.connect().unwrap(), "bystander");
    let oversized = (MAX_FRAME_BYTES as u32 + 1).to_be_bytes();
    for frame in [&oversized[..], &[0xff; 4], &[0; 4], &[0, 0, 0, 3, 0xfe, 0xfe, 0xfe]] {
        for logged_in in [false, true] {
            let mut peer = Peer::client(server.address(), server.certificate());
            if logged_in {
                peer.log_in("rogue");
            }
            peer.write(frame);
            assert_eq!(peer.until_closed(), b"");
        }
    }

    let mut newer = Peer::client(server.address(), server.certificate());
    newer.send(&Hello { version: 999, ..Hello::CURRENT });
    assert_eq!(newer.until_closed(), b"");

    let mut browser = Peer::plain(server.address());
    browser.write(b"GET / HTTP/1.1\r\n\r\n");
    browser.until_closed();

    Peer::client(server.address(), server.certificate()).write(&[0, 0, 0, 9, 1]);
    assert_alive(&mut bystander, "bystander");
}

#[test]
fn silence_at_any_stage_closes_the_connection_and_a_heartbeat_keeps_it() {
    let (greeting, silence) = (Duration::from_secs(2), Duration::from_secs(3));
    let (data, server) = server(Limits { greeting, silence, ..Limits::default() });
    add_user(&data, "mute", PASSWORD).unwrap();
    let idle = server.connect().unwrap().with_timeout(Duration::from_millis(1500));
    let mut idle = player(idle, "idle");
    let peer = || Peer::client(server.address(), server.certificate());
    let (mut cut_off, mut logged_in) = (peer(), peer());
    cut_off.write(&[0, 0, 0, 9, 1]);
    logged_in.log_in("mute");
    for silent in [Peer::plain(server.address()), peer(), cut_off, logged_in] {
        assert_eq!(silent.until_closed(), b"");
    }
    assert_alive(&mut idle, "idle");
}

#[test]
fn a_full_server_says_busy_until_someone_leaves() {
    let (data, server) = server(Limits { connections: 1, ..Limits::default() });
    add_user(&data, "acorn", PASSWORD).unwrap();
    let seated = Peer::client(server.address(), server.certificate());
    let connection = &mut server.connect().unwrap();
    assert_eq!(log_in(connection, "acorn", PASSWORD), Event::Failed(Failure::Busy));
    drop(seated);
    eventually(|| (log_in(connection, "acorn", PASSWORD) == welcome("acorn")).then_some(()));
}
