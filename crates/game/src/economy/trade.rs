//! `trade`: a swap that both sides agree to twice.
//!
//! Offers stay in their owners' inventories until the last moment, so there is nothing to return
//! when a trade falls through.

use super::{neighbour, require_tradeable};
use crate::combat;
use crate::commands::args::split_word;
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
        ("offer" | "add", Some(partner)) => change_offer(world, player, partner, rest, true),
        ("remove", Some(partner)) => change_offer(world, player, partner, rest, false),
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
        ("" | "offer" | "add" | "remove" | "accept" | "confirm" | "cancel", None) => {
            refuse!["You aren't trading with anyone. Type trade and the name of a player who is here."]
        }
        _ => propose(world, player, crate::commands::args::skip_word(args, &["with"])),
    }
}

fn side(world: &World, player: PlayerId) -> Option<&Side> {
    world.players.get(player)?.trade.as_deref()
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

fn change_offer(world: &mut World, player: PlayerId, partner: PlayerId, typed: &str, adding: bool) -> Outcome {
    let before = side(world, player).map_or(Vec::new(), |side| side.offer.clone());
    let mut offer = before.clone();
    for stack in items::meant_stacks(world, player, typed, "offer")? {
        require_tradeable(world, stack.item)?;
        let held = world.players[player].inventory.count(stack.item);
        match offer.iter_mut().find(|offered| offered.item == stack.item) {
            Some(offered) if adding => offered.quantity = offered.quantity.saturating_add(stack.quantity).min(held),
            Some(offered) => offered.quantity = offered.quantity.saturating_sub(stack.quantity),
            None => offer.extend(adding.then_some(stack)),
        }
    }
    offer.retain(|stack| stack.quantity > 0);
    if offer == before {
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
    let offer = |trader| match side(world, trader).map(|side| &side.offer).filter(|offer| !offer.is_empty()) {
        Some(offer) => items::listed(&world.content, offer.iter().copied()),
        None => text![Role::Warning.paint("nothing")],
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
    let offer = |trader| side(world, trader).map_or(Vec::new(), |side| side.offer.clone());
    let (given, received) = (offer(player), offer(partner));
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
