//! Mobs that walk about, and objects that jump between rooms.

use thoi_content::Ticks;

use super::movement;
use super::things::{self, ThingId};
use crate::combat;
use crate::prelude::*;

pub struct Wander {
    rooms: Vec<RoomId>,
    interval: Ticks,
    due: Tick,
}

impl Wander {
    pub fn new(rooms: &[RoomId], interval: Option<Ticks>) -> Option<Box<Self>> {
        Some(Box::new(Self { interval: interval?, rooms: rooms.to_vec(), due: Tick::default() }))
    }
}

/// A reload that changes nothing about the wandering leaves its timer running.
pub fn set(world: &mut World, id: ThingId, wander: Option<Box<Wander>>) {
    let thing = &mut world.things[id];
    let terms = |wander: &Option<Box<Wander>>| wander.as_ref().map(|wander| (wander.rooms.clone(), wander.interval));
    if terms(&thing.wander) == terms(&wander) {
        return;
    }
    let (home, interval) = (thing.home, wander.as_ref().map(|wander| wander.interval));
    thing.wander = wander;
    things::relocate(world, id, home);
    if let Some(interval) = interval {
        // A random start keeps wanderers from all moving on one tick.
        let wait = world.dice.ticks(interval);
        let wait = world.dice.between(wait.div_ceil(2), wait);
        schedule(world, id, wait);
    }
}

fn schedule(world: &mut World, id: ThingId, wait: u32) {
    let due = world.now + wait;
    world.things[id].wander.iter_mut().for_each(|wander| wander.due = due);
    world.at(due, move |world| {
        let Some(thing) = world.things.get(id) else { return };
        let Some(interval) = thing.wander.as_ref().filter(|wander| wander.due == due).map(|wander| wander.interval)
        else {
            return;
        };
        match thing.mob() {
            Some(_) if thing.dead_until.is_some() || combat::is_engaged(world, id) => {}
            Some(_) => walk(world, id),
            None => jump(world, id),
        }
        let wait = world.dice.ticks(interval);
        schedule(world, id, wait);
    });
}

fn walk(world: &mut World, id: ThingId) {
    let (thing, content) = (&world.things[id], &world.content);
    let range = thing.wander.as_ref().map_or(&[][..], |wander| &wander.rooms);
    let may_enter = |room: RoomId| {
        let in_range = range.is_empty() || range.contains(&room) || room == thing.home.room;
        in_range && content.get(room).is_some_and(|room| room.home.is_none())
    };
    let exits = content[thing.place.room].exits.iter();
    let ways: Vec<_> = exits.filter(|(_, exit)| exit.condition.is_none() && may_enter(exit.room)).collect();
    let Some(&(way, exit)) = world.dice.pick(&ways) else { return };
    let to = exit.room.into();
    shift(world, id, to, &format!(" goes {way}."), &format!(" comes in {}.", movement::from_where(way)));
    combat::mob_arrived(world, id);
}

fn jump(world: &mut World, id: ThingId) {
    let thing = &world.things[id];
    let rooms = thing.wander.iter().flat_map(|wander| &wander.rooms).copied();
    let others: Vec<_> = rooms.filter(|&room| room != thing.place.room && world.content.has(room)).collect();
    if let Some(&room) = world.dice.pick(&others) {
        shift(world, id, room.into(), " moves elsewhere.", " appears.");
    }
}

fn shift(world: &mut World, id: ThingId, to: Place, leaving: &str, arriving: &str) {
    let from = world.things[id].place;
    things::relocate(world, id, to);
    if world.things[id].is_hidden() {
        return;
    }
    if !world.rooms[from].players.is_empty() {
        world.tell_room_unless_brief(from, &text![world.things[id].the_name(), leaving].capitalized());
    }
    if !world.rooms[to].players.is_empty() {
        world.tell_room_unless_brief(to, &text![world.things[id].a_name(), arriving].capitalized());
    }
}
