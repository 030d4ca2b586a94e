//! Rooms that no player can get to.

use rustc_hash::FxHashSet;

use super::Report;
use crate::diagnostic::{Code, Finding};
use crate::load::{Key, Thing, Things};
use crate::{Diagnostic, Item, Kind, Module, Quest, Room, RoomId};

/// Kinds that players come by in many ways, whose teleports therefore always count.
const FOUND_ANYWHERE: [usize; 3] = [Item::INDEX, Module::INDEX, Quest::INDEX];

/// Follows every reference that could lead somewhere: exits, and the teleports of whatever a room
/// holds. Conditions are taken to pass.
pub(super) fn check(report: &mut Report) {
    let mut starts: Vec<_> =
        report.options.root_rooms.iter().map(key).filter(|root| report.things.contains_key(root)).collect();
    if starts.is_empty() {
        return;
    }
    starts.extend(report.things.keys().filter(|key| FOUND_ANYWHERE.contains(&key.0)));
    let reached = reach(report, starts);
    for &room in report.content.ids::<Room>().iter().filter(|room| !reached.contains(&key(room))) {
        let mut problems = report.problems(room);
        let mut problems = problems.at(["name"]);
        let warning = problems.warning(format!("room {room} is unreachable from the `root_rooms`"));
        warning.code(Code::Unreachable).hint("give a reachable room an exit that leads here");
    }
}

fn key(room: &RoomId) -> Key {
    (Room::INDEX, room.slot())
}

fn reach(report: &Report, mut pending: Vec<Key>) -> FxHashSet<Key> {
    // A room too broken to load probably leads back to the rooms that lead to it.
    let broken = report.things.iter().filter(|(key, thing)| key.0 == Room::INDEX && thing.live.is_none());
    let broken: FxHashSet<Key> = broken.map(|(&key, _)| key).collect();
    if !broken.is_empty() {
        let neighbours = report.things.iter().filter(|(_, thing)| leads(thing).any(|to| broken.contains(&to)));
        pending.extend(neighbours.map(|(&key, _)| key));
    }
    let mut reached: FxHashSet<Key> = pending.iter().copied().collect();
    while let Some(key) = pending.pop() {
        pending.extend(report.things.get(&key).into_iter().flat_map(leads).filter(|&to| reached.insert(to)));
    }
    reached
}

fn leads(thing: &Thing) -> impl Iterator<Item = Key> {
    let references = thing.live.iter().flat_map(|file| &file.references);
    references.filter(|to| !to.passive).map(|to| (to.kind.index, to.name.slot))
}

/// These errors belong to no file.
pub(super) fn missing_roots(things: &Things, root_rooms: &[RoomId]) -> impl Iterator<Item = Diagnostic> {
    root_rooms.iter().filter(|room| !things.contains_key(&key(room))).map(|room| {
        Finding::new(Code::Dangling, 0..0, format!("there is no room `{room}`, which `root_rooms` lists"))
            .hint("create this file, or change `startup_validation.root_rooms` in config.yaml")
            .place(&format!("{}/{room}.yaml", Room::FOLDER), "")
    })
}
