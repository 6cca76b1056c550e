//! Starting and stopping a server.

mod accounts;
mod certificate;
mod database;
mod door;
mod error;
mod folder;
mod hashing;
mod limits;
mod lobby;
mod network;
mod seats;
mod session;
mod throttle;

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use tokio::runtime::{self, Runtime};
use tokio_rustls::TlsAcceptor;

use self::accounts::Accounts;
pub use self::accounts::add_user;
use self::certificate::Identity;
use self::database::Database;
pub use self::error::ServerError;
use self::folder::Folder;
pub use self::folder::default_data_folder;
use self::hashing::Hasher;
pub use self::limits::Limits;
use self::lobby::Lobby;
use self::session::Host;
use crate::client::{Connection, ConnectionError, Trust};

/// A running server, on threads of its own. Dropping it closes every connection and the database.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    certificate: Vec<u8>,
    _runtime: Runtime,
}

impl Server {
    /// Starts a server for this machine alone, on a free port. Several may share a data folder.
    pub fn start_local(data: impl AsRef<Path>) -> Result<Self, ServerError> {
        // Each thread that hashes keeps 19 MiB, and one is plenty beside a game.
        let limits = Limits { running_hashes: NonZeroUsize::MIN, ..Limits::default() };
        Self::start((Ipv4Addr::LOCALHOST, 0).into(), data, limits)
    }

    /// Starts a server, first making whatever the data folder lacks. It is ready on return.
    pub fn start(
        listen: SocketAddr,
        data: impl AsRef<Path>,
        limits: Limits,
    ) -> Result<Self, ServerError> {
        let folder = Folder::lock(data.as_ref())?;
        let database = Database::open(&folder)?;
        let Identity { certificate, config } = Identity::load_or_make(&folder)?;
        drop(folder);

        let cannot_listen = |error| ServerError::Listen(listen, error);
        let runtime = runtime::Builder::new_multi_thread()
            .thread_name("server")
            .enable_all()
            .build()
            .map_err(cannot_listen)?;
        let listener = runtime.block_on(door::bind(listen)).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let host = Host {
            tls: TlsAcceptor::from(Arc::new(config)),
            accounts: Accounts::new(database, Hasher::start(&limits).map_err(cannot_listen)?),
            lobby: Lobby::new(),
            limits,
        };
        runtime.spawn(door::accept(listener, Arc::new(host)));
        Ok(Self { address, certificate, _runtime: runtime })
    }

    /// Where it listens, with the port that it really got.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What `cert.pem` holds, for [`Trust::pem`].
    pub fn certificate(&self) -> &[u8] {
        &self.certificate
    }

    /// A connection to this server that trusts its certificate.
    pub fn connect(&self) -> Result<Connection, ConnectionError> {
        Connection::new(&self.address.to_string(), Trust::pem(&self.certificate)?)
    }
}
