//! The messages about where the player is.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use serde_json::{Map, Value, json};
use thoi_content::{Direction, formulas};

use super::{Topic, add_color, fingerprint};
use crate::map::chart::{self, Chart, Way};
use crate::place::things::{self, Thing};
use crate::prelude::*;

const MAP_REACH: i32 = 4;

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
        json!({"num": id, "name": room.name, "area": area, "environment": environment, "coords": coords, "exits": exits})
    },
};

fn others(world: &World, player: PlayerId) -> impl Iterator<Item = PlayerId> {
    let present = world.rooms[world.players[player].place()].players.iter().copied();
    present.filter(move |&other| other != player).take(world.rules.crowd_size)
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
        let (mut mobs, mut objects) = (Vec::new(), Vec::new());
        for (at, thing) in listed.iter().enumerate() {
            let name = thing.plain_name();
            let is_twin = |other: &&&Thing| other.plain_name() == name;
            if listed[..at].iter().any(|other| is_twin(&other)) {
                continue;
            }
            let commands: Vec<_> = verbs(&world.content, thing).iter().map(|verb| verb.replace('%', name)).collect();
            let mut twins = listed.iter().filter(is_twin);
            let mut entry = json!({"name": name, "quantity": twins.clone().count(), "commands": commands});
            if twins.all(|twin| twin.empty_until.is_some()) {
                entry["empty"] = json!(true);
            }
            if let Some(mob) = thing.mob().filter(|mob| mob.attackable && !mob.is_task()) {
                entry["level"] = json!(formulas::combat_level(|skill| mob.level(skill)));
            }
            if thing.mob().is_some() { &mut mobs } else { &mut objects }.push(entry);
        }
        let players = others(world, player).map(|other| {
            let name = &*world.players[other].name;
            json!({"name": name, "commands": [format!("look {name}"), format!("trade {name}")]})
        });
        json!({"mobs": mobs, "objects": objects, "players": players.collect::<Vec<_>>()})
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

pub const MAP: Topic = Topic {
    name: "Room.Map",
    fingerprint: |world, player| {
        let body = &world.players[player];
        // Flags and quests open gates. Whatever else does is caught up with at the next step.
        fingerprint((
            body.place(),
            body.symbols.version(),
            body.flags.version(),
            body.quests.version(),
            world.shared.flags.writes(),
        ))
    },
    body: map,
};

fn map(world: &World, player: PlayerId) -> Value {
    let chart = Chart::survey(world, player, MAP_REACH, MAP_REACH);
    let (mut rooms, mut links) = (Vec::new(), Vec::new());
    for &((x, y), id) in &chart.rooms {
        let (room, (symbol, color)) = (&world.content[id], chart::appearance(world, player, id));
        let mut entry = json!({"num": id, "x": x, "y": y, "name": room.name, "symbol": symbol});
        add_color(&mut entry, color);
        for stairs in [Direction::Up, Direction::Down].into_iter().filter(|&stairs| room.exits.get(stairs).is_some()) {
            entry[stairs.name()] = json!(true);
        }
        rooms.push(entry);
        for (other, way) in [Direction::East, Direction::South]
            .into_iter()
            .filter_map(|onward| chart.link(world, player, (x, y), onward))
        {
            let (from, to, state) = match way {
                Way::Both => (id, other, "open"),
                Way::Onward => (id, other, "oneway"),
                Way::Backward => (other, id, "oneway"),
                Way::Neither => (id, other, "blocked"),
            };
            links.push(json!({"from": from, "to": to, "state": state}));
        }
    }
    json!({"rooms": rooms, "links": links})
}
