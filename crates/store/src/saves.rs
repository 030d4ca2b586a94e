//! The saved state as a whole: the YAML files and the changes pending on top of them.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use thoi_ports::{Change, DocId, Document, Shelf};

use crate::entry::{Basis, Sequence, Step};
use crate::error::{Result, StoreError};
use crate::folder::Folder;
use crate::journal::{self, Journal};
use crate::pending::Backlog;
use crate::{Options, Stats};

/// Nothing touches the disk while holding `backlog` or `stats`, so the journal never waits long.
pub(crate) struct Saves {
    pub folder: Folder,
    pub options: Options,
    /// The last entry of earlier runs.
    pub replayed: Sequence,
    backlog: Mutex<Backlog>,
    stats: Mutex<Stats>,
    swapping: Mutex<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Saves {
    /// Recovers from however the last run ended, and brings the YAML files up to date.
    pub fn open(folder: Folder, options: Options) -> Result<(Self, Journal)> {
        if folder.disk.read(&folder.restore_marker(), 0)?.is_some() {
            return Err(StoreError::InterruptedRestore { path: folder.root });
        }
        folder.prepare()?;
        // A killed server's last renames may not have reached the disk.
        folder.sync_subfolders()?;
        let mut backlog = Backlog::new(options.checkpoint_after);
        journal::replay(&folder, &mut backlog)?;
        if !backlog.documents.is_empty() {
            tracing::info!("recovering {} saves from the journal", backlog.documents.len());
        }
        let mut journal = Journal::start(folder.clone(), backlog.last)?;
        let saves = Self {
            folder,
            options,
            replayed: backlog.last,
            backlog: Mutex::new(backlog),
            stats: Mutex::default(),
            swapping: Mutex::default(),
        };
        saves.checkpoint_everything(&mut journal)?;
        Ok((saves, journal))
    }

    pub fn backlog(&self) -> MutexGuard<'_, Backlog> {
        lock(&self.backlog)
    }

    pub fn stats(&self) -> MutexGuard<'_, Stats> {
        lock(&self.stats)
    }

    /// Held to replace a file, and to read one, so that a load never pairs a file with
    /// pending changes that are older than it.
    pub fn swapping(&self) -> MutexGuard<'_, ()> {
        lock(&self.swapping)
    }

    /// Adds a record's changes to the next journal entry.
    pub fn stage(&self, changes: Vec<Change>, steps: &mut Vec<(DocId, Step)>) {
        let mut backlog = self.backlog();
        for (doc, step) in changes.into_iter().map(Step::of) {
            if let Some(basis) = backlog.bases.remove(&doc) {
                steps.push((doc.clone(), Step::BasedOn(basis)));
            }
            steps.push((doc, step));
        }
    }

    /// Syncs `steps` to the journal and empties it. After a failure it is left as it was.
    pub fn commit(&self, journal: &mut Journal, steps: &mut Vec<(DocId, Step)>) -> Result<()> {
        if steps.is_empty() {
            return Ok(());
        }
        let (record, bytes) = journal.append(steps).inspect_err(|_| self.stats().failures += 1)?;
        self.backlog().apply(record, steps.drain(..));
        self.stats().journal_bytes += bytes as u64;
        Ok(())
    }

    pub fn load(&self, doc: &DocId) -> Result<Option<Document>> {
        let swapping = self.swapping();
        let pending = self.backlog().documents.get(doc).cloned();
        let file = self.folder.read(doc)?;
        drop(swapping);
        let basis = file.as_ref().map(|file| Basis { last_record: file.last_record, edits: file.edits() });
        self.note_basis(doc, basis);
        match pending {
            Some(pending) => pending.merge(doc, file, self.replayed),
            None => Ok(file.map(|file| file.parts)),
        }
    }

    fn note_basis(&self, doc: &DocId, basis: Option<Basis>) {
        let mut backlog = self.backlog();
        match basis.filter(|basis| basis.last_record > backlog.last || !basis.edits.is_empty()) {
            Some(basis) => backlog.bases.insert(doc.clone(), basis),
            None => backlog.bases.remove(doc),
        };
    }

    /// Fails if any of it is damaged: a game that ran without it would save over the gap.
    pub fn load_world(&self) -> Result<BTreeMap<String, Document>> {
        let mut docs = self.folder.documents(Shelf::World)?;
        docs.extend(self.backlog().documents.keys().filter(|doc| doc.shelf == Shelf::World).cloned());
        let mut world = BTreeMap::new();
        for doc in docs.iter().filter(|doc| self.folder.path(doc).is_ok()) {
            world.extend(self.load(doc)?.map(|parts| (doc.name.to_string(), parts)));
        }
        Ok(world)
    }
}
