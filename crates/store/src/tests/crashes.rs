//! Cuts the power, or fails the disk, at every step of a stretch of play.

use serde_json::json;

use super::fake_disk::Loss;
use super::*;

fn docs() -> [DocId; 3] {
    [character("ada"), character("bob"), DocId::new(Shelf::World, "ground")]
}

/// Each record touches several documents, so half of one would show.
fn records() -> Vec<Vec<Change>> {
    let [ada, bob, ground] = docs();
    vec![
        vec![set(&ada, "coins", 10), set(&ada, "room", 1), set(&bob, "coins", 0)],
        vec![set(&ada, "coins", 7), set(&bob, "coins", 3)],
        vec![set(&ada, "coins", 5), set(&ground, "coins", 2)],
        vec![Change::Delete(bob.clone()), set(&ground, "coins", 5)],
        vec![set(&ada, "room", Value::Null), set(&bob, "room", 4)],
        vec![set(&bob, "coins", 5), set(&ground, "coins", 0)],
    ]
}

/// The documents after no records, after one, and so on.
fn states() -> [Value; 7] {
    [
        json!([null, null, null]),
        json!([{"coins": 10, "room": 1}, {"coins": 0}, null]),
        json!([{"coins": 7, "room": 1}, {"coins": 3}, null]),
        json!([{"coins": 5, "room": 1}, {"coins": 3}, {"coins": 2}]),
        json!([{"coins": 5, "room": 1}, null, {"coins": 5}]),
        json!([{"coins": 5}, {"room": 4}, {"coins": 5}]),
        json!([{"coins": 5}, {"room": 4, "coins": 5}, {"coins": 0}]),
    ]
}

/// Plays as the server does: a failed record is tried again, and a failed chore is left for
/// later. Returns how many records were confirmed.
fn play(disk: &FakeDisk) -> usize {
    let Ok(mut run) = Run::start(disk).or_else(|_| Run::start(disk)) else {
        return 0;
    };
    let docs = docs();
    for (number, record) in records().into_iter().enumerate() {
        if !(0..3).any(|_| run.commit(record.clone()).is_ok()) {
            return number;
        }
        match number {
            0 => run.checkpoint(&docs[1..]),
            1 | 4 => run.journal.rotate(),
            2 => run.checkpoint(&docs[..1]),
            3 => run.checkpoint(&docs[..2]),
            _ => Ok(()),
        }
        .ok();
    }
    run.close().ok();
    records().len()
}

/// How many records a new server finds.
#[track_caller]
fn recover(disk: &FakeDisk, case: &str) -> usize {
    let run = Run::start(disk).unwrap_or_else(|error| panic!("{case}: {error}"));
    let state = Value::from_iter(docs().map(|doc| run.read(&doc)));
    let found = states().iter().position(|whole| *whole == state);
    found.unwrap_or_else(|| panic!("{case}: part of a record was kept: {state}"))
}

/// Calls `visit` with the disk after `work` has met `length` failures from each step on.
pub(super) fn at_every_step<T>(
    start: &FakeDisk,
    length: usize,
    work: impl Fn(&FakeDisk) -> T,
    mut visit: impl FnMut(usize, &FakeDisk, T),
) {
    for step in 0_usize.. {
        let disk = start.after_crash(Loss::Nothing);
        disk.fail(step..step.saturating_add(length));
        let outcome = work(&disk);
        visit(step, &disk, outcome);
        if !disk.has_failed() {
            return assert!(step > 5, "the work hardly touched the disk");
        }
    }
}

#[test]
fn a_crash_at_any_step_keeps_every_confirmed_record_and_no_half_of_one() {
    at_every_step(&FakeDisk::new(), usize::MAX, play, |step, disk, confirmed| {
        for loss in Loss::kinds() {
            let case = format!("step {step}, {loss:?}");
            let found = recover(&disk.after_crash(loss), &case);
            assert!((confirmed..=confirmed + 1).contains(&found), "{case}: {found} of {confirmed}");
        }
    });
}

#[test]
fn a_passing_failure_at_any_step_loses_nothing() {
    for length in [1, 2] {
        at_every_step(&FakeDisk::new(), length, play, |step, disk, confirmed| {
            for loss in Loss::kinds() {
                let case = format!("{length} from step {step}, {loss:?}");
                assert_eq!(recover(&disk.after_crash(loss), &case), confirmed, "{case}");
            }
        });
    }
}

#[test]
fn what_a_restart_recovered_survives_a_power_cut() {
    at_every_step(&FakeDisk::new(), usize::MAX, play, |step, disk, _| {
        let (disk, case) = (disk.after_crash(Loss::Nothing), format!("step {step}"));
        let found = recover(&disk, &case);
        assert_eq!(recover(&disk.after_crash(Loss::Everything), &case), found, "{case}");
    });
}

#[test]
fn a_crash_at_any_step_of_recovery_loses_nothing() {
    let disk = FakeDisk::new();
    let mut run = Run::start(&disk).unwrap();
    for record in records() {
        run.commit(record).unwrap();
        run.journal.rotate().unwrap();
    }
    at_every_step(&disk, usize::MAX, Run::start, |step, disk, _| {
        for loss in Loss::kinds() {
            assert_eq!(recover(&disk.after_crash(loss), &format!("step {step}, {loss:?}")), 6);
        }
    });
}

#[test]
fn after_a_clean_stop_the_yaml_files_are_the_whole_state() {
    let disk = FakeDisk::new();
    play(&disk);
    let folder = players(&disk);
    folder.disk.remove(&folder.journal()).unwrap();
    assert_eq!(recover(&disk, "no journal"), 6);

    // The new journal counts from 1 again, which is behind the files' own numbers.
    let (ada, mut run) = (character("ada"), Run::start(&disk).unwrap());
    run.read(&ada);
    run.commit([set(&ada, "coins", 99)]).unwrap();
    assert_eq!(Run::start(&disk).unwrap().read(&ada), json!({"coins": 99}));
}

#[test]
fn the_journal_is_deleted_behind_the_checkpoints() {
    let (disk, ada) = (FakeDisk::new(), character("ada"));
    let mut run = Run::start(&disk).unwrap();
    for coins in 0..20 {
        run.commit([set(&ada, "coins", coins)]).unwrap();
        run.journal.rotate().unwrap();
        run.checkpoint(&docs()).unwrap();
    }
    assert_eq!(players(&disk).segments().unwrap().len(), 1);
}
