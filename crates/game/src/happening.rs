//! Things that players did, passed on to the features that react to them.

use std::collections::VecDeque;

use thoi_content::Deed;

use crate::player::presence::Arrival;
use crate::prelude::*;

pub enum Happening {
    LoggedIn(Arrival),
    /// A new link took up a character that was still in the world.
    Reconnected,
    /// Something that a quest's goal can count, and how many times it was done.
    Did(Deed, u32),
    /// Walked or teleported out of this place. `Did(Deed::Enter)` follows.
    Left(Place),
    Said(PlayerText),
    NewLevel,
}

const LISTENERS: &[fn(&mut World, PlayerId, &Happening)] = &[
    // In the order that they hear.
    crate::combat::listen,
    crate::skills::farming::greet,
    crate::map::listen,
    crate::economy::listen,
    crate::hacking::listen,
    crate::social::listen,
    crate::script::quests::count_goals,
    crate::script::scenes::react,
    crate::script::triggers::react,
    crate::script::quests::react,
];

/// Reactions can cause happenings in turn. A chain ends at this depth.
const LONGEST_CHAIN: u32 = 16;

#[derive(Default)]
pub struct Happenings {
    waiting: VecDeque<(PlayerId, Happening, u32)>,
    /// How far down a chain the happening being handled is. Zero between happenings.
    depth: u32,
}

/// Listeners hear of it once the current command, step or phase is over.
pub fn note(world: &mut World, player: PlayerId, happening: Happening) {
    let depth = world.happenings.depth + 1;
    if depth <= LONGEST_CHAIN {
        world.happenings.waiting.push_back((player, happening, depth));
    } else {
        let room = *world.players[player].room;
        world.log(Severity::Warning, format!("a chain of triggers in room {room} was cut at {LONGEST_CHAIN} links"));
    }
}

pub fn note_deed(world: &mut World, player: PlayerId, deed: Deed, times: u32) {
    note(world, player, Happening::Did(deed, times));
}

/// Listeners hear of nothing until the next `settle` after `work`, even if it calls that itself.
pub fn hold_during(world: &mut World, work: impl FnOnce(&mut World)) {
    world.happenings.depth += 1;
    work(world);
    world.happenings.depth -= 1;
}

pub fn settle(world: &mut World) {
    if world.happenings.depth > 0 {
        return;
    }
    while let Some((player, happening, depth)) = world.happenings.waiting.pop_front() {
        world.happenings.depth = depth;
        for listener in LISTENERS {
            if world.players.get(player).is_some() {
                listener(world, player, &happening);
            }
        }
    }
    world.happenings.depth = 0;
}
