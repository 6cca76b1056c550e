//! How much a server takes on, and how long it waits.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

/// The caps that bound a server's memory and time.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Connections held at once. The next is told "busy".
    pub connections: usize,
    /// How many of those one IPv4 address or IPv6 /64 may hold. Its next is told "busy".
    pub connections_by_address: usize,
    /// Whether this machine is free of that cap, as a load test or a proxy on it needs to be.
    pub exempts_loopback: bool,
    /// Passwords hashed at once, in 19 MiB each.
    pub running_hashes: NonZeroUsize,
    /// Passwords waiting for their turn. The next is told "busy".
    pub queued_hashes: NonZeroUsize,
    /// How long a new connection has for its handshake and its request.
    pub greeting: Duration,
    /// How long a session may send nothing, or leave a write unread.
    pub silence: Duration,
    /// After a burst, a session's messages are read one in this long, so that one player can't
    /// flood the rest.
    pub pace: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self {
            connections: 2000,
            // Room for a PC bang, whose players share an address.
            connections_by_address: 100,
            exempts_loopback: true,
            running_hashes: cores.min(const { NonZeroUsize::new(4).unwrap() }),
            queued_hashes: const { NonZeroUsize::new(128).unwrap() },
            greeting: Duration::from_secs(10),
            silence: Duration::from_secs(30),
            pace: Duration::from_millis(100),
        }
    }
}
