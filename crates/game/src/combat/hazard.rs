//! Rooms that hurt, and the warnings about them.

use std::sync::Arc;

use thoi_content::formulas::{self, MobRolls};
use thoi_content::{Hazard, HazardId, Stats};

use super::lock::{self, LockKind};
use super::{arms, cover, health, lines};
use crate::player::settings::Toggle;
use crate::prelude::*;
use crate::{guard, hacking, items};

fn hazard_in(content: &Content, room: RoomId) -> Option<(HazardId, &Arc<Hazard>)> {
    let id = content[room].hazard?;
    Some((id, content.get(id)?))
}

/// A hazard rolls only while someone is there. Its first roll may come at any point of its cycle.
pub(super) fn wake(world: &mut World, place: Place) {
    let Some((_, hazard)) = hazard_in(&world.content, place.room) else { return };
    if world.fights.hazards_awake.insert(place) {
        let cycle = world.dice.ticks(hazard.speed);
        world.fights.hazard_rolls.add(world.now + world.dice.between(1, cycle), place);
    }
}

/// After a reload, which may have put a hazard round someone.
pub fn wake_all(world: &mut World, _older: &Content) {
    for player in world.players.ids() {
        wake(world, world.players[player].place());
    }
}

/// A tick phase. It follows steps, so a step that ends on this tick is clear of it.
pub fn run_due(world: &mut World) {
    let content = Arc::clone(&world.content);
    for place in world.fights.hazard_rolls.take_due(world.now) {
        let present = world.rooms[place].players.clone();
        let Some((id, hazard)) = hazard_in(&content, place.room).filter(|_| !present.is_empty()) else {
            world.fights.hazards_awake.remove(&place);
            continue;
        };
        for player in present {
            guard::attempt(world, player, |world| {
                roll_against(world, player, id, hazard);
                Ok(())
            });
        }
        world.fights.hazard_rolls.add(world.now + world.dice.ticks(hazard.speed), place);
    }
}

fn roll_against(world: &mut World, player: PlayerId, id: HazardId, hazard: &Hazard) {
    if is_protected(world, player, id, hazard) || cover::shelters(world, player) || hacking::is_jacked_in(world, player)
    {
        return;
    }
    let chance = hazard.attack.map_or(1.0, |level| {
        let roll = MobRolls { level: |_| level, stats: Stats::default() }.attack(hazard.attack_type);
        formulas::hit_chance(roll, arms::defense_roll(world, player, hazard.attack_type))
    });
    let most = hazard.max_hit.min(*world.players[player].hitpoints);
    if most > 0 && world.dice.chance(chance) {
        let damage = world.dice.between(1, hazard.max_hit).min(most);
        health::hurt(world, player, damage);
        lock::engage(world, player, LockKind::Fight);
        let usual = format_args!("The {} hurts you.", hazard.name);
        lines::tell_harm(world, player, hazard.message.as_ref(), usual, damage);
    }
}

fn is_protected(world: &World, player: PlayerId, id: HazardId, hazard: &Hazard) -> bool {
    let body = &world.players[player];
    let in_use = |&item: &ItemId| match world.content[item].equip_slot {
        Some(_) => body.equipment.count(item) > 0,
        None => body.inventory.count(item) > 0,
    };
    hazard.required_item.iter().any(in_use) || body.combat.immune.get(&id).is_some_and(|&until| until > world.now)
}

/// Whether other players, or a hazard that this one has no protection from, could hurt them there.
pub fn is_dangerous(world: &World, player: PlayerId, room: RoomId) -> bool {
    let hazard = hazard_in(&world.content, room);
    world.content[room].pvp || hazard.is_some_and(|(id, hazard)| !is_protected(world, player, id, hazard))
}

/// The question to ask before a step from one room to the next, if it leads into a new kind of danger.
pub fn warning(world: &World, player: PlayerId, from: RoomId, to: RoomId) -> Option<Text> {
    let into_pvp = world.content[to].pvp && !world.content[from].pvp;
    let into_danger = is_dangerous(world, player, to) && !is_dangerous(world, player, from);
    if !(into_pvp || into_danger) || !world.players[player].settings.is_on(Toggle::DangerWarning) {
        return None;
    }
    let mut question = text![Role::RoomName.paint(&world.content[to].name), " is dangerous."];
    describe(world, player, to, &mut question);
    question.line("Go on?");
    Some(question)
}

/// Adds a line to a view for each of a room's dangers.
pub fn describe(world: &World, player: PlayerId, room: RoomId, view: &mut Text) {
    if let Some((id, hazard)) = hazard_in(&world.content, room) {
        view.line(Role::Warning.paint(text!["Hazard: ", hazard.name, "."]));
        view.push(hazard.description.as_ref().map(|description| text![" ", description]));
        let gear = hazard.required_item.iter().map(|&item| items::counted(&world.content, item.into()));
        if is_protected(world, player, id, hazard) {
            view.push(Role::Good.paint(" You are protected."));
        } else if !hazard.required_item.is_empty() {
            view.push(text![" ", Text::list(gear, "or").capitalized(), " would keep it off."]);
        }
    }
    if world.content[room].pvp {
        view.line(Role::Bad.paint("PvP: other players can attack you, and take what you drop."));
    }
    if world.content[room].multi_combat {
        view.line(Role::Dim.paint("Several can fight one here."));
    }
}
