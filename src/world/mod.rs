//! The data folder: installing, loading, editing and watching the world in it.

pub mod edits;
pub mod install;
pub mod watcher;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use thoi_content::{Loaded, Loader};

use crate::config::Config;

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

/// For a command, with a progress bar where there is a terminal to show it.
pub fn load(config: &Config) -> Result<Loaded> {
    require(&config.data_dir)?;
    let bar = ProgressBar::no_length();
    let shown = bar.clone();
    let mut options = config.loader_options();
    options.progress = Some(Arc::new(move |_, files| {
        shown.set_length(files as u64);
        shown.inc(1);
    }));
    let loaded = Loader::new(options).load_dir(&config.data_dir);
    bar.finish_and_clear();
    Ok(loaded)
}
