//! Keeps each room's mobs and objects in step with its file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use thoi_content::{Mob, Object, Room};

use super::things::{self, Form, ThingId};
use super::wandering::{self, Wander};
use crate::prelude::*;

/// One entry of a room's `mobs` or `objects`.
struct Listed {
    nth: u32,
    form: Form,
    wander: Option<Box<Wander>>,
}

fn listed(content: &Content, id: RoomId) -> Vec<Listed> {
    let room = &content[id];
    let objects = room.objects.iter().filter_map(|entry| {
        let form = Form::Object(entry.id(), Arc::clone(entry.object(content)?));
        Some((form, Wander::new(&entry.wander_rooms, entry.wanders())))
    });
    let mobs = room.mobs.iter().filter_map(|entry| {
        let form = Form::Mob(entry.id, Arc::clone(content.get(entry.id)?));
        Some((form, Wander::new(&entry.wander_rooms, entry.wanders())))
    });
    let mut repeats = FxHashMap::default();
    let number = |(form, wander): (Form, _)| {
        let nth = *repeats.entry(form.listing()).and_modify(|count| *count += 1).or_insert(1);
        Listed { nth, form, wander }
    };
    objects.chain(mobs).map(number).collect()
}

/// Gives a place what its room lists. Homes are filled by whoever opens them.
pub fn populate(world: &mut World, place: Place) {
    for entry in listed(&world.content, place.room) {
        place_new(world, place, entry);
    }
}

fn place_new(world: &mut World, place: Place, entry: Listed) {
    let id = things::add(world, place, entry.form);
    if place.owner.is_none() {
        world.things[id].nth = Some(entry.nth);
        wandering::set(world, id, entry.wander);
    }
}

pub fn fill(world: &mut World) {
    let content = Arc::clone(&world.content);
    for (id, _) in content.all::<Room>().filter(|(_, room)| room.home.is_none()) {
        populate(world, id.into());
    }
}

/// After a reload. What is still listed keeps its health, timers and place.
pub fn reconcile(world: &mut World, older: &Content) {
    let content = Arc::clone(&world.content);
    let mut rooms = BTreeSet::from_iter(content.changed::<Room>(older));
    rooms.extend(content.changed::<Mob>(older).into_iter().flat_map(|id| content.rooms_with_mob(id)));
    rooms.extend(content.changed::<Object>(older).into_iter().flat_map(|id| content.rooms_with_object(id)));
    if rooms.is_empty() {
        return;
    }
    let mut existing = BTreeMap::new();
    let mut stranded = Vec::new();
    for (id, thing) in &world.things {
        if rooms.contains(&thing.home.room) {
            existing.extend(thing.key().map(|key| (key, id)));
        }
        stranded.extend((!content.has(thing.place.room)).then_some((id, thing.home)));
    }
    for (id, home) in stranded {
        things::relocate(world, id, home);
    }
    for room in rooms.into_iter().filter(|&room| content[room].home.is_none()) {
        for entry in listed(&content, room) {
            match existing.remove(&entry.form.key(room, entry.nth)) {
                Some(id) => update(world, id, entry),
                None => place_new(world, room.into(), entry),
            }
        }
    }
    existing.into_values().for_each(|id| things::remove(world, id));
}

fn update(world: &mut World, id: ThingId, entry: Listed) {
    let thing = &mut world.things[id];
    let unhurt = thing.mob().is_some_and(|mob| thing.hitpoints == mob.hitpoints);
    thing.form = entry.form;
    if let Some(most) = thing.mob().map(|mob| mob.hitpoints) {
        thing.hitpoints = if unhurt { most } else { thing.hitpoints.min(most) };
    }
    wandering::set(world, id, entry.wander);
}
