//! Certificates from PEM files, read again whenever the files change.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use rustls::ServerConfig;
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use tokio_rustls::TlsAcceptor;

use crate::{NetError, Service, TlsConfig};

const CERTIFICATE: &str = "a PEM certificate chain";
const KEY: &str = "the certificate's PEM private key";

pub(super) fn acceptor(service: Service, config: &TlsConfig) -> Result<TlsAcceptor, NetError> {
    let (Some(cert), Some(key)) = (config.cert.clone(), config.key.clone()) else {
        return Err(NetError::NoCertificate(service.key()));
    };
    let files = PemFiles { cert, key };
    let current = Mutex::new((files.stamps(), files.load()?));
    let config = ServerConfig::builder_with_provider(default_provider().into())
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(Renewing { files, current }));
    Ok(Arc::new(config).into())
}

/// The time and length of each file.
type Stamps = [Option<(SystemTime, u64)>; 2];

#[derive(Debug)]
struct PemFiles {
    cert: PathBuf,
    key: PathBuf,
}

impl PemFiles {
    fn stamps(&self) -> Stamps {
        let stamp = |path: &Path| {
            let metadata = path.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        [stamp(&self.cert), stamp(&self.key)]
    }

    fn load(&self) -> Result<Arc<CertifiedKey>, NetError> {
        let chain: Vec<_> = CertificateDer::pem_file_iter(&self.cert)
            .and_then(Iterator::collect)
            .map_err(|cause| NetError::key_file(&self.cert, CERTIFICATE, cause))?;
        if chain.is_empty() {
            return Err(NetError::key_file(&self.cert, CERTIFICATE, "it holds no certificate"));
        }
        let key = PrivateKeyDer::from_pem_file(&self.key).map_err(|cause| NetError::key_file(&self.key, KEY, cause))?;
        CertifiedKey::from_der(chain, key, &default_provider())
            .map(Arc::new)
            .map_err(|cause| NetError::key_file(&self.key, KEY, cause))
    }
}

#[derive(Debug)]
struct Renewing {
    files: PemFiles,
    current: Mutex<(Stamps, Arc<CertifiedKey>)>,
}

impl ResolvesServerCert for Renewing {
    /// Two `stat` calls are little beside a handshake, and need no watcher.
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let mut current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        let stamps = self.files.stamps();
        if std::mem::replace(&mut current.0, stamps) != stamps {
            match self.files.load() {
                Ok(renewed) => {
                    tracing::info!(file = %self.files.cert.display(), "loaded a renewed certificate");
                    current.1 = renewed;
                }
                Err(error) => tracing::warn!(%error, "keeping the old certificate"),
            }
        }
        Some(current.1.clone())
    }
}
