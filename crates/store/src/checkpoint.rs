//! Moving pending changes into the YAML files.

use std::collections::BTreeSet;
use std::time::Instant;

use thoi_ports::DocId;

use crate::disk::{BATCH, sync_together};
use crate::entry::{Sequence, Step};
use crate::error::{Result, StoreError};
use crate::folder::draft_of;
use crate::journal::{self, Journal};
use crate::pending::Pending;
use crate::saves::Saves;
use crate::yaml;

/// A document's next file, or `None` if it is deleted.
type Draft = (DocId, Option<Vec<u8>>);

impl Saves {
    /// The documents whose turn has come, most urgent first and at most one batch.
    pub fn due(&self, now: Instant) -> Vec<DocId> {
        let backlog = self.backlog();
        let due = backlog.documents.iter().filter(|(_, pending)| pending.due <= Some(now));
        let mut due: Vec<_> = due.map(|(doc, pending)| (pending.due, doc)).collect();
        if due.len() > BATCH {
            due.select_nth_unstable(BATCH);
            due.truncate(BATCH);
        }
        due.into_iter().map(|(_, doc)| doc.clone()).collect()
    }

    /// Makes the YAML files the whole state, apart from changes to damaged ones.
    pub fn checkpoint_everything(&self, journal: &mut Journal) -> Result<()> {
        let mut docs: Vec<_> = self.backlog().documents.keys().cloned().collect();
        docs.sort_unstable();
        for batch in docs.chunks(BATCH) {
            self.checkpoint(batch)?;
        }
        journal.rotate()?;
        self.hold_blocked()?;
        self.trim_journal()
    }

    /// Rewrites these documents' files. Returns steps that tell the journal so.
    /// Whatever fails stays pending until its next turn.
    pub fn checkpoint(&self, docs: &[DocId]) -> Result<Vec<(DocId, Step)>> {
        let (batch, through) = {
            let mut backlog = self.backlog();
            (backlog.take_turn(docs), backlog.last)
        };
        let mut drafts = Vec::new();
        for (doc, pending) in batch {
            match self.draft(&doc, &pending, through) {
                Ok(bytes) => drafts.push((doc, bytes)),
                Err(error) => self.block(&doc, &error),
            }
        }
        self.replace_files(&drafts).inspect_err(|_| self.abandon(&drafts))?;
        let mut backlog = self.backlog();
        drafts.iter().for_each(|(doc, _)| backlog.forget(doc, through));
        Ok(drafts.into_iter().map(|(doc, _)| (doc, Step::Saved(through))).collect())
    }

    pub fn draft(&self, doc: &DocId, pending: &Pending, through: Sequence) -> Result<Option<Vec<u8>>> {
        let document = pending.merge(doc, self.folder.read(doc)?, self.replayed)?;
        document.map(|parts| yaml::encode(doc, parts, through)).transpose()
    }

    fn block(&self, doc: &DocId, error: &StoreError) {
        let was_blocked =
            self.backlog().documents.get_mut(doc).map(|pending| std::mem::replace(&mut pending.blocked, true));
        if was_blocked == Some(false) {
            tracing::error!("{error}. Its latest changes stay in the journal meanwhile.");
        }
    }

    fn replace_files(&self, drafts: &[Draft]) -> Result<()> {
        let disk = &self.folder.disk;
        let mut files = Vec::new();
        for (doc, bytes) in drafts {
            if let Some(bytes) = bytes {
                files.push(disk.write(&draft_of(&self.folder.path(doc)?), bytes)?);
            }
        }
        sync_together(&files)?;
        for (doc, bytes) in drafts {
            let path = self.folder.path(doc)?;
            let _swapping = self.swapping();
            match bytes {
                Some(_) => disk.rename(&draft_of(&path), &path)?,
                None => disk.remove(&path)?,
            }
        }
        let shelves: BTreeSet<_> = drafts.iter().map(|(doc, _)| doc.shelf).collect();
        shelves.into_iter().try_for_each(|shelf| disk.sync(&self.folder.shelf(shelf)))
    }

    /// Frees the space that the drafts take, which a full disk needs for the journal.
    fn abandon(&self, drafts: &[Draft]) {
        self.stats().failures += 1;
        for path in drafts.iter().filter_map(|(doc, _)| self.folder.path(doc).ok()) {
            // A draft that stays is harmless: the next attempt overwrites it.
            self.folder.disk.remove(&draft_of(&path)).ok();
        }
    }

    /// Deletes the segments whose changes are all in YAML files, or held.
    pub fn trim_journal(&self) -> Result<()> {
        let needed = self.backlog().oldest_needed();
        let spent = journal::spent_segments(&self.folder, needed)?;
        if !spent.is_empty() {
            self.hold_blocked()?;
        }
        // One at a time and oldest first, so that a power cut can't leave a gap.
        spent.into_iter().try_for_each(|first| {
            self.folder.disk.remove(&self.folder.segment(first))?;
            self.folder.disk.sync(&self.folder.journal())
        })
    }

    fn hold_blocked(&self) -> Result<()> {
        let blocked = self.backlog().copy_if(|pending| pending.blocked);
        journal::hold(&self.folder, &blocked)
    }
}
