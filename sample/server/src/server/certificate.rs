//! The server's TLS identity: the operator's `cert.pem` and `key.pem`, or a pair of its own making.

use std::error::Error;

use rcgen::{CertificateParams, DnType, KeyPair, PKCS_ECDSA_P256_SHA256};
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

use super::ServerError;
use super::folder::{Folder, Readers};
use crate::wire;

const CERTIFICATE: &str = "cert.pem";
const KEY: &str = "key.pem";
const OWN_NAMES: [&str; 3] = ["localhost", "127.0.0.1", "::1"];

type Cause = Box<dyn Error + Send + Sync>;

pub struct Identity {
    /// In PEM.
    pub certificate: Vec<u8>,
    pub config: ServerConfig,
}

impl Identity {
    /// Never replaces a file. The key is written first, so a start that was cut short is finished
    /// by the next.
    pub fn load_or_make(folder: &Folder) -> Result<Self, ServerError> {
        let unusable = |cause: Cause| ServerError::Certificate(folder.path().into(), cause);
        if !folder.has(KEY) && !folder.has(CERTIFICATE) {
            // The default curve, P-384, makes every handshake much slower.
            let key = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256)
                .map_err(|error| unusable(error.into()))?;
            folder.create(KEY, Readers::Owner, key.serialize_pem().as_bytes())?;
        }
        let key = folder.read(KEY)?;
        folder.make_private(KEY);
        if !folder.has(CERTIFICATE) {
            let certificate = self_sign(&key).map_err(unusable)?;
            folder.create(CERTIFICATE, Readers::Everyone, certificate.as_bytes())?;
            tracing::info!(folder = ?folder.path(), "made a certificate for this machine");
        }
        let certificate = folder.read(CERTIFICATE)?;
        let config = configure(&certificate, &key).map_err(unusable)?;
        Ok(Self { certificate, config })
    }
}

fn self_sign(key: &[u8]) -> Result<String, Cause> {
    let mut parameters = CertificateParams::new(OWN_NAMES.map(String::from))?;
    parameters.distinguished_name.push(DnType::CommonName, "dotori-server");
    Ok(parameters.self_signed(&KeyPair::from_pem(str::from_utf8(key)?)?)?.pem())
}

fn configure(certificate: &[u8], key: &[u8]) -> Result<ServerConfig, Cause> {
    let chain = CertificateDer::pem_slice_iter(certificate).collect::<Result<_, _>>()?;
    let key = PrivateKeyDer::from_pem_slice(key)?;
    let mut config = ServerConfig::builder_with_provider(wire::cryptography())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, key)?;
    // The client makes a full handshake every time, so tickets would go unused.
    config.send_tls13_tickets = 0;
    Ok(config)
}
