//! Writes the files that builders change from inside the game.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use thoi_game::building::FileChange;

use crate::files;

const BOM: &[u8] = "\u{feff}".as_bytes();

/// Writes every change or, as far as the disk allows, none.
pub fn write(data: &Path, changes: &[FileChange]) -> Result<()> {
    let mut originals = Vec::new();
    for change in changes {
        let path = data.join(&change.path);
        let found = files::read_if_present(&path)?;
        let text = found.as_deref().map(|bytes| bytes.strip_prefix(BOM).unwrap_or(bytes));
        // An editor's save may not have been noticed yet.
        let is_as_known = text == change.before.as_deref().map(str::as_bytes);
        ensure!(is_as_known, "{} has just changed on disk; look again, and then repeat the command", change.path);
        originals.push((path, found));
    }
    for (done, (change, (path, original))) in changes.iter().zip(&originals).enumerate() {
        let mark = if original.as_ref().is_some_and(|bytes| bytes.starts_with(BOM)) { BOM } else { &[] };
        let contents = change.after.as_ref().map(|text| [mark, text.as_bytes()].concat());
        if let Err(error) = put(path, contents.as_deref()) {
            roll_back(&originals[..done]);
            return Err(error);
        }
    }
    Ok(())
}

fn roll_back(originals: &[(PathBuf, Option<Vec<u8>>)]) {
    for (path, contents) in originals.iter().rev() {
        if let Err(error) = put(path, contents.as_deref()) {
            tracing::error!("a builder's edit is half made: {error:#}");
        }
    }
}

fn put(path: &Path, contents: Option<&[u8]>) -> Result<()> {
    match contents {
        // A symbolic link stays one.
        Some(contents) => files::replace(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), contents),
        None => fs::remove_file(path).with_context(|| format!("cannot delete {}", path.display())),
    }
}
