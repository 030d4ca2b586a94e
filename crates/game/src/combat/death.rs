//! A player's death. Every cause comes here, by way of `health::hurt`.

use std::cmp::Reverse;

use thoi_content::EquipSlot;

use super::opponent::Opponent;
use super::{assassin, blow, foe, kill, lock, tech};
use crate::commands::queue;
use crate::items::{self, Transfer, ground};
use crate::place::movement;
use crate::prelude::*;
use crate::{guard, happening};

/// Retribution does up to the Technology level divided by this.
const RETRIBUTION_DIVISOR: u32 = 4;

/// A tick phase. It follows every blow of the tick, so two players can kill each other.
pub fn run(world: &mut World) {
    while !world.fights.dying.is_empty() {
        let mut dying = std::mem::take(&mut world.fights.dying);
        dying.retain(|&(player, _)| world.players.get(player).is_some());
        // A kill by retribution may end a quest, whose reward should find the player awake.
        happening::hold_during(world, |world| {
            for part in [avenge, drop_belongings] {
                for &(player, place) in &dying {
                    guard::attempt(world, player, |world| {
                        part(world, player, place);
                        Ok(())
                    });
                }
            }
            dying.iter().for_each(|&(player, _)| wake(world, player));
        });
    }
}

fn drop_belongings(world: &mut World, player: PlayerId, place: Place) {
    let own = *world.players[player].id;
    let killer = world.players[player].fighter.bloodied_by.take().filter(|&(_, until)| until > world.now);
    let lost = strip(world, player);
    for &stack in &lost {
        let keeper = killer.filter(|_| world.content[stack.item].tradeable).map_or(own, |(killer, _)| killer);
        ground::put(world, place, stack, keeper, world.rules.death_reserve_ticks);
    }
    world.tell(player, Role::DamageTaken.paint("You have died."));
    if !lost.is_empty() {
        let whose = if killer.is_some() { "your killer" } else { "you" };
        let (room, time) =
            (&world.content[place.room].name, world.time_until(world.now + world.rules.death_reserve_ticks));
        let lost = items::listed(&world.content, lost);
        world.tell(
            player,
            text!["Left in ", Role::RoomName.paint(room), ", and kept for ", whose, " for ", time, ": ", lost, "."],
        );
    }
}

/// This has no guard, as a player left at no hitpoints could neither play nor quit.
fn wake(world: &mut World, player: PlayerId) {
    tech::switch_all_off(world, player);
    lock::lift(world, player);
    queue::clear(world, player);
    world.players[player].fighter.cues.clear();
    let sheet = world.players.edit(player);
    *sheet.hitpoints = sheet.max_hitpoints();
    sheet.boosts.clear();
    world.tell(player, "You wake, sore but whole.\n");
    let refuge = movement::destination(world, player, world.rules.respawn_room);
    movement::travel(world, player, refuge, " falls, and is carried off.", " is carried in, and wakes.");
}

/// Takes away the credits and all but the most valuable single items, and returns what it took.
fn strip(world: &mut World, player: PlayerId) -> Vec<Stack> {
    let (content, body) = (&world.content, &world.players[player]);
    let worn = body.equipment.slots().map(|(slot, stack)| (Some(slot), stack));
    let mut held: Vec<(Option<EquipSlot>, Stack)> =
        worn.chain(body.inventory.iter().map(|stack| (None, stack))).collect();
    // An item whose definition is gone could never be picked up again.
    held.retain(|(_, stack)| content.has(stack.item));
    held.sort_by_key(|(_, stack)| Reverse(content[stack.item].value));
    let mut to_keep = world.rules.items_kept_on_death.saturating_add(body.fighter.techs.total(|tech| tech.keep_items));
    for (_, stack) in held.iter_mut().filter(|(_, stack)| stack.item != ItemId::credits()) {
        let kept = to_keep.min(stack.quantity);
        (stack.quantity, to_keep) = (stack.quantity - kept, to_keep - kept);
    }
    held.retain(|(_, stack)| stack.quantity > 0);

    let carried = held.iter().filter(|(slot, _)| slot.is_none()).map(|&(_, stack)| stack);
    Transfer::new().take_all(player, carried).commit(world).expect("they were counted just now");
    for (slot, stack) in held.iter().filter_map(|&(slot, stack)| Some((slot?, stack))) {
        world.players.edit(player).equipment.use_up(slot, stack.quantity);
    }
    held.into_iter().map(|(_, stack)| stack).collect()
}

/// The retribution tech strikes every mob in the fight, and the player who did the killing.
fn avenge(world: &mut World, player: PlayerId, place: Place) {
    let body = &world.players[player];
    if body.place() != place || !body.fighter.techs.ids().any(|tech| tech.is_retribution()) {
        return;
    }
    let most = body.level(Skill::Technology) / RETRIBUTION_DIVISOR;
    let killer = body.fighter.bloodied_by.filter(|&(_, until)| until > world.now && world.content[place.room].pvp);
    let is_killer = |other: &&PlayerId| killer.is_some_and(|(killer, _)| killer == *world.players[**other].id);
    let players = world.rooms[place].players.iter().filter(is_killer).map(|&other| Opponent::Player(other));
    let mobs = foe::attackers(world, player).filter(|&id| foe::kind(world, id).attackable).map(Opponent::Mob);
    for target in mobs.chain(players).collect::<Vec<_>>() {
        if !target.is_beside(world, player) {
            continue;
        }
        let damage = world.dice.between(1, most);
        let name = &*world.players[player].name;
        world.tell_room(place, &text![name, "'s battery bursts, and burns ", target.name(world), " for ", damage, "."]);
        match target {
            Opponent::Player(other) => blow::wound_player(world, player, other, damage),
            Opponent::Mob(id) => {
                let damage = assassin::allowed_damage(world, player, id, damage);
                foe::wound(world, id, player, damage);
                kill::settle(world, id);
            }
        }
    }
}
