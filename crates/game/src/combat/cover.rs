//! Safespots.

use super::arms::Arms;
use super::{attack, flee};
use crate::activity;
use crate::commands::args::skip_word;
use crate::place::things::{self, Thing};
use crate::prelude::*;

fn cover_of(world: &World, player: PlayerId) -> Option<&Thing> {
    things::within_reach(world, player, world.players[player].fighter.cover?)
}

/// Whether the player is behind a safespot.
pub fn shelters(world: &World, player: PlayerId) -> bool {
    cover_of(world, player).is_some()
}

/// Completes "Ada is here, ...".
pub fn cover_label(world: &World, player: PlayerId) -> Option<Text> {
    Some(text!["hiding behind ", cover_of(world, player)?.the_name()])
}

/// Shooting carries on from cover. Fighting hand to hand stops.
pub fn hide(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let is_safespot = |thing: &Thing| thing.object().is_some_and(|object| object.safespot);
    let spot = things::require(world, player, skip_word(args, &["behind", "in", "under"]), "hide behind", is_safespot)?;
    if flee::is_leaving(world, player) {
        let advice = world.players[player].step.map(|_| text![" ", command("stop"), " first."]);
        refuse!["You are on your way out.", advice];
    }
    if attack::current_target(world, player).is_some() && Arms::in_hand(world, player).attack_type.is_melee() {
        activity::abandon(world, player);
    }
    world.players[player].fighter.cover = Some(spot);
    let name = world.things[spot].the_name();
    world.tell(player, text!["You get behind ", name, "."]);
    world.tell_onlookers(player, &text![*world.players[player].name, " gets behind ", name, "."]);
    Ok(())
}

pub fn unhide(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    if !shelters(world, player) {
        refuse!["You aren't hiding."];
    }
    break_cover(world, player);
    Ok(())
}

pub fn break_cover(world: &mut World, player: PlayerId) {
    if let Some(name) = cover_of(world, player).map(Thing::the_name) {
        world.tell(player, text!["You come out from behind ", name, "."]);
    }
    world.players[player].fighter.cover = None;
}
