//! Starting and stopping a server, and letting connections in.

mod accounts;
mod certificate;
mod database;
mod error;
mod folder;
mod hashing;
mod limits;
mod lobby;
mod session;
mod throttle;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};
use tokio::sync::Semaphore;
use tokio_rustls::TlsAcceptor;
use tracing::Instrument;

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

/// Saying "busy" takes a handshake, so it has a cap too. Past it, a connection is just closed.
const MOST_TURNED_AWAY: usize = 256;
/// Left alone, the system would hold megabytes for each client that doesn't read.
const SEND_BUFFER_BYTES: u32 = 64 * 1024;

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
        let listener = runtime.block_on(bind(listen)).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let host = Host {
            tls: TlsAcceptor::from(Arc::new(config)),
            accounts: Accounts::new(database, Hasher::start(&limits).map_err(cannot_listen)?),
            lobby: Lobby::new(),
            limits,
        };
        runtime.spawn(accept(listener, Arc::new(host)));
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

async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // This lets a restart have its port back. On Windows it would let anyone take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(1024)
}

async fn accept(listener: TcpListener, host: Arc<Host>) {
    let seats = Arc::new(Semaphore::new(host.limits.connections));
    let doorway = Arc::new(Semaphore::new(MOST_TURNED_AWAY));
    loop {
        let (socket, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // Most likely out of file descriptors, which trying again at once won't cure.
                tracing::error!(%error, "can't accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let seat = seats.clone().try_acquire_owned();
        let seated = seat.is_ok();
        let Ok(place) = seat.or_else(|_| doorway.clone().try_acquire_owned()) else { continue };
        let host = host.clone();
        let visit = async move {
            let outcome = if seated {
                host.serve(socket, peer.ip()).await
            } else {
                host.turn_away(socket).await
            };
            drop(place);
            match outcome {
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => {
                    tracing::info!(%error, "dropped");
                }
                _ => tracing::debug!("closed"),
            }
        };
        tokio::spawn(visit.instrument(tracing::info_span!("connection", %peer)));
    }
}
