//! The journal's format: one line for each sync, holding a checksum and then JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use thoi_ports::{Change, DocId};

/// Numbers the journal's entries from 1. Unlike a `RecordNumber`, it carries on across runs.
pub(crate) type Sequence = u64;

/// Every record that was waiting for one sync. As they share a checksum, a crash can tear only
/// the last entry, in whatever order the disk wrote its blocks.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entry<S = Vec<(DocId, Step)>> {
    pub record: Sequence,
    pub steps: S,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Set(Cow<'static, str>, Arc<RawValue>),
    Unset(Cow<'static, str>),
    Delete,
    /// The steps after this one build on a file that the store didn't write that way.
    BasedOn(Basis),
    /// The YAML file got everything up to this entry, whatever has become of it since.
    Saved(Sequence),
}

/// A file as it was when loaded, after an edit or a copy from another server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Basis {
    pub last_record: Sequence,
    pub edits: BTreeMap<String, u32>,
}

impl Step {
    pub fn of(change: Change) -> (DocId, Step) {
        match change {
            Change::Part { doc, part, value: Some(value) } => (doc, Step::Set(part, value.into())),
            Change::Part { doc, part, value: None } => (doc, Step::Unset(part)),
            Change::Delete(doc) => (doc, Step::Delete),
        }
    }
}

const CHECKSUM_DIGITS: usize = 8;

/// Has a line feed at each end, so one bad byte can't join two entries into a torn tail.
pub(crate) fn encode(record: Sequence, steps: &[(DocId, Step)]) -> Vec<u8> {
    let mut json = serde_json::to_vec(&Entry { record, steps }).expect("steps are plain JSON");
    for byte in json.iter_mut() {
        // Raw values may be pretty-printed. Inside strings, line feeds are already escaped.
        *byte = if *byte == b'\n' { b' ' } else { *byte };
    }
    [format!("\n{:08x} ", crc32fast::hash(&json)).as_bytes(), &json, b"\n"].concat()
}

pub(crate) struct Decoded {
    pub entries: Vec<Entry>,
    /// Whether there was something other than an entry at the end.
    pub torn: bool,
}

/// Reads a file of entries. An error describes damage that has whole entries after it.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, String> {
    let mut entries = Vec::new();
    let mut bad_line = None;
    let lines = bytes.split(|&byte| byte == b'\n').zip(1_u64..);
    for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
        match (verify(line), bad_line) {
            (None, _) => bad_line = bad_line.or(Some(number)),
            (Some(_), Some(bad)) => return Err(format!("line {bad} fails its checksum")),
            (Some(json), None) => entries.push(
                serde_json::from_slice(json).map_err(|_| format!("line {number} was written by another version"))?,
            ),
        }
    }
    Ok(Decoded { entries, torn: bad_line.is_some() })
}

fn verify(line: &[u8]) -> Option<&[u8]> {
    let (digits, rest) = line.split_at_checked(CHECKSUM_DIGITS)?;
    let json = rest.strip_prefix(b" ").filter(|json| !json.is_empty())?;
    let checksum = u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
    (checksum == crc32fast::hash(json)).then_some(json)
}
