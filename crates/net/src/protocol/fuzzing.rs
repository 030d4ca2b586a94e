//! A telnet session with small limits and no socket, for property tests and fuzz targets.

use std::net::Ipv4Addr;

use thoi_ports::{Client, Frame, SessionEvent, SessionId, Transport};

use super::{Exchange, Peer, Protocol, Shared, Telnet};
use crate::{NetConfig, NetEvent};

pub const LINE_BYTES: usize = 24;
pub const MESSAGE_BYTES: usize = 48;

/// What the game is told of these packets, and what the client is sent with the next prompt.
pub fn hear<'a>(packets: impl IntoIterator<Item = &'a [u8]>) -> (Vec<SessionEvent>, Vec<u8>) {
    let mut peer = Peer::new(SessionId(1), Client::new(Transport::Telnet, Ipv4Addr::LOCALHOST.into()));
    let mut shared = Shared { started_unix: 0, ..Shared::new(&NetConfig::default(), &[]) };
    (shared.limits.line_bytes, shared.limits.message_bytes) = (LINE_BYTES, MESSAGE_BYTES);
    let (mut telnet, mut events) = (Telnet::default(), Vec::new());
    for packet in packets {
        telnet.receive(packet, &mut Exchange::new(&mut peer, &shared, &mut events));
    }
    peer.frames.push(Frame::Prompt("> ".into()));
    telnet.encode(&peer.frames, &mut peer.replies);
    let of_session = |event| if let NetEvent::Session(_, event) = event { Some(event) } else { None };
    (events.into_iter().filter_map(of_session).collect(), peer.replies)
}
