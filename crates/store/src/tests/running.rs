//! The store as the server uses it, threads and all.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use serde_json::json;
use thoi_ports::Record;

use super::fake_disk::Loss;
use super::*;
use crate::{Notice, Store, restore};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn open(data: &Path) -> Result<Store> {
    Ok(Store::open(data, Options::default(), || {})?.0)
}

fn open_fake(disk: &FakeDisk, checkpoint_after: Duration) -> Store {
    let options = Options { checkpoint_after, retry_after: Duration::from_millis(1), backups: None };
    Store::open_in(players(disk), None, options, || {}).unwrap().0
}

fn submit(store: &Store, number: u64, change: Change) {
    store.submit(Record { number, changes: vec![change] });
}

#[track_caller]
fn next(store: &Store) -> Notice {
    store.wait(PATIENCE).expect("a notice should come")
}

#[track_caller]
fn load(store: &Store, doc: &DocId) -> Value {
    store.load(7, doc.clone());
    loop {
        if let Notice::Loaded(7, document) = next(store) {
            return document.unwrap().map_or(Value::Null, Value::from);
        }
    }
}

#[track_caller]
fn wait_for_checkpoints(store: &Store) {
    let began = Instant::now();
    while store.stats().dirty_documents > 0 {
        assert!(began.elapsed() < PATIENCE, "a file is still behind the journal");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn a_second_server_is_refused_until_the_first_has_gone() {
    let data = tempfile::tempdir().unwrap();
    let first = open(data.path()).unwrap();
    assert!(refusal(open(data.path())).contains("another server"));
    assert!(refusal(restore(data.path(), data.path())).contains("another server"));
    drop(first);
    open(data.path()).unwrap();
}

#[test]
fn saves_are_private_and_ignored_by_git() {
    let data = tempfile::tempdir().unwrap();
    let store = open(data.path()).unwrap();
    submit(&store, 1, set(&character("Ada Lee"), "room", 1));
    store.close().unwrap();
    let players = data.path().join("players");
    for (name, mode) in [("", 0o700), ("characters", 0o700), ("characters/ada lee.yaml", 0o600)] {
        assert_eq!(players.join(name).metadata().unwrap().permissions().mode() & 0o777, mode, "{name}");
    }
    assert_eq!(std::fs::read(players.join(".gitignore")).unwrap(), b"*\n");
}

#[test]
fn a_live_backup_holds_what_was_submitted_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let (data, ground) = (folder.path().join("data"), DocId::new(Shelf::World, "ground"));
    let store = open(&data).unwrap();
    submit(&store, 1, set(&ground, "wire", 1));
    store.backup(3, folder.path().join("backups"));
    assert_eq!(next(&store), Notice::Synced(1));
    let Notice::BackedUp(3, Ok(backup)) = next(&store) else { panic!("no backup") };
    submit(&store, 2, set(&ground, "wire", 2));
    store.close().unwrap();

    restore(&data, &backup).unwrap();
    let (_, world) = Store::open(&data, Options::default(), || {}).unwrap();
    assert_eq!(json!(world), json!({"ground": {"wire": 1}}));
}

#[test]
fn a_load_sees_every_earlier_record_while_checkpoints_race_it() {
    let (disk, ada) = (FakeDisk::new(), character("ada"));
    let store = open_fake(&disk, Duration::from_millis(2));
    for number in 1..=500 {
        submit(&store, number, set(&ada, "coins", number));
        assert_eq!(load(&store, &ada)["coins"], number);
        if number % 25 == 0 {
            let run = Run::start(&disk.after_crash(Loss::Mixed(number))).unwrap();
            assert_eq!(run.read(&ada)["coins"], number);
        }
    }
    wait_for_checkpoints(&store);
    assert!(disk.text(&file_of(&ada)).contains("\ncoins: 500\n"));
}

#[test]
fn a_released_document_is_written_at_once() {
    let (disk, ada) = (FakeDisk::new(), character("ada"));
    let store = open_fake(&disk, PATIENCE * 100);
    submit(&store, 1, set(&ada, "room", 2));
    store.release(ada.clone());
    assert_eq!(next(&store), Notice::Synced(1));
    wait_for_checkpoints(&store);
    assert!(disk.text(&file_of(&ada)).contains("\nroom: 2\n"));
}

#[test]
fn a_full_disk_confirms_nothing_until_there_is_room() {
    let (ada, bob) = (character("ada"), character("bob"));
    let disk = saved([set(&bob, "room", 5)]);
    let store = open_fake(&disk, PATIENCE);
    disk.fail(0..usize::MAX);
    submit(&store, 1, set(&ada, "room", 1));
    assert!(matches!(next(&store), Notice::Failing(cause) if cause.contains("journal")));
    submit(&store, 2, set(&ada, "room", 2));
    store.backup(3, "/backups".into());
    assert!(matches!(next(&store), Notice::BackedUp(3, Err(_))));
    assert_eq!(load(&store, &bob)["room"], 5);
    assert!(store.stats().failures > 0);

    disk.fail(0..0);
    assert_eq!([next(&store), next(&store)], [Notice::Recovered, Notice::Synced(2)]);
    assert_eq!(Run::start(&disk.after_crash(Loss::Everything)).unwrap().read(&ada)["room"], 2);
}

#[test]
fn closing_on_a_full_disk_says_so_and_keeps_the_old_file() {
    let ada = character("ada");
    let disk = saved([set(&ada, "room", 1)]);
    let (store, before) = (open_fake(&disk, PATIENCE), disk.text(&file_of(&ada)));
    disk.fail(0..usize::MAX);
    submit(&store, 1, set(&ada, "room", 2));
    assert!(refusal(store.close()).contains("cannot"));
    assert_eq!(disk.text(&file_of(&ada)), before);
}
