//! What the fuzz targets need of the store.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use thoi_ports::Document;

use crate::Options;
use crate::disk::RealDisk;
use crate::error::Result;
use crate::folder::Folder;
use crate::saves::Saves;

/// Recovers a data folder as `Store::open` does, but starts no threads.
pub fn recover(data_dir: &Path) -> Result<BTreeMap<String, Document>> {
    Saves::open(Folder::players(Arc::new(RealDisk), data_dir), Options::default())?.0.load_world()
}
