//! Finding the way between rooms.

use rustc_hash::FxHashSet;
use thoi_content::{Direction, Room};

use super::route_in_words;
use crate::prelude::*;
use crate::script::condition;

/// Within this many steps a room counts as on the player's map, whether they have been there or not.
const IN_SIGHT: usize = 8;
/// Keeps a search's cost the same in a world of any size. It covers 30 steps even on a full grid.
const MOST_SEARCHED: usize = 2000;
const MOST_NEARBY: usize = 12;

pub struct Reached {
    pub room: RoomId,
    distance: usize,
    /// The entry that it was reached from, and the way taken.
    by: Option<(usize, Direction)>,
}

/// The rooms that the player could walk to, nearest first, starting with their own.
pub struct Reach(pub Vec<Reached>);

impl Reach {
    /// Passes only through rooms that are in sight or have been seen, and that `passable` accepts.
    pub fn explore(world: &World, player: PlayerId, farthest: usize, passable: impl Fn(&Room) -> bool) -> Self {
        let body = &world.players[player];
        let mut reached = vec![Reached { room: *body.room, distance: 0, by: None }];
        let (mut visited, mut next) = (FxHashSet::from_iter([*body.room]), 0);
        while let Some(&Reached { room, distance, .. }) = reached.get(next).filter(|from| from.distance < farthest)
            && reached.len() < MOST_SEARCHED
        {
            let exits = world.content[room].exits.iter().filter(|_| next == 0 || passable(&world.content[room]));
            for (direction, exit) in exits {
                if world.content.has(exit.room)
                    && (distance < IN_SIGHT || body.seen.contains(exit.room))
                    && condition::allows(world, player, exit.condition.as_deref())
                    && visited.insert(exit.room)
                {
                    reached.push(Reached { room: exit.room, distance: distance + 1, by: Some((next, direction)) });
                }
            }
            next += 1;
        }
        Self(reached)
    }

    pub fn route_to(&self, end: &Reached) -> Vec<Direction> {
        let backwards = std::iter::successors(end.by, |&(from, _)| self.0[from].by);
        let mut steps: Vec<_> = backwards.map(|(_, direction)| direction).collect();
        steps.reverse();
        steps
    }
}

/// The map for a screen reader: the rooms next door, then the nearest landmarks.
pub fn nearby(world: &World, player: PlayerId) -> Text {
    let reach = Reach::explore(world, player, IN_SIGHT, |_| true);
    let mut view = text!["You are at ", Role::RoomName.paint(&world.content[*world.players[player].room].name), "."];
    let is_notable = |reached: &&Reached| {
        reached.distance == 1
            || !world.content[reached.room].landmarks.is_empty()
            || world.players[player].symbols.contains_key(&reached.room)
    };
    for reached in reach.0.iter().skip(1).filter(is_notable).take(MOST_NEARBY) {
        let name = link(format!("walk {}", reached.room), &world.content[reached.room].name);
        view.line(text![name, super::title_mark(world, player, reached.room), ": "]);
        view.push(route_in_words(&reach.route_to(reached))).push('.');
    }
    view
}
