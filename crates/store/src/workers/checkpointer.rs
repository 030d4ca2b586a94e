//! The thread that writes YAML files and backups, so that the journal never waits for either.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use thoi_ports::DocId;

use super::{Order, Outbox};
use crate::Notice;
use crate::backup::MANUAL;
use crate::disk::BATCH;
use crate::error::Result;
use crate::saves::Saves;

const ROUNDS_PER_WAIT: u32 = 100;
const SHORTEST_ROUND: Duration = Duration::from_millis(1);

pub(super) enum Chore {
    Release(DocId),
    Backup(u64, PathBuf),
}

pub(super) struct Checkpointer {
    saves: Arc<Saves>,
    orders: Sender<Order>,
    outbox: Outbox,
    next_backup: Option<Instant>,
    failing: bool,
}

impl Checkpointer {
    pub fn new(saves: Arc<Saves>, orders: Sender<Order>, outbox: Outbox) -> Self {
        let schedule = saves.options.backups.as_ref();
        let next_backup = schedule.and_then(|plan| Instant::now().checked_add(saves.time_to_next_backup(plan)));
        Self { saves, orders, outbox, next_backup, failing: false }
    }

    pub fn run(mut self, chores: &Receiver<Chore>) {
        let round = (self.saves.options.checkpoint_after / ROUNDS_PER_WAIT).max(SHORTEST_ROUND);
        let mut pause = round;
        loop {
            let first = match chores.recv_timeout(pause) {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            };
            first.into_iter().chain(chores.try_iter()).for_each(|chore| self.accept(chore));
            let due = self.saves.due(Instant::now());
            pause = if due.len() == BATCH { Duration::ZERO } else { round };
            if !due.is_empty() {
                let outcome = self.checkpoint(&due);
                self.report(outcome);
            }
            self.keep_schedule();
        }
    }

    fn accept(&self, chore: Chore) {
        match chore {
            Chore::Release(doc) => {
                if let Some(pending) = self.saves.backlog().documents.get_mut(&doc) {
                    pending.due = None;
                }
            }
            Chore::Backup(ticket, folder) => {
                let made = self.saves.back_up(&folder, MANUAL).map_err(|error| error.to_string());
                self.outbox.post(Notice::BackedUp(ticket, made));
            }
        }
    }

    fn checkpoint(&self, docs: &[DocId]) -> Result<()> {
        let saved = self.saves.checkpoint(docs)?;
        // The journal's thread is gone only when the store is closing.
        self.orders.send(Order::Saved(saved)).ok();
        self.saves.trim_journal()
    }

    fn report(&mut self, outcome: Result<()>) {
        match (&outcome, self.failing) {
            (Err(error), false) => {
                tracing::error!("{error}; changes stay in the journal meanwhile")
            }
            (Ok(()), true) => tracing::info!("save files are being written again"),
            _ => {}
        }
        self.failing = outcome.is_err();
    }

    fn keep_schedule(&mut self) {
        let due = self.next_backup.is_some_and(|next| next <= Instant::now());
        let Some(schedule) = self.saves.options.backups.as_ref().filter(|_| due) else {
            return;
        };
        match self.saves.back_up_on_schedule(schedule) {
            Ok(path) => tracing::info!("backed up to {}", path.display()),
            Err(error) => tracing::error!("the scheduled backup failed: {error}"),
        }
        self.next_backup = Instant::now().checked_add(schedule.every);
    }
}
