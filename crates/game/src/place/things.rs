//! The mobs and objects in rooms, and finding the one that a player means.

use std::borrow::Cow;
use std::sync::Arc;

use slotmap::{SlotMap, new_key_type};
use thoi_content::{Behaves, Blocks, Description, Markup, Mob, MobId, Object, ObjectId, Steal, Ticks, Trigger};

use super::wandering::Wander;
use crate::phrase;
use crate::prelude::*;
use crate::script::condition;
use crate::target::{self, Candidate};

new_key_type! {
    /// A reload can remove a thing, so look up with `get` any id that has been kept for a while.
    pub struct ThingId;
}

pub type Things = SlotMap<ThingId, Thing>;

#[derive(Clone)]
pub enum Form {
    Mob(MobId, Arc<Mob>),
    /// A local object has no id.
    Object(Option<ObjectId>, Arc<Object>),
}

impl Form {
    /// What a room's file lists it under, and as.
    pub(super) fn listing(&self) -> (&'static str, Cow<'static, str>) {
        match self {
            Self::Mob(id, _) => ("mob", id.as_str().into()),
            Self::Object(Some(id), _) => ("object", id.as_str().into()),
            Self::Object(None, object) => ("object", thoi_content::name_key(&object.name).into()),
        }
    }

    pub(super) fn key(&self, room: RoomId, nth: u32) -> String {
        let (list, name) = self.listing();
        format!("{room}/{list}/{name}/{nth}")
    }
}

/// One mob or object. `content.gather(thing)` and the like give its behaviours.
pub struct Thing {
    pub form: Form,
    /// Its number among its twins in its room's file. `None` for what no file lists, such as a fire.
    pub(super) nth: Option<u32>,
    pub home: Place,
    pub place: Place,
    pub hitpoints: u32,
    /// For a mob that is dead: when it returns.
    pub dead_until: Option<Tick>,
    /// For something worked out or robbed bare: when it refills.
    pub empty_until: Option<Tick>,
    pub(super) wander: Option<Box<Wander>>,
}

/// Reads a field that mobs and objects both have.
macro_rules! either {
    ($thing:expr, $field:ident) => {
        match &$thing.form {
            Form::Mob(_, mob) => &mob.$field,
            Form::Object(_, object) => &object.$field,
        }
    };
}

impl Thing {
    /// The same across reloads and restarts.
    pub fn key(&self) -> Option<String> {
        Some(self.form.key(self.home.room, self.nth?))
    }

    pub fn mob(&self) -> Option<&Arc<Mob>> {
        match &self.form {
            Form::Mob(_, mob) => Some(mob),
            Form::Object(..) => None,
        }
    }

    pub fn mob_id(&self) -> Option<MobId> {
        match self.form {
            Form::Mob(id, _) => Some(id),
            Form::Object(..) => None,
        }
    }

    pub fn object(&self) -> Option<&Arc<Object>> {
        match &self.form {
            Form::Object(_, object) => Some(object),
            Form::Mob(..) => None,
        }
    }

    pub fn object_id(&self) -> Option<ObjectId> {
        match self.form {
            Form::Object(id, _) => id,
            Form::Mob(..) => None,
        }
    }

    pub fn plain_name(&self) -> &str {
        either!(self, name)
    }

    pub fn aliases(&self) -> &[String] {
        either!(self, aliases)
    }

    pub fn description(&self) -> &Description {
        either!(self, description)
    }

    pub fn inroom_description(&self) -> Option<&Markup> {
        either!(self, inroom_description).as_ref()
    }

    pub fn steal(&self) -> Option<&Arc<Steal>> {
        either!(self, steal).as_ref()
    }

    pub fn triggers(&self) -> &[Trigger] {
        either!(self, triggers)
    }

    /// In its colour.
    pub fn name(&self) -> Text {
        self.paint(self.plain_name())
    }

    /// "a copper rock", "2 copper rocks".
    pub fn counted(&self, count: u32) -> Text {
        if count == 1 { self.a_name() } else { self.paint(&phrase::count(count, self.plain_name())) }
    }

    fn paint(&self, words: &str) -> Text {
        let role = match self.mob() {
            Some(mob) if mob.attackable => Role::Mob,
            Some(_) => Role::Npc,
            None => Role::Object,
        };
        match either!(self, color) {
            Some(color) => color.paint(words).into(),
            None => role.paint(words).into(),
        }
    }

    pub fn the_name(&self) -> Text {
        phrase::the(self.name())
    }

    pub fn a_name(&self) -> Text {
        phrase::a(self.name())
    }

    pub fn is_hidden(&self) -> bool {
        self.object().is_some_and(|object| object.hidden)
    }

    pub fn candidate<T>(&self, thing: T) -> Candidate<'_, T> {
        Candidate { thing, name: self.plain_name(), aliases: self.aliases() }
    }
}

impl Behaves for Thing {
    fn blocks(&self) -> Blocks<'_> {
        match &self.form {
            Form::Mob(_, mob) => mob.blocks(),
            Form::Object(_, object) => object.blocks(),
        }
    }
}

