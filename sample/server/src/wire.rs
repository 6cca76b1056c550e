//! Typed messages in length-limited frames, over TLS. Both ends use it.

use std::io;
use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use rustls::crypto::CryptoProvider;
use rustls::crypto::ring::{self, kx_group};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio_rustls::TlsStream;
use tokio_util::bytes::Bytes;
use tokio_util::codec::{Framed, LengthDelimitedCodec};

use crate::protocol::{self, Hello, MAX_FRAME_BYTES};

/// The ciphers of both ends.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds fast everywhere")]
pub fn cryptography() -> Arc<CryptoProvider> {
    // Left in, P-384 is chosen, and each handshake then costs a tenth of a password hash.
    let kx_groups = vec![kx_group::X25519, kx_group::SECP256R1];
    CryptoProvider { kx_groups, ..ring::default_provider() }.into()
}

/// One end of a connection.
pub struct Wire(Framed<TlsStream<TcpStream>, LengthDelimitedCodec>);

impl Wire {
    pub fn new(stream: impl Into<TlsStream<TcpStream>>) -> Self {
        let codec = LengthDelimitedCodec::builder().max_frame_length(MAX_FRAME_BYTES).new_codec();
        Self(Framed::with_capacity(stream.into(), codec, MAX_FRAME_BYTES))
    }

    /// Swaps greetings, and returns the other end's.
    pub async fn greet(&mut self) -> io::Result<Hello> {
        self.send(&Hello::CURRENT).await?;
        self.receive().await
    }

    /// Writes a message, and any that were queued before it.
    pub async fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        self.queue(message).await?;
        SinkExt::<Bytes>::flush(&mut self.0).await
    }

    /// Adds a message to the next write.
    pub async fn queue(&mut self, message: &impl Serialize) -> io::Result<()> {
        self.0.feed(Bytes::from(protocol::encode(message).map_err(io::Error::other)?)).await
    }

    /// The next message. Dropping the future loses nothing, so it can be raced in `select!`.
    pub async fn receive<Message: DeserializeOwned>(&mut self) -> io::Result<Message> {
        let body = self.0.next().await.ok_or(io::ErrorKind::UnexpectedEof)??;
        protocol::decode(&body)
            .ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "meaningless frame"))
    }

    /// Hangs up, and waits for the other end to. Closing a socket that has unread bytes resets
    /// it, which can cost the other end our last message.
    pub async fn close(&mut self) {
        if SinkExt::<Bytes>::close(&mut self.0).await.is_ok() {
            while let Some(Ok(_)) = self.0.next().await {}
        }
    }
}
