//! Every player's home: what is built in it, and who may come in.

mod building;
pub mod furnishing;
pub mod storage;
mod views;
pub mod visiting;

pub use building::{Fixture, fixtures, install, require_site};
pub use views::{home, room_note};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thoi_content::ObjectId;

use crate::player::CharacterId;
use crate::prelude::*;

/// Saved with the world, so that it can be visited while its owner is away.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Home {
    locked: bool,
    /// The rooms that were built or furnished, each with the piece in each spot.
    rooms: BTreeMap<RoomId, BTreeMap<String, ObjectId>>,
}

fn edit(world: &mut World, owner: CharacterId, change: impl FnOnce(&mut Home)) {
    let mut home = world.shared.homes.remove(&owner).unwrap_or_default();
    change(&mut home);
    world.shared.homes.insert(owner, home);
}

fn pieces(world: &World, place: Place) -> Option<&BTreeMap<String, ObjectId>> {
    world.shared.homes.get(&place.owner?)?.rooms.get(&place.room)
}

fn spots(content: &Content, room: RoomId) -> &[String] {
    content[room].home.as_ref().map_or(&[], |home| &home.spots)
}

/// Each spot of a room, with what stands in it. A piece whose file is gone is kept, but not shown.
fn furniture(world: &World, place: Place) -> impl Iterator<Item = (&str, Option<ObjectId>)> {
    let piece = move |spot| pieces(world, place)?.get(spot).copied().filter(|&piece| world.content.has(piece));
    spots(&world.content, place.room).iter().map(move |spot| (spot.as_str(), piece(spot)))
}

/// True of any room that needs no building.
fn is_built(world: &World, place: Place) -> bool {
    world.content[place.room].home.as_ref().is_none_or(|home| home.craft.is_none()) || pieces(world, place).is_some()
}

fn own(world: &World, player: PlayerId, room: RoomId) -> Place {
    Place { room, owner: Some(*world.players[player].id) }
}

pub fn is_at_own(world: &World, player: PlayerId) -> bool {
    *world.players[player].visiting == Some(*world.players[player].id)
}

/// For an exit that leads to `room`.
pub fn require_built(world: &World, player: PlayerId, room: RoomId) -> Outcome {
    let place = crate::place::movement::destination(world, player, room);
    if is_built(world, place) {
        return Ok(());
    }
    let name = world.content[room].name.to_lowercase();
    let is_own = place == own(world, player, room);
    let advice = is_own.then(|| text![" Try ", command(&format!("build {name}")), "."]);
    refuse!["The ", name, " isn't built yet.", advice]
}
