//! Carries mobs and objects over a clean restart.

use serde::{Deserialize, Serialize};

use super::things;
use crate::prelude::*;

/// How a thing differed from a fresh one when the server stopped.
#[derive(Serialize, Deserialize)]
pub struct Survivor {
    room: RoomId,
    hitpoints: u32,
    dead_until: Option<Tick>,
    empty_until: Option<Tick>,
}

pub fn preserve(world: &mut World) {
    for thing in world.things.values() {
        let hurt = thing.mob().is_some_and(|mob| thing.hitpoints < mob.hitpoints);
        let waiting = thing.dead_until.or(thing.empty_until).is_some();
        if (hurt || waiting || thing.place != thing.home)
            && let Some(key) = thing.key()
        {
            let (hitpoints, dead_until, empty_until) = (thing.hitpoints, thing.dead_until, thing.empty_until);
            let survivor = Survivor { room: thing.place.room, hitpoints, dead_until, empty_until };
            world.shared.population.insert(key, survivor);
        }
    }
}

/// Each row is used once, so a later crash starts from fresh things and not from old news.
pub fn restore(world: &mut World) {
    if world.shared.population.is_empty() {
        return;
    }
    for id in world.things.keys().collect::<Vec<_>>() {
        let thing = &mut world.things[id];
        let Some(saved) = thing.key().and_then(|key| world.shared.population.remove(&key)) else {
            continue;
        };
        thing.hitpoints = thing.hitpoints.min(saved.hitpoints.max(1));
        if thing.wander.is_some() && world.content.has(saved.room) {
            things::relocate(world, id, saved.room.into());
        }
        saved.dead_until.into_iter().for_each(|until| things::lay_low(world, id, until));
        saved.empty_until.into_iter().for_each(|until| things::exhaust_until(world, id, until));
    }
    for key in world.shared.population.keys().cloned().collect::<Vec<_>>() {
        world.shared.population.remove(&key);
    }
}
