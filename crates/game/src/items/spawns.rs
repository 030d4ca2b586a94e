//! The items that rooms keep supplied. Only what has been taken is state.

use serde::{Deserialize, Serialize};

use crate::place;
use crate::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Taken {
    room: RoomId,
    item: ItemId,
    quantity: u32,
    back_at: Tick,
}

fn key(room: RoomId, item: ItemId) -> String {
    format!("{room}/{item}")
}

/// What is left of each spawn. Homes have none, or every player would have a supply of their own.
pub fn at(world: &World, place: Place) -> impl Iterator<Item = Stack> {
    let spawns = world.content[place.room].spawns.iter().filter(move |_| place.owner.is_none());
    spawns.filter_map(move |spawn| {
        let taken = world.shared.spawns.get(&key(place.room, spawn.id)).map_or(0, |taken| taken.quantity);
        Some(Stack::new(spawn.id, spawn.quantity.saturating_sub(taken))).filter(|stack| stack.quantity > 0)
    })
}

pub(super) fn take(world: &mut World, place: Place, stack: Stack) {
    let (room, Stack { item, quantity }) = (place.room, stack);
    if let Some(taken) = world.shared.spawns.edit(&key(room, item)) {
        taken.quantity = taken.quantity.saturating_add(quantity);
    } else if let Some(spawn) = world.content[room].spawns.iter().find(|spawn| spawn.id == item) {
        let taken = Taken { room, item, quantity, back_at: world.now + world.dice.ticks(spawn.respawn_ticks) };
        world.shared.spawns.insert(key(room, item), taken);
        schedule(world, taken);
    }
    place::note_change(world, place);
}

fn schedule(world: &mut World, Taken { room, item, back_at, .. }: Taken) {
    world.at(back_at, move |world| {
        let Some(taken) = world.shared.spawns.remove(&key(room, item)) else { return };
        place::note_change(world, room.into());
        let news =
            text!["You notice ", super::counted(&world.content, Stack::new(item, taken.quantity)), " on the ground."];
        world.tell_room_unless_brief(room.into(), &news);
    });
}

pub fn restore(world: &mut World) {
    for taken in world.shared.spawns.values().copied().collect::<Vec<_>>() {
        schedule(world, taken);
    }
}
