//! `contract`, and dealing with a handler.

use std::sync::Arc;

use thoi_content::{Contract, Handler, PointsReward};

use super::{Assignment, assignment, mob_name, quarry};
use crate::commands::args::split_word;
use crate::commands::menu::Menu;
use crate::items::{self, Transfer};
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;
use crate::script::condition;
use crate::skills::xp;
use crate::target::{self, Candidate};
use crate::{combat, phrase};

const MOST_ROOMS_NAMED: usize = 3;

pub fn contract(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (word, rest) = split_word(args);
    match word.to_lowercase().as_str() {
        "" => match handler_here(world, player) {
            Ok((id, _)) => open_menu(world, player, id),
            Err(_) => {
                world.tell(player, status(world, player));
                Ok(())
            }
        },
        "new" | "get" => assign(world, player),
        "skip" => skip(world, player, false),
        "block" => skip(world, player, true),
        "unblock" => unblock(world, player, rest),
        "abandon" => abandon(world, player),
        "rewards" | "buy" => shop(world, player, rest),
        _ => refuse![
            "After contract comes new, skip, block, unblock, abandon or rewards. See ",
            command("help contract"),
            "."
        ],
    }
}

pub fn is_handler(thing: &Thing) -> bool {
    thing.mob().is_some_and(|mob| mob.handler.is_some())
}

/// Of several, the most senior who will deal with the player.
fn handler_here(world: &World, player: PlayerId) -> Outcome<(ThingId, Arc<Handler>)> {
    let handlers = things::around(world, player).filter_map(|(id, thing)| Some((id, thing.mob()?.handler.as_ref()?)));
    let best = handlers.max_by_key(|(_, it)| (require_standing(world, player, it).is_ok(), it.combat_level));
    let none = || refusal!["You need a handler for that, and there is none here. See ", command("help assassin"), "."];
    best.map(|(id, handler)| (id, Arc::clone(handler))).ok_or_else(none)
}

fn require_standing(world: &World, player: PlayerId, handler: &Handler) -> Outcome {
    let level = combat::level_of(&world.players[player]);
    if level < handler.combat_level {
        refuse!["You need combat level ", handler.combat_level, " for a contract here. Yours is ", level, "."];
    }
    xp::require_unboosted(world, player, Skill::Assassin, handler.level, "get a contract here")
}

fn terms(world: &World, contract: Assignment) -> Text {
    let mut rooms: Vec<&str> = Vec::new();
    for name in world.content.rooms_with_mob(contract.mob).iter().map(|&room| world.content[room].name.as_str()) {
        if rooms.len() < MOST_ROOMS_NAMED && !rooms.contains(&name) {
            rooms.push(name);
        }
    }
    let rooms = Text::list(rooms.into_iter().map(|name| Role::RoomName.paint(name)), "or");
    text!["Your contract: kill ", quarry(world, contract), ".", (!rooms.is_empty()).then(|| text![" Try ", rooms, "."])]
}

fn status(world: &World, player: PlayerId) -> Text {
    let career = &world.players[player].assassin;
    let mut view = match assignment(world, player) {
        Some(contract) => terms(world, contract),
        None => text!["You have no contract. Handlers give them out."],
    };
    view.line(text!["Streak: ", career.streak, ". Points: ", Grouped(career.points.into()), "."]);
    if !career.blocked.is_empty() {
        view.line(text!["Blocked: ", Text::list(career.blocked.iter().map(|&mob| mob_name(world, mob)), "and"), "."]);
    }
    view
}

/// What a handler offers.
pub fn open_menu(world: &mut World, player: PlayerId, id: ThingId) -> Outcome {
    let Some(handler) = world.things[id].mob().and_then(|mob| mob.handler.as_ref()) else {
        refuse![world.things[id].the_name().capitalized(), " has no contracts."];
    };
    let mut menu = Menu::new(status(world, player));
    let mut offer = |label: Text, word: &str| menu.command(label, format!("contract {word}"));
    let price = |points: u32| text![" (", phrase::count(points, "point"), ")"];
    if assignment(world, player).is_some() {
        offer(text!["Skip it", price(handler.skip_cost)], "skip");
        offer(text!["Block it for good", price(handler.block_cost)], "block");
        offer(text!["Abandon it, and lose the streak"], "abandon");
    } else {
        offer(text!["Take a contract"], "new");
    }
    if !handler.rewards.is_empty() {
        offer(text!["Spend points"], "rewards");
    }
    menu.show(world, player);
    Ok(())
}

