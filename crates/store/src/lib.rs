//! Documents kept as YAML files, with a journal that makes every change survive a crash.
//!
//! Three threads do the work. One syncs changes to the journal and then holds them as
//! *pending*. One *checkpoints* pending changes into the YAML files and deletes the journal
//! behind them. One loads documents, as the file plus whatever is pending. A change reaches a
//! YAML file only after the journal has it, so a record is never half saved.

mod backup;
mod checkpoint;
mod disk;
mod entry;
mod error;
mod folder;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod journal;
mod options;
mod pending;
mod restore;
mod saves;
mod store;
#[cfg(test)]
mod tests;
mod workers;
mod yaml;

pub use error::StoreError;
pub use options::{BackupSchedule, Options};
pub use restore::restore;
pub use store::{Notice, Stats, Store};
