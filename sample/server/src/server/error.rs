//! What can stop a server from starting, or an operator from adding a user.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::protocol::Failure;

/// Why a server couldn't start, or a user couldn't be added.
#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    /// The user has no home folder.
    #[error("this system has no folder for a user's data; name one with --data")]
    NoDataFolder,
    /// The data folder, or a file in it, can't be read or written.
    #[error("can't use {}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    /// The certificate and the key in this folder are damaged, or aren't a pair.
    #[error(
        "cert.pem and key.pem in {} are not a certificate and its key ({}); \
         replace them, or remove both to get a new pair", .0.display(), .1
    )]
    Certificate(PathBuf, Box<dyn std::error::Error + Send + Sync>),
    /// The database can't be opened or written.
    #[error("can't use the database {}: {}", .0.display(), .1)]
    Database(PathBuf, rusqlite::Error),
    /// A later version wrote the database. It is left as it was.
    #[error("{} was written by a newer version (schema {}); update this program", .0.display(), .1)]
    NewerDatabase(PathBuf, u32),
    /// The address is in use, or isn't this machine's.
    #[error("can't listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The new user's name or password was refused.
    #[error(transparent)]
    Refused(#[from] Failure),
}
