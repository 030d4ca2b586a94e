use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Options {
    /// The longest that a change waits in the journal before its YAML file is rewritten.
    pub checkpoint_after: Duration,
    /// The pause between attempts to write to a failing journal.
    pub retry_after: Duration,
    pub backups: Option<BackupSchedule>,
}

#[derive(Clone, Debug)]
pub struct BackupSchedule {
    pub folder: PathBuf,
    pub every: Duration,
    /// How many scheduled backups stay. The newest always does, as do those made on request.
    pub keep: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { checkpoint_after: Duration::from_secs(180), retry_after: Duration::from_secs(1), backups: None }
    }
}
