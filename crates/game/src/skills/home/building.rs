//! Where rooms and furniture can go, and putting them there. The recipe engine does the rest.

use std::collections::BTreeMap;
use std::sync::Arc;

use thoi_content::{ObjectId, Recipe};

use super::{edit, furnishing, furniture, is_at_own, is_built, own, spots, storage};
use crate::prelude::*;
use crate::skills::farming;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fixture {
    Furniture(ObjectId),
    Room(RoomId),
}

/// Everything that can be built in a home.
pub fn fixtures(content: &Content) -> BTreeMap<Fixture, Arc<Recipe>> {
    let mut fixtures = BTreeMap::new();
    for &room in content.home_rooms() {
        let craft = content[room].home.as_ref().and_then(|home| home.craft.clone());
        fixtures.extend(craft.map(|recipe| (Fixture::Room(room), recipe)));
        for &piece in spots(content, room).iter().flat_map(|spot| content.furniture_for(spot)) {
            fixtures
                .extend(content[piece].furniture.as_ref().map(|it| (Fixture::Furniture(piece), Arc::clone(&it.craft))));
        }
    }
    fixtures
}

fn spot_of(content: &Content, piece: ObjectId) -> Option<&String> {
    Some(&content.get(piece)?.furniture.as_ref()?.spot)
}

pub fn require_site(world: &World, player: PlayerId, fixture: Fixture) -> Outcome {
    if !is_at_own(world, player) {
        refuse!["You can build that only in your own home. ", command("home"), " says where it is."];
    }
    let (content, here) = (&world.content, *world.players[player].room);
    let rooms_that = |suits: &dyn Fn(RoomId) -> bool| {
        let rooms = content.home_rooms().iter().filter(|&&room| suits(room));
        Text::list(rooms.map(|&room| Role::RoomName.paint(&content[room].name)), "or")
    };
    match fixture {
        Fixture::Room(room) => {
            let adjoins = |from: RoomId| content[from].exits.iter().any(|(_, exit)| exit.room == room);
            if is_built(world, own(world, player, room)) {
                refuse!["You have built that room already."];
            } else if !adjoins(here) {
                refuse!["A room is built from next door. For that one, go to: ", rooms_that(&adjoins), "."];
            }
            Ok(())
        }
        Fixture::Furniture(piece) => {
            let Some(spot) = spot_of(content, piece) else { refuse!["That can't be built just now."] };
            match furniture(world, world.players[player].place()).find(|(each, _)| each == spot) {
                Some((_, Some(old))) => require_replaceable(world, player, old, piece),
                Some((_, None)) => Ok(()),
                None => {
                    let has_spot = |room| spots(content, room).contains(spot);
                    refuse!["There is no place for that in this room. It goes in: ", rooms_that(&has_spot), "."]
                }
            }
        }
    }
}

/// Nothing that the old piece holds may be lost with it.
fn require_replaceable(world: &World, player: PlayerId, old: ObjectId, new: ObjectId) -> Outcome {
    let (name, holds) = (&world.content[old].name, |piece: ObjectId| world.content[piece].storage.unwrap_or(0));
    if farming::is_planted(world, player, *world.players[player].room, old) {
        refuse!["That would replace the ", name, ", and your crop is in it. Harvest or uproot it first."];
    }
    let capacity = (storage::capacity(world, player) - holds(old)).saturating_add(holds(new));
    if holds(new) < holds(old) && capacity < storage::kinds_stored(world, player) {
        refuse!["That would replace the ", name, ", and leave too little storage. Take things out first."];
    }
    Ok(())
}

pub fn install(world: &mut World, player: PlayerId, fixture: Fixture) {
    let (owner, here) = (*world.players[player].id, world.players[player].place());
    match fixture {
        Fixture::Room(room) => {
            edit(world, owner, |home| _ = home.rooms.entry(room).or_default());
            let door = world.content[here.room].exits.iter().find_map(|(way, exit)| (exit.room == room).then_some(way));
            if let Some(way) = door {
                world.tell_room(here, &text!["The way ", command(way.name()), " is open."]);
            }
        }
        Fixture::Furniture(piece) => {
            let Some(spot) = spot_of(&world.content, piece).cloned() else { return };
            let old = furniture(world, here).find_map(|(each, old)| old.filter(|_| each == spot));
            edit(world, owner, |home| _ = home.rooms.entry(here.room).or_default().insert(spot, piece));
            furnishing::replace(world, here, old, piece);
        }
    }
    crate::place::note_change(world, here);
}
