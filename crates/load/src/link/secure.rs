//! TLS and SSH, each as a plain stream.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use russh::client;
use rustls::{ClientConfig, RootCertStore};
use tokio::net::TcpStream;

use super::{Doors, Stream};

pub async fn tls(socket: TcpStream, doors: &Doors) -> Result<impl Stream + use<>> {
    let mut roots = RootCertStore::empty();
    roots.add(doors.certificate.clone().context("the server has no certificate")?)?;
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let config = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let config = config.with_root_certificates(roots).with_no_client_auth();
    Ok(tokio_rustls::TlsConnector::from(Arc::new(config)).connect("localhost".try_into()?, socket).await?)
}

/// Takes any host key, as the server made its own a moment ago.
struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &russh::keys::PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub async fn ssh(socket: TcpStream) -> Result<impl Stream> {
    let mut session = client::connect_stream(Arc::default(), socket, Trusting).await?;
    ensure!(session.authenticate_none("bot").await?.success(), "SSH asked for credentials");
    let channel = session.channel_open_session().await?;
    channel.request_shell(true).await?;
    Ok(channel.into_stream())
}
