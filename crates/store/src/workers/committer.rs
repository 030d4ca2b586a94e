//! The journal's thread: one sync for all the records that are waiting.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use thoi_ports::{DocId, RecordNumber};

use super::checkpointer::Chore;
use super::{Order, Outbox, Request};
use crate::Notice;
use crate::entry::Step;
use crate::error::Result;
use crate::journal::Journal;
use crate::saves::Saves;

pub(super) struct Committer {
    saves: Arc<Saves>,
    journal: Journal,
    loads: Sender<(u64, DocId)>,
    chores: Sender<Chore>,
    outbox: Outbox,
    group: Group,
    /// Why the last attempt failed, and when to try again.
    failure: Option<(String, Instant)>,
    stopping: bool,
}

/// What is waiting for the next sync.
#[derive(Default)]
struct Group {
    steps: Vec<(DocId, Step)>,
    newest: Option<RecordNumber>,
    requests: Vec<Request>,
}

impl Committer {
    pub fn new(
        saves: Arc<Saves>,
        journal: Journal,
        loads: Sender<(u64, DocId)>,
        chores: Sender<Chore>,
        outbox: Outbox,
    ) -> Self {
        let group = Group::default();
        Self { saves, journal, loads, chores, outbox, group, failure: None, stopping: false }
    }

    pub fn run(mut self, orders: &Receiver<Order>) -> Result<Journal> {
        while !self.stopping {
            let first = match self.failure {
                Some((_, retry)) => orders.recv_timeout(retry - Instant::now()).ok(),
                None => Some(orders.recv().unwrap_or(Order::Stop)),
            };
            first.into_iter().chain(orders.try_iter()).for_each(|order| self.accept(order));
            self.serve_unaffected();
            if self.stopping {
                self.commit()?;
            } else if self.failure.as_ref().is_none_or(|(_, retry)| *retry <= Instant::now()) {
                self.attempt();
            }
        }
        Ok(self.journal)
    }

    fn accept(&mut self, order: Order) {
        match order {
            Order::Record(record) => {
                self.saves.stage(record.changes, &mut self.group.steps);
                self.group.newest = Some(record.number);
            }
            Order::Request(request) => self.group.requests.push(request),
            Order::Saved(steps) => self.group.steps.extend(steps),
            Order::Stop => self.stopping = true,
        }
    }

    /// Serves the requests that needn't wait for the sync, which may be failing.
    fn serve_unaffected(&mut self) {
        if self.group.requests.is_empty() {
            return;
        }
        let requests = std::mem::take(&mut self.group.requests);
        let changing: HashSet<_> = self.group.steps.iter().map(|(doc, _)| doc).collect();
        let (waiting, ready): (_, Vec<_>) = requests.into_iter().partition(|request| match request {
            Request::Load(_, doc) | Request::Release(doc) => changing.contains(doc),
            Request::Backup(..) => self.failure.is_none(),
        });
        self.group.requests = waiting;
        ready.into_iter().for_each(|request| self.serve(request));
    }

    fn attempt(&mut self) {
        let Err(error) = self.commit() else { return };
        if self.failure.is_none() {
            self.outbox.post(Notice::Failing(error.to_string()));
        }
        self.failure = Some((error.to_string(), Instant::now() + self.saves.options.retry_after));
        self.serve_unaffected();
    }

    fn commit(&mut self) -> Result<()> {
        self.saves.commit(&mut self.journal, &mut self.group.steps)?;
        if self.failure.take().is_some() {
            self.outbox.post(Notice::Recovered);
        }
        let Group { newest, requests, .. } = std::mem::take(&mut self.group);
        if let Some(newest) = newest {
            self.outbox.post(Notice::Synced(newest));
        }
        requests.into_iter().for_each(|request| self.serve(request));
        if self.journal.is_due_to_rotate(self.saves.options.checkpoint_after / 2) {
            // The next append tries again, and reports a failure that lasts.
            self.journal.rotate().ok();
        }
        Ok(())
    }

    /// A send fails only after the other thread has crashed, which closing reports.
    fn serve(&self, request: Request) {
        match (request, &self.failure) {
            (Request::Load(ticket, doc), _) => drop(self.loads.send((ticket, doc))),
            (Request::Release(doc), _) => drop(self.chores.send(Chore::Release(doc))),
            (Request::Backup(ticket, to), None) => drop(self.chores.send(Chore::Backup(ticket, to))),
            (Request::Backup(ticket, _), Some((cause, _))) => {
                self.outbox.post(Notice::BackedUp(ticket, Err(cause.clone())));
            }
        }
    }
}
