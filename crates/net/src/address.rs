//! Where the server listens, and ranges of other people's addresses.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use ipnet::IpNet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Telnet,
    TelnetTls,
    Ssh,
    Http,
    Https,
}

impl Service {
    /// Its key in `config.yaml`.
    pub fn key(self) -> &'static str {
        match self {
            Self::TelnetTls => "telnet_tls",
            other => other.scheme(),
        }
    }

    fn scheme(self) -> &'static str {
        match self {
            Self::Telnet => "telnet",
            Self::TelnetTls => "telnets",
            Self::Ssh => "ssh",
            Self::Http => "http",
            Self::Https => "https",
        }
    }

    pub(crate) fn is_web(self) -> bool {
        matches!(self, Self::Http | Self::Https)
    }
}

/// A bound listener. It displays as a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub service: Service,
    pub socket: SocketAddr,
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = if self.service.is_web() { "/" } else { "" };
        write!(f, "{}://{}{path}", self.service.scheme(), self.socket)
    }
}

/// One address, or a block such as `10.0.0.0/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct AddressRange(IpNet);

impl AddressRange {
    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.contains(&address.to_canonical())
    }
}

impl FromStr for AddressRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let block = text.parse::<IpNet>().ok();
        let range = block.or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from));
        range.map(Self).ok_or_else(|| format!("`{text}` is not an address like 127.0.0.1 or a block like 10.0.0.0/8"))
    }
}

impl TryFrom<String> for AddressRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<AddressRange> for String {
    fn from(range: AddressRange) -> Self {
        range.0.to_string()
    }
}
