//! Turns a client's bytes into session events, and frames into its bytes. Nothing here does I/O.

mod cursor;
mod editor;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzzing;
mod telnet;
mod terminal;
#[cfg(test)]
mod tests;
mod traits;
mod web;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::json;
use thoi_ports::{Client, Frame, SessionEvent, SessionId, Transport};

use editor::Typed;
pub(crate) use telnet::Telnet;
pub(crate) use terminal::Terminal;
pub(crate) use traits::{WindowSize, learn_terminal};
pub(crate) use web::Web;

use crate::{Address, NetConfig, NetEvent, NetLimits};

/// The client's half of a round trip, which is answered without troubling the game.
const PING: &str = "Core.Ping";

pub(crate) trait Protocol: Send {
    fn greet(&mut self, _exchange: &mut Exchange) {}

    /// The result never depends on where the input is split.
    fn receive(&mut self, input: &[u8], exchange: &mut Exchange);

    /// Appends to `out`, which holds the peer's replies. A `Frame::Close` can only come last.
    fn encode(&mut self, frames: &[Frame], out: &mut Vec<u8>);
}

/// What is the same for every session.
pub(crate) struct Shared {
    pub(crate) limits: NetLimits,
    pub(crate) players: usize,
    name: String,
    addresses: Vec<Address>,
    started_unix: u64,
    /// Each compressed link holds a clone.
    compression_count: Arc<()>,
}

impl Shared {
    pub(crate) fn new(config: &NetConfig, addresses: &[Address]) -> Self {
        let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH);
        Self {
            limits: config.limits,
            players: 0,
            name: config.name.clone(),
            addresses: addresses.to_vec(),
            started_unix: since_epoch.unwrap_or_default().as_secs(),
            compression_count: Arc::default(),
        }
    }

    pub(crate) fn compressed_links(&self) -> usize {
        Arc::strong_count(&self.compression_count) - 1
    }
}

/// What is known of a session's far end, and what waits for its next flush.
pub(crate) struct Peer {
    pub(crate) id: SessionId,
    pub(crate) client: Client,
    /// The protocol's own answers, which go out ahead of `frames`.
    pub(crate) replies: Vec<u8>,
    pub(crate) frames: Vec<Frame>,
}

impl Peer {
    pub(crate) fn new(id: SessionId, client: Client) -> Self {
        Self { id, client, replies: Vec::new(), frames: Vec::new() }
    }

    /// Shows the player a line that comes from the network and not from the game.
    pub(crate) fn notice(&mut self, text: &str) {
        self.frames.push(Frame::Text(match self.client.transport {
            Transport::WebSocket => format!("{}\n", json!({ "line": [text] })),
            _ => format!("{text}\r\n"),
        }));
    }
}

/// Everything that a protocol may touch while it reads.
pub(crate) struct Exchange<'a> {
    pub(crate) peer: &'a mut Peer,
    shared: &'a Shared,
    events: &'a mut Vec<NetEvent>,
}

impl<'a> Exchange<'a> {
    pub(crate) fn new(peer: &'a mut Peer, shared: &'a Shared, events: &'a mut Vec<NetEvent>) -> Self {
        Self { peer, shared, events }
    }

    pub(crate) fn emit(&mut self, event: SessionEvent) {
        self.events.push(NetEvent::Session(self.peer.id, event));
    }

    fn reply(&mut self, bytes: &[u8]) {
        self.peer.replies.extend_from_slice(bytes);
    }

    fn line_limit(&self) -> usize {
        self.shared.limits.line_bytes
    }

    /// Passes a finished or refused line to the game. Keys mean nothing to it.
    fn submit(&mut self, typed: Typed) {
        match typed {
            Typed::Line(line) => self.emit(SessionEvent::Line(line)),
            Typed::TooLong => self.emit(SessionEvent::LineTooLong(self.line_limit())),
            Typed::Up | Typed::Down | Typed::EndOfInput => {}
        }
    }

    /// Tells the game, if this changes what is known of the client.
    fn learn(&mut self, change: impl FnOnce(&mut Client)) {
        let before = self.peer.client.clone();
        change(&mut self.peer.client);
        if self.peer.client != before {
            self.emit(SessionEvent::Changed(self.peer.client.clone()));
        }
    }

    fn refuse_long_message(&mut self) {
        let limit = self.shared.limits.message_bytes;
        let text = format!("Your client sent a message of over {limit} bytes, which was refused.");
        self.peer.notice(&text);
    }
}