fn assign(world: &mut World, player: PlayerId) -> Outcome {
    let (_, handler) = handler_here(world, player)?;
    if let Some(contract) = assignment(world, player) {
        refuse!["You still have ", quarry(world, contract), " to kill. ", command("contract"), " shows the ways out."];
    }
    require_standing(world, player, &handler)?;
    let body = &world.players[player];
    let suits = |contract: &&Contract| {
        world.content.get(contract.mob).is_some_and(|mob| {
            !body.assassin.blocked.contains(&contract.mob)
                && mob.assassin.as_ref().is_none_or(|needs| needs.level <= body.level(Skill::Assassin))
                && condition::allows(world, player, mob.condition.as_deref())
        })
    };
    let suitable: Vec<_> = handler.contracts.iter().filter(suits).collect();
    let Some(picked) = world.dice.weighted(&suitable, |contract| contract.weight) else {
        refuse!["There is no work here that you can take. Try another handler, or unblock something."];
    };
    let left = world.dice.between(picked.count.min, picked.count.max);
    let contract = Assignment { mob: picked.mob, left, points: handler.points };
    world.players.edit(player).assassin.contract = Some(contract);
    world.tell(player, terms(world, contract));
    Ok(())
}

fn require_contract(world: &World, player: PlayerId) -> Outcome<Assignment> {
    assignment(world, player)
        .ok_or_else(|| refusal!["You have no contract. ", command("contract new"), " asks a handler for one."])
}

/// The points that would be left.
fn after_paying(world: &World, player: PlayerId, cost: u32) -> Outcome<u32> {
    let points = world.players[player].assassin.points;
    let short =
        || refusal!["That costs ", phrase::count(cost, "point"), ", and you have ", points, ". Contracts earn them."];
    points.checked_sub(cost).ok_or_else(short)
}

fn skip(world: &mut World, player: PlayerId, for_good: bool) -> Outcome {
    let ((_, handler), contract) = (handler_here(world, player)?, require_contract(world, player)?);
    if for_good && world.players[player].assassin.blocked.len() >= world.rules.contract_blocks {
        refuse!["You can't block any more. Free a place with contract unblock, and a name."];
    }
    let points = after_paying(world, player, if for_good { handler.block_cost } else { handler.skip_cost })?;
    let career = &mut world.players.edit(player).assassin;
    (career.contract, career.points) = (None, points);
    career.blocked.extend(for_good.then_some(contract.mob));
    let fate = if for_good { "You won't be given that one again" } else { "The contract is torn up" };
    world.tell(player, text![fate, ", and your streak stands. You have ", phrase::count(points, "point"), " left."]);
    Ok(())
}

fn unblock(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    handler_here(world, player)?;
    let blocked = world.players[player].assassin.blocked.iter();
    let candidates = blocked.map(|&mob| Candidate { thing: mob, name: mob_name(world, mob), aliases: &[] });
    let Some(mob) = target::pick(typed, candidates)? else {
        refuse!["You have blocked no such thing. ", command("contract"), " lists your blocks."];
    };
    world.players.edit(player).assassin.blocked.retain(|&other| other != mob);
    world.tell(player, text!["You may be sent after ", phrase::plural(mob_name(world, mob)), " again."]);
    Ok(())
}

fn abandon(world: &mut World, player: PlayerId) -> Outcome {
    handler_here(world, player)?;
    let contract = require_contract(world, player)?;
    let question = text!["Give up on ", quarry(world, contract), ", and lose your streak?"];
    let give_up = |world: &mut World, player| {
        require_contract(world, player)?;
        let career = &mut world.players.edit(player).assassin;
        (career.contract, career.streak) = (None, 0);
        world.tell(player, "The contract is torn up, and your streak is over.");
        Ok(())
    };
    Menu::confirm(question, give_up).show(world, player);
    Ok(())
}

fn shop(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    let (_, handler) = handler_here(world, player)?;
    let stocked = || handler.rewards.iter().filter(|reward| world.content.has(reward.item));
    if stocked().next().is_none() {
        refuse!["Points buy nothing here. Other handlers keep more."];
    }
    if !typed.is_empty() {
        let candidates = stocked().filter_map(|reward| items::candidate(&world.content, reward.item, reward));
        let Some(reward) = target::pick(typed, candidates)? else {
            refuse!["Points buy no such thing here. ", command("contract rewards"), " lists what they do."];
        };
        return buy(world, player, reward);
    }
    let mut menu = Menu::new(text!["You have ", phrase::count(world.players[player].assassin.points, "point"), "."]);
    for &PointsReward { item, quantity, cost } in stocked() {
        let label =
            text![items::counted(&world.content, Stack::new(item, quantity)), ", for ", phrase::count(cost, "point")];
        menu.command(label.capitalized(), format!("contract buy {}", world.content[item].name));
    }
    menu.show(world, player);
    Ok(())
}

fn buy(world: &mut World, player: PlayerId, reward: &PointsReward) -> Outcome {
    let (points, stack) = (after_paying(world, player, reward.cost)?, Stack::new(reward.item, reward.quantity));
    Transfer::new().give(player, stack).commit(world)?;
    world.players.edit(player).assassin.points = points;
    let bought = items::counted(&world.content, stack);
    world.tell(player, text!["You take ", bought, ", and have ", phrase::count(points, "point"), " left."]);
    Ok(())
}
