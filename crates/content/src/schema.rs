//! JSON Schemas, which give editors completion and hover help.

use serde_json::Value;

use crate::kinds::KINDS;

/// The schema for the files of each folder.
pub fn schemas() -> Vec<(&'static str, Value)> {
    KINDS.iter().map(|kind| (kind.folder, (kind.schema)())).collect()
}
