//! `trade`: a swap that both sides agree to twice.
//!
//! Offers stay in their owners' inventories until the last moment, so there is nothing to return
//! when a trade falls through.

use super::{neighbour, require_tradeable};
use crate::combat;
use crate::commands::args::{Amount, leading_amount, skip_word, split_word};
use crate::items::{self, Transfer};
use crate::prelude::*;

/// One player's half. A trade is open when two players' sides name each other.
pub struct Side {
    partner: PlayerId,
    offer: Vec<Stack>,
    agreement: Agreement,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Agreement {
    None,
    Accepted,
    Confirmed,
}

pub fn trade(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (word, rest) = split_word(args);
    let (word, partner) = (word.to_ascii_lowercase(), partner_of(world, player));
    match (word.as_str(), partner) {
        ("offer" | "add", Some(partner)) => add_to_offer(world, player, partner, rest),
        ("remove", Some(partner)) => take_from_offer(world, player, partner, rest),
        ("accept", Some(partner)) => agree(world, player, partner, Agreement::Accepted),
        ("confirm", Some(partner)) => agree(world, player, partner, Agreement::Confirmed),
        ("cancel" | "decline", _) if world.players[player].trade.is_some() => {
            call_off(world, player);
            Ok(())
        }
        ("", Some(partner)) => {
            world.tell(player, terms(world, player, partner));
            Ok(())
        }
        ("" | "offer" | "add" | "remove" | "accept" | "confirm" | "cancel" | "decline", None) => {
            refuse!["You aren't trading with anyone. Type trade and the name of a player who is here."]
        }
        _ => propose(world, player, skip_word(args, &["with"])),
    }
}

fn side(world: &World, player: PlayerId) -> Option<&Side> {
    world.players.get(player)?.trade.as_deref()
}

fn offer_of(world: &World, player: PlayerId) -> Vec<Stack> {
    side(world, player).map_or_else(Vec::new, |side| side.offer.clone())
}

fn partner_of(world: &World, player: PlayerId) -> Option<PlayerId> {
    let partner = side(world, player)?.partner;
    (side(world, partner)?.partner == player).then_some(partner)
}

fn propose(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    let Some(other) = neighbour(world, player, typed)? else {
        refuse!["There is no player called \"", typed, "\" here."]
    };
    if side(world, player).is_some_and(|side| side.partner == other) {
        refuse!["You have already asked ", *world.players[other].name, "."];
    }
    call_off(world, player);
    world.players[player].trade =
        Some(Box::new(Side { partner: other, offer: Vec::new(), agreement: Agreement::None }));
    let name = world.players[player].name.clone();
    if partner_of(world, player).is_none() {
        world.tell(player, text!["You ask ", *world.players[other].name, " to trade."]);
        if !crate::social::ignores(world, other, player) {
            world.tell(other, text![name, " asks to trade. To begin, type ", command(&format!("trade {name}")), "."]);
        }
        return Ok(());
    }
    for (each, partner) in [(player, other), (other, player)] {
        let how = text![
            "Type trade offer ITEM, trade remove ITEM, ",
            command("trade accept"),
            " or ",
            command("trade cancel"),
            "."
        ];
        world.tell(each, text!["You are trading with ", *world.players[partner].name, ". ", how]);
    }
    Ok(())
}

pub fn call_off(world: &mut World, player: PlayerId) {
    let partner = partner_of(world, player);
    for each in [player].into_iter().chain(partner) {
        if world.players[each].trade.take().is_some() {
            world.tell(each, "The trade is off.");
        }
    }
}

fn add_to_offer(world: &mut World, player: PlayerId, partner: PlayerId, args: &str) -> Outcome {
    let mut offer = offer_of(world, player);
    for stack in items::meant_stacks(world, player, args, "offer")? {
        require_tradeable(world, stack.item)?;
        let held = world.players[player].inventory.count(stack.item);
        match offer.iter_mut().find(|offered| offered.item == stack.item) {
            Some(offered) => offered.quantity = offered.quantity.saturating_add(stack.quantity).min(held),
            None => offer.push(stack),
        }
    }
    change_offer(world, player, partner, offer)
}

/// The words are matched against the offer, which may list what is no longer carried.
fn take_from_offer(world: &mut World, player: PlayerId, partner: PlayerId, args: &str) -> Outcome {
    let (amount, typed) = leading_amount(args)?;
    let mut offer = offer_of(world, player);
    match amount.unwrap_or(Amount::Count(1)) {
        Amount::All => offer.retain(|stack| !items::is_among_all(world, typed, stack.item)),
        Amount::Count(count) => {
            let Some(meant) = items::pick(&world.content, typed, offer.clone())? else {
                refuse!["You haven't offered any such thing. ", command("trade"), " shows the terms."];
            };
            offer.retain_mut(|stack| {
                if stack.item == meant.item {
                    stack.quantity = stack.quantity.saturating_sub(count);
                }
                stack.quantity > 0
            });
        }
    }
    change_offer(world, player, partner, offer)
}

fn change_offer(world: &mut World, player: PlayerId, partner: PlayerId, offer: Vec<Stack>) -> Outcome {
    if offer == offer_of(world, player) {
        refuse!["That would leave your offer as it is."];
    }
    world.players[player].trade.iter_mut().for_each(|side| side.offer = offer.clone());
    reopen(world, player, partner, &text![*world.players[player].name, " changes the offer."]);
    Ok(())
}

/// Takes back both sides' agreement.
fn reopen(world: &mut World, player: PlayerId, partner: PlayerId, why: &Text) {
    for (each, other) in [(player, partner), (partner, player)] {
        world.players[each].trade.iter_mut().for_each(|side| side.agreement = Agreement::None);
        world.tell(each, text![why, "\n", terms(world, each, other)]);
    }
}

fn terms(world: &World, player: PlayerId, partner: PlayerId) -> Text {
    let offer = |trader| match offer_of(world, trader) {
        offer if offer.is_empty() => text![Role::Warning.paint("nothing")],
        offer => items::listed(&world.content, offer),
    };
    text!["You give: ", offer(player), ".\n", *world.players[partner].name, " gives: ", offer(partner), "."]
}

fn agree(world: &mut World, player: PlayerId, partner: PlayerId, step: Agreement) -> Outcome {
    let reached = |trader| side(world, trader).map_or(Agreement::None, |side| side.agreement);
    let (own, theirs) = (reached(player), reached(partner));
    if step == Agreement::Confirmed && own.min(theirs) == Agreement::None {
        refuse!["Both of you must first ", command("trade accept"), " these terms.\n", terms(world, player, partner)];
    }
    if own >= step {
        refuse!["You have already done that."];
    }
    world.players[player].trade.iter_mut().for_each(|side| side.agreement = step);
    match (step, theirs >= step) {
        (Agreement::Confirmed, true) => complete(world, player, partner),
        (_, true) => {
            for (each, other) in [(player, partner), (partner, player)] {
                let check = text!["Both have accepted. Check the terms, then type ", command("trade confirm"), "."];
                world.tell(each, text![check, "\n", terms(world, each, other)]);
            }
        }
        (_, false) => {
            let done = if step == Agreement::Accepted { " has accepted." } else { " has confirmed." };
            world.tell(player, text!["You wait for ", *world.players[partner].name, "."]);
            world.tell(partner, text![*world.players[player].name, done]);
        }
    }
    Ok(())
}

fn complete(world: &mut World, player: PlayerId, partner: PlayerId) {
    let (given, received) = (offer_of(world, player), offer_of(world, partner));
    // Naming the player first has a refusal worded for them, even if they give nothing.
    let swap = (Transfer::new().take(player, Stack::credits(0)))
        .take_all(player, given.clone())
        .give_all(partner, given)
        .take_all(partner, received.clone())
        .give_all(player, received);
    let free = [player, partner].into_iter().try_for_each(|trader| combat::require_free_to_part(world, trader));
    if let Err(refusal) = free.and_then(|()| swap.commit(world)) {
        world.tell(player, refusal.text);
        return reopen(world, player, partner, &text!["The trade can't go through as it stands."]);
    }
    for each in [player, partner] {
        world.players[each].trade = None;
        world.tell(each, Role::Good.paint("The trade is done."));
    }
}
