//! A saved table of world state, in which only the changed rows go to the journal.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::Deref;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use thoi_ports::{Change, DocId, Document, Shelf};

use super::tracked::{part_change, read_part};

/// One file in `players/world/`, with a top-level key for each row. Read it as a `BTreeMap`.
pub struct SavedMap<K, V> {
    doc: DocId,
    rows: BTreeMap<K, V>,
    changed: BTreeSet<K>,
    writes: u64,
}

impl<K: Ord + Clone + Display + FromStr, V: Serialize + DeserializeOwned> SavedMap<K, V> {
    pub fn read(name: &str, parts: Document) -> Result<Self, String> {
        let doc = DocId::new(Shelf::World, name);
        let mut rows = BTreeMap::new();
        for (part, value) in parts {
            let key = part.parse().map_err(|_| format!("{doc}: `{part}` is not a key of this file"))?;
            rows.insert(key, read_part(&doc, &part, value)?);
        }
        Ok(Self { doc, rows, changed: BTreeSet::new(), writes: 0 })
    }

    /// The opposite of `read`.
    pub fn parts(&self) -> Document {
        self.rows.iter().map(|(key, row)| (key.to_string(), serde_json::json!(row))).collect()
    }

    pub fn insert(&mut self, key: K, value: V) {
        self.touch(&key);
        self.rows.insert(key, value);
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let value = self.rows.remove(key)?;
        self.touch(key);
        Some(value)
    }

    pub fn edit(&mut self, key: &K) -> Option<&mut V> {
        if self.rows.contains_key(key) {
            self.touch(key);
        }
        self.rows.get_mut(key)
    }

    pub fn edit_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.touch(&key);
        self.rows.entry(key).or_default()
    }

    pub fn writes(&self) -> u64 {
        self.writes
    }

    pub fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn collect(&mut self, changes: &mut Vec<Change>) {
        for key in std::mem::take(&mut self.changed) {
            changes.push(part_change(&self.doc, key.to_string(), self.rows.get(&key)));
        }
    }

    fn touch(&mut self, key: &K) {
        self.writes += 1;
        self.changed.insert(key.clone());
    }
}

impl<K, V> Deref for SavedMap<K, V> {
    type Target = BTreeMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.rows
    }
}
