//! A recording's format. The first line is an `Opening`, and each of the rest is an `Entry`, as JSON.

use serde::{Deserialize, Serialize};
use thoi_ports::{Change, DocId, Record, SessionEvent, SessionId};

use crate::boundary::{AdminOrder, Reply, Ticket};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Session(SessionId, SessionEvent),
    /// A line that had been waiting, and that the next event uses.
    TypedAhead(SessionId, String),
    /// A resume token was offered: this character's, or else no one's.
    Resume(SessionId, Option<String>),
    Tick(u64),
    /// World files with their new text, or none if they are gone.
    Files(Vec<(String, Option<String>)>),
    Reply(Ticket, Reply),
    Admin(Ticket, AdminOrder),
    Storage(Option<String>),
    Shutdown,
    /// A flush, and what it saved.
    Saved(Vec<Saved>),
    End,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub doc: DocId,
    /// `None` when the whole document is deleted.
    pub part: Option<String>,
    pub json: Option<String>,
}

impl Saved {
    pub fn all_in(record: Option<&Record>) -> Vec<Self> {
        let changes = record.into_iter().flat_map(|record| &record.changes);
        changes.map(Self::of).collect()
    }

    fn of(change: &Change) -> Self {
        match change {
            Change::Delete(doc) => Self { doc: doc.clone(), part: None, json: None },
            Change::Part { doc, part, value } => {
                let json = value.as_ref().filter(|_| part != HASH_PART).map(ToString::to_string);
                Self { doc: doc.clone(), part: Some(part.to_string()), json }
            }
        }
    }
}

/// The part of an account that a recording never holds.
pub const HASH_PART: &str = "password_hash";
