//! The one evaluator of conditions.

use thoi_content::{Condition, Description, Markup};

use crate::prelude::*;

pub fn holds(world: &World, player: PlayerId, condition: &Condition) -> bool {
    let body = &world.players[player];
    let nested = |inner| holds(world, player, inner);
    let passes = condition.flag.iter().all(|name| condition.accepts(world.shared.flags.get(name.as_str())))
        && condition.player_flag.iter().all(|name| condition.accepts(body.flags.get(name)))
        && condition.has_item.iter().all(|wanted| body.count_held(wanted.item) >= wanted.quantity)
        && condition.wearing.iter().all(|&item| body.equipment.count(item) > 0)
        && condition.min_credits.is_none_or(|least| body.credits() >= least)
        && condition.skills.iter().all(|(&skill, &level)| body.level(skill) >= level)
        && (condition.in_room.is_empty() || condition.in_room.contains(&body.room))
        && condition.all_of.iter().all(nested)
        && (condition.any_of.is_empty() || condition.any_of.iter().any(nested));
    passes != condition.not
}

/// No condition at all passes.
pub fn allows(world: &World, player: PlayerId, condition: Option<&Condition>) -> bool {
    condition.is_none_or(|condition| holds(world, player, condition))
}

/// Refuses in the builder's words if there are any, and else with `otherwise`.
pub fn require(
    world: &World,
    player: PlayerId,
    condition: Option<&Condition>,
    blocked_message: Option<&Markup>,
    otherwise: &str,
) -> Outcome {
    match blocked_message {
        _ if allows(world, player, condition) => Ok(()),
        Some(message) => refuse![message],
        None => refuse![otherwise],
    }
}

pub fn describe<'a>(world: &World, player: PlayerId, description: &'a Description) -> Option<&'a Markup> {
    description.pick(|condition| holds(world, player, condition))
}
