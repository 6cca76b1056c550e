//! Which addresses count as one caller.

use std::net::{IpAddr, Ipv6Addr};

/// An IPv4 address, or the IPv6 /64 that one subscriber gets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Network(IpAddr);

impl Network {
    pub fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}
