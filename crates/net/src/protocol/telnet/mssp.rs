//! MSSP: the facts that MUD listings collect.

use super::codec::option::MSSP;
use super::codec::{subnegotiate, write_field};
use crate::Service;
use crate::protocol::Shared;

const VARIABLE: u8 = 1;
const VALUE: u8 = 2;
const ABILITIES: [&str; 6] = ["ANSI", "XTERM 256 COLORS", "UTF-8", "GMCP", "MSDP", "MCCP"];

pub(super) fn write_status(shared: &Shared, out: &mut Vec<u8>) {
    subnegotiate(MSSP, out, |out| {
        let mut field = |name: &str, value: &str| {
            write_field(VARIABLE, name, out);
            write_field(VALUE, value, out);
        };
        field("NAME", &shared.name);
        field("PLAYERS", &shared.players.to_string());
        field("UPTIME", &shared.started_unix.to_string());
        field("CODEBASE", concat!("thoi ", env!("CARGO_PKG_VERSION")));
        for address in &shared.addresses {
            match address.service {
                Service::Telnet => field("PORT", &address.socket.port().to_string()),
                Service::TelnetTls => field("SSL", &address.socket.port().to_string()),
                _ => {}
            }
        }
        for ability in ABILITIES {
            field(ability, "1");
        }
    });
}
