//! The lasting record of what staff have done.

use std::fs::OpenOptions;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::logging::OneLine;
use crate::world::SAVES;

pub struct AuditLog(PathBuf);

impl AuditLog {
    pub fn new(data: &Path) -> Self {
        Self(data.join(SAVES).join("audit.log"))
    }

    /// The file is opened for each entry, so it can be rotated by renaming it.
    pub fn record(&self, entry: &str) {
        tracing::info!("audit: {entry}");
        let now = humantime::format_rfc3339_seconds(SystemTime::now());
        let line = format!("{now} {}\n", OneLine(entry));
        let file = OpenOptions::new().create(true).append(true).mode(0o600).open(&self.0);
        if let Err(error) = file.and_then(|mut file| file.write_all(line.as_bytes())) {
            tracing::error!("cannot add to {}: {error}", self.0.display());
        }
    }
}
