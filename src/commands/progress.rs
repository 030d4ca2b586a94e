//! Loading a world for a command, with a progress bar where there is a terminal to show it.

use std::sync::Arc;

use anyhow::Result;
use indicatif::ProgressBar;
use thoi_content::{Loaded, Loader};

use crate::config::Config;

pub fn load_world(config: &Config) -> Result<Loaded> {
    crate::world::require(&config.data_dir)?;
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
