//! The data folder: installing a world in it, and watching it.

pub mod edits;
pub mod install;
pub mod watcher;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

/// The subfolder that holds saves. All the others hold content.
pub const SAVES: &str = "players";

/// For commands that have nothing to work on without one.
pub fn require(data: &Path) -> Result<()> {
    ensure!(
        data.is_dir(),
        "there is no data folder at {}; name one with --data or --config, or make one with `thoi init`",
        data.display()
    );
    Ok(())
}

/// The content files under `data`, as paths within it.
fn yaml_files(data: &Path) -> Vec<PathBuf> {
    let is_yaml = |path: &PathBuf| path.extension().is_some_and(|it| it == "yaml" || it == "yml");
    let walk = walkdir::WalkDir::new(data).into_iter();
    let content = walk.filter_entry(|entry| entry.path() != data.join(SAVES)).flatten();
    let within = content.filter_map(|entry| Some(entry.path().strip_prefix(data).ok()?.to_owned()));
    within.filter(is_yaml).collect()
}
