//! What crosses the edge of the game: session events, frames and save records.
//!
//! The game, the network and the store each depend on this crate and not on one another.

mod save;
mod session;

pub use save::{Change, DocId, Document, Record, RecordNumber, Shelf};
pub use session::{Client, ColorSupport, Frame, Output, SessionEvent, SessionId, Transport, Urgency};
