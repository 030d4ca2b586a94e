//! The Assassin skill: contracts, streaks, and mobs that take more than force.

mod handler;

pub use handler::{contract, is_handler, open_menu};

use serde::{Deserialize, Serialize};
use thoi_content::MobId;

use super::foe;
use crate::items::{self, Transfer};
use crate::phrase;
use crate::place::things::ThingId;
use crate::prelude::*;
use crate::skills::xp;

/// A streak that is a multiple of the first number multiplies that contract's points by the second.
const STREAK_BONUSES: [(u32, u32); 3] = [(100, 25), (50, 15), (10, 5)];

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    contract: Option<Assignment>,
    streak: u32,
    points: u32,
    blocked: Vec<MobId>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Assignment {
    mob: MobId,
    left: u32,
    /// What it pays, before any streak bonus.
    points: u32,
}

/// A contract whose mob is gone from the world is no contract.
fn assignment(world: &World, player: PlayerId) -> Option<Assignment> {
    world.players[player].assassin.contract.filter(|contract| world.content.has(contract.mob))
}

pub fn contracted_mob(world: &World, player: PlayerId) -> Option<MobId> {
    assignment(world, player).map(|contract| contract.mob)
}

fn assignment_for(world: &World, player: PlayerId, mob: MobId) -> Option<Assignment> {
    let counts_as = || world.content.get(mob)?.assassin.as_ref()?.counts_as;
    assignment(world, player).filter(|contract| contract.mob == mob || counts_as() == Some(contract.mob))
}

fn mob_name(world: &World, mob: MobId) -> &str {
    world.content.get(mob).map_or(mob.as_str(), |mob| &mob.name)
}

/// "5 scrap rats".
fn quarry(world: &World, contract: Assignment) -> Text {
    Role::Mob.paint(phrase::count(contract.left, mob_name(world, contract.mob))).into()
}

/// Gives the XP for a player's share of a kill, if it was on their contract.
pub(super) fn reward_share(world: &mut World, player: PlayerId, mob: MobId, share: Xp) {
    if assignment_for(world, player, mob).is_some() {
        xp::award(world, player, Skill::Assassin, share);
    }
}

pub(super) fn count_kill(world: &mut World, player: PlayerId, mob: MobId) {
    let Some(mut contract) = assignment_for(world, player, mob) else { return };
    contract.left = contract.left.saturating_sub(1);
    let career = &mut world.players.edit(player).assassin;
    career.contract = (contract.left > 0).then_some(contract);
    if contract.left > 0 {
        return world.tell(player, text!["Contract: ", quarry(world, contract), " to go."]);
    }
    career.streak = career.streak.saturating_add(1);
    let bonus = STREAK_BONUSES.iter().find(|(every, _)| career.streak.is_multiple_of(*every));
    let earned = contract.points.saturating_mul(bonus.map_or(1, |&(_, times)| times));
    career.points = career.points.saturating_add(earned);
    let news = text![
        "Contract done! That makes ",
        career.streak,
        " in a row, and earns ",
        phrase::count(earned, "point"),
        "."
    ];
    world.tell(player, text![Role::Good.paint(news), " A handler will have another."]);
}

/// The item that the player would need to finish this mob off, if they lack it.
fn missing_finisher(world: &World, player: PlayerId, id: ThingId) -> Option<ItemId> {
    let item = foe::kind(world, id).assassin.as_ref()?.finishing_item?;
    (world.players[player].count_held(item) == 0).then_some(item)
}

pub(super) fn require_equipped_for(world: &World, player: PlayerId, id: ThingId) -> Outcome {
    let Some(needs) = &foe::kind(world, id).assassin else { return Ok(()) };
    let (name, worn) = (world.things[id].the_name(), &world.players[player].equipment);
    xp::require(world, player, Skill::Assassin, needs.level, text!["fight ", name])?;
    let one = |&item: &ItemId| items::counted(&world.content, item.into());
    if !needs.equipment.is_empty() && needs.equipment.iter().all(|&item| worn.count(item) == 0) {
        refuse!["You need ", Text::list(needs.equipment.iter().map(one), "or"), " equipped to fight ", name, "."];
    }
    match missing_finisher(world, player, id).filter(|_| world.things[id].hitpoints <= 1) {
        Some(item) => refuse![name.capitalized(), " won't die. You need ", one(&item), " to finish it."],
        None => Ok(()),
    }
}

/// Holds a killing blow back without the finishing item, and with it, uses it.
pub(super) fn allowed_damage(world: &mut World, player: PlayerId, id: ThingId, damage: u32) -> u32 {
    let hitpoints = world.things[id].hitpoints;
    let finisher = foe::kind(world, id).assassin.as_ref().and_then(|needs| needs.finishing_item);
    let Some(item) = finisher.filter(|_| damage >= hitpoints) else { return damage };
    if missing_finisher(world, player, id).is_some() {
        return hitpoints - 1;
    }
    if world.content[item].stackable
        && Transfer::new().take(player, item).commit(world).is_err()
        && let Some(slot) = world.content[item].equip_slot
    {
        world.players.edit(player).equipment.use_up(slot, 1);
    }
    world.tell(player, text!["You move in with ", phrase::the(items::name(&world.content, item)), " to finish it."]);
    damage
}
