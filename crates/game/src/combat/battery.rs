//! The battery that techs drain, and `recharge`.

use thoi_content::formulas;

use super::{health, salvage, tech};
use crate::commands::args::{Amount, skip_word};
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;
use crate::script::using::{self, Usage};

/// Drain is worked out from the clock, and written to the sheet at least this often.
const LONGEST_UNSETTLED: u32 = 10;
/// A tech's `drain` is for this many ticks.
const DRAIN_PERIOD: f64 = 100.0;
/// Less than this is rounding, not charge.
const TRACE: f64 = 1e-6;

#[derive(Default)]
pub struct Meter {
    settled_at: Tick,
    /// The tick of its live timer.
    due: Option<Tick>,
    /// Ticks of extra regeneration that have not yet come to a hitpoint.
    mending: u64,
}

fn drain_per_tick(world: &World, player: PlayerId) -> f64 {
    let body = &world.players[player];
    if body.fighter.techs.is_empty() {
        return 0.0;
    }
    let drain: f64 = body.fighter.techs.definitions().map(|tech| tech.drain).sum();
    drain / DRAIN_PERIOD * formulas::drain_factor(body.equipment.stats(&world.content).technology)
}

fn size(world: &World, player: PlayerId) -> u32 {
    world.players[player].level(Skill::Technology)
}

fn charge_left(world: &World, player: PlayerId) -> f64 {
    let (body, size) = (&world.players[player], f64::from(size(world, player)));
    let unsettled = drain_per_tick(world, player) * world.now.since(body.fighter.techs.meter.settled_at) as f64;
    (size - *body.battery_used - unsettled).max(0.0).min(size)
}

/// Points now, rounded up, and at most.
pub fn level(world: &World, player: PlayerId) -> (u32, u32) {
    ((charge_left(world, player) - TRACE).ceil() as u32, size(world, player))
}

pub fn is_in_use(world: &World, player: PlayerId) -> bool {
    !world.players[player].fighter.techs.is_empty()
}

pub fn reading(world: &World, player: PlayerId) -> Text {
    let (now, most) = level(world, player);
    text!["Battery: ", now, " of ", most]
}

/// Pays for the ticks since the last time, and gives the regeneration that they bought.
pub(super) fn settle(world: &mut World, player: PlayerId) {
    let used = f64::from(size(world, player)) - charge_left(world, player);
    let techs = &mut world.players[player].fighter.techs;
    let (elapsed, running) = (world.now.since(techs.meter.settled_at), !techs.is_empty());
    let extra = u64::from(techs.total(|tech| tech.regeneration.saturating_sub(1)));
    let (earned, period) = (techs.meter.mending + extra * elapsed, u64::from(world.rules.regeneration_ticks.max(1)));
    (techs.meter.settled_at, techs.meter.mending) = (world.now, earned % period);
    if running {
        *world.players.edit(player).battery_used = used;
        health::heal(world, player, (earned / period).try_into().unwrap_or(u32::MAX));
    }
}

/// Sets the timer for the next settling, or for the tick on which the battery runs flat.
pub(super) fn watch(world: &mut World, player: PlayerId) {
    let lasts = ((charge_left(world, player) - TRACE) / drain_per_tick(world, player)).ceil() as u32;
    let due = is_in_use(world, player).then(|| world.now + lasts.clamp(1, LONGEST_UNSETTLED));
    world.players[player].fighter.techs.meter.due = due;
    let Some(due) = due else { return };
    world.at(due, move |world| {
        if world.players.get(player).is_none_or(|body| body.fighter.techs.meter.due != Some(due)) {
            return;
        }
        settle(world, player);
        if level(world, player).0 > 0 {
            return watch(world, player);
        }
        world.tell(player, Role::Warning.paint("Your battery is flat."));
        tech::switch_all_off(world, player);
    });
}

pub(super) fn charge(world: &mut World, player: PlayerId, points: u32) {
    settle(world, player);
    let used = &mut *world.players.edit(player).battery_used;
    *used = (used.min(f64::from(thoi_content::MAX_LEVEL)) - f64::from(points)).max(0.0);
}

fn is_station(thing: &Thing) -> bool {
    thing.object().is_some_and(|object| object.recharger.is_some())
}

pub(super) fn recharge(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let typed = skip_word(args, &["at", "battery"]);
    if typed.is_empty() && !things::around(world, player).any(|(_, thing)| is_station(thing)) {
        refuse!["There is no charging station here. ", command("help tech"), " says more."];
    }
    recharge_at(world, player, things::require(world, player, typed, "recharge at", is_station)?)
}

/// `use` a station, or a component alone or on a station.
pub fn used(world: &mut World, player: PlayerId, usage: Usage, amount: Option<Amount>) -> Option<Outcome> {
    let item = match usage {
        Usage::Thing(thing) if is_station(&world.things[thing]) => return Some(recharge_at(world, player, thing)),
        Usage::ItemOnThing(item, thing) if is_station(&world.things[thing]) => item,
        Usage::Item(item) => item,
        _ => return None,
    };
    let stack = Stack::new(item, amount.unwrap_or(Amount::All).of(u32::MAX));
    world.content[item].salvage.is_some().then(|| salvage::begin(world, player, stack))
}

fn recharge_at(world: &mut World, player: PlayerId, station: ThingId) -> Outcome {
    using::require_unguarded(world, player, station)?;
    charge(world, player, u32::MAX);
    world.tell(player, text!["You plug into ", world.things[station].the_name(), ". ", reading(world, player), "."]);
    Ok(())
}
