//! What a stim does, whether it is drunk or comes from a mod, and how it wears off.

use thoi_content::{HazardId, Potion};

use super::{battery, health};
use crate::prelude::*;

/// Returns a sentence, after a space, if it did any good.
pub fn heal(world: &mut World, player: PlayerId, amount: u32) -> Option<Text> {
    let healed = health::heal(world, player, amount);
    (healed > 0).then(|| text![" It heals ", Role::Good.paint(healed), "."])
}

/// Does what a stim does. Returns sentences that say so, each after a space.
pub fn dose(world: &mut World, player: PlayerId, potion: &Potion) -> Text {
    let mut results = text![heal(world, player, potion.heal)];
    if potion.restore && world.players[player].boosts.values().any(|&boost| boost < 0) {
        world.players.edit(player).boosts.retain(|_, boost| *boost > 0);
        results.push(" Your lowered levels are back.");
    }
    for &skill in potion.boosts.keys() {
        let sheet = world.players.edit(player);
        let (change, before) =
            (potion.boost(skill, sheet.level(skill)), sheet.boosts.get(&skill).copied().unwrap_or(0));
        // A dose offsets its opposite, but takes a level no further than one dose would alone.
        let after = before.saturating_add(change).clamp(before.min(change).min(0), before.max(change).max(0));
        sheet.boosts.insert(skill, after);
        sheet.boosts.retain(|_, boost| *boost != 0);
        results.push(text![" Your ", skill.name(), " is ", sheet.boosted(skill), " for now."]);
    }
    wear_off_later(world, player);
    if potion.battery > 0 {
        battery::charge(world, player, potion.battery);
        results.push(text![" ", battery::reading(world, player), "."]);
    }
    for &id in &potion.protects {
        let (now, until) = (world.now, world.now + world.dice.ticks(potion.protect_ticks));
        let immune = &mut world.players.edit(player).combat.immune;
        let until = immune.get(&id).map_or(until, |&earlier| until.max(earlier));
        immune.retain(|_, until| *until > now);
        immune.insert(id, until);
        lapse_later(world, player, id, until);
        if let Some(hazard) = world.content.get(id) {
            results.push(text![" You are safe from ", hazard.name, " for ", world.time_until(until), "."]);
        }
    }
    results
}

/// At login, as timers are not saved.
pub fn resume(world: &mut World, player: PlayerId) {
    wear_off_later(world, player);
    for (hazard, until) in world.players[player].combat.immune.clone() {
        lapse_later(world, player, hazard, until);
    }
}

fn lapse_later(world: &mut World, player: PlayerId, id: HazardId, until: Tick) {
    world.at(until, move |world| {
        if world.players.get(player).is_some_and(|body| body.combat.immune.get(&id) == Some(&until)) {
            world.players.edit(player).combat.immune.remove(&id);
            let Some(hazard) = world.content.get(id) else { return };
            world.tell(player, Role::Warning.paint(text!["Your protection from ", hazard.name, " wears off."]));
        }
    });
}

/// Every boost and drain moves a level toward normal at each beat.
fn wear_off_later(world: &mut World, player: PlayerId) {
    let body = &mut world.players[player];
    if body.boosts.is_empty() || std::mem::replace(&mut body.fighter.sobering, true) {
        return;
    }
    world.at(world.now + world.rules.boost_ticks, move |world| {
        let Some(body) = world.players.get_mut(player) else { return };
        body.fighter.sobering = false;
        let boosts = &mut world.players.edit(player).boosts;
        boosts.values_mut().for_each(|boost| *boost -= boost.signum());
        let ended: Vec<_> = boosts.extract_if(.., |_, boost| *boost == 0).map(|(skill, _)| skill.name()).collect();
        if !ended.is_empty() {
            world.tell(player, text!["Back to normal: ", Text::list(ended, "and"), "."]);
        }
        wear_off_later(world, player);
    });
}
