//! `eat` and `drink`, and boosts wearing off.

use std::sync::Arc;

use thoi_content::{Item, Markup, Potion};

use super::{battery, health, lock};
use crate::items::{self, Transfer};
use crate::prelude::*;

/// The time between meals, and between doses. A meal also puts off the next attack by this much.
const SWALLOW_TICKS: u32 = 3;

fn leftover(item: &Item) -> Option<ItemId> {
    item.food.as_ref().and_then(|food| food.leaves).or(item.potion.as_ref().and_then(|potion| potion.leaves))
}

/// Finishes what is already begun, such as a part-used stim, unless a number says which is meant.
fn choose(world: &World, player: PlayerId, typed: &str, verb: &str, suits: fn(&Item) -> bool) -> Outcome<ItemId> {
    const MOST_PORTIONS: usize = 16;
    let (content, inventory) = (&world.content, &world.players[player].inventory);
    let is_freshest = |item: &Item| {
        let mut later = std::iter::successors(leftover(item), |&left| leftover(&content[left])).take(MOST_PORTIONS);
        later.any(|left| suits(&content[left]) && inventory.count(left) > 0)
    };
    let begun = inventory.iter().filter(|stack| suits(&content[stack.item]) && !is_freshest(&content[stack.item]));
    let numbered = typed.contains(|c: char| c.is_ascii_digit());
    match items::pick(content, typed, begun.filter(|_| !numbered))? {
        Some(stack) => Ok(stack.item),
        None => items::require_carried(world, player, typed, verb, suits).map(|stack| stack.item),
    }
}

/// The food that comes nearest to what is missing, so that a bare `eat` never asks a question.
fn best_meal(world: &World, player: PlayerId) -> Option<ItemId> {
    let (carried, missing) = (world.players[player].inventory.iter(), health::missing(world, player));
    let meals = carried.filter_map(|stack| Some((stack.item, world.content[stack.item].food.as_ref()?.heal)));
    meals.min_by_key(|&(_, heal)| heal.abs_diff(missing)).map(|(item, _)| item)
}

fn swallow(world: &mut World, player: PlayerId, item: ItemId, leaves: Option<ItemId>, ready_at: Tick) -> Outcome {
    lock::require_alive(world, player)?;
    if ready_at > world.now {
        refuse!["You are still getting the last one down. Try again in a moment."];
    }
    Transfer::new().take(player, item).give_all(player, leaves).commit(world)
}

fn report(world: &mut World, player: PlayerId, verb: &str, item: ItemId, message: Option<&Markup>, results: Text) {
    let usual = || text!["You ", verb, " ", crate::phrase::the(items::name(&world.content, item)), "."];
    world.tell(player, text![message.map_or_else(usual, |message| text![message]), results]);
}

fn heal(world: &mut World, player: PlayerId, amount: u32) -> Option<Text> {
    let healed = health::heal(world, player, amount);
    (healed > 0).then(|| text![" It heals ", Role::Good.paint(healed), "."])
}

pub fn eat(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let item = match best_meal(world, player).filter(|_| args.is_empty()) {
        Some(item) => item,
        None => choose(world, player, args, "eat", |item| item.food.is_some())?,
    };
    let content = Arc::clone(&world.content);
    let food = content[item].food.as_ref().expect("it was chosen as food");
    swallow(world, player, item, food.leaves, world.players[player].fighter.next_meal)?;
    let fighter = &mut world.players[player].fighter;
    fighter.next_meal = world.now + SWALLOW_TICKS;
    fighter.tempo.delay(world.now, SWALLOW_TICKS);
    let results = text![heal(world, player, food.heal)];
    report(world, player, "eat", item, food.message.as_ref(), results);
    Ok(())
}

pub fn drink(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let item = choose(world, player, args, "drink", |item| item.potion.is_some())?;
    let content = Arc::clone(&world.content);
    let potion = content[item].potion.as_ref().expect("it was chosen as a drink");
    swallow(world, player, item, potion.leaves, world.players[player].fighter.next_dose)?;
    world.players[player].fighter.next_dose = world.now + SWALLOW_TICKS;
    let results = dose(world, player, potion);
    report(world, player, "drink from", item, potion.message.as_ref(), results);
    Ok(())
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
        let Some(name) = world.content.get(id).map(|hazard| hazard.name.clone()) else { continue };
        results.push(text![" You are safe from ", name, " for ", world.time_until(until), "."]);
        world.at(until, move |world| {
            if world.players.get(player).is_some_and(|body| body.combat.immune.get(&id) == Some(&until)) {
                world.players.edit(player).combat.immune.remove(&id);
                world.tell(player, Role::Warning.paint(text!["Your protection from ", name, " wears off."]));
            }
        });
    }
    results
}

/// Every boost and drain moves a level toward normal at each beat.
pub fn wear_off_later(world: &mut World, player: PlayerId) {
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
