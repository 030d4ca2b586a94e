//! The things in a home exist only while it is in use, so that an empty home costs nothing.

use std::collections::BTreeSet;

use thoi_content::{Mob, Object, ObjectId, Room};

use super::{furniture, visiting};
use crate::place::population;
use crate::place::things::{self, Form};
use crate::prelude::*;
use crate::skills::firemaking;

pub type Furnished = BTreeSet<Place>;

/// How often a furnished room is looked at, to see whether it has been left.
const SWEEP_TICKS: u32 = 1000;

/// Call before anyone is put in a place.
pub fn prepare(world: &mut World, place: Place) {
    if place.owner.is_some() && world.skilling.furnished.insert(place) {
        fill(world, place);
        world.at(world.now + SWEEP_TICKS, move |world| sweep(world, place));
    }
}

fn fill(world: &mut World, place: Place) {
    population::populate(world, place);
    for piece in furniture(world, place).filter_map(|(_, piece)| piece).collect::<Vec<_>>() {
        replace(world, place, None, piece);
    }
}

/// Fires are left to burn out.
fn strip(world: &mut World, place: Place) {
    for id in world.rooms[place].things.clone() {
        if !firemaking::is_lit(world, id) {
            things::remove(world, id);
        }
    }
}

fn sweep(world: &mut World, place: Place) {
    let is_resting = |&id: &_| world.things[id].empty_until.or(world.things[id].dead_until).is_some();
    if world.rooms[place].players.is_empty() && !world.rooms[place].things.iter().any(is_resting) {
        strip(world, place);
        world.skilling.furnished.remove(&place);
    } else {
        world.at(world.now + SWEEP_TICKS, move |world| sweep(world, place));
    }
}

pub(super) fn replace(world: &mut World, place: Place, old: Option<ObjectId>, new: ObjectId) {
    let standing = world.rooms[place].things.iter().rfind(|&&id| old.is_some() && world.things[id].object_id() == old);
    if let Some(&id) = standing {
        things::remove(world, id);
    }
    if let Some(object) = world.content.get(new).cloned() {
        things::add(world, place, Form::Object(Some(new), object));
    }
}

/// After a reload. A room that it doesn't concern is left alone.
pub fn refresh(world: &mut World, older: &Content) {
    let content = &world.content;
    let (rooms, objects) = (content.changed::<Room>(older), content.changed::<Object>(older));
    let mobs = content.changed::<Mob>(older);
    let is_stale = |place: &Place| {
        let room = &content[place.room];
        let saved = super::pieces(world, *place).into_iter().flat_map(|pieces| pieces.values().copied());
        let mut used = room.objects.iter().filter_map(|entry| entry.id()).chain(saved);
        rooms.binary_search(&place.room).is_ok()
            || used.any(|id| objects.binary_search(&id).is_ok())
            || room.mobs.iter().any(|entry| mobs.binary_search(&entry.id).is_ok())
    };
    for place in world.skilling.furnished.iter().copied().filter(is_stale).collect::<Vec<_>>() {
        strip(world, place);
        fill(world, place);
        if world.content.has(place.room) {
            visiting::show_out(world, place);
        }
    }
}
