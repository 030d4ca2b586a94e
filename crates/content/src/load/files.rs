//! What a world was loaded from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::WorldFile;
use crate::RoomId;

/// Enough to load the same world again: the version of each file that is in use.
#[derive(Default)]
pub struct Files {
    pub root_rooms: Vec<RoomId>,
    pub(super) live: Vec<Arc<WorldFile>>,
}

impl Files {
    /// What `Loader::change_files` needs to get here from `older`.
    pub fn changes_since(&self, older: &Self) -> Vec<(String, Option<String>)> {
        let mut gone: BTreeMap<_, _> = older.live.iter().map(|file| (&file.path, file)).collect();
        let edited = self.live.iter().filter(|file| gone.remove(&file.path).is_none_or(|old| !Arc::ptr_eq(old, file)));
        let mut changes: Vec<_> = edited.map(|file| (file.path.clone(), Some(file.text.to_string()))).collect();
        changes.extend(gone.into_keys().map(|path| (path.clone(), None)));
        changes.sort_unstable();
        changes
    }
}
