//! The certificate for the staff's HTTPS. It is kept, so that each browser warns of it only once.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

pub(crate) struct Certificate {
    pub(crate) acceptor: TlsAcceptor,
    pub(crate) fingerprint: String,
}

impl Certificate {
    /// A file that is missing or damaged is replaced.
    pub(crate) fn kept_in(file: &Path) -> Result<Self> {
        Self::read(file).or_else(|_| write_new(file).and_then(|()| Self::read(file)))
    }

    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but builds for every system with only a C compiler"
    )]
    fn read(file: &Path) -> Result<Self> {
        let (certificate, key) = (CertificateDer::from_pem_file(file)?, PrivateKeyDer::from_pem_file(file)?);
        let fingerprint =
            Vec::from_iter(Sha256::digest(&certificate).iter().map(|byte| format!("{byte:02X}"))).join(" ");
        let config = ServerConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![certificate], key)?;
        Ok(Self { acceptor: Arc::new(config).into(), fingerprint })
    }
}

fn write_new(file: &Path) -> Result<()> {
    let made = rcgen::generate_simple_self_signed(["gyoji.local".to_owned()])?;
    // A temporary file can be read only by its owner, and keeps that under its new name.
    let mut temporary = NamedTempFile::new_in(file.parent().ok_or("the certificate has no folder")?)?;
    write!(temporary, "{}{}", made.cert.pem(), made.signing_key.serialize_pem())?;
    temporary.persist(file)?;
    Ok(())
}
