//! `Room.Map`: the rooms round the player, for a client to draw.

use std::ops::Not;

use serde::Serialize;
use thoi_content::Direction;

use super::{Tint, Topic, encode, fingerprint};
use crate::map::chart::{self, Chart, Way};
use crate::prelude::*;

const REACH: i32 = 4;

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

#[derive(Default, Serialize)]
struct Drawing<'a> {
    rooms: Vec<Cell<'a>>,
    links: Vec<Link>,
}

#[derive(Serialize)]
struct Cell<'a> {
    num: RoomId,
    x: i32,
    y: i32,
    name: &'a str,
    symbol: char,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Tint>,
    #[serde(skip_serializing_if = "Not::not")]
    up: bool,
    #[serde(skip_serializing_if = "Not::not")]
    down: bool,
}

#[derive(Serialize)]
struct Link {
    from: RoomId,
    to: RoomId,
    state: &'static str,
}

fn map(world: &World, player: PlayerId) -> String {
    let chart = Chart::survey(world, player, REACH, REACH);
    let mut drawing = Drawing::default();
    for &((x, y), num) in &chart.rooms {
        let (room, (symbol, color)) = (&world.content[num], chart::appearance(world, player, num));
        let [up, down] = [Direction::Up, Direction::Down].map(|stairs| room.exits.get(stairs).is_some());
        drawing.rooms.push(Cell { num, x, y, name: &room.name, symbol, color: Tint::of(color), up, down });
        for onward in [Direction::East, Direction::South] {
            let Some((other, way)) = chart.link(world, player, (x, y), onward) else { continue };
            let (from, to, state) = match way {
                Way::Both => (num, other, "open"),
                Way::Onward => (num, other, "oneway"),
                Way::Backward => (other, num, "oneway"),
                Way::Neither => (num, other, "blocked"),
            };
            drawing.links.push(Link { from, to, state });
        }
    }
    encode(drawing)
}
