//! Slows the guessing of passwords, by name and by address.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::network::Network;
use crate::protocol::Failure;
use crate::rules;

const FREE_FAILURES_BY_NAME: u32 = 5;
/// More, because a household or a PC bang shares an address.
const FREE_FAILURES_BY_ADDRESS: u32 = 20;
const FIRST_WAIT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(5 * 60);
/// Every record costs its maker a hash, so forgetting after this long also bounds their number.
const MEMORY: Duration = Duration::from_secs(15 * 60);

/// One try at logging in.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub name: &'a str,
    pub address: IpAddr,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Suspect {
    /// A digest, since a guessed name may be as long as a frame.
    Name(u64),
    Network(Network),
}

struct Record {
    failures: u32,
    latest: Instant,
}

#[derive(Default)]
pub struct Throttle {
    records: HashMap<Suspect, Record>,
    next_sweep: Option<Instant>,
}

impl Throttle {
    /// Refuses an attempt whose name or address must still wait.
    pub fn check(&self, attempt: Attempt, now: Instant) -> Result<(), Failure> {
        let waits = self.suspects(attempt).into_iter().filter_map(|(suspect, free)| {
            let record = self.records.get(&suspect)?;
            let doublings = record.failures.checked_sub(free)?;
            let wait = FIRST_WAIT.saturating_mul(2u32.saturating_pow(doublings)).min(LONGEST_WAIT);
            Some((record.latest + wait).saturating_duration_since(now))
        });
        match waits.max().unwrap_or_default() {
            Duration::ZERO => Ok(()),
            wait => Err(Failure::TooManyTries { seconds: wait.as_secs_f32().ceil() as u32 }),
        }
    }

    /// Records how an attempt went. It checks again first, so that guesses sent side by side learn
    /// no more than guesses sent in turn.
    pub fn settle(&mut self, attempt: Attempt, right: bool, now: Instant) -> Result<(), Failure> {
        self.check(attempt, now)?;
        if self.next_sweep.is_none_or(|due| now >= due) {
            self.records.retain(|_, record| now < record.latest + MEMORY);
            self.next_sweep = Some(now + Duration::from_secs(60));
        }
        let [(name, _), (network, _)] = self.suspects(attempt);
        if right {
            // The address stays on record, or a guesser could clear it with an account of their own.
            self.records.remove(&name);
        } else {
            for suspect in [name, network] {
                let failures = self.records.get(&suspect).map_or(0, |record| record.failures) + 1;
                self.records.insert(suspect, Record { failures, latest: now });
            }
        }
        Ok(())
    }

    /// Whom an attempt counts against, and how many failures each has free.
    fn suspects(&self, attempt: Attempt) -> [(Suspect, u32); 2] {
        let name = self.records.hasher().hash_one(rules::name_key(attempt.name));
        [
            (Suspect::Name(name), FREE_FAILURES_BY_NAME),
            (Suspect::Network(Network::of(attempt.address)), FREE_FAILURES_BY_ADDRESS),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attempt<'a>(name: &'a str, address: &str) -> Attempt<'a> {
        Attempt { name, address: address.parse().unwrap() }
    }

    fn wait(seconds: u32) -> Result<(), Failure> {
        Err(Failure::TooManyTries { seconds })
    }

    #[test]
    fn a_name_waits_twice_as_long_each_time_from_any_address() {
        let (mut throttle, mut now) = (Throttle::default(), Instant::now());
        for _ in 0..4 {
            throttle.settle(attempt("Acorn", "192.0.2.1"), false, now).unwrap();
        }
        for seconds in [15, 30, 60, 120, 240, 300, 300] {
            throttle.settle(attempt("Acorn", "192.0.2.1"), false, now).unwrap();
            assert_eq!(throttle.settle(attempt("ACORN", "192.0.2.2"), true, now), wait(seconds));
            assert_eq!(throttle.check(attempt("other", "192.0.2.1"), now), Ok(()));
            now += Duration::from_secs(seconds.into());
        }
    }

    #[test]
    fn a_login_clears_its_name_and_not_its_network() {
        let (mut throttle, now) = (Throttle::default(), Instant::now());
        for host in 1..=20 {
            let address = format!("2001:db8::{host}");
            throttle.settle(attempt("acorn", &address), true, now).unwrap();
            throttle.settle(attempt("acorn", &address), false, now).unwrap();
        }
        assert_eq!(throttle.check(attempt("other", "2001:db8::ffff"), now), wait(15));
        assert_eq!(throttle.check(attempt("acorn", "2001:db8:0:1::1"), now), Ok(()));
    }

    #[test]
    fn old_failures_are_forgotten() {
        let (mut throttle, now) = (Throttle::default(), Instant::now());
        throttle.settle(attempt("acorn", "192.0.2.1"), false, now).unwrap();
        throttle.settle(attempt("other", "192.0.2.2"), true, now + MEMORY).unwrap();
        assert!(throttle.records.is_empty());
    }
}
