//! One attack by a player, and all that follows from it.

use thoi_content::Ticks;
use thoi_content::formulas::{self, percent_of};

use super::arms::{self, Arms};
use super::lock::{self, LockKind};
use super::opponent::{self, Opponent};
use super::{assassin, attack, cover, foe, health, kill, lines};
use crate::place::things::ThingId;
use crate::prelude::*;
use crate::skills::xp;

/// The chance to hit, and the max hit.
pub fn odds(world: &World, player: PlayerId, target: Opponent, arms: &Arms) -> (f64, u32) {
    let defense = match target {
        Opponent::Mob(id) => foe::rolls(world, id).defense(arms.attack_type),
        Opponent::Player(other) => arms::defense_roll(world, other, arms.attack_type),
    };
    let (attack, max_hit) = arms.power(world, player);
    (formulas::hit_chance(attack, defense), max_hit)
}

pub fn deal(world: &mut World, player: PlayerId, target: Opponent, arms: &Arms) {
    if arms.attack_type.is_melee() {
        cover::break_cover(world, player);
    }
    let (chance, max_hit) = odds(world, player, target, arms);
    // A mod that only weakens or stuns has no max hit, and does no damage.
    let least = u32::from(max_hit > 0 || arms.module.is_none());
    let hit = world.dice.chance(chance).then(|| world.dice.between(0, max_hit).max(least));
    match target {
        Opponent::Mob(id) if target.is_task(world) => on_task(world, player, id, arms, hit),
        Opponent::Mob(id) => on_mob(world, player, id, arms, hit),
        Opponent::Player(other) => on_player(world, player, other, arms, hit),
    }
}

fn on_task(world: &mut World, player: PlayerId, id: ThingId, arms: &Arms, hit: Option<u32>) {
    let done = foe::wound(world, id, player, hit.unwrap_or(0));
    lines::tell_work(world, player, id, arms, done);
    kill::settle(world, id);
}

fn on_mob(world: &mut World, player: PlayerId, id: ThingId, arms: &Arms, hit: Option<u32>) {
    let target = Opponent::Mob(id);
    let allowed = assassin::allowed_damage(world, player, id, hit.unwrap_or(0));
    let damage = foe::wound(world, id, player, allowed);
    lock::engage(world, player, LockKind::Fight);
    lines::tell_blow(world, player, target, arms, hit.map(|_| damage));
    opponent::stake(world, player, target, damage);
    foe::engage(world, id, player);
    if hit.is_some() {
        weaken(world, player, id, arms, damage);
        side_effects(world, player, target, arms, damage);
    }
    let for_firing = arms.module.as_ref().map_or(Xp::ZERO, |module| module.xp);
    let gains = formulas::damage_xp(arms.attack_type, arms.style, damage);
    xp::award_all(
        world,
        player,
        gains.map(|(skill, xp)| (skill, if skill == Skill::Science { xp + for_firing } else { xp })),
    );
    kill::settle(world, id);
}

fn on_player(world: &mut World, player: PlayerId, other: PlayerId, arms: &Arms, hit: Option<u32>) {
    let (attacker, target) = (Opponent::Player(player), Opponent::Player(other));
    let hit = hit.map(|rolled| arms::after_protection(world, other, arms.attack_type, rolled));
    let hit = hit.map(|damage| damage.min(*world.players[other].hitpoints));
    let damage = hit.unwrap_or(0);
    lock::engage(world, player, LockKind::Pvp);
    wound_player(world, player, other, damage);
    lines::tell_blow(world, player, target, arms, hit);
    lines::tell_struck(world, other, attacker, arms.attack_type, damage);
    opponent::stake(world, player, target, damage);
    if hit.is_some() {
        side_effects(world, player, target, arms, damage);
    }
    attack::retaliate(world, other, attacker);
}

/// Whoever last drew blood has the kill, so that walking into a hazard cheats them of nothing.
pub fn wound_player(world: &mut World, player: PlayerId, victim: PlayerId, damage: u32) {
    lock::engage(world, victim, LockKind::Pvp);
    if damage > 0 && *world.players[victim].hitpoints > 0 {
        let until = world.players[victim].fighter.pvp_until;
        world.players[victim].fighter.bloodied_by = Some((*world.players[player].id, until));
        health::hurt(world, victim, damage);
    }
}

fn weaken(world: &mut World, player: PlayerId, id: ThingId, arms: &Arms, damage: u32) {
    let Some(foe) = world.fights.foes.get_mut(&id) else { return };
    for (&skill, &levels) in arms.module.iter().flat_map(|module| &module.weakens) {
        let lost = foe.weakened.entry(skill).or_default();
        *lost = levels.max(*lost);
    }
    let techs = world.players[player].fighter.techs.definitions().filter(|_| damage > 0);
    for (&skill, &levels) in techs.flat_map(|tech| &tech.weakens) {
        let lost = foe.weakened.entry(skill).or_default();
        *lost = lost.saturating_add(levels);
    }
}

/// The stun and the leeching of a hit that landed.
fn side_effects(world: &mut World, player: PlayerId, target: Opponent, arms: &Arms, damage: u32) {
    let module = arms.module.as_ref();
    if let Some(stun) = module.map(|module| module.stun_ticks).filter(|&stun| stun > Ticks::ZERO) {
        let (now, ticks) = (world.now, world.dice.ticks(stun));
        match target {
            Opponent::Mob(id) => foe::state(world, id).tempo.stun(now, ticks),
            Opponent::Player(other) => world.players[other].fighter.tempo.stun(now, ticks),
        }
    }
    let from_techs = world.players[player].fighter.techs.total(|tech| tech.leech_percent);
    let percent = from_techs + module.map_or(0, |module| module.leech_percent);
    if percent > 0 {
        // The fraction is rolled for, or small hits would never heal at all.
        let spare = world.dice.between(0, 99) < damage % 100 * percent % 100;
        health::heal(world, player, percent_of(damage, percent).saturating_add(spare.into()));
    }
}
