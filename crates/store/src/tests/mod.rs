mod backups;
mod crashes;
mod fake_disk;
mod files;
mod journal_reader;
mod running;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use serde_json::value::to_raw_value;
use thoi_ports::{Change, DocId, Shelf};

use crate::Options;
use crate::error::Result;
use crate::folder::Folder;
use crate::journal::Journal;
use crate::saves::Saves;
use fake_disk::FakeDisk;

const DATA: &str = "/data";

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn character(name: &str) -> DocId {
    DocId::new(Shelf::Characters, name)
}

/// A null `value` removes the part.
fn set(doc: &DocId, part: &str, value: impl Into<Value>) -> Change {
    let value = Some(value.into()).filter(|value| !value.is_null());
    Change::Part {
        doc: doc.clone(),
        part: part.to_owned().into(),
        value: value.map(|value| to_raw_value(&value).unwrap()),
    }
}

fn players(disk: &FakeDisk) -> Folder {
    Folder::players(std::sync::Arc::new(disk.clone()), Path::new(DATA))
}

fn file_of(doc: &DocId) -> PathBuf {
    Path::new(DATA).join(doc.to_string())
}

/// One run of a server, doing by hand and in a known order what its threads would do.
/// Dropping it is `kill -9`.
struct Run {
    saves: Saves,
    journal: Journal,
}

impl Run {
    fn start(disk: &FakeDisk) -> Result<Self> {
        let (saves, journal) = Saves::open(players(disk), Options::default())?;
        Ok(Self { saves, journal })
    }

    fn commit(&mut self, changes: impl Into<Vec<Change>>) -> Result<()> {
        let mut steps = Vec::new();
        self.saves.stage(changes.into(), &mut steps);
        self.saves.commit(&mut self.journal, &mut steps)
    }

    fn checkpoint(&mut self, docs: &[DocId]) -> Result<()> {
        let mut saved = self.saves.checkpoint(docs)?;
        self.saves.trim_journal()?;
        self.saves.commit(&mut self.journal, &mut saved)
    }

    fn close(mut self) -> Result<()> {
        self.saves.checkpoint_everything(&mut self.journal)
    }

    /// Null if there is no such document.
    #[track_caller]
    fn read(&self, doc: &DocId) -> Value {
        self.saves.load(doc).unwrap().map_or(Value::Null, Value::from)
    }
}

/// A disk on which a server has saved `changes` and stopped cleanly.
fn saved(changes: impl Into<Vec<Change>>) -> FakeDisk {
    let disk = FakeDisk::new();
    let mut run = Run::start(&disk).unwrap();
    run.commit(changes).unwrap();
    run.close().unwrap();
    disk
}

#[track_caller]
fn refusal<T>(result: Result<T>) -> String {
    result.err().expect("it should be refused").to_string()
}
