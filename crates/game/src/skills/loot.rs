//! Handing over what a skill turns up.

use thoi_content::{Deed, DropEntry};

use crate::happening;
use crate::items::{self, Holder};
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

/// As `items::receive`, for what a quest's goal counts as gathered.
pub fn collect(world: &mut World, player: PlayerId, stack: Stack) {
    items::receive(world, player, stack);
    happening::note_deed(world, player, Deed::Gather(stack.item), stack.quantity);
}
