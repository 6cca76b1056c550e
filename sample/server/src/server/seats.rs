//! Counts connections, in all and by address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};

use super::network::Network;

/// Why there is no seat.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the server is full")]
    Full,
    #[error("its address has too many connections")]
    AddressFull,
}

/// Room for some connections, of which one address gets only a share.
pub struct Seats {
    most: usize,
    most_by_address: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    /// Holds no zeros, so it is never longer than `in_all`.
    by_address: HashMap<Network, usize>,
}

/// One connection's place. Dropping it frees the place.
pub struct Seat {
    taken: Arc<Mutex<Taken>>,
    network: Option<Network>,
}

impl Seats {
    pub fn new(most: usize, most_by_address: usize) -> Self {
        Self { most, most_by_address, taken: Arc::default() }
    }

    /// With no `network`, only the cap on all connections applies.
    pub fn take(&self, network: Option<Network>) -> Result<Seat, Refusal> {
        let mut taken = self.taken.lock().unwrap();
        if taken.in_all >= self.most {
            return Err(Refusal::Full);
        }
        if let Some(network) = network {
            let held = taken.by_address.get(&network).copied().unwrap_or(0);
            if held >= self.most_by_address {
                return Err(Refusal::AddressFull);
            }
            taken.by_address.insert(network, held + 1);
        }
        taken.in_all += 1;
        Ok(Seat { taken: self.taken.clone(), network })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut taken = self.taken.lock().unwrap();
        taken.in_all -= 1;
        if let Some(network) = self.network
            && let Entry::Occupied(mut held) = taken.by_address.entry(network)
        {
            *held.get_mut() -= 1;
            if *held.get() == 0 {
                held.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take(seats: &Seats, address: &str) -> Result<Seat, Refusal> {
        seats.take(Some(Network::of(address.parse().unwrap())))
    }

    #[test]
    fn one_subscriber_gets_one_share_however_its_address_is_written() {
        for [first, second, third, stranger] in [
            ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"],
            ["2001:db8::1", "2001:db8::2", "2001:db8::3:4", "2001:db8:0:1::1"],
        ] {
            let seats = Seats::new(3, 2);
            let _held = [first, second].map(|address| take(&seats, address).unwrap());
            assert_eq!(take(&seats, third).err(), Some(Refusal::AddressFull));
            let _last = take(&seats, stranger).unwrap();
            assert_eq!(take(&seats, stranger).err(), Some(Refusal::Full));
        }
    }

    #[test]
    fn an_address_that_has_left_is_forgotten() {
        let seats = Seats::new(3, 2);
        drop([(); 3].map(|()| take(&seats, "192.0.2.1")));
        let taken = seats.taken.lock().unwrap();
        assert_eq!((taken.in_all, taken.by_address.len()), (0, 0));
    }
}
