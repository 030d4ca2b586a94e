//! Everything that goes into the game and comes out of it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thoi_content::Content;
use thoi_ports::{DocId, Document, Output, Record, RecordNumber, SessionEvent, SessionId};

use crate::account::StaffRole;
use crate::config::{Display, Limits, Rules};

pub struct Boot {
    pub content: Arc<Content>,
    pub rules: Rules,
    pub limits: Limits,
    pub display: Display,
    pub tick_ms: u32,
    /// Seeds the dice.
    pub seed: [u8; 32],
    /// Seeds what must stay unguessable even when the dice are repeatable.
    pub secret_seed: [u8; 32],
    pub unix_ms: u64,
    /// The documents of `Shelf::World`, by name.
    pub world: BTreeMap<String, Document>,
}

pub enum Event {
    Session(SessionId, SessionEvent),
    Tick {
        unix_ms: u64,
    },
    /// The world's files changed. Builders who are online are shown the problems.
    Content {
        content: Arc<Content>,
        problems: Vec<String>,
    },
    Reply(Ticket, Reply),
    Admin(Ticket, AdminOrder),
    /// With a failure the world pauses; without one it carries on.
    Storage {
        failure: Option<String>,
    },
    /// Warns everyone, saves everything and closes every session.
    Shutdown,
}

/// What the game has produced since the last flush. The record goes to the store before any
/// request does.
#[derive(Debug, Default)]
pub struct Batch {
    pub record: Option<Record>,
    pub outputs: Vec<Output>,
    pub requests: Vec<Request>,
}

/// Pairs a request with its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticket(pub u64);

/// Work that the game cannot do for itself.
#[derive(Debug)]
pub enum Request {
    Load(Ticket, DocId),
    Hash(Ticket, Password),
    /// Checks a password against a PHC hash string.
    Verify(Ticket, Password, String),
    /// The document is no longer in use, so its file can be written now.
    Release(DocId),
    AdminDone {
        ticket: Ticket,
        after: RecordNumber,
        result: Result<String, String>,
    },
    /// Asks for tick timings, as a `Reply::Report`.
    TickStats(Ticket),
    Audit(String),
    Log(Severity, String),
    Reload,
    /// Adds to the recording at this path within the data folder.
    Record {
        path: String,
        lines: String,
    },
    /// Edits room files with `building::carry_out`. An `Event::Content` comes before the `Reply::Built`.
    Build(Ticket, crate::building::Order),
    /// A shutdown ordered by staff has fallen due.
    Stop,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Loaded(Result<Option<Document>, String>),
    Hashed(String),
    Verified(bool),
    Report(String),
    Built(Result<crate::building::Built, String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Info,
    Warning,
    Error,
}

/// An order from `thoi admin`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AdminOrder {
    Grant { account: String, role: StaffRole },
    ResetPassword { account: String, hash: String },
    Ban { account: String, reason: String },
    Unban { account: String },
}

impl AdminOrder {
    pub fn account(&self) -> &str {
        let (Self::Grant { account, .. }
        | Self::ResetPassword { account, .. }
        | Self::Ban { account, .. }
        | Self::Unban { account }) = self;
        account
    }
}

/// A password in the clear. It cannot be printed by accident.
#[derive(Clone, PartialEq, Eq)]
pub struct Password(String);

impl Password {
    pub const MIN_CHARS: usize = 8;

    pub fn new(password: String) -> Self {
        Self(password)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    pub fn is_long_enough(&self) -> bool {
        self.0.chars().count() >= Self::MIN_CHARS
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(hidden)")
    }
}
