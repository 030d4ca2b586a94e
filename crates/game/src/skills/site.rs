//! The object or mob that a skill is used on.

use crate::commands::args::{skip_word, split_around};
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;

/// As `things::require`, but when several fit, those that the player is `able` to work come first.
pub fn choose(
    world: &World,
    player: PlayerId,
    typed: &str,
    verb: &str,
    suits: impl Fn(&Thing) -> bool,
    able: impl Fn(&Thing) -> bool,
) -> Outcome<ThingId> {
    let offered = |thing: &Thing| suits(thing) && !(typed.is_empty() && thing.is_hidden());
    things::require(world, player, typed, verb, offered).or_else(|refusal| match refusal.ambiguity {
        Some(_) => things::find(world, player, typed, |thing| offered(thing) && able(thing))?.ok_or(refusal),
        None => Err(refusal),
    })
}

/// As `split_around`, but what goes before the joining word may be left out, as in `plant in bed`.
pub fn split<'a>(args: &'a str, joiners: &[&str]) -> (&'a str, Option<&'a str>) {
    match (split_around(args, joiners), skip_word(args, joiners)) {
        ((_, None), rest) if rest != args => ("", Some(rest)),
        (parts, _) => parts,
    }
}

/// For an action under way. `name` is what the thing was called when it began.
pub fn still_here<'a>(world: &'a World, player: PlayerId, id: ThingId, name: &Text) -> Outcome<&'a Thing> {
    things::within_reach(world, player, id)
        .ok_or_else(|| refusal![crate::phrase::the(name.clone()).capitalized(), " is no longer here."])
}

pub fn require_stocked(world: &World, thing: &Thing) -> Outcome {
    match thing.empty_until {
        Some(due) => refuse![thing.the_name().capitalized(), " has nothing left. Give it ", world.time_until(due), "."],
        None => Ok(()),
    }
}
