//! Giving a player what they have found or won, even with a full inventory.

use super::{Transfer, counted, ground, room_for};
use crate::prelude::*;

/// What doesn't fit lands at the player's feet, and is kept for them.
pub fn receive(world: &mut World, player: PlayerId, stack: Stack) {
    let carried = stack.quantity.min(room_for(world, player, stack.item));
    let taken = Transfer::new().give(player, Stack::new(stack.item, carried)).commit(world).map_or(0, |()| carried);
    let spilled = Stack::new(stack.item, stack.quantity - taken);
    if spilled.quantity > 0 {
        let body = &world.players[player];
        ground::put(world, body.place(), spilled, *body.id, world.rules.loot_reserve_ticks);
        let spilled = counted(&world.content, spilled);
        world.tell(player, text!["You have no room for ", spilled, ", so it is on the ground."]);
    }
}
