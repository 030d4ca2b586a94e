//! Reading YAML into serde types, with a diagnostic for every mistake.
//!
//! `parse` turns text into a `tree`, `de` reads types out of the tree, and `reading` repeats that
//! with the broken parts left out until it succeeds. `salvage` decides what must go with them.

mod de;
mod fault;
mod parse;
mod reading;
mod salvage;
mod syntax;
mod tree;
mod variant;

use serde::de::DeserializeOwned;

pub use parse::MAX_FILE_BYTES;
pub(crate) use parse::{parse, too_large};
pub(crate) use reading::Reading;
pub(crate) use tree::{NodeId, ROOT, Tree, Value};

use crate::Diagnostic;
use crate::diagnostic::{Finding, place_all};

/// Reads any YAML file, such as the server's settings. `name` is how diagnostics refer to it.
pub fn read<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Vec<Diagnostic>> {
    let text = without_bom(text);
    let tree = parse(text).map_err(|finding| vec![finding.place(name, text)])?;
    let mut reading = Reading::new(&tree);
    match reading.read() {
        Some(value) if !reading.findings.iter().any(Finding::is_error) => Ok(value),
        _ => Err(place_all(reading.findings, name, text)),
    }
}

pub(crate) fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
