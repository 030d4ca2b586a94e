//! Turns file-system events under the data folder into batches of changed paths.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::SAVES;

/// An editor's save is several steps (truncate and write, or two renames); this outwaits them.
const QUIET: Duration = Duration::from_millis(15);
/// A steady stream of edits is still taken in this often.
const LONGEST_BURST: Duration = Duration::from_millis(250);

#[derive(Debug, PartialEq, Eq)]
pub enum Changes {
    /// Files or folders that were made, changed, moved or removed.
    Paths(BTreeSet<PathBuf>),
    Everything,
}

impl Changes {
    pub const NONE: Self = Self::Paths(BTreeSet::new());

    fn merge(&mut self, more: Self) {
        match (&mut *self, more) {
            (Self::Paths(paths), Self::Paths(more)) => paths.extend(more),
            _ => *self = Self::Everything,
        }
    }
}

pub struct Watcher {
    root: PathBuf,
    events: Receiver<Changes>,
    /// `None` where the system refused; the `reload` command still works then.
    backend: Option<RecommendedWatcher>,
}

impl Watcher {
    /// Also gives a sender, through which a reload can be asked for.
    pub fn start(root: &Path) -> (Self, Sender<Changes>) {
        let (sender, events) = channel();
        let (saves, forward) = (root.join(SAVES), sender.clone());
        let handler = move |event| {
            if let Some(changes) = changes_in(event, &saves) {
                let _ = forward.send(changes);
            }
        };
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let backend = RecommendedWatcher::new(handler, config);
        let backend = backend.inspect_err(|error| warn_unwatched(root, error)).ok();
        let root = root.to_owned();
        let mut watcher = Self { root, events, backend };
        watcher.watch(&watcher.root.clone(), RecursiveMode::NonRecursive);
        watcher.watch_new_folders(&Changes::Everything);
        (watcher, sender)
    }

    /// Waits for a change, and then for the burst that it begins to end.
    pub fn next(&mut self) -> Option<Changes> {
        let mut changes = self.events.recv().ok()?;
        let began = Instant::now();
        while began.elapsed() < LONGEST_BURST
            && let Ok(more) = self.events.recv_timeout(QUIET)
        {
            changes.merge(more);
        }
        self.watch_new_folders(&changes);
        Some(changes)
    }

    /// The root's folders are watched one by one, to leave out the saves.
    fn watch_new_folders(&mut self, changes: &Changes) {
        let candidates: Vec<PathBuf> = match changes {
            Changes::Paths(paths) => {
                let in_root = |path: &&PathBuf| path.parent() == Some(&self.root);
                paths.iter().filter(in_root).cloned().collect()
            }
            Changes::Everything => {
                let entries = self.root.read_dir().into_iter().flatten().flatten();
                entries.map(|entry| entry.path()).collect()
            }
        };
        for folder in candidates {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            if folder.is_dir() && name != SAVES && !name.starts_with('.') {
                self.watch(&folder, RecursiveMode::Recursive);
            }
        }
    }

    fn watch(&mut self, folder: &Path, mode: RecursiveMode) {
        if let Some(Err(error)) = self.backend.as_mut().map(|it| it.watch(folder, mode)) {
            warn_unwatched(folder, &error);
        }
    }
}

fn changes_in(event: notify::Result<notify::Event>, saves: &Path) -> Option<Changes> {
    match event {
        Ok(event) if !event.need_rescan() => {
            let content = event.paths.into_iter().filter(|path| !path.starts_with(saves));
            let paths: BTreeSet<_> = content.collect();
            (!paths.is_empty()).then_some(Changes::Paths(paths))
        }
        // Some events were lost.
        _ => Some(Changes::Everything),
    }
}

fn warn_unwatched(folder: &Path, error: &notify::Error) {
    let folder = folder.display();
    tracing::warn!("cannot watch {folder} ({error}); edits there need the `reload` command");
}
