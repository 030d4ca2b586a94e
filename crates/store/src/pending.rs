//! Changes that are in the journal but not yet in their YAML files.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::value::RawValue;
use thoi_ports::{DocId, Document};

use crate::entry::{Basis, Sequence, Step};
use crate::error::{Result, StoreError};
use crate::yaml::SaveFile;

/// The latest value of each changed part of one document.
#[derive(Clone, Default)]
pub(crate) struct Pending {
    parts: BTreeMap<Cow<'static, str>, (Sequence, Option<Arc<RawValue>>)>,
    /// Comes before all of `parts`.
    deleted: Option<Sequence>,
    basis: Option<(Sequence, Basis)>,
    /// No change is older than this entry.
    since: Sequence,
    /// When to checkpoint. `None` is ahead of everything else.
    pub due: Option<Instant>,
    /// The file can't be read, so these changes wait for the operator to repair it.
    pub blocked: bool,
}

impl Pending {
    /// Steps that add up to this, in order.
    pub fn steps(&self) -> Vec<(Sequence, Step)> {
        let basis = self.basis.clone().map(|(record, basis)| (record, Step::BasedOn(basis)));
        let deleted = self.deleted.map(|record| (record, Step::Delete));
        let parts = self.parts.clone().into_iter().map(|(name, (record, value))| match value {
            Some(value) => (record, Step::Set(name, value)),
            None => (record, Step::Unset(name)),
        });
        let mut steps: Vec<_> = basis.into_iter().chain(deleted).chain(parts).collect();
        steps.sort_by_key(|(record, _)| *record);
        steps
    }

    /// The document that results from these changes to `file`. Entries up to `replayed` come
    /// from an earlier run, and give way to a file that has them already or was edited since.
    pub fn merge(&self, doc: &DocId, file: Option<SaveFile>, replayed: Sequence) -> Result<Option<Document>> {
        let on_disk = file.as_ref().filter(|_| self.since <= replayed);
        let on_disk = on_disk.map(|file| (file.last_record, file.edits()));
        let applies = |record: Sequence, part: Option<&str>| match &on_disk {
            Some((last_record, edits)) if record <= replayed => self.is_news(doc, record, part, *last_record, edits),
            _ => true,
        };
        let deleted = self.deleted.is_some_and(|record| applies(record, None));
        let mut document = file.filter(|_| !deleted).map(|file| file.parts);
        let mut removed = HashSet::new();
        for (name, (record, value)) in &self.parts {
            if !deleted && !applies(*record, Some(name)) {
                continue;
            }
            let parts = document.get_or_insert_default();
            match value {
                Some(value) => drop(parts.insert(name.to_string(), parse(doc, value)?)),
                None => drop(removed.insert(name.as_ref())),
            }
        }
        if let Some(parts) = &mut document {
            parts.retain(|name, _| !removed.contains(name.as_str()));
        }
        Ok(document)
    }

    /// Whether a replayed change is later than everything in the file.
    fn is_news(
        &self,
        doc: &DocId,
        record: Sequence,
        part: Option<&str>,
        last_record: Sequence,
        edits: &BTreeMap<String, u32>,
    ) -> bool {
        let basis = self
            .basis
            .as_ref()
            .and_then(|(loaded, basis)| (*loaded <= record && basis.last_record == last_record).then_some(basis));
        if basis.is_none() && record <= last_record {
            return false;
        }
        let Some((part, edit)) = part.and_then(|part| edits.get_key_value(part)) else {
            return true;
        };
        let game_saw_edit = basis.is_some_and(|basis| basis.edits.get(part) == Some(edit));
        if !game_saw_edit {
            tracing::warn!("`{part}` in {doc} was edited, so the journal's change to it is dropped");
        }
        game_saw_edit
    }
}

fn parse(doc: &DocId, value: &RawValue) -> Result<serde_json::Value> {
    serde_json::from_str(value.get())
        .map_err(|error| StoreError::Unsavable { name: doc.to_string(), cause: error.to_string() })
}

/// All that the threads share.
pub(crate) struct Backlog {
    pub documents: HashMap<DocId, Pending>,
    /// The newest entry that is safely in the journal.
    pub last: Sequence,
    /// Loaded files whose [`Basis`] goes into the journal with their first change.
    pub bases: HashMap<DocId, Basis>,
    checkpoint_after: Duration,
}

impl Backlog {
    pub fn new(checkpoint_after: Duration) -> Self {
        Self { documents: HashMap::new(), last: 0, bases: HashMap::new(), checkpoint_after }
    }

    pub fn apply(&mut self, record: Sequence, steps: impl IntoIterator<Item = (DocId, Step)>) {
        self.last = self.last.max(record);
        for (doc, step) in steps {
            match step {
                Step::Set(name, value) => drop(self.open(doc, record).parts.insert(name, (record, Some(value)))),
                Step::Unset(name) => drop(self.open(doc, record).parts.insert(name, (record, None))),
                Step::Delete => {
                    let pending = self.open(doc, record);
                    pending.parts.clear();
                    pending.deleted = Some(record);
                }
                Step::BasedOn(basis) => self.open(doc, record).basis = Some((record, basis)),
                Step::Saved(through) => self.forget(&doc, through),
            }
        }
    }

    fn open(&mut self, doc: DocId, since: Sequence) -> &mut Pending {
        let longest = self.checkpoint_after;
        self.documents.entry(doc).or_insert_with_key(|doc| Pending {
            since,
            due: Some(staggered(doc, longest)),
            ..Pending::default()
        })
    }

    /// Drops the changes that a checkpoint has written.
    pub fn forget(&mut self, doc: &DocId, through: Sequence) {
        let Some(pending) = self.documents.get_mut(doc) else {
            return;
        };
        pending.parts.retain(|_, (record, _)| *record > through);
        pending.deleted.take_if(|record| *record <= through);
        pending.basis.take_if(|(record, _)| *record <= through);
        pending.since = pending.since.max(through + 1);
        pending.blocked = false;
        if pending.parts.is_empty() && pending.deleted.is_none() {
            self.documents.remove(doc);
        }
    }

    /// Copies of these documents' changes, for a checkpoint. Later changes wait for the next.
    pub fn take_turn(&mut self, docs: &[DocId]) -> Vec<(DocId, Pending)> {
        let turn = |doc: &DocId| {
            let pending = self.documents.get_mut(doc)?;
            pending.due = Some(staggered(doc, self.checkpoint_after));
            Some((doc.clone(), pending.clone()))
        };
        docs.iter().filter_map(turn).collect()
    }

    /// The oldest entry that the journal must keep, given that blocked changes are held apart.
    pub fn oldest_needed(&self) -> Sequence {
        let unblocked = self.documents.values().filter(|pending| !pending.blocked);
        unblocked.map(|pending| pending.since).min().unwrap_or(self.last + 1)
    }

    pub fn copy_if(&self, wanted: impl Fn(&Pending) -> bool) -> Vec<(DocId, Pending)> {
        let chosen = self.documents.iter().filter(|(_, pending)| wanted(pending));
        chosen.map(|(doc, pending)| (doc.clone(), pending.clone())).collect()
    }
}

/// Spreads documents that changed together over the second half of the wait.
fn staggered(doc: &DocId, longest: Duration) -> Instant {
    let share = f64::from(crc32fast::hash(doc.name.as_bytes())) / f64::from(u32::MAX);
    Instant::now() + longest.mul_f64(0.5 + share / 2.0)
}
