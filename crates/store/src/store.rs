//! The handle that the server holds.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use thoi_ports::{DocId, Document, Record, RecordNumber};

use crate::Options;
use crate::disk::{self, RealDisk};
use crate::error::Result;
use crate::folder::Folder;
use crate::saves::Saves;
use crate::workers::{Order, Outbox, Request, Workers};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// This record and all before it will survive a crash.
    Synced(RecordNumber),
    /// Answers [`Store::load`]. An error names the file.
    Loaded(u64, std::result::Result<Option<Document>, String>),
    /// The journal can't be written. Nothing is confirmed until `Recovered`.
    Failing(String),
    Recovered,
    /// Answers [`Store::backup`] with the folder that was made.
    BackedUp(u64, std::result::Result<PathBuf, String>),
}

/// Counts are since the store was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Written to the journal.
    pub journal_bytes: u64,
    /// Documents whose YAML files are behind the journal.
    pub dirty_documents: u64,
    /// Failed attempts to write the journal or a batch of files.
    pub failures: u64,
}

/// Only `open`, `wait` and `close` block. Dropping a store syncs its journal and no more.
pub struct Store {
    saves: Arc<Saves>,
    notices: Receiver<Notice>,
    workers: Workers,
    /// Declared after `workers`, so that it is released once they have stopped.
    _lock: Option<File>,
}

impl Store {
    /// Locks `data_dir`, recovers from any crash and reads the world shelf.
    /// `wake` is called from another thread whenever there is a notice to poll.
    pub fn open(
        data_dir: &Path,
        options: Options,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<(Store, BTreeMap<String, Document>)> {
        let lock = disk::lock(data_dir)?;
        Self::open_in(Folder::players(Arc::new(RealDisk), data_dir), Some(lock), options, wake)
    }

    pub(crate) fn open_in(
        folder: Folder,
        lock: Option<File>,
        options: Options,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<(Store, BTreeMap<String, Document>)> {
        let (saves, journal) = Saves::open(folder, options)?;
        let world = saves.load_world()?;
        let saves = Arc::new(saves);
        let (sender, notices) = mpsc::channel();
        let workers = Workers::start(&saves, journal, Outbox::new(sender, wake))?;
        Ok((Store { saves, notices, workers, _lock: lock }, world))
    }

    pub fn submit(&self, record: Record) {
        self.workers.send(Order::Record(record));
    }

    /// Reads a document afresh, with the changes of every record submitted so far.
    pub fn load(&self, ticket: u64, doc: DocId) {
        self.workers.send(Order::Request(Request::Load(ticket, doc)));
    }

    /// Brings a document's file up to date now, as when its player leaves.
    pub fn release(&self, doc: DocId) {
        self.workers.send(Order::Request(Request::Release(doc)));
    }

    /// Makes a dated backup inside `folder`, with every record submitted so far.
    pub fn backup(&self, ticket: u64, folder: PathBuf) {
        self.workers.send(Order::Request(Request::Backup(ticket, folder)));
    }

    pub fn poll(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }

    pub fn wait(&self, timeout: Duration) -> Option<Notice> {
        self.notices.recv_timeout(timeout).ok()
    }

    pub fn stats(&self) -> Stats {
        let dirty_documents = self.saves.backlog().documents.len() as u64;
        Stats { dirty_documents, ..*self.saves.stats() }
    }

    /// Syncs every record submitted, and writes them all into the YAML files.
    pub fn close(mut self) -> Result<()> {
        let mut journal = self.workers.stop()?;
        self.saves.checkpoint_everything(&mut journal)
    }
}
