//! Where a server is, whom to trust, and how to open a checked connection to it.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::{fs, io};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, RootCertStore};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;

use super::ConnectionError;
use crate::protocol::{Failure, Hello};
use crate::wire::{self, Wire};

/// Read at the first connection, on the network thread, because it takes several frames.
static SYSTEM_ROOTS: LazyLock<RootCertStore> = LazyLock::new(|| {
    let found = rustls_native_certs::load_native_certs();
    for error in found.errors {
        tracing::warn!(%error, "can't read some of the system's certificates");
    }
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(found.certs);
    roots
});

/// The certificates that a server may prove itself with. The check can't be switched off.
#[derive(Clone, Debug)]
pub struct Trust {
    extra: RootCertStore,
}

impl Trust {
    /// The system's roots alone.
    pub fn system() -> Self {
        Self { extra: RootCertStore::empty() }
    }

    /// The system's roots, and the certificates in a PEM file such as a server's `cert.pem`.
    pub fn file(path: impl AsRef<Path>) -> Result<Self, ConnectionError> {
        let path = path.as_ref();
        Self::pem(&fs::read(path).map_err(|error| ConnectionError::TrustFile(path.into(), error))?)
    }

    /// The system's roots, and the certificates in some PEM text.
    pub fn pem(pem: &[u8]) -> Result<Self, ConnectionError> {
        let mut extra = RootCertStore::empty();
        for certificate in CertificateDer::pem_slice_iter(pem) {
            let added = certificate.ok().and_then(|certificate| extra.add(certificate).ok());
            added.ok_or(ConnectionError::Certificate)?;
        }
        if extra.is_empty() { Err(ConnectionError::Certificate) } else { Ok(Self { extra }) }
    }
}

/// A server to connect to.
pub struct Endpoint {
    host: ServerName<'static>,
    port: u16,
    trust: Trust,
}

impl Endpoint {
    pub fn new(address: &str, trust: Trust) -> Result<Self, ConnectionError> {
        let parsed = address.rsplit_once(':').and_then(|(host, port)| {
            let host = ServerName::try_from(host.trim_matches(['[', ']']).to_owned()).ok()?;
            Some(Self { host, port: port.parse().ok()?, trust })
        });
        parsed.ok_or_else(|| ConnectionError::Address(address.into()))
    }

    /// Connects, and checks the certificate and the version before anything secret is sent.
    pub async fn open(&self) -> Result<Wire, Failure> {
        let mut wire = self.secure().await.map_err(|error| {
            tracing::warn!(%error, "can't connect to the server");
            match error.get_ref().and_then(|cause| cause.downcast_ref()) {
                Some(rustls::Error::InvalidCertificate(_)) => Failure::Untrusted,
                _ => Failure::Unreachable,
            }
        })?;
        match wire.greet().await {
            Ok(Hello::CURRENT) => Ok(wire),
            Ok(_) => Err(Failure::VersionMismatch),
            Err(_) => Err(Failure::ConnectionLost),
        }
    }

    async fn secure(&self) -> io::Result<Wire> {
        let mut roots = SYSTEM_ROOTS.clone();
        roots.extend(self.trust.extra.roots.iter().cloned());
        let config = ClientConfig::builder_with_provider(wire::cryptography())
            .with_safe_default_protocol_versions()
            .map_err(io::Error::other)?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let socket = TcpStream::connect((&*self.host.to_str(), self.port)).await?;
        socket.set_nodelay(true)?;
        let connector = TlsConnector::from(Arc::new(config));
        Ok(Wire::new(connector.connect(self.host.clone(), socket).await?))
    }
}
