//! The messages about where the player is.

use std::hash::{Hash, Hasher};
use std::ops::Not;

use rustc_hash::FxHasher;
use serde::Serialize;
use serde_json::{Map, json};
use thoi_content::formulas;

use super::{Topic, encode, fingerprint};
use crate::place::things::{self, Thing};
use crate::prelude::*;

pub const INFO: Topic = Topic {
    name: "Room.Info",
    fingerprint: |world, player| fingerprint(world.players[player].place()),
    body: |world, player| {
        let id = *world.players[player].room;
        let room = &world.content[id];
        let exits: Map<_, _> =
            room.exits.iter().map(|(way, exit)| (way.letter().to_string(), json!(exit.room))).collect();
        let coords = world.content.grid().cell(id).map(|cell| json!({"x": cell.x, "y": cell.y, "z": cell.plane}));
        let (area, environment) =
            (room.area.as_deref().unwrap_or_default(), room.environment.as_deref().unwrap_or_default());
        encode(
            json!({"num": id, "name": room.name, "area": area, "environment": environment, "coords": coords, "exits": exits}),
        )
    },
};

fn others(world: &World, player: PlayerId) -> impl Iterator<Item = PlayerId> {
    let present = world.rooms[world.players[player].place()].players.iter().copied();
    present.filter(move |&other| other != player).take(world.rules.crowd_size)
}

#[derive(Default, Serialize)]
struct Present<'a> {
    mobs: Vec<Twins<'a>>,
    objects: Vec<Twins<'a>>,
    players: Vec<Someone<'a>>,
}

/// The things of one name.
#[derive(Serialize)]
struct Twins<'a> {
    name: &'a str,
    quantity: usize,
    commands: Vec<String>,
    #[serde(skip_serializing_if = "Not::not")]
    empty: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
}

#[derive(Serialize)]
struct Someone<'a> {
    name: &'a Name,
    commands: [String; 2],
}

pub const THINGS: Topic = Topic {
    name: "Room.Things",
    fingerprint: |world, player| {
        let mut hasher = FxHasher::default();
        things::around(world, player).for_each(|(id, thing)| (id, thing.empty_until.is_some()).hash(&mut hasher));
        others(world, player).for_each(|other| other.hash(&mut hasher));
        hasher.finish()
    },
    body: |world, player| {
        let listed: Vec<_> =
            things::around(world, player).map(|(_, thing)| thing).filter(|thing| !thing.is_hidden()).collect();
        let mut present = Present::default();
        for (at, thing) in listed.iter().enumerate() {
            let name = thing.plain_name();
            let is_twin = |other: &&&Thing| other.plain_name() == name;
            if listed[..at].iter().any(|other| is_twin(&other)) {
                continue;
            }
            let mut twins = listed.iter().filter(is_twin);
            let fighter = thing.mob().filter(|mob| mob.attackable && !mob.is_task());
            if thing.mob().is_some() { &mut present.mobs } else { &mut present.objects }.push(Twins {
                name,
                quantity: twins.clone().count(),
                commands: verbs(&world.content, thing).iter().map(|verb| verb.replace('%', name)).collect(),
                empty: twins.all(|twin| twin.empty_until.is_some()),
                level: fighter.map(|mob| formulas::combat_level(|skill| mob.level(skill))),
            });
        }
        present.players.extend(others(world, player).map(|other| {
            let name = &*world.players[other].name;
            Someone { name, commands: [format!("look {name}"), format!("trade {name}")] }
        }));
        encode(present)
    },
};

/// What can be done with a thing, most useful first. `%` stands for its name.
fn verbs(content: &Content, thing: &Thing) -> Vec<String> {
    let mob = |test: fn(&thoi_content::Mob) -> bool| thing.mob().is_some_and(|mob| test(mob));
    let object = |test: fn(&thoi_content::Object) -> bool| thing.object().is_some_and(|object| test(object));
    let gathering = content.gather(thing).map(|gather| match gather.skill {
        Skill::Mining => "mine %",
        Skill::Woodcutting => "chop %",
        Skill::Fishing => "fish %",
        Skill::Scavenging => "scavenge %",
        _ => "gather %",
    });
    let is_station = object(|object| !object.station_type.is_empty() || object.recharger.is_some());
    let offered = [
        (content.talk(thing).is_some() || mob(|mob| mob.handler.is_some()), "talk %"),
        (mob(|mob| mob.shop.is_some()), "list %"),
        (object(|object| object.terminal.is_some()), "jack %"),
        (object(|object| object.bank), "bank"),
        (object(|object| object.exchange), "exchange"),
        (object(|object| object.rig.is_some()), "identify"),
        (object(|object| object.patch.is_some()), "inspect %"),
        (object(|object| object.patch.is_some()), "harvest %"),
        (is_station || content.station(thing).is_some(), "use %"),
        (content.toggle(thing).is_some(), "pull %"),
        (thing.steal().is_some(), "steal %"),
        (mob(|mob| mob.is_task()), "work %"),
        (mob(|mob| mob.attackable && !mob.is_task()), "attack %"),
        (object(|object| object.safespot), "hide %"),
        (true, "look %"),
    ];
    let obstacle =
        thing.object().and_then(|object| object.obstacle.as_ref()).map(|obstacle| format!("{} %", obstacle.verb));
    let others = offered.into_iter().filter_map(|(applies, verb)| applies.then_some(verb));
    obstacle.into_iter().chain(gathering.into_iter().chain(others).map(str::to_owned)).collect()
}
