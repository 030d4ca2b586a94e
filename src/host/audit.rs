//! The files that only grow: what staff have done, and recordings of play.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::logging::OneLine;
use crate::world::SAVES;

pub struct AuditLog {
    data: PathBuf,
}

impl AuditLog {
    pub fn new(data: &Path) -> Self {
        Self { data: data.to_owned() }
    }

    pub fn record(&self, entry: &str) {
        tracing::info!("audit: {entry}");
        let now = humantime::format_rfc3339_seconds(SystemTime::now());
        append(&self.data.join(SAVES).join("audit.log"), &format!("{now} {}\n", OneLine(entry)));
    }

    pub fn add_to_recording(&self, path: &str, lines: &str) {
        append(&self.data.join(path), lines);
    }
}

/// The file is opened each time, so it can be rotated by renaming it.
fn append(path: &Path, lines: &str) {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let file = folder.and_then(|()| OpenOptions::new().create(true).append(true).mode(0o600).open(path));
    if let Err(error) = file.and_then(|mut file| file.write_all(lines.as_bytes())) {
        tracing::error!("cannot add to {}: {error}", path.display());
    }
}
