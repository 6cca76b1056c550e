//! Listens, and lets each connection in or turns it away.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tracing::Instrument;

use super::Limits;
use super::network::Network;
use super::seats::Seats;
use super::session::Host;

/// Saying "busy" takes a handshake, so it has caps too. Past them, a connection is just closed.
const MOST_TURNED_AWAY: usize = 256;
const MOST_TURNED_AWAY_BY_ADDRESS: usize = 16;
/// Left alone, the system would hold megabytes for each client that doesn't read.
const SEND_BUFFER_BYTES: u32 = 64 * 1024;

pub async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // This lets a restart have its port back. On Windows it would let anyone take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(1024)
}

pub async fn accept(listener: TcpListener, host: Arc<Host>) {
    let Limits { connections, connections_by_address, exempts_loopback, .. } = host.limits;
    let seats = Seats::new(connections, connections_by_address);
    let doorway = Seats::new(MOST_TURNED_AWAY, MOST_TURNED_AWAY_BY_ADDRESS);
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
        let is_exempt = exempts_loopback && peer.ip().to_canonical().is_loopback();
        let network = (!is_exempt).then(|| Network::of(peer.ip()));
        let (place, refusal) = match seats.take(network) {
            Ok(seat) => (seat, None),
            Err(refusal) => match doorway.take(network) {
                Ok(place) => (place, Some(refusal)),
                Err(_) => continue,
            },
        };
        let host = host.clone();
        let visit = async move {
            let outcome = match refusal {
                None => host.serve(socket, peer.ip()).await,
                Some(refusal) => {
                    tracing::warn!("turned away: {refusal}");
                    host.turn_away(socket).await
                }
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
