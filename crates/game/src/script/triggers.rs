//! Effects that events set off in rooms, objects and mobs.

use std::collections::BTreeSet;
use std::sync::Arc;

use thoi_content::{Deed, Room, Trigger, TriggerEvent};

use super::{condition, effects};
use crate::happening::Happening;
use crate::place::things::{self, Form, ThingId};
use crate::player::presence::Arrival;
use crate::prelude::*;

/// A definition with triggers, held so that the world can change while one fires.
enum Owner {
    Room(Arc<Room>),
    Thing(Form),
}

impl Owner {
    fn triggers(&self) -> &[Trigger] {
        match self {
            Self::Room(room) => &room.triggers,
            Self::Thing(Form::Mob(_, mob)) => &mob.triggers,
            Self::Thing(Form::Object(_, object)) => &object.triggers,
        }
    }

    /// Fires the first trigger that applies, if any does.
    fn fire(&self, world: &mut World, player: PlayerId, matches: impl Fn(&Trigger) -> bool) -> Option<Outcome> {
        let applies =
            |trigger: &&Trigger| matches(trigger) && condition::allows(world, player, trigger.condition.as_deref());
        let trigger = self.triggers().iter().find(applies)?;
        Some(effects::apply(world, player, &trigger.action))
    }
}

/// The player's room, and then the things in it.
fn owners_around(world: &World, player: PlayerId) -> Vec<Owner> {
    let room = world.content.get(*world.players[player].room).filter(|room| !room.triggers.is_empty());
    let things = things::around(world, player).filter(|(_, thing)| !thing.triggers().is_empty());
    let things = things.map(|(_, thing)| Owner::Thing(thing.form.clone()));
    room.map(|room| Owner::Room(Arc::clone(room))).into_iter().chain(things).collect()
}

/// A listener.
pub fn react(world: &mut World, player: PlayerId, happening: &Happening) {
    let place = world.players[player].place();
    match happening {
        Happening::Did(Deed::Enter(room), _) if *room != place.room => {}
        Happening::Did(Deed::Enter(_), _) | Happening::LoggedIn(Arrival::FirstTime) => {
            start_timers(world, place);
            fire_each(world, player, owners_around(world, player), |trigger| trigger.event == TriggerEvent::Entered);
        }
        Happening::LoggedIn(Arrival::Returning) => start_timers(world, place),
        Happening::Said(words) => {
            let hears = |trigger: &Trigger| trigger.event == TriggerEvent::Said && trigger.hears(words.as_str());
            fire_each(world, player, owners_around(world, player), hears);
        }
        &Happening::Did(Deed::Kill(id), _) => {
            // A mob hears only of its own death.
            let mut owners = owners_around(world, player);
            owners.retain(|owner| !matches!(owner, Owner::Thing(Form::Mob(..))));
            owners.splice(..0, world.content.get(id).map(|mob| Owner::Thing(Form::Mob(id, Arc::clone(mob)))));
            let wanted =
                |trigger: &Trigger| trigger.event == TriggerEvent::Killed && trigger.mob.is_none_or(|mob| mob == id);
            fire_each(world, player, owners, wanted);
        }
        _ => {}
    }
}

/// Stops early if one of them sends the player elsewhere.
fn fire_each(world: &mut World, player: PlayerId, owners: Vec<Owner>, matches: impl Fn(&Trigger) -> bool) {
    let place = world.players[player].place();
    for owner in owners {
        if let Some(Err(refusal)) = owner.fire(world, player, &matches) {
            world.tell(player, refusal.text);
        }
        if world.players[player].place() != place {
            break;
        }
    }
}

pub(super) fn given(world: &mut World, player: PlayerId, thing: ThingId, item: ItemId) -> Option<Outcome> {
    let wanted = |trigger: &Trigger| trigger.event == TriggerEvent::Given && trigger.item == Some(item);
    Owner::Thing(world.things[thing].form.clone()).fire(world, player, wanted)
}

/// One `timer` trigger in one place: the room's own, or a thing's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Timer {
    place: Place,
    thing: Option<ThingId>,
    position: usize,
}

/// Timers run only where there are players.
#[derive(Default)]
pub struct RunningTimers(BTreeSet<Timer>);

impl Timer {
    fn owner(self, world: &World) -> Option<Owner> {
        match self.thing {
            None => world.content.get(self.place.room).map(|room| Owner::Room(Arc::clone(room))),
            Some(id) => {
                let thing = world.things.get(id).filter(|thing| thing.place == self.place)?;
                Some(Owner::Thing(thing.form.clone()))
            }
        }
    }

    fn ring(self, world: &mut World) {
        world.trigger_timers.0.remove(&self);
        let owner = self.owner(world);
        let trigger = owner.as_ref().and_then(|owner| owner.triggers().get(self.position));
        if let Some(trigger) = trigger.filter(|trigger| trigger.event == TriggerEvent::Timer) {
            for player in world.rooms[self.place].players.clone() {
                let is_near = self.thing.is_none_or(|id| things::within_reach(world, player, id).is_some());
                if is_near && condition::allows(world, player, trigger.condition.as_deref()) {
                    // The player asked for nothing, so a refusal is not news. The next ring tries again.
                    effects::apply(world, player, &trigger.action).ok();
                }
            }
        }
        start_timers(world, self.place);
    }
}

/// Starts whichever of a place's timers should be running and aren't.
pub fn start_timers(world: &mut World, place: Place) {
    let contents = &world.rooms[place];
    if contents.players.is_empty() {
        return;
    }
    let things = contents.things.iter().map(|&id| (Some(id), world.things[id].triggers()));
    let mut timers = Vec::new();
    for (thing, triggers) in [(None, &world.content[place.room].triggers[..])].into_iter().chain(things) {
        let timed = triggers.iter().enumerate().filter(|(_, trigger)| trigger.event == TriggerEvent::Timer);
        timers.extend(timed.filter_map(|(position, trigger)| Some((Timer { place, thing, position }, trigger.every?))));
    }
    for (timer, every) in timers {
        if world.trigger_timers.0.insert(timer) {
            let due = world.now + world.dice.ticks(every);
            world.at(due, move |world| timer.ring(world));
        }
    }
}

/// After a reload, which may have added timers where players stand.
pub fn start_new_timers(world: &mut World, _older: &Content) {
    let occupied: BTreeSet<_> = world.players.iter().map(|(_, player)| player.place()).collect();
    occupied.into_iter().for_each(|place| start_timers(world, place));
}
