//! Telnet and WebSocket over TLS.

use std::fs;
use std::path::Path;

use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use thoi_net::TlsConfig;

use super::*;

/// Writes a new certificate and key.
pub fn certificate_in(folder: &Path) -> (TlsConfig, CertificateDer<'static>) {
    let made = rcgen::generate_simple_self_signed(["mud.test".into()]).unwrap();
    let (cert, key) = (folder.join("cert.pem"), folder.join("key.pem"));
    fs::write(&cert, made.cert.pem()).unwrap();
    fs::write(&key, made.signing_key.serialize_pem()).unwrap();
    (TlsConfig { listen: free_port(), cert: Some(cert), key: Some(key) }, made.cert.der().clone())
}

fn trusting(certificate: &CertificateDer<'static>, socket: TcpStream) -> StreamOwned<ClientConnection, TcpStream> {
    let mut roots = RootCertStore::empty();
    roots.add(certificate.clone()).unwrap();
    let config = ClientConfig::builder_with_provider(default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    StreamOwned::new(ClientConnection::new(config.into(), "mud.test".try_into().unwrap()).unwrap(), socket)
}

#[test]
fn both_transports_play_over_tls() {
    let folder = tempfile::tempdir().unwrap();
    let (files, certificate) = certificate_in(folder.path());
    let echo = Echo::start(|config| (config.telnet_tls, config.https) = (files.clone(), files));

    let mut telnet = trusting(&certificate, echo.connect(Service::TelnetTls));
    assert!(ask(&mut telnet, "look", "heard look\n").contains("TelnetTls from"));
    ask(&mut telnet, &"x".repeat(50_000), "over 1024\n");
    telnet.write_all(b"pour\nquit\n").unwrap();
    assert_eq!(rest(telnet).len(), 600_000 + "poured\nbye\n".len());

    let secure = || trusting(&certificate, echo.connect(Service::Https));
    assert_eq!(upgrade(secure(), &[("origin", "http://mud.test")]).err(), Some(403));
    let (mut web, _) = upgrade(secure(), &[("origin", "https://mud.test")]).unwrap();
    web.send(r#"{"line": "look"}"#.into()).unwrap();
    assert_eq!(web.read().unwrap().to_string(), "heard look\n");
}

#[test]
fn a_renewed_certificate_is_taken_up_and_a_broken_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let (files, old) = certificate_in(folder.path());
    let echo = Echo::start(|config| config.telnet_tls = files);
    let play = |certificate| {
        let mut stream = trusting(certificate, echo.connect(Service::TelnetTls));
        ask(&mut stream, "look", "heard look\n");
        stream
    };
    let mut early = play(&old);
    fs::write(folder.path().join("cert.pem"), "half-written").unwrap();
    play(&old);
    let (_, new) = certificate_in(folder.path());
    play(&new);
    ask(&mut early, "on", "heard on\n");
}

#[test]
fn unusable_files_are_named_at_the_start() {
    let (first, second) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (good, other) = (certificate_in(first.path()).0, certificate_in(second.path()).0);
    for (cert, key, message) in [
        (None, good.key.clone(), "needs `https.cert`"),
        (Some(first.path().join("absent.pem")), good.key.clone(), "absent.pem as a PEM certificate"),
        (good.key.clone(), good.key, "holds no certificate"),
        (good.cert, other.key, "key.pem as the certificate's"),
    ] {
        let config = config(|config| config.https = TlsConfig { listen: free_port(), cert, key });
        let error = bind(config).err().unwrap().to_string();
        assert!(error.contains(message), "{error}");
    }
}
