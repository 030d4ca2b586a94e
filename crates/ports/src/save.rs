//! Saved state, as documents made of named parts.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// A folder of documents under `data/players/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Accounts,
    Characters,
    /// State that belongs to no one player. All of it is read at start-up.
    World,
}

impl Shelf {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Accounts => "accounts",
            Self::Characters => "characters",
            Self::World => "world",
        }
    }
}

/// One YAML file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DocId {
    pub shelf: Shelf,
    /// The file's stem: lower-case ASCII letters, digits, spaces and underscores.
    pub name: Arc<str>,
}

impl DocId {
    pub fn new(shelf: Shelf, name: &str) -> Self {
        let name = name.to_ascii_lowercase().into();
        Self { shelf, name }
    }
}

/// The file's path within the data folder.
impl fmt::Display for DocId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "players/{}/{}.yaml", self.shelf.folder(), self.name)
    }
}

/// A document's parts: its top-level keys, less those the store adds for itself.
pub type Document = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Debug)]
pub enum Change {
    /// Replaces one part, creating the document if need be. `None` removes the part.
    Part {
        doc: DocId,
        part: std::borrow::Cow<'static, str>,
        value: Option<Box<RawValue>>,
    },
    Delete(DocId),
}

/// Counts records from 1 in each run of the game. Zero stands for "nothing to wait for".
pub type RecordNumber = u64;

/// Changes that reach the disk together or not at all.
#[derive(Clone, Debug)]
pub struct Record {
    pub number: RecordNumber,
    pub changes: Vec<Change>,
}
