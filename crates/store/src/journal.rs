//! Writing the journal, reading it back and deleting what is no longer needed.

use std::path::Path;
use std::time::{Duration, Instant};

use thoi_ports::DocId;

use crate::disk::OpenFile;
use crate::entry::{self, Decoded, Sequence, Step};
use crate::error::{Result, StoreError};
use crate::folder::{Folder, draft_of};
use crate::pending::{Backlog, Pending};

const SEGMENT_BYTES: usize = 16 << 20;

pub(crate) struct Journal {
    folder: Folder,
    next: Sequence,
    /// `None` after a failure: a file that failed to sync can't be trusted again.
    segment: Option<Segment>,
}

struct Segment {
    file: Box<dyn OpenFile>,
    bytes: usize,
    started: Instant,
}

impl Journal {
    pub fn start(folder: Folder, last: Sequence) -> Result<Self> {
        let mut journal = Self { folder, next: last + 1, segment: None };
        journal.rotate()?;
        Ok(journal)
    }

    /// Writes and syncs one entry. Returns its number and its size.
    pub fn append(&mut self, steps: &[(DocId, Step)]) -> Result<(Sequence, usize)> {
        let mut segment = self.segment.take().map_or_else(|| self.new_segment(), Ok)?;
        let bytes = entry::encode(self.next, steps);
        segment.file.append(&bytes)?;
        segment.file.sync()?;
        segment.bytes += bytes.len();
        self.segment = Some(segment);
        self.next += 1;
        Ok((self.next - 1, bytes.len()))
    }

    pub fn is_due_to_rotate(&self, longest: Duration) -> bool {
        self.segment.as_ref().is_some_and(|segment| {
            segment.bytes >= SEGMENT_BYTES || (segment.bytes > 0 && segment.started.elapsed() >= longest)
        })
    }

    /// Starts a new segment, so that the current one can be deleted in time.
    pub fn rotate(&mut self) -> Result<()> {
        // Even a failed attempt may leave the new file, which ends the old one.
        self.segment = None;
        self.segment = Some(self.new_segment()?);
        Ok(())
    }

    fn new_segment(&self) -> Result<Segment> {
        let file = self.folder.disk.create(&self.folder.segment(self.next))?;
        self.folder.disk.sync(&self.folder.journal())?;
        Ok(Segment { file, bytes: 0, started: Instant::now() })
    }
}

/// Reads everything in the journal into `backlog`.
pub(crate) fn replay(folder: &Folder, backlog: &mut Backlog) -> Result<()> {
    let held = read(folder, &folder.held())?;
    if held.torn {
        return Err(damaged(&folder.held(), "its last line fails its checksum".into()));
    }
    held.entries.into_iter().for_each(|entry| backlog.apply(entry.record, entry.steps));
    let segments = folder.segments()?;
    for (index, &first) in segments.iter().enumerate() {
        replay_segment(folder, first, segments.get(index + 1).copied(), backlog)?;
    }
    Ok(())
}

fn replay_segment(folder: &Folder, first: Sequence, end: Option<Sequence>, backlog: &mut Backlog) -> Result<()> {
    let path = folder.segment(first);
    // A killed server's last entry may be only in the page cache, and is about to be acted on.
    folder.disk.sync(&path)?;
    let Decoded { entries, torn } = read(folder, &path)?;
    let missing = |record| damaged(&path, format!("record {record} is missing"));
    backlog.last = first - 1;
    // An entry whose sync failed was written again at the start of the next segment.
    for entry in entries.into_iter().filter(|entry| Some(entry.record) != end) {
        if entry.record != backlog.last + 1 {
            return Err(missing(backlog.last + 1));
        }
        backlog.apply(entry.record, entry.steps);
    }
    if end.is_some_and(|end| end != backlog.last + 1) {
        return Err(missing(backlog.last + 1));
    }
    if torn {
        tracing::warn!("discarded an unfinished record at the end of {}", path.display());
    }
    Ok(())
}

fn read(folder: &Folder, path: &Path) -> Result<Decoded> {
    let bytes = folder.disk.read(path, u64::MAX)?.unwrap_or_default();
    entry::decode(&bytes).map_err(|cause| damaged(path, cause))
}

fn damaged(path: &Path, cause: String) -> StoreError {
    StoreError::DamagedJournal { path: path.into(), cause }
}

/// The segments that hold nothing from `needed` on. The newest is never among them.
pub(crate) fn spent_segments(folder: &Folder, needed: Sequence) -> Result<Vec<Sequence>> {
    let segments = folder.segments()?;
    Ok(segments.array_windows().filter(|&&[_, next]| next <= needed).map(|&[first, _]| first).collect())
}

/// Replaces the file of held changes.
pub(crate) fn hold(folder: &Folder, blocked: &[(DocId, Pending)]) -> Result<()> {
    let (disk, path) = (&folder.disk, folder.held());
    if blocked.is_empty() {
        disk.remove(&path)?;
    } else {
        let mut bytes = Vec::new();
        for (doc, pending) in blocked {
            for (record, step) in pending.steps() {
                bytes.extend(entry::encode(record, &[(doc.clone(), step)]));
            }
        }
        disk.write(&draft_of(&path), &bytes)?.sync()?;
        disk.rename(&draft_of(&path), &path)?;
    }
    disk.sync(&folder.journal())
}
