//! Steps between rooms, and teleports.

use std::collections::BTreeMap;
use std::sync::Arc;

use thoi_content::{Deed, Direction, Exit, Ticks};

use super::look;
use crate::clock::Agenda;
use crate::commands::menu::Menu;
use crate::happening::{self, Happening};
use crate::prelude::*;
use crate::script::{condition, flags};
use crate::{activity, combat, guard, hacking, phrase};

const GRACEFUL_PIECES: usize = 5;

/// A step that has been begun.
#[derive(Clone, Copy)]
pub struct Step {
    pub direction: Direction,
    pub due: Tick,
}

#[derive(Default)]
pub struct Traffic {
    steps: Agenda<PlayerId>,
    /// How many have come to and gone from each crowded place on this tick.
    crowds: BTreeMap<Place, [u32; 2]>,
}

#[derive(Clone, Copy)]
pub enum Passage {
    Coming,
    Going,
}

/// The exit, if this player could take it now.
pub fn open_exit(world: &World, player: PlayerId, from: RoomId, direction: Direction) -> Outcome<&Exit> {
    let Some(exit) = world.content[from].exits.get(direction).filter(|exit| world.content.has(exit.room)) else {
        refuse!["You can't go ", direction.name(), " from here."];
    };
    condition::require(world, player, exit.condition.as_deref(), exit.blocked_message.as_ref(), "That way is shut.")?;
    crate::skills::home::require_built(world, player, exit.room)?;
    Ok(exit)
}

pub fn go(world: &mut World, player: PlayerId, direction: Direction) -> Outcome {
    let from = *world.players[player].room;
    let to = open_exit(world, player, from, direction)?.room;
    let set_off = move |world: &mut World, player| {
        begin_step(world, player, direction);
        Ok(())
    };
    let Some(question) = combat::hazard::warning(world, player, from, to) else { return set_off(world, player) };
    Menu::confirm(question, set_off).show(world, player);
    Ok(())
}

/// The tick that a step begins on is the first of those it takes.
pub fn begin_step(world: &mut World, player: PlayerId, direction: Direction) {
    combat::flee::set_off(world, player, direction);
    let ticks = step_ticks(world, player);
    let due = world.now + (world.dice.ticks(ticks) - 1);
    time_step(world, player, direction, due);
    crate::social::party::lead(world, player, direction, due);
}

pub fn time_step(world: &mut World, player: PlayerId, direction: Direction, due: Tick) {
    world.players[player].step = Some(Step { direction, due });
    world.traffic.steps.add(due, player);
}

pub fn step_ticks(world: &World, player: PlayerId) -> Ticks {
    let worn = || world.players[player].equipment.items(&world.content);
    let pieces = worn().filter(|item| item.graceful).count().min(GRACEFUL_PIECES);
    let full_set = if pieces == GRACEFUL_PIECES { world.rules.graceful_set_ticks.as_f64() } else { 0.0 };
    let saved = pieces as f64 * world.rules.graceful_piece_ticks.as_f64() + full_set;
    worn().find_map(|item| item.move_ticks).unwrap_or(Ticks::new(world.rules.move_ticks.as_f64() - saved))
}

pub fn halt(world: &mut World, player: PlayerId) {
    world.players[player].step = None;
}

/// A tick phase.
pub fn finish_steps(world: &mut World) {
    let now = world.now;
    for player in world.traffic.steps.take_due(now) {
        if let Some(step) = world.players.get_mut(player).and_then(|body| body.step.take_if(|step| step.due <= now)) {
            guard::attempt(world, player, |world| pass_through(world, player, step.direction));
        }
    }
}

fn pass_through(world: &mut World, player: PlayerId, direction: Direction) -> Outcome {
    let (content, from) = (Arc::clone(&world.content), *world.players[player].room);
    open_exit(world, player, from, direction)?;
    let Some(exit) = content[from].exits.get(direction) else { return Ok(()) };
    flags::set_all(world, player, &exit.set_flags, &exit.set_player_flags);
    let (leaving, arriving) = (format!(" goes {direction}."), format!(" comes in {}.", from_where(direction)));
    travel(world, player, destination(world, player, exit.room), &leaving, &arriving);
    world.players[player].came_from = Some(direction.opposite());
    Ok(())
}

/// Where someone who went this way arrives from.
pub fn from_where(direction: Direction) -> String {
    match direction {
        Direction::Up => "from below".to_owned(),
        Direction::Down => "from above".to_owned(),
        level => format!("from the {}", level.opposite()),
    }
}

pub fn destination(world: &World, player: PlayerId, room: RoomId) -> Place {
    let body = &world.players[player];
    body.place().leading_to(room, &world.content, *body.id)
}

/// Moves a player at once, whatever they were doing. The caller checks the combat lock.
pub fn teleport(world: &mut World, player: PlayerId, to: Place) {
    travel(world, player, to, " is suddenly gone.", " is suddenly here.");
}

/// Every change of place comes through here. The two phrases follow the player's name.
pub fn travel(world: &mut World, player: PlayerId, to: Place, leaving: &str, arriving: &str) {
    let from = world.players[player].place();
    hacking::sever(world, player);
    activity::stop(world, player);
    let body = &mut world.players[player];
    (body.step, body.menu, body.came_from) = (None, None, None);
    announce(world, player, Passage::Going, leaving);
    lift(world, player);
    put(world, player, to);
    announce(world, player, Passage::Coming, arriving);
    look::show_arrival(world, player);
    happening::note(world, player, Happening::Left(from));
    happening::note_deed(world, player, Deed::Enter(to.room), 1);
}

pub fn put(world: &mut World, player: PlayerId, place: Place) {
    if *world.players[player].room != place.room {
        *world.players.edit(player).room = place.room;
    }
    if *world.players[player].visiting != place.owner {
        *world.players.edit(player).visiting = place.owner;
    }
    crate::skills::home::furnishing::prepare(world, place);
    world.rooms[place].players.push(player);
}

pub fn lift(world: &mut World, player: PlayerId) {
    let place = world.players[player].place();
    world.rooms[place].players.retain(|&other| other != player);
    super::note_change(world, place);
}

/// Tells the player's room that they came or went or, in a crowd, counts it.
pub fn announce(world: &mut World, player: PlayerId, passage: Passage, phrase: &str) {
    let place = world.players[player].place();
    match world.rooms[place].players.len() {
        ..=1 => {}
        present if present > world.rules.crowd_size => {
            world.traffic.crowds.entry(place).or_default()[passage as usize] += 1;
        }
        _ => world.tell_others(player, &text![*world.players[player].name, phrase]),
    }
}

/// A tick phase.
pub fn sum_up_crowds(world: &mut World) {
    for (place, counts) in std::mem::take(&mut world.traffic.crowds) {
        let moves = counts.into_iter().zip(["arrived", "left"]).filter(|&(count, _)| count > 0);
        let summary = Text::list(moves.map(|(count, verb)| text![phrase::count(count, "player"), " ", verb]), "and");
        world.tell_room_unless_brief(place, &Role::Dim.paint(text!["In the crowd, ", summary, "."]).into());
    }
}
