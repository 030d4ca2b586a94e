//! The only ways that a player's hitpoints change.

use crate::prelude::*;

/// Returns how many hitpoints were restored.
pub fn heal(world: &mut World, player: PlayerId, amount: u32) -> u32 {
    let body = &world.players[player];
    let healed = amount.min(body.max_hitpoints().saturating_sub(*body.hitpoints));
    if healed > 0 {
        *world.players.edit(player).hitpoints += healed;
    }
    healed
}

/// The caller says what happened. A player left with no hitpoints dies in the tick's death phase.
pub fn hurt(world: &mut World, player: PlayerId, damage: u32) {
    if damage > 0 {
        let hitpoints = &mut *world.players.edit(player).hitpoints;
        *hitpoints = hitpoints.saturating_sub(damage);
    }
}
