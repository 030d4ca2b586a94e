//! Backups: dated copies of all the saves as they were at one record.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use thoi_ports::DocId;

use crate::BackupSchedule;
use crate::disk::{BATCH, OpenFile, sync_together};
use crate::error::Result;
use crate::folder::{Folder, SHELVES};
use crate::journal;
use crate::saves::Saves;

pub(crate) const MANUAL: &str = "manual";
const SCHEDULED: &str = "scheduled";

/// Fills a new folder of saves.
pub(crate) struct FolderCopy {
    pub target: Folder,
    unsynced: Vec<Box<dyn OpenFile>>,
}

impl FolderCopy {
    /// Replaces whatever an interrupted copy left at `target`.
    pub fn start(target: Folder) -> Result<Self> {
        target.disk.remove(&target.root)?;
        target.prepare()?;
        Ok(Self { target, unsynced: Vec::new() })
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.unsynced.push(self.target.disk.write(path, bytes)?);
        if self.unsynced.len() == BATCH {
            sync_together(&std::mem::take(&mut self.unsynced))?;
        }
        Ok(())
    }

    /// Copies a file byte for byte, if it is there.
    pub fn copy(&mut self, from: &Path, to: &Path) -> Result<()> {
        self.target.disk.read(from, u64::MAX)?.map_or(Ok(()), |bytes| self.write(to, &bytes))
    }

    pub fn copy_documents(&mut self, source: &Folder, except: &HashSet<DocId>) -> Result<()> {
        for shelf in SHELVES {
            for doc in source.documents(shelf)?.iter().filter(|doc| !except.contains(doc)) {
                self.copy(&source.path(doc)?, &self.target.path(doc)?)?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        sync_together(&self.unsynced)?;
        self.target.sync_subfolders()
    }
}

impl Saves {
    /// Makes a backup in `parent`, which takes its dated name only once it is whole.
    /// No checkpoint may run meanwhile.
    pub fn back_up(&self, parent: &Path, kind: &str) -> Result<PathBuf> {
        let disk = &self.folder.disk;
        let unfinished = parent.join("unfinished.tmp");
        self.copy_into(self.folder.at(unfinished.clone())).inspect_err(|_| {
            // Frees the space if it can. Otherwise the next backup does.
            disk.remove(&unfinished).ok();
        })?;
        let path = parent.join(dated_name(kind, &disk.list(parent)?));
        disk.rename(&unfinished, &path)?;
        disk.sync(parent)?;
        Ok(path)
    }

    fn copy_into(&self, target: Folder) -> Result<()> {
        let (pending, through) = {
            let backlog = self.backlog();
            (backlog.copy_if(|_| true), backlog.last)
        };
        let mut copy = FolderCopy::start(target)?;
        let mut merged = HashSet::new();
        let mut blocked = Vec::new();
        for (doc, pending) in pending {
            let Ok(draft) = self.draft(&doc, &pending, through) else {
                blocked.push((doc, pending));
                continue;
            };
            if let Some(bytes) = draft {
                copy.write(&copy.target.path(&doc)?, &bytes)?;
            }
            merged.insert(doc);
        }
        copy.copy_documents(&self.folder, &merged)?;
        copy.write(&copy.target.segment(through + 1), &[])?;
        journal::hold(&copy.target, &blocked)?;
        copy.finish()
    }

    /// Makes a scheduled backup, and only then deletes the oldest ones.
    pub fn back_up_on_schedule(&self, schedule: &BackupSchedule) -> Result<PathBuf> {
        let path = self.back_up(&schedule.folder, SCHEDULED)?;
        let names = self.folder.disk.list(&schedule.folder)?;
        let newest_first = names.iter().rev().filter(|name| date_of(SCHEDULED, name).is_some());
        for name in newest_first.skip(schedule.keep.max(1)) {
            self.folder.disk.remove(&schedule.folder.join(name))?;
        }
        Ok(path)
    }

    /// Counts from the newest scheduled backup, so that restarts don't put the next one off.
    pub fn time_to_next_backup(&self, schedule: &BackupSchedule) -> Duration {
        const FIRST_BACKUP_WITHIN: Duration = Duration::from_secs(600);
        let names = self.folder.disk.list(&schedule.folder).unwrap_or_default();
        match newest(SCHEDULED, &names) {
            Some(date) => schedule.every.saturating_sub(date.elapsed().unwrap_or_default()),
            None => schedule.every.min(FIRST_BACKUP_WITHIN),
        }
    }
}

/// Such as `manual-2027-01-04T18.30.00Z`. It sorts after every name of its kind in `taken`.
pub(crate) fn dated_name(kind: &str, taken: &[String]) -> String {
    let now = SystemTime::now();
    let date = newest(kind, taken).map_or(now, |date| now.max(date + Duration::from_secs(1)));
    // Tools such as scp and tar read a colon as a host name.
    format!("{kind}-{}", humantime::format_rfc3339_seconds(date)).replace(':', ".")
}

fn date_of(kind: &str, name: &str) -> Option<SystemTime> {
    let date = name.strip_prefix(kind)?.strip_prefix('-')?;
    humantime::parse_rfc3339(&date.replace('.', ":")).ok()
}

fn newest(kind: &str, names: &[String]) -> Option<SystemTime> {
    names.iter().filter_map(|name| date_of(kind, name)).max()
}
