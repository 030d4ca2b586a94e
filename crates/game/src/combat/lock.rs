//! The combat lock, which keeps a player from slipping out of a fight.

use serde::{Deserialize, Serialize};

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LockKind {
    Fight,
    Pvp,
}

/// The sheet is written only when the kind of lock changes, not with each blow.
pub fn engage(world: &mut World, player: PlayerId, kind: LockKind) {
    let until = world.now + world.rules.combat_lock_ticks;
    let fighter = &mut world.players[player].fighter;
    fighter.locked_until = until;
    if kind == LockKind::Pvp {
        fighter.pvp_until = until;
    }
    let saved = world.players[player].combat.lock;
    if saved < Some(kind) {
        world.players.edit(player).combat.lock = Some(kind);
    }
    if saved.is_none() {
        review_later(world, player);
    }
}

/// A lock that was on when the server stopped starts afresh at login.
pub fn resume(world: &mut World, player: PlayerId) {
    if let Some(kind) = world.players[player].combat.lock {
        engage(world, player, kind);
        review_later(world, player);
    }
}

pub fn lift(world: &mut World, player: PlayerId) {
    let fighter = &mut world.players[player].fighter;
    (fighter.locked_until, fighter.pvp_until) = Default::default();
    review(world, player);
}

fn review_later(world: &mut World, player: PlayerId) {
    world.at(world.players[player].fighter.locked_until, move |world| review(world, player));
}

fn review(world: &mut World, player: PlayerId) {
    let Some(body) = world.players.get(player) else { return };
    let ends = [(body.fighter.pvp_until, LockKind::Pvp), (body.fighter.locked_until, LockKind::Fight)];
    let kind = ends.into_iter().find(|&(until, _)| until > world.now).map(|(_, kind)| kind);
    if body.combat.lock != kind {
        world.players.edit(player).combat.lock = kind;
    }
    if kind.is_some() {
        review_later(world, player);
    }
}

pub fn require_alive(world: &World, player: PlayerId) -> Outcome {
    if *world.players[player].hitpoints == 0 {
        refuse!["It is too late for that."];
    }
    Ok(())
}

/// `deed` reads after "can't": "quit".
pub fn require_unlocked(world: &World, player: PlayerId, deed: &str) -> Outcome {
    require_alive(world, player)?;
    let until = world.players[player].fighter.locked_until;
    if until > world.now {
        let wait = world.time_until(until);
        refuse!["You can't ", deed, " so soon after a fight. Stay out of harm's way for ", wait, "."];
    }
    Ok(())
}

/// A fight with a player bars dropping, giving, selling and banking.
pub fn require_free_to_part(world: &World, player: PlayerId) -> Outcome {
    require_alive(world, player)?;
    let until = world.players[player].fighter.pvp_until;
    if until > world.now {
        refuse!["You can't part with anything so soon after fighting a player. Wait ", world.time_until(until), "."];
    }
    Ok(())
}
