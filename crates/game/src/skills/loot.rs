//! Handing over what a skill turns up.

use thoi_content::{Deed, DropEntry};

use crate::happening;
use crate::items::{self, Holder, Transfer, ground};
use crate::prelude::*;

/// Refuses unless a pick from these drops would have somewhere to go.
pub fn require_room(world: &World, player: PlayerId, drops: &[DropEntry]) -> Outcome {
    let fits =
        |drop: &DropEntry| drop.nothing || drop.item.is_some_and(|item| items::room_for(world, player, item) > 0);
    if Holder::Inventory(player).free_slots(world) == 0 && !drops.iter().all(fits) {
        refuse!["Your inventory is full."];
    }
    Ok(())
}

/// What doesn't fit lands at the player's feet, and is kept for them.
pub fn receive(world: &mut World, player: PlayerId, stack: Stack) {
    let carried = stack.quantity.min(items::room_for(world, player, stack.item));
    let taken = Transfer::new().give(player, Stack::new(stack.item, carried)).commit(world).map_or(0, |()| carried);
    let spilled = Stack::new(stack.item, stack.quantity - taken);
    if spilled.quantity > 0 {
        let body = &world.players[player];
        ground::put(world, body.place(), spilled, *body.id, world.rules.loot_reserve_ticks);
        let spilled = items::counted(&world.content, spilled);
        world.tell(player, text!["You have no room for ", spilled, ", so it is on the ground."]);
    }
}

/// As `receive`, for what a quest's goal counts as gathered.
pub fn collect(world: &mut World, player: PlayerId, stack: Stack) {
    receive(world, player, stack);
    happening::note_deed(world, player, Deed::Gather(stack.item), stack.quantity);
}
