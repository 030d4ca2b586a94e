//! The only ways that a player's hitpoints change.

use crate::prelude::*;

/// Returns how many hitpoints were restored. Nothing brings back a player who has none left.
pub fn heal(world: &mut World, player: PlayerId, amount: u32) -> u32 {
    let body = &world.players[player];
    let healed = if *body.hitpoints == 0 { 0 } else { amount.min(missing(world, player)) };
    if healed > 0 {
        *world.players.edit(player).hitpoints += healed;
    }
    healed
}

/// The caller says what happened. A player left with no hitpoints dies in the tick's death phase.
pub fn hurt(world: &mut World, player: PlayerId, damage: u32) {
    let before = *world.players[player].hitpoints;
    if damage > 0 && before > 0 {
        *world.players.edit(player).hitpoints = before.saturating_sub(damage);
        resume(world, player);
    }
}

pub(super) fn missing(world: &World, player: PlayerId) -> u32 {
    let body = &world.players[player];
    body.max_hitpoints().saturating_sub(*body.hitpoints)
}

/// Sets going what the player's hitpoints call for: death, regeneration or nothing.
pub(super) fn resume(world: &mut World, player: PlayerId) {
    let body = &world.players[player];
    if *body.hitpoints == 0 {
        world.fights.dying.push((player, body.place()));
    } else {
        mend_later(world, player);
    }
}

fn mend_later(world: &mut World, player: PlayerId) {
    if missing(world, player) == 0 || std::mem::replace(&mut world.players[player].fighter.mending, true) {
        return;
    }
    world.at(world.now + world.rules.regeneration_ticks, move |world| {
        let Some(body) = world.players.get_mut(player) else { return };
        body.fighter.mending = false;
        heal(world, player, 1);
        mend_later(world, player);
    });
}
