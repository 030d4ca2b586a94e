//! A mob's death or a job's end: loot, pay and credit.

use std::sync::Arc;

use thoi_content::{Deed, Mob, MobId};

use super::{assassin, boss, foe};
use crate::happening;
use crate::items::drops::{self, SubRolls};
use crate::items::{self, Transfer, ground};
use crate::place::things::{self, ThingId};
use crate::prelude::*;
use crate::skills::xp;

/// Call after wounding a mob. It dies at once if it has no hitpoints left.
pub fn settle(world: &mut World, id: ThingId) {
    if world.things[id].hitpoints > 0 {
        return boss::advance_phases(world, id);
    }
    let (mob, thing) = (Arc::clone(foe::kind(world, id)), &world.things[id]);
    let (place, mob_id) = (thing.place, thing.mob_id().expect("only mobs are fought"));
    let news = match &mob.death_message {
        Some(message) => text![message],
        None => text![thing.the_name(), if mob.is_task() { " is dealt with." } else { " is dead." }].capitalized(),
    };
    world.tell_room(place, &news);
    boss::end_fight(world, id);
    let foe = world.fights.foes.remove(&id).unwrap_or_default();
    if foe.summoned {
        things::remove(world, id);
    } else {
        let until = world.now + world.dice.ticks(mob.respawn_ticks);
        things::lay_low(world, id, until);
    }

    let total = foe.wounds.iter().map(|&(_, damage)| u64::from(damage)).sum();
    let shares: Vec<_> = foe.wounds.into_iter().filter(|&(player, _)| world.players.get(player).is_some()).collect();
    // Of equals `max_by_key` takes the last, and the first to hit should have it.
    let Some(&(victor, _)) = shares.iter().rev().max_by_key(|&&(_, damage)| damage) else { return };
    if let Some(task) = &mob.task {
        let pay = world.dice.between(task.pay.min, task.pay.max);
        for &(player, work) in &shares {
            pay_wages(world, player, (u64::from(pay) * u64::from(work) / total) as u32);
            xp::award_all(world, player, task.xp.iter().map(|(&skill, xp)| (skill, xp.scaled(work.into(), total))));
        }
    }
    drop_loot(world, victor, place, &mob);
    for &(player, damage) in &shares {
        assassin::reward_share(world, player, mob_id, Xp::whole(mob.hitpoints.into()).scaled(damage.into(), total));
    }
    let helpers = crate::social::party::companions(world, victor);
    [victor].into_iter().chain(helpers).for_each(|player| credit_kill(world, player, mob_id));
}

/// Counts a kill toward a player's quests and contract.
fn credit_kill(world: &mut World, player: PlayerId, mob: MobId) {
    happening::note_deed(world, player, Deed::Kill(mob), 1);
    assassin::count_kill(world, player, mob);
}

fn pay_wages(world: &mut World, player: PlayerId, credits: u32) {
    if credits == 0 {
        return;
    }
    let wages = Stack::credits(credits);
    if Transfer::new().give(player, wages).commit(world).is_err() {
        let body = &world.players[player];
        ground::put(world, body.place(), wages, *body.id, world.rules.despawn_ticks);
    }
    world.tell(player, text!["You are paid ", items::counted(&world.content, wages), "."]);
}

fn drop_loot(world: &mut World, victor: PlayerId, place: Place, mob: &Mob) {
    let (content, dice) = (&world.content, &mut world.dice);
    let certain = mob.always_drops.iter().flat_map(|entry| drops::resolve(content, dice, entry, SubRolls::Independent));
    let mut loot: Vec<_> = certain.collect();
    loot.extend(drops::roll(content, dice, &mob.drops, SubRolls::Independent));
    if loot.is_empty() {
        return;
    }
    let keeper = *world.players[victor].id;
    loot.iter().for_each(|&stack| ground::put(world, place, stack, keeper, world.rules.loot_reserve_ticks));
    if world.players[victor].place() == place {
        world.tell(victor, text!["It leaves ", link("get all", items::listed(&world.content, loot)), "."]);
    }
}
