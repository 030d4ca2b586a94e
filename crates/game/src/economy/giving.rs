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
    if let Some(other) = receiving_player(world, player, receiver)? {
        return to_player(world, player, other, stacks);
    }
    let thing = things::require(world, player, receiver, "give things to", |_| true)?;
    using::require_unguarded(world, player, thing)?;
    let answer = stacks.iter().find_map(|stack| using::offer(world, player, thing, stack.item));
    answer.unwrap_or_else(|| refuse![world.things[thing].the_name().capitalized(), " has no use for that."])
}

/// A player can't catch what is meant for a mob by taking a name like its own.
fn receiving_player(world: &World, player: PlayerId, typed: &str) -> Outcome<Option<PlayerId>> {
    let other = neighbour(world, player, typed);
    if matches!(things::find(world, player, typed, |thing| thing.mob().is_some()), Ok(None)) {
        return other;
    }
    let names_a_thing = things::around(world, player).any(|(_, thing)| thing.plain_name().eq_ignore_ascii_case(typed));
    let is_named_in_full = |&other: &PlayerId| world.players[other].name.as_str().eq_ignore_ascii_case(typed);
    Ok(other.ok().flatten().filter(|other| is_named_in_full(other) && !names_a_thing))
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
