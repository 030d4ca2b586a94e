use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another server is using {}; stop it, or give this one its own data folder", path.display())]
    InUse { path: PathBuf },
    #[error("cannot {action} {}: {cause}", path.display())]
    Io { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("{} is damaged: {cause}; repair it, or replace it from a backup", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} has save format {found}, which is newer than this server's; upgrade the server", path.display())]
    NewerFormat { path: PathBuf, found: u64 },
    #[error("cannot save {name:?}: {cause}")]
    Unsavable { name: String, cause: String },
    #[error(
        "the journal {} is damaged: {cause}; restore a backup, or move the journal folder away \
         to start from the YAML files and lose the last minutes of play", path.display()
    )]
    DamagedJournal { path: PathBuf, cause: String },
    #[error("{} is not a backup; name a folder that holds accounts, characters and world", path.display())]
    NotABackup { path: PathBuf },
    #[error("a restore into {} was interrupted; run the restore again", path.display())]
    InterruptedRestore { path: PathBuf },
    #[error("a saving thread crashed; what it confirmed is in the journal")]
    Crashed,
}

pub(crate) type Result<T> = std::result::Result<T, StoreError>;

pub(crate) trait Context<T> {
    /// Says what failed, and on which file.
    fn doing(self, action: &'static str, path: &Path) -> Result<T>;
}

impl<T> Context<T> for io::Result<T> {
    fn doing(self, action: &'static str, path: &Path) -> Result<T> {
        self.map_err(|cause| StoreError::Io { action, path: path.into(), cause })
    }
}
