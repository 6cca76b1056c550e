//! argon2id, off the async threads and in bounded memory.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use argon2::password_hash::Result as HashResult;
use argon2::password_hash::phc::{Output, ParamsString, Salt};
use argon2::{ARGON2ID_IDENT, Algorithm, Argon2, Block, Params, PasswordHash, Version};
use tokio::sync::oneshot;

use super::Limits;
use crate::protocol::Failure;
use crate::rules;

/// 19 MiB and two passes. A stored hash names its own cost, so this may be raised.
const COST: Params = Params::DEFAULT;

/// The memory that one hash works in. It is reused: allocating 19 MiB for each login is slow, and
/// the allocator keeps much of it.
#[derive(Default)]
pub struct Workspace(Vec<Block>);

impl Workspace {
    /// A salted hash, as a PHC string.
    pub fn hash(&mut self, password: &str) -> String {
        let mut hash = || -> HashResult<_> {
            let salt = Salt::generate();
            Ok(PasswordHash {
                algorithm: ARGON2ID_IDENT,
                version: Some(Version::default().into()),
                params: ParamsString::try_from(&COST)?,
                hash: Some(self.derive(password, &salt, COST)?),
                salt: Some(salt),
            })
        };
        hash().expect("the cost is valid, and a password is short").to_string()
    }

    /// Whether the password made the hash. With no hash it does the same work and says no, so that
    /// the time taken doesn't tell which names exist.
    pub fn verify(&mut self, password: &str, stored: Option<&str>) -> bool {
        let Some(stored) = stored else {
            std::hint::black_box(self.hash(password));
            return false;
        };
        let mut matches = || {
            let stored = PasswordHash::new(stored).ok()?;
            let cost = Params::try_from(&stored).ok()?;
            // `Output` compares in constant time.
            Some(self.derive(password, &stored.salt?, cost).ok()? == stored.hash?)
        };
        matches().unwrap_or_else(|| {
            tracing::error!("an account's stored hash is damaged");
            false
        })
    }

    fn derive(&mut self, password: &str, salt: &Salt, cost: Params) -> HashResult<Output> {
        self.0.resize(cost.block_count(), Block::new());
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        Argon2::new(Algorithm::Argon2id, Version::default(), cost).hash_password_into_with_memory(
            rules::composed(password).as_bytes(),
            salt,
            &mut output,
            &mut self.0,
        )?;
        Ok(Output::new(&output)?)
    }
}

type Job = Box<dyn FnOnce(&mut Workspace) + Send>;

/// A few threads with a [`Workspace`] each, and the queue that they share. They end with it.
pub struct Hasher {
    queue: SyncSender<Job>,
}

impl Hasher {
    pub fn start(limits: &Limits) -> io::Result<Self> {
        let (queue, jobs) = sync_channel::<Job>(limits.queued_hashes.get());
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..limits.running_hashes.get() {
            let jobs = jobs.clone();
            thread::Builder::new().name("hasher".into()).spawn(move || {
                let mut workspace = Workspace::default();
                let next = || jobs.lock().unwrap().recv();
                while let Ok(job) = next() {
                    job(&mut workspace);
                }
            })?;
        }
        Ok(Self { queue })
    }

    /// Runs a job when its turn comes, or says at once that the queue is full. A job whose future
    /// has been dropped by then is skipped.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Workspace) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (reply, outcome) = oneshot::channel();
        let job = move |workspace: &mut Workspace| {
            if !reply.is_closed() {
                reply.send(job(workspace)).ok();
            }
        };
        self.queue.try_send(Box::new(job)).or(Err(Failure::Busy))?;
        outcome.await.or(Err(Failure::Busy))
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn hashes_are_salted_argon2id_that_the_library_reads_and_writes_too() {
        let mut workspace = Workspace::default();
        let ours = workspace.hash("password");
        assert!(ours.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{ours}");
        assert_ne!(ours, workspace.hash("password"));
        assert!(Argon2::default().verify_password(b"password", ours.as_str()).is_ok());

        let cheaper = Argon2::from(Params::new(64, 1, 1, None).unwrap());
        let theirs = cheaper.hash_password(b"password").unwrap().to_string();
        assert!(workspace.verify("password", Some(&theirs)));
        assert!(!workspace.verify("passw0rd", Some(&theirs)));
        assert!(!workspace.verify("password", Some("damaged")));
    }

    #[test]
    fn an_unknown_name_costs_a_whole_hash() {
        let mut workspace = Workspace::default();
        assert!(!workspace.verify("password", None));
        assert_eq!(workspace.0.len(), COST.block_count());
        assert!(workspace.0.iter().all(|block| block.as_ref() != Block::new().as_ref()));
    }

    #[tokio::test]
    async fn a_full_queue_says_busy_and_then_recovers() {
        let one = NonZeroUsize::MIN;
        let limits = Limits { running_hashes: one, queued_hashes: one, ..Limits::default() };
        let hasher = Hasher::start(&limits).unwrap();
        let ((start, started), (release, held)) = (sync_channel(0), sync_channel(0));
        let outcomes = tokio::join!(
            biased;
            hasher.run(move |_| start.send(()).map(|()| held.recv().unwrap()).unwrap()),
            async { started.recv().unwrap() },
            hasher.run(|_| 2),
            hasher.run(|_| 3),
            async { release.send(1).unwrap() },
        );
        assert_eq!(outcomes, (Ok(1), (), Ok(2), Err(Failure::Busy), ()));
        assert_eq!(hasher.run(|_| 4).await, Ok(4));
    }
}
