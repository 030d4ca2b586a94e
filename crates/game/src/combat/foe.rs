//! A mob's part in fights: whom it is after, what has been done to it, and its recovery.

use std::sync::Arc;

use thoi_content::formulas::MobRolls;
use thoi_content::{Levels, Mob};

use super::boss::{self, BossFight};
use super::fighter::Tempo;
use super::opponent::{self, Claim, Opponent};
use crate::hacking;
use crate::place::things::ThingId;
use crate::prelude::*;
use crate::script::condition;

/// Made when a mob is first drawn into a fight, and dropped when it dies.
#[derive(Default)]
pub struct Foe {
    /// Those in the fight with it. It strikes the first that it can reach.
    pub(super) enemies: Vec<PlayerId>,
    /// The damage that each player has done since it was last whole, in order of their first hit.
    pub(super) wounds: Vec<(PlayerId, u32)>,
    pub(super) tempo: Tempo,
    /// The tick of its live entry among the strikes.
    pub(super) due: Option<Tick>,
    pub(super) claim: Option<Claim>,
    pub(super) weakened: Levels,
    pub(super) boss: BossFight,
    pub(super) summoned: bool,
    mends_at: Option<Tick>,
}

/// The definition of a thing that is known to be a mob.
pub(super) fn kind(world: &World, id: ThingId) -> &Arc<Mob> {
    world.things[id].mob().expect("only mobs are fought")
}

pub(super) fn state(world: &mut World, id: ThingId) -> &mut Foe {
    world.fights.foes.entry(id).or_default()
}

pub(super) fn rolls(world: &World, id: ThingId) -> MobRolls<impl Fn(Skill) -> u32> {
    let (mob, foe) = (kind(world, id), world.fights.foes.get(&id));
    let lost = move |skill| foe.and_then(|foe| foe.weakened.get(&skill)).copied().unwrap_or(0);
    MobRolls { level: move |skill| mob.level(skill).saturating_sub(lost(skill)), stats: mob.stats }
}

pub(super) fn enemies(world: &World, id: ThingId) -> &[PlayerId] {
    world.fights.foes.get(&id).map_or(&[], |foe| &foe.enemies)
}

/// Whether a mob is too busy fighting to wander.
pub fn is_engaged(world: &World, mob: ThingId) -> bool {
    !enemies(world, mob).is_empty()
}

pub(super) fn is_after(world: &World, id: ThingId, player: PlayerId) -> bool {
    enemies(world, id).contains(&player)
}

/// The mobs that are in a fight with the player.
pub fn attackers(world: &World, player: PlayerId) -> impl Iterator<Item = ThingId> {
    let here = world.rooms[world.players[player].place()].things.iter().copied();
    here.filter(move |&id| is_after(world, id, player))
}

/// Draws the player into the mob's fight. It strikes no sooner than the next tick.
pub(super) fn engage(world: &mut World, id: ThingId, player: PlayerId) {
    let next = world.now + 1;
    let foe = state(world, id);
    if !foe.enemies.contains(&player) {
        foe.enemies.push(player);
    }
    if foe.due.is_none() {
        strike_at(world, id, next);
    }
}

pub(super) fn strike_at(world: &mut World, id: ThingId, due: Tick) {
    state(world, id).due = Some(due);
    world.fights.strikes.add(due, id);
}

/// Whether nothing keeps this mob from attacking the player just now.
pub(super) fn can_fight(world: &World, id: ThingId, player: PlayerId) -> bool {
    world.players.get(player).is_some()
        && Opponent::Mob(id).is_beside(world, player)
        && !hacking::is_jacked_in(world, player)
        && opponent::are_free(world, player, Opponent::Mob(id))
}

/// Sets a mob on a player, as when a guard sees a theft.
pub fn provoke(world: &mut World, mob: ThingId, player: PlayerId) {
    let fights = world.things.get(mob).and_then(|thing| thing.mob()).is_some_and(|mob| !mob.is_task());
    if !fights || is_after(world, mob, player) || !can_fight(world, mob, player) {
        return;
    }
    let name = world.things[mob].the_name().capitalized();
    world.tell(player, text![name, Role::Warning.paint(" comes at you!")]);
    world.tell_onlookers(player, &text![name, " goes for ", *world.players[player].name, "."]);
    opponent::stake(world, player, Opponent::Mob(mob), 0);
    engage(world, mob, player);
}

