//! Keeps a world in step with its files.

mod any_kind;
mod disk;
mod file;
mod files;
mod layout;
mod thing;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use any_kind::AnyKind;
pub(crate) use file::WorldFile;
pub use files::Files;
use layout::Place;
pub(crate) use thing::Thing;

use crate::diagnostic::Finding;
use crate::id::Name;
use crate::kinds::KINDS;
use crate::{Content, Diagnostic, Grid, Id, Kind, Room, RoomId, checks, yaml};

/// Told how many files have been read, and out of how many. It is called from several threads.
pub type Progress = Arc<dyn Fn(usize, usize) + Send + Sync>;

#[derive(Clone, Default)]
pub struct Options {
    /// Every room should be reachable from one of these. With none, that is not checked.
    pub root_rooms: Vec<RoomId>,
    /// The names of the game's commands, which quest goals can wait for. With none, that is not checked.
    pub commands: Vec<&'static str>,
    pub progress: Option<Progress>,
}

/// A world, and everything that is wrong with it now, in order of file and line.
#[derive(Clone)]
pub struct Loaded {
    pub content: Arc<Content>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Loaded {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error())
    }
}

/// A kind's index and an id's slot.
pub(crate) type Key = (usize, usize);
pub(crate) type Things = FxHashMap<Key, Thing>;

/// What one path holds now.
enum Update {
    Same,
    File(Arc<WorldFile>),
    Stray(String, Box<Diagnostic>),
}

/// Remembers each file, so that a reload reads only what changed and can fall back on the last
/// good version.
#[derive(Clone)]
pub struct Loader {
    options: Options,
    things: Things,
    /// Files and folders that can't be loaded, by path.
    strays: BTreeMap<String, Diagnostic>,
    loaded: Loaded,
}

impl Loader {
    pub fn new(options: Options) -> Self {
        let loaded = Loaded { content: Arc::default(), diagnostics: Vec::new() };
        Self { options, things: Things::default(), strays: BTreeMap::new(), loaded }
    }

    /// Reads a whole data folder. Called again, it is a reload of everything.
    pub fn load_dir(&mut self, root: &Path) -> Loaded {
        self.reload(root, &[root.into()])
    }

    /// Looks again at files or folders that were added, edited or removed. The paths may include
    /// `root` or be relative to it.
    pub fn reload(&mut self, root: &Path, changed: &[PathBuf]) -> Loaded {
        let changed = changed.iter().map(|path| disk::relative(root, path));
        let changed: FxHashSet<String> = changed.filter(|path| !layout::is_off_limits(path)).collect();
        let mut listing = disk::Listing::default();
        for path in &changed {
            disk::list(root, path, &mut listing);
        }
        listing.files.sort_unstable();
        listing.files.dedup();
        let mut updates = self.read_all(&listing.files, |path| (path, disk::read(&root.join(path))));
        let unknown: FxHashSet<String> = listing.failures.iter().map(|(path, _)| path.clone()).collect();
        for (path, finding) in listing.failures {
            let shown = if path.is_empty() { root.to_string_lossy() } else { path.as_str().into() };
            let diagnostic = Box::new(finding.place(&shown, ""));
            updates.push(Update::Stray(path, diagnostic));
        }
        let found: FxHashSet<&str> = listing.files.iter().map(String::as_str).collect();
        self.apply(updates, |path| !found.contains(path) && is_within(path, &changed) && !is_within(path, &unknown))
    }

