//! The one evaluator of conditions.

use std::cmp::Ordering;

use thoi_content::{Condition, Description, Markup, QuestId};

use super::quests::Standing;
use crate::prelude::*;

/// What a condition is read in the light of, besides the world.
#[derive(Clone, Copy, Default)]
struct Context<'a> {
    /// The quests whose requirements are being read, as one may name itself.
    asking: &'a [QuestId],
    /// Quests that are about to move.
    moves: &'a [(QuestId, Standing)],
}

pub fn holds(world: &World, player: PlayerId, condition: &Condition) -> bool {
    holds_in(world, player, condition, Context::default())
}

/// Whether the player has not begun a quest, and could once `moves` have been made.
pub fn quest_available(world: &World, player: PlayerId, quest: QuestId, moves: &[(QuestId, Standing)]) -> bool {
    available_in(world, player, quest, Context { asking: &[], moves })
}

pub(super) fn standing_after(
    world: &World,
    player: PlayerId,
    quest: QuestId,
    moves: &[(QuestId, Standing)],
) -> Option<Standing> {
    let moved = moves.iter().rfind(|(other, _)| *other == quest).map(|&(_, to)| to);
    moved.or_else(|| world.players[player].quests.standing(&world.content, quest))
}

fn available_in(world: &World, player: PlayerId, id: QuestId, context: Context) -> bool {
    let Some(quest) = world.content.get(id).filter(|_| !context.asking.contains(&id)) else { return false };
    let met = |requirements| {
        holds_in(world, player, requirements, Context { asking: &[context.asking, &[id]].concat(), ..context })
    };
    standing_after(world, player, id, context.moves).is_none() && quest.requirements.as_deref().is_none_or(met)
}

fn holds_in(world: &World, player: PlayerId, condition: &Condition, context: Context) -> bool {
    let body = &world.players[player];
    let nested = |inner| holds_in(world, player, inner, context);
    let standing = |quest| standing_after(world, player, quest, context.moves);
    let against = |(&quest, stage): (&QuestId, &String)| {
        Some(standing(quest)?.cmp(&Standing::named(world.content.get(quest)?, stage)?))
    };
    let passes = condition.flag.iter().all(|name| condition.accepts(world.shared.flags.get(name.as_str())))
        && condition.player_flag.iter().all(|name| condition.accepts(body.flags.get(name)))
        && condition.has_item.iter().all(|wanted| body.count_held(wanted.item) >= wanted.quantity)
        && condition.wearing.iter().all(|&item| body.equipment.count(item) > 0)
        && condition.min_credits.is_none_or(|least| body.credits() >= least)
        && condition.skills.iter().all(|(&skill, &level)| body.level(skill) >= level)
        && (condition.in_room.is_empty() || condition.in_room.contains(&body.room))
        && condition.quest_available.is_none_or(|quest| available_in(world, player, quest, context))
        && condition.quest_active.is_none_or(|quest| matches!(standing(quest), Some(Standing::At(_))))
        && condition.quest_done.iter().all(|&quest| standing(quest) == Some(Standing::Done))
        && condition.quest_stage.iter().all(|stage| against(stage).is_some_and(Ordering::is_eq))
        && condition.quest_reached.iter().all(|stage| against(stage).is_some_and(Ordering::is_ge))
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
