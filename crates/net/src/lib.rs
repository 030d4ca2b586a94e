//! Telnet, TLS, SSH, HTTP and WebSocket, each reduced to the same session events.
//!
//! `door` runs on a thread of its own: it accepts sockets, does their handshakes and serves pages.
//! It hands each player's connection to `reactor`, which the game's thread polls, so that a command
//! and its reply never cross threads. There a `link` moves the bytes and a `protocol` reads them.

mod address;
mod config;
mod door;
mod error;
mod inbox;
mod link;
mod outgoing;
mod protocol;
mod reactor;

pub use address::{Address, AddressRange, Service};
pub use config::{HttpConfig, NetConfig, NetLimits, SshConfig, TelnetConfig, TlsConfig};
pub use door::Assets;
pub use error::NetError;
pub use inbox::Waker;
#[cfg(feature = "fuzzing")]
pub use protocol::fuzzing;
pub use reactor::{Net, NetEvent, NetStats, PageTicket};
