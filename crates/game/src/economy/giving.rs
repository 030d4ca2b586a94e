//! `give`.

use super::{neighbour, require_tradeable};
use crate::combat;
use crate::commands::args::split_around;
use crate::items::{self, Transfer};
use crate::place::things;
use crate::prelude::*;
use crate::script::using;

pub fn give(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (gift, receiver) = match split_around(args, &["to"]) {
        (gift, Some(receiver)) => (gift, receiver),
        _ => args.rsplit_once(' ').ok_or_else(|| refusal!["Give what to whom? For example: give 5 ore to Ada"])?,
    };
    let stacks = items::meant_stacks(world, player, gift, "give")?;
    // A player can't catch what is meant for a mob by taking a name like its own.
    match (things::find(world, player, receiver, |thing| thing.mob().is_some()), neighbour(world, player, receiver)) {
        (Ok(None), other) if !matches!(other, Ok(None)) => to_player(world, player, other?.unwrap_or(player), stacks),
        (_, Ok(Some(other))) if is_full_name(world, other, receiver) && !is_thing_name(world, player, receiver) => {
            to_player(world, player, other, stacks)
        }
        _ => {
            let thing = things::require(world, player, receiver, "give things to", |_| true)?;
            let answer = stacks.iter().find_map(|stack| using::offer(world, player, thing, stack.item));
            answer.unwrap_or_else(|| refuse![world.things[thing].the_name().capitalized(), " has no use for that."])
        }
    }
}

fn is_full_name(world: &World, player: PlayerId, typed: &str) -> bool {
    world.players[player].name.as_str().eq_ignore_ascii_case(typed)
}

fn is_thing_name(world: &World, player: PlayerId, typed: &str) -> bool {
    things::around(world, player).any(|(_, thing)| thing.plain_name().eq_ignore_ascii_case(typed))
}

fn to_player(world: &mut World, player: PlayerId, other: PlayerId, stacks: Vec<Stack>) -> Outcome {
    combat::require_free_to_part(world, player)?;
    if crate::social::ignores(world, other, player) {
        refuse![*world.players[other].name, " doesn't take it."];
    }
    stacks.iter().try_for_each(|stack| require_tradeable(world, stack.item))?;
    Transfer::new().take_all(player, stacks.clone()).give_all(other, stacks.clone()).commit(world)?;
    let gift = items::listed(&world.content, stacks);
    world.tell(player, text!["You give ", gift, " to ", *world.players[other].name, "."]);
    world.tell(other, text![*world.players[player].name, " gives you ", gift, "."]);
    Ok(())
}
