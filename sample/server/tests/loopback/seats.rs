//! The cap on connections from one address.

use dotori_server::{Event, Failure, Limits, add_user};

use crate::peer::Peer;
use crate::support::*;

#[test]
fn an_address_that_has_its_share_hears_busy_until_it_frees_a_seat() {
    let limits = Limits { connections_by_address: 2, exempts_loopback: false, ..Limits::default() };
    let (data, server) = server(limits);
    for name in ["acorn", "owl"] {
        add_user(&data, name, PASSWORD).unwrap();
    }
    let [playing, late] = &mut [(); 2].map(|()| server.connect().unwrap());
    assert_eq!(log_in(playing, "acorn", PASSWORD), welcome("acorn"));
    let idle = Peer::client(server.address(), server.certificate());
    assert_eq!(log_in(late, "owl", PASSWORD), Event::Failed(Failure::Busy));
    assert_alive(playing, "acorn");
    drop(idle);
    eventually(|| (log_in(late, "owl", PASSWORD) == welcome("owl")).then_some(()));
}

#[test]
fn this_machine_has_no_cap_of_its_own_by_default() {
    let (_data, server) = server(Limits { connections_by_address: 1, ..Limits::default() });
    let _idle = [(); 3].map(|()| Peer::client(server.address(), server.certificate()));
    assert_alive(&mut player(server.connect().unwrap(), "acorn"), "acorn");
}