pub fn add(world: &mut World, place: Place, form: Form) -> ThingId {
    let mut thing =
        Thing { form, nth: None, home: place, place, hitpoints: 0, dead_until: None, empty_until: None, wander: None };
    thing.hitpoints = thing.mob().map_or(0, |mob| mob.hitpoints);
    let id = world.things.insert(thing);
    world.rooms[place].things.push(id);
    id
}

pub fn remove(world: &mut World, id: ThingId) {
    if let Some(thing) = world.things.remove(id) {
        world.rooms[thing.place].things.retain(|&other| other != id);
    }
}

pub fn relocate(world: &mut World, id: ThingId, to: Place) {
    let from = std::mem::replace(&mut world.things[id].place, to);
    if from != to {
        world.rooms[from].things.retain(|&other| other != id);
        world.rooms[to].things.push(id);
        crate::script::triggers::start_timers(world, to);
    }
}

/// Takes a mob out of play. It comes back whole, in its own room.
pub fn lay_low(world: &mut World, id: ThingId, until: Tick) {
    world.things[id].dead_until = Some(until);
    world.at(until, move |world| {
        let Some(thing) = world.things.get_mut(id).filter(|thing| thing.dead_until == Some(until)) else { return };
        (thing.dead_until, thing.hitpoints) = (None, thing.mob().map_or(0, |mob| mob.hitpoints));
        let (home, is_task) = (thing.home, thing.mob().is_some_and(|mob| mob.is_task()));
        let news =
            if is_task { text![thing.the_name(), " needs doing again."] } else { text![thing.a_name(), " turns up."] };
        relocate(world, id, home);
        world.tell_room(home, &news.capitalized());
        crate::combat::mob_arrived(world, id);
    });
}

/// Leaves a thing with nothing to gather or steal for a while.
pub fn exhaust(world: &mut World, id: ThingId, ticks: Ticks) {
    let until = world.now + world.dice.ticks(ticks);
    exhaust_until(world, id, until);
}

pub(super) fn exhaust_until(world: &mut World, id: ThingId, until: Tick) {
    world.things[id].empty_until = Some(until);
    world.at(until, move |world| {
        let Some(thing) = world.things.get_mut(id).filter(|thing| thing.empty_until == Some(until)) else { return };
        thing.empty_until = None;
        let (place, news) = (thing.place, text![thing.the_name(), " is ready again."].capitalized());
        world.tell_room_unless_brief(place, &news);
    });
}

fn exists_for(world: &World, player: PlayerId, thing: &Thing) -> bool {
    let holds = |condition: &_| condition::holds(world, player, condition);
    thing.dead_until.is_none() && thing.object().is_none_or(|object| object.exists_for(holds))
}

/// Everything in the player's room that exists for them, hidden objects included.
pub fn around(world: &World, player: PlayerId) -> impl Iterator<Item = (ThingId, &Thing)> + Clone {
    let here = world.rooms[world.players[player].place()].things.iter().map(|&id| (id, &world.things[id]));
    here.filter(move |(_, thing)| exists_for(world, player, thing))
}

/// The thing, if the player could still act on it. For actions and menus that outlast a tick.
pub fn within_reach(world: &World, player: PlayerId, id: ThingId) -> Option<&Thing> {
    let here = world.players[player].place();
    world.things.get(id).filter(|thing| thing.place == here && exists_for(world, player, thing))
}

/// Picks among the things that `suits` accepts, objects before mobs. No words at all fit anything.
pub fn find(world: &World, player: PlayerId, typed: &str, suits: impl Fn(&Thing) -> bool) -> Outcome<Option<ThingId>> {
    let mut suitable: Vec<_> = around(world, player).filter(|(_, thing)| suits(thing)).collect();
    // Unless a number says which, one that is ready comes before its worked-out twin.
    if !typed.contains(|c: char| c.is_ascii_digit()) {
        suitable.sort_by_key(|(_, thing)| thing.empty_until.is_some());
    }
    let pick = |with_mobs: bool| {
        let offered = suitable.iter().filter(|(_, thing)| with_mobs || thing.mob().is_none());
        target::pick(typed, offered.map(|&(id, thing)| thing.candidate(id)))
    };
    pick(true)
        .or_else(|ambiguity| if typed.is_empty() { Err(ambiguity) } else { pick(false)?.map(Some).ok_or(ambiguity) })
}

/// As `find`, with a refusal for each way of finding nothing. `verb` reads after "to": "talk to".
pub fn require(
    world: &World,
    player: PlayerId,
    typed: &str,
    verb: &str,
    suits: impl Fn(&Thing) -> bool,
) -> Outcome<ThingId> {
    match find(world, player, typed, suits)? {
        Some(id) => Ok(id),
        None if typed.is_empty() => refuse!["There is nothing here to ", verb, "."],
        None => match find(world, player, typed, |_| true) {
            Ok(Some(other)) => refuse!["You can't ", verb, " ", world.things[other].the_name(), "."],
            Ok(None) => refuse!["You see no \"", typed, "\" here."],
            Err(_) => refuse!["You can't ", verb, " any of those."],
        },
    }
}
