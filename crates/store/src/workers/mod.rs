//! The store's threads. Every order passes through the journal's, which keeps them in order.

mod checkpointer;
mod committer;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use thoi_ports::{DocId, Record};

use crate::Notice;
use crate::entry::Step;
use crate::error::{Context, Result, StoreError};
use crate::journal::Journal;
use crate::saves::Saves;
use checkpointer::Checkpointer;
use committer::Committer;

pub(crate) enum Order {
    Record(Record),
    Request(Request),
    /// From a checkpoint, for the journal to note.
    Saved(Vec<(DocId, Step)>),
    Stop,
}

pub(crate) enum Request {
    Load(u64, DocId),
    Release(DocId),
    Backup(u64, PathBuf),
}

#[derive(Clone)]
pub(crate) struct Outbox {
    sender: Sender<Notice>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Outbox {
    pub fn new(sender: Sender<Notice>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { sender, wake: Arc::new(wake) }
    }

    fn post(&self, notice: Notice) {
        if self.sender.send(notice).is_ok() {
            (self.wake)();
        }
    }
}

pub(crate) struct Workers {
    orders: Sender<Order>,
    committer: Option<JoinHandle<Result<Journal>>>,
    /// These end when the committer does, because it holds their senders.
    others: Vec<JoinHandle<()>>,
}

impl Workers {
    pub fn start(saves: &Arc<Saves>, journal: Journal, outbox: Outbox) -> Result<Self> {
        let (orders, order_queue) = mpsc::channel();
        let (loads, load_queue) = mpsc::channel();
        let (chores, chore_queue) = mpsc::channel();
        let checkpointer = Checkpointer::new(saves.clone(), orders.clone(), outbox.clone());
        let committer = Committer::new(saves.clone(), journal, loads, chores, outbox.clone());
        let loader = saves.clone();
        let others = vec![
            spawn(saves, "checkpoint", move || checkpointer.run(&chore_queue))?,
            spawn(saves, "load", move || answer_loads(&loader, &load_queue, &outbox))?,
        ];
        let committer = Some(spawn(saves, "journal", move || committer.run(&order_queue))?);
        Ok(Self { orders, committer, others })
    }

    pub fn send(&self, order: Order) {
        // This fails only after a crash of the thread, which `stop` reports.
        self.orders.send(order).ok();
    }

    /// Waits for the orders sent so far, and hands the journal back if they were all synced.
    pub fn stop(&mut self) -> Result<Journal> {
        self.send(Order::Stop);
        let journal = self.committer.take().and_then(|thread| thread.join().ok());
        let crashes = self.others.drain(..).filter_map(|thread| thread.join().err()).count();
        journal.filter(|_| crashes == 0).ok_or(StoreError::Crashed)?
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.stop().ok();
    }
}

fn spawn<T: Send + 'static>(
    saves: &Saves,
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<JoinHandle<T>> {
    let thread = thread::Builder::new().name(name.into()).spawn(work);
    thread.doing("start a thread for", &saves.folder.root)
}

fn answer_loads(saves: &Saves, loads: &Receiver<(u64, DocId)>, outbox: &Outbox) {
    for (ticket, doc) in loads {
        outbox.post(Notice::Loaded(ticket, saves.load(&doc).map_err(|error| error.to_string())));
    }
}
