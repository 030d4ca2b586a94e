//! `get` and `drop`.

use super::ground::{self, Lying};
use super::{Transfer, room_for};
use crate::commands::args::{Amount, leading_amount, skip_word};
use crate::prelude::*;
use crate::refusal::Refusal;
use crate::{combat, place, target};

pub fn get(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (amount, typed) = leading_amount(skip_word(args, &["up"]))?;
    let (place, character) = (world.players[player].place(), *world.players[player].id);
    let mut wanted = meant_piles(world, player, typed, amount)?;
    let reservation = wanted[0].barred_to(character);
    wanted.retain(|lying| lying.barred_to(character).is_none());
    let Some(first) = wanted.first() else {
        let wait = reservation.map(|reservation| world.time_until(reservation.until));
        refuse!["That is someone else's for another ", wait, "."];
    };
    if wanted.iter().all(|lying| room_for(world, player, lying.item) == 0) {
        // The transfer's refusal says why there is no room.
        Transfer::new().give(player, first.item).check(world)?;
    }

    let mut left = amount.map_or(first.quantity, |amount| amount.of(u32::MAX));
    let (mut taken, mut crowded_out) = (Vec::new(), false);
    for lying in wanted {
        let quantity = lying.quantity.min(left).min(room_for(world, player, lying.item));
        crowded_out |= quantity < lying.quantity.min(left);
        if quantity > 0 {
            Transfer::new().give(player, Stack::new(lying.item, quantity)).commit(world)?;
            ground::take(world, place, lying, quantity);
            taken.push(Lying { quantity, ..lying });
            left -= if amount == Some(Amount::All) { 0 } else { quantity };
        }
    }
    report(world, player, ["pick up", "picks up"], ground::totals(&taken));
    if crowded_out {
        world.tell(player, "You have no room for the rest.");
    }
    Ok(())
}

/// Never empty. With no amount it is one pile, and one that the player may take if there is such.
fn meant_piles(world: &World, player: PlayerId, typed: &str, amount: Option<Amount>) -> Outcome<Vec<Lying>> {
    let body = &world.players[player];
    let mut lying = ground::lying_at(world, body.place());
    lying.sort_by_key(|lying| lying.barred_to(*body.id).is_some());
    if amount == Some(Amount::All) {
        lying.retain(|lying| is_among_all(world, typed, lying.item));
    } else {
        let candidates = lying.iter().filter_map(|&lying| super::candidate(&world.content, lying.item, lying));
        match (target::pick(typed, candidates)?, amount) {
            (Some(meant), Some(_)) => lying.retain(|lying| lying.item == meant.item),
            (meant, _) => lying = Vec::from_iter(meant),
        }
    }
    if lying.is_empty() { Err(nothing_to_get(world, player, typed)) } else { Ok(lying) }
}

/// Whether `all` and these words take in the item.
pub fn is_among_all(world: &World, typed: &str, item: ItemId) -> bool {
    world
        .content
        .get(item)
        .is_some_and(|item| item.aliases.iter().chain([&item.name]).any(|name| target::fits(typed, name)))
}

fn nothing_to_get(world: &World, player: PlayerId, typed: &str) -> Refusal {
    match place::things::find(world, player, typed, |_| true) {
        _ if typed.is_empty() => refusal!["There is nothing here to pick up."],
        Ok(Some(thing)) => refusal!["You can't pick up ", world.things[thing].the_name(), "."],
        _ => refusal!["You see no \"", typed, "\" on the ground."],
    }
}

pub fn drop(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    combat::require_free_to_part(world, player)?;
    let stacks = meant_stacks(world, player, args, "drop")?;
    Transfer::new().take_all(player, stacks.clone()).commit(world)?;
    let (place, character) = (world.players[player].place(), *world.players[player].id);
    stacks.iter().for_each(|&stack| ground::put(world, place, stack, character, 0));
    report(world, player, ["drop", "drops"], stacks);
    Ok(())
}

/// Reads `ore`, `5 ore`, `all ore` or `all` as carried stacks. `all` alone leaves out credits.
pub fn meant_stacks(world: &World, player: PlayerId, args: &str, verb: &str) -> Outcome<Vec<Stack>> {
    let (amount, typed) = leading_amount(args)?;
    if amount == Some(Amount::All) {
        let is_meant = |stack: &Stack| {
            is_among_all(world, typed, stack.item) && !(typed.is_empty() && stack.item == ItemId::credits())
        };
        let stacks: Vec<_> = world.players[player].inventory.iter().filter(is_meant).collect();
        if stacks.is_empty() {
            refuse!["You have nothing of the kind to ", verb, "."];
        }
        return Ok(stacks);
    }
    if typed.is_empty() {
        refuse![text![verb].capitalized(), " what? For example: ", verb, " 5 ore, or ", verb, " all."];
    }
    let held = super::require_carried(world, player, typed, verb, |_| true)?;
    Ok(vec![Stack::new(held.item, amount.unwrap_or(Amount::Count(1)).of(held.quantity))])
}

fn report(world: &mut World, player: PlayerId, [own, others]: [&str; 2], stacks: Vec<Stack>) {
    let listed = super::listed(&world.content, stacks);
    world.tell(player, text!["You ", own, " ", listed, "."]);
    world.tell_onlookers(player, &text![*world.players[player].name, " ", others, " ", listed, "."]);
}
