//! Either end of the protocol worked by hand, for what the real ends would never do.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;

use dotori_server::Connection;
use dotori_server::protocol::{self, Accepted, Answer, Credentials, Hello, Request, SessionId};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{
    ClientConfig, ClientConnection, RootCertStore, ServerConfig, ServerConnection, StreamOwned,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::{ANY_PORT, PASSWORD, PATIENCE, connect, eventually};

pub trait Stream: Read + Write {}
impl<T: Read + Write> Stream for T {}

pub struct Peer(Box<dyn Stream>);

impl Peer {
    /// A client without TLS.
    pub fn plain(address: SocketAddr) -> Self {
        Self(Box::new(patient(TcpStream::connect(address).unwrap())))
    }

    /// A client that has heard the server's greeting, and said nothing yet.
    pub fn client(address: SocketAddr, certificate: &[u8]) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(certificate).unwrap()).unwrap();
        let config = ClientConfig::builder_with_provider(cryptography())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_no_client_auth();
        let tls = ClientConnection::new(Arc::new(config), address.ip().into()).unwrap();
        let socket = patient(TcpStream::connect(address).unwrap());
        let mut peer = Self(Box::new(StreamOwned::new(tls, socket)));
        assert_eq!(peer.receive::<Hello>(), Hello::CURRENT);
        peer
    }

    pub fn ask(&mut self, request: &Request) {
        self.send(&Hello::CURRENT);
        self.send(request);
    }

    pub fn log_in(&mut self, name: &str) -> SessionId {
        self.ask(&Request::LogIn(Credentials::new(name, PASSWORD)));
        match self.receive::<Answer>() {
            Ok(Accepted::LoggedIn { session, .. }) => session,
            other => panic!("{other:?}"),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).unwrap();
        self.0.flush().unwrap();
    }

    pub fn send(&mut self, message: &impl Serialize) {
        let body = protocol::encode(message).unwrap();
        self.write(&[&(body.len() as u32).to_be_bytes()[..], &body].concat());
    }

    pub fn receive<Message: DeserializeOwned>(&mut self) -> Message {
        let mut length = [0; 4];
        self.0.read_exact(&mut length).unwrap();
        let mut body = vec![0; u32::from_be_bytes(length) as usize];
        self.0.read_exact(&mut body).unwrap();
        protocol::decode(&body).unwrap()
    }

    /// Waits for the other end to hang up, and returns what it sent first.
    #[track_caller]
    pub fn until_closed(mut self) -> Vec<u8> {
        let mut rest = Vec::new();
        if let Err(error) = self.0.read_to_end(&mut rest) {
            let waiting = matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut);
            assert!(!waiting, "the connection is still open");
        }
        rest
    }
}

/// A server that answers only what a test tells it to.
pub struct MockServer {
    listener: TcpListener,
    config: Arc<ServerConfig>,
    certificate: String,
}

impl MockServer {
    pub fn new() -> Self {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let key = PrivateKeyDer::try_from(made.signing_key.serialize_der()).unwrap();
        let config = ServerConfig::builder_with_provider(cryptography())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![made.cert.der().clone()], key)
            .unwrap();
        let listener = TcpListener::bind(ANY_PORT).unwrap();
        listener.set_nonblocking(true).unwrap();
        Self { listener, config: Arc::new(config), certificate: made.cert.pem() }
    }

    pub fn connect(&self) -> Connection {
        connect(self.listener.local_addr().unwrap(), self.certificate.as_bytes())
    }

    /// The next client, after an exchange of greetings.
    pub fn greet(&self, hello: Hello) -> Peer {
        let (socket, _) = eventually(|| self.listener.accept().ok());
        let tls = ServerConnection::new(self.config.clone()).unwrap();
        let mut peer = Peer(Box::new(StreamOwned::new(tls, patient(socket))));
        assert_eq!(peer.receive::<Hello>(), Hello::CURRENT);
        peer.send(&hello);
        peer
    }

    /// The next client and its request.
    pub fn accept(&self) -> (Peer, Request) {
        let mut peer = self.greet(Hello::CURRENT);
        let request = peer.receive();
        (peer, request)
    }

    pub fn has_a_caller(&self) -> bool {
        self.listener.accept().is_ok()
    }
}

#[allow(deprecated, reason = "the provider that the server uses")]
fn cryptography() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

fn patient(socket: TcpStream) -> TcpStream {
    socket.set_nonblocking(false).unwrap();
    socket.set_nodelay(true).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket
}
