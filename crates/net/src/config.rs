//! The network's share of `config.yaml`.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::AddressRange;

#[derive(Clone, Debug, PartialEq)]
pub struct NetConfig {
    pub telnet: TelnetConfig,
    pub http: HttpConfig,
    pub https: TlsConfig,
    pub telnet_tls: TlsConfig,
    pub ssh: SshConfig,
    /// Peers whose `X-Forwarded-For` header is believed.
    pub trusted_proxies: Vec<AddressRange>,
    /// Sites that may open `/ws`, besides the page's own and loopback ones.
    pub allowed_origins: Vec<String>,
    /// Serves `/metrics` to everyone.
    pub public_metrics: bool,
    /// What MSSP calls this game.
    pub name: String,
    pub limits: NetLimits,
}

impl Default for NetConfig {
    fn default() -> Self {
        Self {
            telnet: TelnetConfig::default(),
            http: HttpConfig::default(),
            https: TlsConfig::default(),
            telnet_tls: TlsConfig::default(),
            ssh: SshConfig::default(),
            trusted_proxies: Vec::new(),
            allowed_origins: Vec::new(),
            public_metrics: false,
            name: "The House of Icarus".into(),
            limits: NetLimits::default(),
        }
    }
}

impl NetConfig {
    /// Makes relative paths start at `folder`.
    pub fn resolve_paths(&mut self, folder: &Path) {
        let pem_files =
            [&mut self.https, &mut self.telnet_tls].into_iter().flat_map(|tls| [&mut tls.cert, &mut tls.key]).flatten();
        for path in pem_files.chain([&mut self.ssh.host_key]) {
            *path = folder.join(&path);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TelnetConfig {
    /// The address and port to listen on, or null for off. 0.0.0.0 lets other machines in.
    pub listen: Option<SocketAddr>,
}

impl Default for TelnetConfig {
    fn default() -> Self {
        let listen = Some(([127, 0, 0, 1], 4000).into());
        Self { listen }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HttpConfig {
    /// The address and port to listen on, or null for off. 0.0.0.0 lets other machines in.
    pub listen: Option<SocketAddr>,
}

impl Default for HttpConfig {
    fn default() -> Self {
        let listen = Some(([127, 0, 0, 1], 8080).into());
        Self { listen }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TlsConfig {
    /// The address and port to listen on, or null for off. 0.0.0.0 lets other machines in.
    pub listen: Option<SocketAddr>,
    /// A PEM file with the certificate chain.
    pub cert: Option<PathBuf>,
    /// A PEM file with the private key.
    pub key: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SshConfig {
    /// The address and port to listen on, or null for off. 0.0.0.0 lets other machines in.
    pub listen: Option<SocketAddr>,
    /// An OpenSSH private key, made if the file is missing.
    pub host_key: PathBuf,
}

impl Default for SshConfig {
    fn default() -> Self {
        Self { listen: None, host_key: "ssh_host_key".into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NetLimits {
    /// Sockets on all listeners together.
    #[schemars(range(min = 1))]
    pub connections: usize,
    /// Sockets from one IPv4 address or IPv6 /64. Loopback is exempt.
    #[schemars(range(min = 1))]
    pub connections_per_address: usize,
    /// One line of input. A longer one is refused whole.
    #[schemars(range(min = 1))]
    pub line_bytes: usize,
    /// One subnegotiation or WebSocket message.
    #[schemars(range(min = 1))]
    pub message_bytes: usize,
    /// How fast one link is read, counting 1 KiB more for each line. The excess waits in its socket.
    #[schemars(range(min = 1))]
    pub input_bytes_per_second: usize,
    /// Output that may wait for one slow reader.
    #[schemars(range(min = 1))]
    pub output_bytes: usize,
    /// How long waiting output may go wholly unread.
    #[schemars(range(min = 1))]
    pub stalled_seconds: u32,
    /// Time for a TLS or SSH handshake, or for a request's headers.
    #[schemars(range(min = 1))]
    pub handshake_seconds: u32,
    /// MCCP2 streams, which take about 300 KiB each.
    pub compressed_links: usize,
    /// Requests to `/api/` that may wait for the game at once.
    #[schemars(range(min = 1))]
    pub waiting_pages: usize,
}

impl Default for NetLimits {
    fn default() -> Self {
        Self {
            connections: 16_000,
            connections_per_address: 64,
            line_bytes: 1024,
            message_bytes: 16 * 1024,
            input_bytes_per_second: 1024 * 1024,
            output_bytes: 1024 * 1024,
            stalled_seconds: 120,
            handshake_seconds: 20,
            compressed_links: 256,
            waiting_pages: 64,
        }
    }
}

impl NetLimits {
    pub(crate) fn handshake_time(&self) -> Duration {
        Duration::from_secs(self.handshake_seconds.into())
    }

    pub(crate) fn stalled_time(&self) -> Duration {
        Duration::from_secs(self.stalled_seconds.into())
    }
}
