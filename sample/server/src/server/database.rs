//! Accounts in SQLite. Every call blocks, and a write is on disk when it returns.

use std::path::PathBuf;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::ServerError;
use super::folder::{Folder, Readers};
use crate::protocol::Look;
use crate::rules;

const FILE: &str = "accounts.db";

/// The schema, step by step. `user_version` counts the steps that a database has had, so add new
/// ones at the end and never change an old one.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE accounts (
        id            INTEGER PRIMARY KEY,
        name          TEXT NOT NULL,
        name_key      TEXT NOT NULL UNIQUE,
        password_hash TEXT NOT NULL,
        hair          INTEGER NOT NULL DEFAULT 0,
        eyes          INTEGER NOT NULL DEFAULT 0,
        skin          INTEGER NOT NULL DEFAULT 0,
        clothes       INTEGER NOT NULL DEFAULT 0
    ) STRICT;
"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AccountId(i64);

pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub password_hash: String,
    pub look: Look,
}

pub struct Database {
    path: PathBuf,
    connection: Connection,
}

impl Database {
    pub fn open(folder: &Folder) -> Result<Self, ServerError> {
        Self::open_with(folder, MIGRATIONS)
    }

    fn open_with(folder: &Folder, migrations: &[&str]) -> Result<Self, ServerError> {
        // SQLite would make the file readable by all. Its journals copy the mode that it finds.
        if !folder.has(FILE) {
            folder.create(FILE, Readers::Owner, &[])?;
        }
        folder.make_private(FILE);
        let path = folder.path().join(FILE);
        let failed = |error| ServerError::Database(path.clone(), error);
        let mut connection = Connection::open(&path).map_err(failed)?;
        let version: u32 = connection
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(failed)?;
        let Some(steps) = migrations.get(version as usize..) else {
            return Err(ServerError::NewerDatabase(path, version));
        };
        connection
            .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
            .map_err(failed)?;
        for (step, version) in steps.iter().zip(version + 1..) {
            migrate(&mut connection, step, version).map_err(failed)?;
        }
        Ok(Self { path, connection })
    }

    pub fn find(&self, name: &str) -> Result<Option<Account>, ServerError> {
        let query = "SELECT id, name, password_hash, hair, eyes, skin, clothes
                     FROM accounts WHERE name_key = ?";
        let found = self.connection.query_row(query, [rules::name_key(name)], |row| {
            let (id, name, password_hash, hair, eyes, skin, clothes) = row.try_into()?;
            let look = Look { hair, eyes, skin, clothes };
            Ok(Account { id: AccountId(id), name, password_hash, look })
        });
        found.optional().map_err(|error| self.failed(error))
    }

    /// Adds an account. `false` if the name is taken.
    pub fn insert(&self, name: &str, password_hash: &str) -> Result<bool, ServerError> {
        let query = "INSERT INTO accounts (name, name_key, password_hash) VALUES (?, ?, ?)
                     ON CONFLICT (name_key) DO NOTHING";
        let values = params![rules::composed(name), rules::name_key(name), password_hash];
        Ok(self.connection.execute(query, values).map_err(|error| self.failed(error))? == 1)
    }

    pub fn save_look(&self, account: AccountId, look: Look) -> Result<(), ServerError> {
        let query = "UPDATE accounts SET hair = ?, eyes = ?, skin = ?, clothes = ? WHERE id = ?";
        let values = (look.hair, look.eyes, look.skin, look.clothes, account.0);
        self.connection.execute(query, values).map(drop).map_err(|error| self.failed(error))
    }

    fn failed(&self, error: rusqlite::Error) -> ServerError {
        ServerError::Database(self.path.clone(), error)
    }
}

fn migrate(connection: &mut Connection, step: &str, version: u32) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    transaction.execute_batch(step)?;
    transaction.pragma_update(None, "user_version", version)?;
    transaction.commit()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADD_LEVEL: &str = "ALTER TABLE accounts ADD COLUMN level INTEGER NOT NULL DEFAULT 1;";

    fn folder_with_an_account() -> (tempfile::TempDir, Folder) {
        let data = tempfile::tempdir().unwrap();
        let folder = Folder::lock(data.path()).unwrap();
        assert!(Database::open(&folder).unwrap().insert("도토리", "hash").unwrap());
        (data, folder)
    }

    #[test]
    fn a_new_migration_runs_once_and_keeps_the_accounts() {
        let (_data, folder) = folder_with_an_account();
        for _ in 0..2 {
            let later = Database::open_with(&folder, &[MIGRATIONS, &[ADD_LEVEL]].concat()).unwrap();
            let row = later.connection.query_one("SELECT name, level FROM accounts", [], |row| {
                <(String, u32)>::try_from(row)
            });
            assert_eq!(row.unwrap(), ("도토리".into(), 1));
        }
    }

    #[test]
    fn a_migration_that_fails_halfway_changes_nothing() {
        let (_data, folder) = folder_with_an_account();
        let broken = [MIGRATIONS, &["DELETE FROM accounts; NOT SQL;"]].concat();
        assert!(matches!(Database::open_with(&folder, &broken), Err(ServerError::Database(..))));
        assert!(Database::open(&folder).unwrap().find("도토리").unwrap().is_some());
    }
}
