//! Backups and restores, whole and interrupted.

use std::time::Duration;

use serde_json::json;

use super::crashes::at_every_step;
use super::fake_disk::Loss;
use super::*;
use crate::backup::MANUAL;
use crate::disk::Disk;
use crate::restore::restore_into;
use crate::{BackupSchedule, StoreError};

const BACKUPS: &str = "/backups";

fn coins(disk: &FakeDisk) -> Result<Value> {
    let run = Run::start(disk)?;
    Ok(["ada", "bob", "cyd"].map(|name| run.read(&character(name))["coins"].clone()).into())
}

fn three_players() -> FakeDisk {
    saved([("ada", 1), ("bob", 2), ("cyd", 3)].map(|(name, coins)| set(&character(name), "coins", coins)))
}

/// Backs up while one change and one deletion are still only in the journal.
fn play_and_back_up(disk: &FakeDisk) -> Result<PathBuf> {
    let mut run = Run::start(disk)?;
    run.commit([set(&character("ada"), "coins", 4), Change::Delete(character("cyd"))])?;
    run.saves.back_up(Path::new(BACKUPS), MANUAL)
}

#[test]
fn a_backup_is_whole_or_absent_whenever_the_power_goes() {
    at_every_step(&three_players(), usize::MAX, play_and_back_up, |step, disk, made| {
        for loss in Loss::kinds() {
            let disk = disk.after_crash(loss);
            let names = disk.list(Path::new(BACKUPS)).unwrap();
            let Some(name) = names.iter().find(|name| name.starts_with(MANUAL)) else {
                assert!(made.is_err(), "step {step}, {loss:?}: a confirmed backup is gone");
                continue;
            };
            restore_into(&players(&disk), &Path::new(BACKUPS).join(name)).unwrap();
            assert_eq!(coins(&disk).unwrap(), json!([4, 2, null]), "step {step}, {loss:?}");
        }
    });
}

/// A disk that has played on since the backup returned.
fn moved_on() -> (FakeDisk, PathBuf) {
    let disk = three_players();
    let backup = play_and_back_up(&disk).unwrap();
    let mut run = Run::start(&disk).unwrap();
    run.commit([set(&character("bob"), "coins", 5), set(&character("cyd"), "coins", 6)]).unwrap();
    (disk, backup)
}

#[test]
fn a_restore_can_be_undone() {
    let (disk, backup) = moved_on();
    let replaced = restore_into(&players(&disk), &backup).unwrap();
    assert_eq!(coins(&disk).unwrap(), json!([4, 2, null]));
    restore_into(&players(&disk), &replaced).unwrap();
    assert_eq!(coins(&disk).unwrap(), json!([4, 5, 6]));
}

#[test]
fn no_server_starts_on_half_a_restore_and_running_it_again_finishes_it() {
    let (disk, backup) = moved_on();
    let restore = |disk: &FakeDisk| restore_into(&players(disk), &backup);
    at_every_step(&disk, usize::MAX, restore, |step, disk, restored| {
        for loss in Loss::kinds() {
            let (disk, case) = (disk.after_crash(loss), format!("step {step}, {loss:?}"));
            match coins(&disk) {
                Ok(coins) if coins == json!([4, 2, null]) => continue,
                Ok(coins) => assert_eq!(coins, json!([4, 5, 6]), "{case}"),
                Err(error) => assert!(matches!(error, StoreError::InterruptedRestore { .. }), "{case}: {error}"),
            }
            assert!(restored.is_err(), "{case}");
            restore(&disk).unwrap();
            assert_eq!(coins(&disk).unwrap(), json!([4, 2, null]), "{case}");
        }
    });
}

#[test]
fn a_backup_carries_a_damaged_file_and_its_waiting_changes() {
    let (disk, ada) = (three_players(), character("ada"));
    let whole = disk.text(&file_of(&ada));
    disk.put(&file_of(&ada), "coins: [");
    restore_into(&players(&disk), &play_and_back_up(&disk).unwrap()).unwrap();
    assert_eq!(disk.text(&file_of(&ada)), "coins: [");
    disk.put(&file_of(&ada), whole);
    assert_eq!(coins(&disk).unwrap(), json!([4, 2, null]));
}

#[test]
fn only_a_backup_can_be_restored() {
    let disk = three_players();
    for path in [DATA, "/nowhere"] {
        assert!(refusal(restore_into(&players(&disk), Path::new(path))).contains("is not a backup"));
    }
    assert_eq!(coins(&disk).unwrap(), json!([1, 2, 3]));
}

#[test]
fn the_schedule_keeps_its_newest_and_every_manual_backup() {
    let disk = three_players();
    let run = Run::start(&disk).unwrap();
    let every = Duration::from_secs(86_400);
    let schedule = BackupSchedule { folder: BACKUPS.into(), every, keep: 2 };
    assert_eq!(run.saves.time_to_next_backup(&schedule), Duration::from_secs(600));
    let manual = run.saves.back_up(&schedule.folder, MANUAL).unwrap();
    let made = [(); 4].map(|()| run.saves.back_up_on_schedule(&schedule).unwrap());
    let kept = disk.list(&schedule.folder).unwrap().into_iter().map(|name| schedule.folder.join(name));
    assert_eq!(Vec::from_iter(kept), [manual, made[2].clone(), made[3].clone()]);
    assert!(run.saves.time_to_next_backup(&schedule) > every / 2);
}
