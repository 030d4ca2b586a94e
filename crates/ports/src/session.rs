//! The one kind of session that every transport is reduced to.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use crate::RecordNumber;

/// Names one connection. Never reused within a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SessionId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Transport {
    Telnet,
    TelnetTls,
    Ssh,
    WebSocket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColorSupport {
    None,
    Ansi16,
    Ansi256,
}

/// What is known of the far end. `None` means that it has not said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Client {
    pub transport: Transport,
    pub address: IpAddr,
    pub color: Option<ColorSupport>,
    pub utf8: Option<bool>,
    pub screen_reader: bool,
    pub columns: Option<u16>,
    pub rows: Option<u16>,
    /// Whether it takes `Frame::Data` (GMCP, MSDP or the web client).
    pub wants_data: bool,
}

impl Client {
    /// A client that has said nothing about itself.
    pub fn new(transport: Transport, address: IpAddr) -> Self {
        Self {
            transport,
            address,
            color: None,
            utf8: None,
            screen_reader: false,
            columns: None,
            rows: None,
            wants_data: transport == Transport::WebSocket,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SessionEvent {
    Opened(Client),
    Changed(Client),
    /// One line, free of control characters and escape sequences.
    Line(String),
    /// A line longer than this many bytes was thrown away whole.
    LineTooLong(usize),
    /// A GMCP-style message from the client.
    Data {
        name: String,
        body: serde_json::Value,
    },
    /// The last event of a session, whichever side ended it.
    Closed,
}

/// Text is already rendered for its session: ANSI or plain lines that end in CR LF or, for
/// `Transport::WebSocket`, one JSON object on each line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Text(String),
    /// Rendered like `Text`, but a terminal's has no line ending. Telnet marks its end.
    Prompt(String),
    Data {
        name: &'static str,
        json: String,
    },
    /// Starts or stops hiding what is typed.
    HideInput(bool),
    /// Hangs up once everything before it is written.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// What the player did not just ask for.
    News,
    /// It goes ahead of other sessions' news.
    Answer,
}

/// Frames for one session. They keep their order with its other outputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub session: SessionId,
    /// The frames may be sent once this record is on disk.
    pub after: RecordNumber,
    pub urgency: Urgency,
    pub frames: Vec<Frame>,
}
