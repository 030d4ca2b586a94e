//! Getting out of a fight, by a step or over an obstacle.

use thoi_content::Direction;

use super::{attack, cover, foe, hazard};
use crate::activity;
use crate::commands::queue;
use crate::place::{movement, parse_direction};
use crate::prelude::*;

fn is_fighting(world: &World, player: PlayerId) -> bool {
    attack::current_target(world, player).is_some_and(|target| !target.is_task(world))
        || world.players[player].fighter.pvp_until > world.now
        || foe::attackers(world, player).next().is_some()
}

/// Goes back the way the player came or, failing that, by the safest way that is open.
pub(super) fn flee(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if !is_fighting(world, player) {
        refuse!["You aren't in a fight. To leave, type a direction."];
    }
    if let Some(direction) = parse_direction(args) {
        return movement::go(world, player, direction);
    }
    let body = &world.players[player];
    let ways = Direction::ALL.into_iter().filter_map(|way| {
        let exit = movement::open_exit(world, player, *body.room, way).ok()?;
        Some((way, hazard::is_dangerous(world, player, exit.room)))
    });
    let Some((way, _)) = ways.min_by_key(|&(way, dangerous)| (Some(way) != body.came_from, dangerous)) else {
        refuse!["There is nowhere to run."];
    };
    movement::begin_step(world, player, way);
    Ok(())
}

/// A step is beginning.
pub fn set_off(world: &mut World, player: PlayerId, direction: Direction) {
    break_away(world, player, direction.name());
}

/// Call as a player begins to leave the room. `way` reads after "get away": "north", "by the rope".
pub fn break_away(world: &mut World, player: PlayerId, way: impl Piece) {
    cover::break_cover(world, player);
    if is_fighting(world, player) {
        world.tell(player, text!["You try to get away ", way, "."]);
    }
}

pub(super) fn is_leaving(world: &World, player: PlayerId) -> bool {
    world.players[player].step.is_some() || world.players[player].action.leads_away()
}

/// A mob's hit has done damage. What was typed ahead was meant for the next room, and goes too.
pub(super) fn cut_off(world: &mut World, player: PlayerId) {
    if is_leaving(world, player) && *world.players[player].hitpoints > 0 {
        movement::halt(world, player);
        activity::stop(world, player);
        queue::clear(world, player);
        world.tell(
            player,
            text![Role::Bad.paint("The blow stops you getting away."), " Try to ", command("flee"), " again."],
        );
    }
}