fn is_on_the_prowl(world: &World, id: ThingId) -> bool {
    world.things[id].mob().is_some_and(|mob| mob.aggressive) && !is_engaged(world, id)
}

fn is_prey(world: &World, id: ThingId, player: PlayerId) -> bool {
    let (mob, body) = (kind(world, id), &world.players[player]);
    // Without this, respawning mobs could hold a body with no link in the world for ever.
    let overdue = body.link.is_none() && body.leaves_at.is_some_and(|due| due <= world.now);
    !overdue
        && super::level_of(body) <= 2 * mob.combat_level()
        && condition::allows(world, player, mob.condition.as_deref())
        && can_fight(world, id, player)
}

/// A mob has walked or respawned into its room.
pub fn mob_arrived(world: &mut World, mob: ThingId) {
    if is_on_the_prowl(world, mob) {
        let present = world.rooms[world.things[mob].place].players.iter().copied();
        let prey: Vec<_> = present.filter(|&player| is_prey(world, mob, player)).collect();
        if let Some(&player) = world.dice.pick(&prey) {
            provoke(world, mob, player);
        }
    }
}

/// A player has come into a room.
pub(super) fn notice(world: &mut World, player: PlayerId) {
    let here = world.rooms[world.players[player].place()].things.iter().copied();
    for id in here.filter(|&id| is_on_the_prowl(world, id)).collect::<Vec<_>>() {
        if is_prey(world, id, player) {
            provoke(world, id, player);
        }
    }
}

/// A player has left a place, and so the fights there.
pub(super) fn lose_sight_of(world: &mut World, player: PlayerId, place: Place) {
    let there = world.rooms[place].things.iter().copied();
    for id in there.filter(|&id| is_after(world, id, player)).collect::<Vec<_>>() {
        if world.things.contains_key(id) {
            keep_enemies(world, id, |_, enemy| enemy != player);
        }
    }
}

/// Drops the other enemies, and ends the fight if none is left.
pub(super) fn keep_enemies(world: &mut World, id: ThingId, keep: impl Fn(&World, PlayerId) -> bool) {
    let mut enemies = std::mem::take(&mut state(world, id).enemies);
    enemies.retain(|&enemy| keep(world, enemy));
    if enemies.is_empty() {
        state(world, id).due = None;
        boss::end_fight(world, id);
    } else {
        state(world, id).enemies = enemies;
    }
}

/// Returns the damage done, without any overkill. The caller then calls `kill::settle`.
pub(super) fn wound(world: &mut World, id: ThingId, player: PlayerId, damage: u32) -> u32 {
    let damage = damage.min(world.things[id].hitpoints);
    if damage > 0 {
        world.things[id].hitpoints -= damage;
        let wounds = &mut state(world, id).wounds;
        match wounds.iter_mut().find(|(by, _)| *by == player) {
            Some((_, total)) => *total = total.saturating_add(damage),
            None => wounds.push((player, damage)),
        }
        mend_later(world, id);
    }
    damage
}

fn mend_later(world: &mut World, id: ThingId) {
    let due = world.now + world.rules.regeneration_ticks;
    let foe = state(world, id);
    if foe.mends_at.is_some() {
        return;
    }
    foe.mends_at = Some(due);
    world.at(due, move |world| {
        let Some(foe) = world.fights.foes.get_mut(&id).filter(|foe| foe.mends_at == Some(due)) else { return };
        let Some(thing) = world.things.get_mut(id) else { return drop(world.fights.foes.remove(&id)) };
        let most = thing.mob().map_or(0, |mob| mob.hitpoints);
        (foe.mends_at, thing.hitpoints) = (None, most.min(thing.hitpoints + 1));
        if thing.hitpoints < most {
            mend_later(world, id);
        } else {
            foe.wounds.clear();
        }
    });
}

/// At start-up: mobs that were hurt when the server stopped carry on healing.
pub fn restore(world: &mut World) {
    let living = world.things.iter().filter(|(_, thing)| thing.dead_until.is_none());
    let hurt = living.filter(|(_, thing)| thing.mob().is_some_and(|mob| thing.hitpoints < mob.hitpoints));
    for id in hurt.map(|(id, _)| id).collect::<Vec<_>>() {
        mend_later(world, id);
    }
}
