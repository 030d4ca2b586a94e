//! `thoi admin` orders, from their arrival until they are answered.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use serde::{Deserialize, Serialize};
use thoi_game::{AdminOrder, Ticket};
use thoi_ports::RecordNumber;

#[derive(Serialize, Deserialize)]
pub enum Order {
    Game(AdminOrder),
    /// Into a new folder within this one.
    Backup(PathBuf),
}

/// What to tell the operator.
pub type Answer = Result<String, String>;

struct Open {
    reply: Sender<Answer>,
    /// The answer, and the record that must be on disk before it is given.
    outcome: Option<(RecordNumber, Answer)>,
}

#[derive(Default)]
pub struct Orders {
    open: BTreeMap<u64, Open>,
    issued: u64,
}

impl Orders {
    pub fn open(&mut self, reply: Sender<Answer>) -> Ticket {
        self.issued += 1;
        let outcome = None;
        self.open.insert(self.issued, Open { reply, outcome });
        Ticket(self.issued)
    }

    pub fn finish(&mut self, ticket: Ticket, after: RecordNumber, answer: Answer) {
        if let Some(order) = self.open.get_mut(&ticket.0) {
            order.outcome = Some((after, answer));
        }
    }

    pub fn answer_synced(&mut self, is_synced: impl Fn(RecordNumber) -> bool) {
        self.open.retain(|_, order| {
            let due = order.outcome.take_if(|(after, _)| is_synced(*after));
            due.map(|(_, answer)| order.reply.send(answer)).is_none()
        });
    }

    pub fn fail_all(&mut self, reason: &str) {
        for order in std::mem::take(&mut self.open).into_values() {
            let _ = order.reply.send(Err(reason.to_owned()));
        }
    }
}
