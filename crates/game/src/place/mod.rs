//! Rooms: who and what is in each, looking round them and moving between them.

pub mod look;
pub mod movement;
pub mod population;
pub mod survival;
pub mod things;
mod wandering;

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;
use thoi_content::Direction;
use thoi_ports::RecordNumber;

use self::movement::go;
use self::things::ThingId;
use crate::items::ground::PileId;
use crate::player::CharacterId;
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command::instant(&["look", "l", "examine", "x", "read"], look::look).local().preferred(),
    Command::instant(&["exits"], look::exits).help("look").local(),
    Command::active(&["north", "n"], |world, player, _| go(world, player, Direction::North)).help("moving"),
    Command::active(&["south", "s"], |world, player, _| go(world, player, Direction::South)).help("moving"),
    Command::active(&["east", "e"], |world, player, _| go(world, player, Direction::East)).help("moving"),
    Command::active(&["west", "w"], |world, player, _| go(world, player, Direction::West)).help("moving"),
    Command::active(&["up", "u"], |world, player, _| go(world, player, Direction::Up)).help("moving"),
    Command::active(&["down", "d"], |world, player, _| go(world, player, Direction::Down)).help("moving"),
];

/// A room or, for a room of a home, one player's copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub room: RoomId,
    pub owner: Option<CharacterId>,
}

impl From<RoomId> for Place {
    fn from(room: RoomId) -> Self {
        Self { room, owner: None }
    }
}

impl Place {
    /// Where a player who goes from here to `room` ends up: in the same home, or else their own.
    pub fn leading_to(self, room: RoomId, content: &Content, traveller: CharacterId) -> Self {
        Self { room, owner: content[room].home.is_some().then(|| self.owner.unwrap_or(traveller)) }
    }
}

/// What is in one place, each in order of arrival.
#[derive(Default)]
pub struct Contents {
    pub players: Vec<PlayerId>,
    pub things: Vec<ThingId>,
    pub piles: Vec<PileId>,
    /// The last record that changed anything to be seen here.
    pub changed_in: RecordNumber,
}

/// Every place can be indexed. One that nothing has been put in is empty, and takes no memory.
#[derive(Default)]
pub struct Rooms {
    by_slot: Vec<Contents>,
    homes: FxHashMap<Place, Contents>,
    empty: Contents,
}

impl Index<Place> for Rooms {
    type Output = Contents;

    fn index(&self, place: Place) -> &Contents {
        let found = match place.owner {
            None => self.by_slot.get(place.room.slot()),
            Some(_) => self.homes.get(&place),
        };
        found.unwrap_or(&self.empty)
    }
}

impl IndexMut<Place> for Rooms {
    fn index_mut(&mut self, place: Place) -> &mut Contents {
        if place.owner.is_some() {
            return self.homes.entry(place).or_default();
        }
        let slot = place.room.slot();
        if self.by_slot.len() <= slot {
            self.by_slot.resize_with(slot + 1, Contents::default);
        }
        &mut self.by_slot[slot]
    }
}

/// Call when a saved change shows in a room, so that `look` there waits until it is on disk.
pub fn note_change(world: &mut World, place: Place) {
    world.rooms[place].changed_in = world.saves.next_record();
}

/// Reads `n` or `north`.
pub fn parse_direction(word: &str) -> Option<Direction> {
    let is_named = |way: &Direction| [way.name(), &way.name()[..1]].iter().any(|name| word.eq_ignore_ascii_case(name));
    Direction::ALL.into_iter().find(is_named)
}
