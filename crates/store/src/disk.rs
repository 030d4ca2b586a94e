//! The file system, behind a trait so that tests can fail it or cut its power at any step.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;

use crate::error::{Context, Result, StoreError};

pub(crate) trait Disk: Send + Sync {
    /// At most `limit` bytes of a file, or `None` if there is no such file.
    fn read(&self, path: &Path, limit: u64) -> Result<Option<Vec<u8>>>;
    /// The names in a folder, sorted. A missing folder is empty.
    fn list(&self, folder: &Path) -> Result<Vec<String>>;
    /// Makes a folder and its parents, for the owner only.
    fn create_folder(&self, folder: &Path) -> Result<()>;
    /// Makes or empties a file, for the owner only.
    fn create(&self, path: &Path) -> Result<Box<dyn OpenFile>>;
    /// Makes a file's bytes, or a folder's names, survive a power cut.
    fn sync(&self, path: &Path) -> Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> Result<()>;
    /// Removes a file or a whole folder, if it is there.
    fn remove(&self, path: &Path) -> Result<()>;

    /// A new file, written but not yet synced.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<Box<dyn OpenFile>> {
        let mut file = self.create(path)?;
        file.append(bytes)?;
        Ok(file)
    }
}

pub(crate) trait OpenFile: Send + Sync {
    fn append(&mut self, bytes: &[u8]) -> Result<()>;
    fn sync(&self) -> Result<()>;
}

/// How many files are written before they are synced together.
pub(crate) const BATCH: usize = 64;
const SYNC_THREADS: usize = 8;

/// Syncs several files at once, which lets the file system commit them together.
pub(crate) fn sync_together(files: &[Box<dyn OpenFile>]) -> Result<()> {
    let sync = |files: &[Box<dyn OpenFile>]| files.iter().try_for_each(|file| file.sync());
    if files.len() <= SYNC_THREADS {
        return sync(files);
    }
    std::thread::scope(|scope| {
        let shares = files.chunks(files.len().div_ceil(SYNC_THREADS));
        let threads: Vec<_> = shares.map(|share| scope.spawn(move || sync(share))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| StoreError::Crashed)?)
    })
}

/// Keeps other servers out of a data folder until the handle is dropped or the process dies.
pub(crate) fn lock(data_dir: &Path) -> Result<File> {
    fs::create_dir_all(data_dir).doing("create", data_dir)?;
    let handle = File::open(data_dir).doing("open", data_dir)?;
    match handle.try_lock() {
        Ok(()) => Ok(handle),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse { path: data_dir.into() }),
        Err(TryLockError::Error(cause)) => Err(cause).doing("lock", data_dir),
    }
}

pub(crate) struct RealDisk;

struct RealFile {
    file: File,
    path: Box<Path>,
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Disk for RealDisk {
    fn read(&self, path: &Path, limit: u64) -> Result<Option<Vec<u8>>> {
        let read = File::open(path).and_then(|file| {
            let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
            file.take(limit).read_to_end(&mut bytes)?;
            Ok(bytes)
        });
        if_found(read).doing("read", path)
    }

    fn list(&self, folder: &Path) -> Result<Vec<String>> {
        let entries = if_found(fs::read_dir(folder)).doing("list", folder)?;
        let mut names = Vec::new();
        for entry in entries.into_iter().flatten() {
            names.extend(entry.doing("list", folder)?.file_name().into_string());
        }
        names.sort_unstable();
        Ok(names)
    }

    fn create_folder(&self, folder: &Path) -> Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(folder).doing("create", folder)
    }

    fn create(&self, path: &Path) -> Result<Box<dyn OpenFile>> {
        let opened = File::options().write(true).create(true).truncate(true).mode(0o600).open(path);
        Ok(Box::new(RealFile { file: opened.doing("create", path)?, path: path.into() }))
    }

    fn sync(&self, path: &Path) -> Result<()> {
        File::open(path).and_then(|file| file.sync_all()).doing("sync", path)
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        fs::rename(from, to).doing("replace", to)
    }

    fn remove(&self, path: &Path) -> Result<()> {
        let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        if_found(removed).map(drop).doing("remove", path)
    }
}

impl OpenFile for RealFile {
    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).doing("write", &self.path)
    }

    fn sync(&self) -> Result<()> {
        self.file.sync_data().doing("sync", &self.path)
    }
}