    /// Makes these the whole world. Paths are relative to the data folder, such as `rooms/1.yaml`.
    pub fn load_files(&mut self, files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Loaded {
        let files: BTreeMap<_, _> =
            files.into_iter().map(|(path, text)| (path.as_ref().to_owned(), text.as_ref().to_owned())).collect();
        let files: Vec<_> = files.into_iter().collect();
        let updates = self.read_all(&files, |(path, text)| (path, (text, None)));
        let given: FxHashSet<&str> = files.iter().map(|(path, _)| path.as_str()).collect();
        self.apply(updates, |path| !given.contains(path))
    }

    /// Reloads as if these files had been saved with new text or, for `None`, deleted.
    pub fn change_files(&mut self, changes: &[(String, Option<String>)]) -> Loaded {
        let saved: Vec<_> = changes.iter().filter_map(|(path, text)| Some((path, text.as_ref()?))).collect();
        let updates = self.read_all(&saved, |&(path, text)| (path, (text, None)));
        let deleted: FxHashSet<&str> =
            changes.iter().filter(|(_, text)| text.is_none()).map(|(path, _)| path.as_str()).collect();
        self.apply(updates, |path| deleted.contains(path))
    }

    /// The errors that `change_files` would add. Nothing is changed.
    pub fn try_changes(&self, changes: &[(String, Option<String>)]) -> Vec<Diagnostic> {
        let after = self.clone().change_files(changes);
        let mut added = Diagnostic::added(&self.loaded.diagnostics, &after.diagnostics);
        added.retain(Diagnostic::is_error);
        added
    }

    /// The result of the latest load.
    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    /// The path, relative to the data folder, and the latest text of the file for an id.
    pub fn file_of<T: Kind>(&self, id: Id<T>) -> Option<(&str, &str)> {
        let file = self.things.get(&(T::INDEX, id.slot()))?.files.first()?;
        Some((&file.path, &file.text))
    }

    /// The first number after `room` that no room has and nothing refers to.
    pub fn free_room_after(&self, room: RoomId) -> Option<RoomId> {
        let files = self.things.values().flat_map(|thing| &thing.files);
        let named =
            files.flat_map(|file| file.references.iter().map(|to| (to.kind, to.name)).chain([(file.kind, file.name)]));
        let rooms = named.filter(|(kind, _)| kind.index == Room::INDEX);
        let taken: FxHashSet<u32> = rooms.filter_map(|(_, name)| RoomId::from_name(name).number()).collect();
        let free = (room.number()?.checked_add(1)?..=u32::MAX).find(|number| !taken.contains(number))?;
        Some(Id::intern(&free.to_string()))
    }

    fn read_all<'a, S: Sync, T: AsRef<str>>(
        &self,
        sources: &'a [S],
        fetch: impl Fn(&'a S) -> (&'a String, (T, Option<Finding>)) + Sync,
    ) -> Vec<Update> {
        let done = AtomicUsize::new(0);
        let read = |source| {
            let (path, (text, refusal)) = fetch(source);
            let update = self.read(path, yaml::without_bom(text.as_ref()), refusal);
            if let Some(progress) = &self.options.progress {
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, sources.len());
            }
            update
        };
        sources.par_iter().map(read).collect()
    }

    fn read(&self, path: &str, text: &str, refusal: Option<Finding>) -> Update {
        let (kind, name) = match layout::place(path) {
            Place::Elsewhere => return Update::Same,
            Place::Stray(diagnostic) => return Update::Stray(path.into(), diagnostic),
            Place::Thing(kind, name) => (kind, name),
        };
        match self.things.get(&(kind.index, name.slot)).and_then(|thing| thing.file_at(path)) {
            Some(old) if refusal.is_none() && old.definition.is_some() && *old.text == *text => Update::Same,
            _ => Update::File(Arc::new(WorldFile::new(kind, name, path, text, refusal))),
        }
    }

    fn apply(&mut self, updates: Vec<Update>, is_gone: impl Fn(&str) -> bool) -> Loaded {
        let mut touched = FxHashMap::default();
        self.strays.retain(|path, _| !is_gone(path));
        for (&key, thing) in &mut self.things {
            touched.extend(thing.files.extract_if(.., |file| is_gone(&file.path)).map(|file| (key, file.name)));
        }
        for update in updates {
            match update {
                Update::Same => {}
                Update::Stray(path, diagnostic) => drop(self.strays.insert(path, *diagnostic)),
                Update::File(file) => {
                    let key = (file.kind.index, file.name.slot);
                    touched.insert(key, file.name);
                    self.things.entry(key).or_default().put(file);
                }
            }
        }
        let content = self.rebuild(touched);
        let mut diagnostics = checks::run(&content, &self.things, &self.options);
        diagnostics.extend(self.stray_diagnostics());
        diagnostics
            .sort_by(|a, b| (&a.file, a.line, a.column, &a.message).cmp(&(&b.file, b.line, b.column, &b.message)));
        self.loaded = Loaded { content: Arc::new(content), diagnostics };
        self.loaded.clone()
    }

    fn rebuild(&mut self, touched: FxHashMap<Key, &'static Name>) -> Content {
        let mut changes = vec![Vec::new(); KINDS.len()];
        for (key, name) in touched {
            let thing = self.things.entry(key).or_default();
            thing.settle();
            changes[key.0].push((name, thing.live.as_ref().and_then(|live| live.definition.clone())));
            if thing.files.is_empty() {
                self.things.remove(&key);
            }
        }
        let rooms_changed = !changes[Room::INDEX].is_empty();
        let mut content = Content::clone(&self.loaded.content);
        for (kind, changes) in KINDS.iter().zip(changes) {
            (kind.install)(&mut content, changes);
        }
        let live = self.things.values().filter_map(|thing| thing.live.clone()).collect();
        content.files = Arc::new(Files { root_rooms: self.options.root_rooms.clone(), live });
        let tables = content.clone();
        let lay_out = || rooms_changed.then(|| Grid::lay_out(&tables, &self.options.root_rooms));
        if let (Some(grid), ()) = rayon::join(lay_out, || content.reindex(&self.loaded.content)) {
            content.grid = Arc::new(grid);
        }
        content
    }

    /// An unknown folder is reported once, however many files it holds.
    fn stray_diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let mut seen = FxHashSet::default();
        self.strays.values().filter(move |stray| stray.is_error() || seen.insert(&stray.message)).cloned()
    }
}

/// Whether the path is one of these, or inside one.
fn is_within(path: &str, places: &FxHashSet<String>) -> bool {
    let folders = path.match_indices('/').map(|(at, _)| &path[..at]);
    !places.is_empty() && folders.chain(["", path]).any(|place| places.contains(place))
}
