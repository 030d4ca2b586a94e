//! Why the network could not start.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::Service;

#[derive(Debug, thiserror::Error)]
pub enum NetError {
    #[error("cannot listen on {socket}: {cause}. Change `{}.listen`, or stop what is using it", service.key())]
    Listen { service: Service, socket: SocketAddr, cause: io::Error },
    #[error("`{0}.listen` needs `{0}.cert` and `{0}.key`, each the path of a PEM file")]
    NoCertificate(&'static str),
    #[error("cannot use {} as {purpose}: {cause}", path.display())]
    KeyFile { path: PathBuf, purpose: &'static str, cause: String },
    #[error("`{0}` in `allowed_origins` is not an origin. Write it like https://example.org")]
    Origin(String),
    #[error("cannot start the network: {0}")]
    Start(#[from] io::Error),
}

impl NetError {
    pub(crate) fn key_file(path: &std::path::Path, purpose: &'static str, cause: impl ToString) -> Self {
        Self::KeyFile { path: path.into(), purpose, cause: cause.to_string() }
    }
}
