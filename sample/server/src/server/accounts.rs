//! Signing up, logging in and saving a look: the rules, the throttle, the hash and the database,
//! in the right order.

use std::net::IpAddr;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::ServerError;
use super::database::{Account, AccountId, Database};
use super::folder::Folder;
use super::hashing::{Hasher, Workspace};
use super::throttle::{Attempt, Throttle};
use crate::protocol::{Credentials, Failure, Look};

/// Makes an account straight in a data folder, whether or not a server is running on it.
pub fn add_user(data: impl AsRef<Path>, name: &str, password: &str) -> Result<(), ServerError> {
    Credentials::new(name, password).check()?;
    let database = Database::open(&Folder::lock(data.as_ref())?)?;
    let added = database.insert(name, &Workspace::default().hash(password))?;
    added.then_some(()).ok_or(Failure::NameTaken.into())
}

pub struct Accounts {
    /// Waited for on the async side, so that a slow disk ties up one thread and not hundreds.
    database: Arc<tokio::sync::Mutex<Database>>,
    hasher: Hasher,
    throttle: Mutex<Throttle>,
}

impl Accounts {
    pub fn new(database: Database, hasher: Hasher) -> Self {
        let database = Arc::new(database.into());
        Self { database, hasher, throttle: Mutex::default() }
    }

    pub async fn sign_up(&self, credentials: Credentials) -> Result<(), Failure> {
        credentials.check()?;
        let Credentials { name, password } = credentials;
        let hash = self.hasher.run(move |workspace| workspace.hash(&password)).await?;
        let stored_name = name.clone();
        if !self.query(move |database| database.insert(&stored_name, &hash)).await? {
            return Err(Failure::NameTaken);
        }
        tracing::info!(name, "signed up");
        Ok(())
    }

    pub async fn log_in(
        &self,
        Credentials { name, password }: Credentials,
        address: IpAddr,
    ) -> Result<Account, Failure> {
        let attempt = Attempt { name: &name, address };
        self.throttle.lock().unwrap().check(attempt, Instant::now())?;
        let wanted = name.clone();
        let account = self.query(move |database| database.find(&wanted)).await?;
        let hash = account.as_ref().map(|account| account.password_hash.clone());
        let right =
            self.hasher.run(move |workspace| workspace.verify(&password, hash.as_deref())).await?;
        self.throttle.lock().unwrap().settle(attempt, right, Instant::now())?;
        account.filter(|_| right).ok_or(Failure::WrongNameOrPassword)
    }

    pub async fn save_look(&self, account: AccountId, look: Look) -> Result<Look, Failure> {
        self.query(move |database| database.save_look(account, look)).await.map(|()| look)
    }

    /// Uses the database on a blocking thread. Its troubles go to the log; a player hears "busy".
    async fn query<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Database) -> Result<T, ServerError> + Send + 'static,
    ) -> Result<T, Failure> {
        let database = self.database.clone().lock_owned().await;
        let outcome = tokio::task::spawn_blocking(move || query(&database)).await;
        outcome.or(Err(Failure::Busy))?.map_err(|error| {
            tracing::error!(%error, "a query failed");
            Failure::Busy
        })
    }
}
