//! Turns whatever has changed into one journal record.

mod loads;
mod saved_map;
mod shared;
mod tracked;

pub use loads::{Loads, load};
pub use saved_map::SavedMap;
pub use shared::Shared;
pub(crate) use tracked::document;
pub use tracked::{Tracked, read_part};

use thoi_ports::{Change, Record, RecordNumber};

use crate::prelude::*;

const CLOCK: &str = "tick";

#[derive(Default)]
pub struct Saves {
    /// Changes made by hand, such as those of a character who has just left.
    pub pending: Vec<Change>,
    pub last_record: RecordNumber,
    /// The last record that can alter how any room looks.
    pub flags_changed_in: RecordNumber,
}

impl Saves {
    /// The record that a change made now will be part of.
    pub fn next_record(&self) -> RecordNumber {
        self.last_record + 1
    }
}

pub fn saved_clock(shared: &Shared) -> Tick {
    Tick(shared.counters.get(CLOCK).copied().unwrap_or(0))
}

pub fn note_clock(world: &mut World) {
    if saved_clock(&world.shared) != world.now {
        world.shared.counters.insert(CLOCK.to_owned(), world.now.0);
    }
}

pub fn take_record(world: &mut World) -> Option<Record> {
    let number = world.saves.next_record();
    let mut changes = std::mem::take(&mut world.saves.pending);
    for player in world.players.collect(&mut changes) {
        let body = &world.players[player];
        world.rooms[body.place()].changed_in = number;
        body.link.into_iter().for_each(|link| world.sessions.touch(link));
    }
    world.accounts.collect(&mut changes, &mut world.host.requests);
    if world.shared.flags.has_changes() {
        world.saves.flags_changed_in = number;
    }
    world.shared.collect(&mut changes);
    if changes.is_empty() {
        return None;
    }
    // Saved timers are measured against the clock, but an idle world need not write it.
    note_clock(world);
    world.shared.counters.collect(&mut changes);
    world.saves.last_record = number;
    Some(Record { number, changes })
}
