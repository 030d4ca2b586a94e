//! The one applier of effects.

use thoi_content::Effects;

use super::flags;
use crate::combat::{self, health};
use crate::items::{self, Transfer};
use crate::place::movement;
use crate::prelude::*;
use crate::skills::xp;

/// Does everything or, with a refusal, nothing.
pub fn apply(world: &mut World, player: PlayerId, effects: &Effects) -> Outcome {
    if let Some(room) = effects.teleport {
        combat::require_unlocked(world, player, "leave that way")?;
        if !world.content.has(room) {
            refuse!["That leads nowhere just now."];
        }
    }
    let listed = |items: &thoi_content::Items, money| {
        let stacks = items.iter().map(|count| Stack::from(*count)).chain([Stack::credits(money)]);
        stacks.filter(|stack| stack.quantity > 0).collect::<Vec<_>>()
    };
    let (taken, given) =
        (listed(&effects.take_item, effects.take_credits), listed(&effects.give_item, effects.give_credits));
    Transfer::new().take_all(player, taken.clone()).give_all(player, given.clone()).commit(world)?;

    flags::set_all(world, player, &effects.set_flags, &effects.set_player_flags);
    if let Some(message) = &effects.message {
        world.tell(player, message);
    }
    if let Some(message) = &effects.room_message {
        world.tell_others(player, &text![*world.players[player].name, " ", message]);
    }
    for (verb, stacks) in [("You part with ", taken), ("You receive ", given)] {
        if !stacks.is_empty() {
            world.tell(player, text![verb, items::listed(&world.content, stacks), "."]);
        }
    }
    xp::award_all(world, player, effects.give_xp.iter().map(|(&skill, &xp)| (skill, xp)));
    health::heal(world, player, effects.heal);
    health::hurt(world, player, effects.damage);
    if let Some(room) = effects.teleport {
        movement::teleport(world, player, movement::destination(world, player, room));
    }
    Ok(())
}
