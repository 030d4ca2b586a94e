//! What lives where in `data/players/`. A backup has the same layout.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use thoi_ports::{DocId, Shelf};

use crate::disk::Disk;
use crate::entry::Sequence;
use crate::error::{Result, StoreError};
use crate::yaml::{self, SaveFile};

pub(crate) const SHELVES: [Shelf; 3] = [Shelf::Accounts, Shelf::Characters, Shelf::World];
const JOURNAL: &str = "journal";
const LONGEST_NAME: usize = 100;

#[derive(Clone)]
pub(crate) struct Folder {
    pub disk: Arc<dyn Disk>,
    pub root: PathBuf,
}

impl Folder {
    pub fn players(disk: Arc<dyn Disk>, data_dir: &Path) -> Self {
        Self { disk, root: data_dir.join("players") }
    }

    /// Another folder of saves on the same disk.
    pub fn at(&self, root: PathBuf) -> Self {
        Self { disk: self.disk.clone(), root }
    }

    pub fn subfolders() -> impl Iterator<Item = &'static str> {
        SHELVES.map(Shelf::folder).into_iter().chain([JOURNAL])
    }

    /// Makes whichever parts of the layout are missing.
    pub fn prepare(&self) -> Result<()> {
        self.make_root()?;
        Self::subfolders().try_for_each(|name| self.disk.create_folder(&self.root.join(name)))?;
        let ignore = self.root.join(".gitignore");
        if self.disk.read(&ignore, 1)?.is_none_or(|bytes| bytes.is_empty()) {
            self.disk.write(&ignore, b"*\n")?.sync()?;
        }
        self.disk.sync(&self.root)
    }

    /// A new folder outlasts a power cut only once the one above it is synced.
    fn make_root(&self) -> Result<()> {
        let mut holders = Vec::new();
        for holder in self.root.ancestors().skip(1) {
            let holder = Path::new(".").join(holder);
            let was_there = !self.disk.list(&holder)?.is_empty();
            holders.push(holder);
            if was_there {
                break;
            }
        }
        self.disk.create_folder(&self.root)?;
        holders.iter().try_for_each(|holder| self.disk.sync(holder))
    }

    pub fn sync_subfolders(&self) -> Result<()> {
        Self::subfolders().try_for_each(|name| self.disk.sync(&self.root.join(name)))
    }

    pub fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.root.join(shelf.folder())
    }

    /// The only way from a name to a path, so no name can point outside its shelf.
    pub fn path(&self, doc: &DocId) -> Result<PathBuf> {
        if !is_document_name(&doc.name) {
            return Err(StoreError::Unsavable {
                name: doc.name.to_string(),
                cause: format!("a name is 1 to {LONGEST_NAME} lower-case letters, digits, spaces, - and _"),
            });
        }
        Ok(self.shelf(doc.shelf).join(format!("{}.yaml", doc.name)))
    }

    pub fn documents(&self, shelf: Shelf) -> Result<Vec<DocId>> {
        let files = self.disk.list(&self.shelf(shelf))?;
        let names = files.iter().filter_map(|file| file.strip_suffix(".yaml"));
        Ok(names.filter(|name| is_document_name(name)).map(|name| DocId::new(shelf, name)).collect())
    }

    pub fn read(&self, doc: &DocId) -> Result<Option<SaveFile>> {
        let path = self.path(doc)?;
        let limit = yaml::size_limit(doc.shelf);
        let bytes = self.disk.read(&path, limit as u64 + 1)?;
        bytes.map(|bytes| SaveFile::parse(&bytes, doc.shelf, &path)).transpose()
    }

    pub fn journal(&self) -> PathBuf {
        self.root.join(JOURNAL)
    }

    /// A segment is named after the first record it holds, or will hold.
    pub fn segment(&self, first: Sequence) -> PathBuf {
        self.journal().join(format!("{first:012}.log"))
    }

    /// Oldest first.
    pub fn segments(&self) -> Result<Vec<Sequence>> {
        let files = self.disk.list(&self.journal())?;
        let numbers = files.iter().filter_map(|file| file.strip_suffix(".log")?.parse().ok());
        let mut segments: Vec<_> = numbers.filter(|&first| first > 0).collect();
        segments.sort_unstable();
        Ok(segments)
    }

    /// Changes that outlive their segments because their YAML files are damaged.
    pub fn held(&self) -> PathBuf {
        self.journal().join("held.log")
    }

    /// Exists while a restore is swapping folders.
    pub fn restore_marker(&self) -> PathBuf {
        self.root.join("restore-in-progress")
    }
}

/// Where a file is written before it takes the place of `path`.
pub(crate) fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("tmp")
}

fn is_document_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b' ' | b'_' | b'-'))
}
