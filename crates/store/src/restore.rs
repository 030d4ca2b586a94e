//! Putting a backup in place of the saves.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::backup::{FolderCopy, dated_name};
use crate::disk::{self, RealDisk};
use crate::error::{Result, StoreError};
use crate::folder::{Folder, SHELVES};

/// Replaces every save with the backup's, while no server is running. The saves that were there
/// are moved to the folder returned, which can itself be restored.
pub fn restore(data_dir: &Path, backup: &Path) -> Result<PathBuf> {
    let _lock = disk::lock(data_dir)?;
    restore_into(&Folder::players(Arc::new(RealDisk), data_dir), backup)
}

pub(crate) fn restore_into(players: &Folder, backup: &Path) -> Result<PathBuf> {
    let names = players.disk.list(backup)?;
    if !SHELVES.iter().any(|shelf| names.iter().any(|name| name == shelf.folder())) {
        return Err(StoreError::NotABackup { path: backup.into() });
    }
    players.prepare()?;
    let staged = players.at(players.root.join("restoring.tmp"));
    copy_saves(&players.at(backup.into()), &staged)?;
    swap(players, &staged)
}

fn copy_saves(source: &Folder, target: &Folder) -> Result<()> {
    let mut copy = FolderCopy::start(target.clone())?;
    copy.copy_documents(source, &HashSet::new())?;
    copy.copy(&source.held(), &target.held())?;
    for first in source.segments()? {
        copy.copy(&source.segment(first), &target.segment(first))?;
    }
    copy.finish()
}

/// The marker keeps a server from starting on a mixture of the two.
fn swap(players: &Folder, staged: &Folder) -> Result<PathBuf> {
    let (disk, root) = (&players.disk, &players.root);
    let replaced = root.join(dated_name("replaced", &disk.list(root)?));
    disk.create_folder(&replaced)?;
    disk.create(&players.restore_marker())?;
    disk.sync(root)?;
    for name in Folder::subfolders() {
        disk.rename(&root.join(name), &replaced.join(name))?;
        disk.rename(&staged.root.join(name), &root.join(name))?;
    }
    disk.sync(&replaced)?;
    disk.sync(root)?;
    disk.remove(&staged.root)?;
    disk.remove(&players.restore_marker())?;
    disk.sync(root)?;
    Ok(replaced)
}
