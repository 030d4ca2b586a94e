//! `eat` and `drink`.

use std::sync::Arc;

use thoi_content::{Item, Markup};

use super::{health, lock, stim};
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
    let has_opened_twin = |item: &Item| {
        let mut later = std::iter::successors(leftover(item), |&left| leftover(&content[left])).take(MOST_PORTIONS);
        later.any(|left| suits(&content[left]) && inventory.count(left) > 0)
    };
    let begun = inventory.iter().filter(|stack| suits(&content[stack.item]) && !has_opened_twin(&content[stack.item]));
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
    let results = text![stim::heal(world, player, food.heal)];
    report(world, player, "eat", item, food.message.as_ref(), results);
    Ok(())
}

pub fn drink(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let item = choose(world, player, args, "drink", |item| item.potion.is_some())?;
    let content = Arc::clone(&world.content);
    let potion = content[item].potion.as_ref().expect("it was chosen as a drink");
    swallow(world, player, item, potion.leaves, world.players[player].fighter.next_dose)?;
    world.players[player].fighter.next_dose = world.now + SWALLOW_TICKS;
    let results = stim::dose(world, player, potion);
    report(world, player, "drink from", item, potion.message.as_ref(), results);
    Ok(())
}
