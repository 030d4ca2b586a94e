//! A document as a YAML file.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use serde_json::Value;
use serde_saphyr::MergeKeyPolicy;
use thoi_ports::{DocId, Document, Shelf};

use crate::entry::Sequence;
use crate::error::{Result, StoreError};

const CURRENT_FORMAT: u64 = 1;
const FORMAT: &str = "format";
/// One checksum for each part as it was written, by which an operator's edits are recognised.
const CHECKSUMS: &str = "checksums";
/// Written last and required, so that a file cut short is never taken for a whole one.
const LAST_RECORD: &str = "last_record";
const MEBIBYTE: usize = 1 << 20;

pub(crate) fn size_limit(shelf: Shelf) -> usize {
    match shelf {
        Shelf::Accounts | Shelf::Characters => 8 * MEBIBYTE,
        Shelf::World => 256 * MEBIBYTE,
    }
}

/// Keys and values. Each can take two bytes of a file, and fifty times that of memory.
fn value_limit(shelf: Shelf) -> usize {
    match shelf {
        Shelf::Accounts | Shelf::Characters => 100_000,
        Shelf::World => size_limit(shelf),
    }
}

fn count_values(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count_values).sum(),
        Value::Object(fields) => fields.len() + fields.values().map(count_values).sum::<usize>(),
        _ => 0,
    }
}

pub(crate) struct SaveFile {
    pub parts: Document,
    pub last_record: Sequence,
    checksums: Option<HashSet<u32>>,
}

impl SaveFile {
    pub fn parse(bytes: &[u8], shelf: Shelf, path: &Path) -> Result<Self> {
        let limit = size_limit(shelf);
        let damaged = |cause: String| StoreError::Damaged { path: path.into(), cause };
        if bytes.len() > limit {
            return Err(damaged(format!("it is larger than {} MiB", limit / MEBIBYTE)));
        }
        let mut parts: Document = serde_saphyr::from_slice_with_options(bytes, read_options(shelf))
            .map_err(|error| damaged(error.to_string()))?;
        let mut take_number = |key: &str| {
            let number = parts.shift_remove(key).as_ref().and_then(Value::as_u64);
            number.ok_or_else(|| damaged(format!("it has no `{key}:` number, so it may be cut short")))
        };
        let found = take_number(FORMAT)?;
        if found > CURRENT_FORMAT {
            return Err(StoreError::NewerFormat { path: path.into(), found });
        }
        let last_record = take_number(LAST_RECORD)?;
        let checksums = parts.shift_remove(CHECKSUMS).and_then(|list| {
            let words = list.as_str()?.split_whitespace();
            words.map(|word| u32::from_str_radix(word, 16).ok()).collect()
        });
        Ok(Self { parts, last_record, checksums })
    }

    /// The parts that someone changed after the store wrote the file, with their checksums now.
    pub fn edits(&self) -> BTreeMap<String, u32> {
        let Some(written) = &self.checksums else {
            return BTreeMap::new();
        };
        let parts = self.parts.iter().map(|(name, value)| (name, checksum(name, value)));
        let edited = parts.filter(|(_, sum)| !written.contains(sum));
        edited.map(|(name, sum)| (name.clone(), sum)).collect()
    }
}

pub(crate) fn encode(doc: &DocId, parts: Document, last_record: Sequence) -> Result<Vec<u8>> {
    let unsavable = |cause: String| StoreError::Unsavable { name: doc.to_string(), cause };
    if let Some(key) = [FORMAT, CHECKSUMS, LAST_RECORD].iter().find(|&&key| parts.contains_key(key)) {
        return Err(unsavable(format!("the key `{key}` belongs to the store")));
    }
    let sums = parts.iter().map(|(name, value)| format!("{:08x}", checksum(name, value)));
    let sums = sums.collect::<Vec<_>>().join(" ");
    let mut file = Document::from_iter([(FORMAT.into(), CURRENT_FORMAT.into())]);
    file.extend(parts);
    let file = Value::Object(file);
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false, compact_list_indent: false };
    let mut yaml =
        serde_saphyr::to_string_with_options(&file, options).map_err(|error| unsavable(error.to_string()))?;
    yaml +=
        &format!("# Leave the two lines below as they are.\n{CHECKSUMS}: \"{sums}\"\n{LAST_RECORD}: {last_record}\n");
    let values = count_values(&file) + 2 * [CHECKSUMS, LAST_RECORD].len();
    if yaml.len() > size_limit(doc.shelf) || values > value_limit(doc.shelf) {
        return Err(unsavable("it would be too large to read back".into()));
    }
    Ok(yaml.into_bytes())
}

/// Ignores the order of keys, which YAML tools don't all keep.
fn checksum(name: &str, value: &Value) -> u32 {
    let mut sorted = value.clone();
    sorted.sort_all_objects();
    crc32fast::hash(format!("{name}:{sorted}").as_bytes())
}

/// The limits bound everything but aliases, which the store never writes.
fn read_options(shelf: Shelf) -> serde_saphyr::Options {
    let limit = size_limit(shelf);
    let mut options = serde_saphyr::options! {
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        merge_keys: MergeKeyPolicy::AsOrdinary,
        // A quoted line could put a password hash in the log.
        with_snippet: false,
        budget: serde_saphyr::budget! {
            max_events: limit,
            max_nodes: value_limit(shelf),
            max_total_scalar_bytes: limit,
            max_depth: 64,
        },
    };
    options.alias_limits.max_total_replayed_events = 10_000;
    options
}
