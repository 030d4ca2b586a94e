//! The safe ways between rooms, and walking them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use thoi_content::{Content, Room, RoomId, Skill};

use crate::Player;
use crate::bot::{Bot, Setback};

/// How many steps a detour round an aggressive mob is worth.
const AMBUSH_STEPS: u32 = 6;
/// How often one walk may be thrown off its route.
const MOST_DETOURS: u32 = 60;

/// One move, by an exit or over an obstacle.
struct Way {
    line: String,
    to: RoomId,
    steps: u32,
}

/// The rooms that a character can safely enter, with the ways out of each.
pub struct Map(FxHashMap<RoomId, Vec<Way>>);

/// For each room reached: the steps to it, and the room before.
#[derive(Default)]
pub struct Distances(FxHashMap<RoomId, (u32, RoomId)>);

/// The combat level of the strongest mob there that would attack the player on sight.
pub fn ambush(content: &Content, own_level: u32, room: &Room) -> Option<u32> {
    let aggressive = room.mobs.iter().map(|placed| &content[placed.id]).filter(|mob| mob.aggressive);
    aggressive.map(|mob| mob.combat_level()).filter(|level| own_level <= 2 * level).max()
}

impl Map {
    pub fn for_player(content: &Content, player: &Player) -> Self {
        let own_level = player.combat_level();
        let steps_into = |id: RoomId| {
            let room = &content[id];
            let is_shut = room.hazard.is_some() || room.home.as_ref().is_some_and(|home| home.craft.is_some());
            match ambush(content, own_level, room) {
                _ if is_shut => None,
                Some(level) => (level <= own_level).then_some(AMBUSH_STEPS),
                None => Some(1),
            }
        };
        let ways_out = |room: &Room| {
            let exits = room.exits.iter().filter(|(_, exit)| player.senses().meets(exit.condition.as_deref()));
            let objects = room.objects.iter().filter_map(|placed| placed.object(content));
            let obstacles = objects.filter_map(|object| {
                let obstacle = object.obstacle.as_ref().filter(|it| it.level <= player.level(Skill::Agility))?;
                let to = obstacle.to.filter(|_| player.senses().meets(obstacle.condition.as_deref()))?;
                Some((format!("{} {}", obstacle.verb, object.name), to, obstacle.ticks.whole()))
            });
            let moves = exits.map(|(way, exit)| (way.name().to_owned(), exit.room, 0)).chain(obstacles);
            moves.filter_map(|(line, to, effort)| Some(Way { line, to, steps: steps_into(to)? + effort })).collect()
        };
        Self(content.all::<Room>().map(|(id, room)| (id, ways_out(room))).collect())
    }

    /// Spreads out from the `starts`, and stops early at the first room that `is_goal`, which it also returns.
    pub fn explore(&self, starts: &[RoomId], is_goal: impl Fn(RoomId) -> bool) -> (Distances, Option<RoomId>) {
        let mut reached = Distances::default();
        let mut found: Vec<_> = starts.iter().map(|&room| (room, room)).collect();
        let mut frontier: BinaryHeap<_> = (0..found.len()).map(|at| Reverse((0, at))).collect();
        while let Some(Reverse((steps, at))) = frontier.pop() {
            let (room, from) = found[at];
            if reached.0.contains_key(&room) {
                continue;
            }
            reached.0.insert(room, (steps, from));
            if is_goal(room) {
                return (reached, Some(room));
            }
            for way in self.0[&room].iter().filter(|way| !reached.0.contains_key(&way.to)) {
                frontier.push(Reverse((steps + way.steps, found.len())));
                found.push((way.to, room));
            }
        }
        (reached, None)
    }

    /// The lines to type to reach the nearest of the `goals`, each with the room that it leads to.
    pub fn route(&self, start: RoomId, goals: &[RoomId]) -> Option<Vec<(String, RoomId)>> {
        let (reached, goal) = self.explore(&[start], |room| goals.contains(&room));
        let (mut room, mut route) = (goal?, Vec::new());
        while room != start {
            let from = reached.0[&room].1;
            let way = self.0[&from].iter().filter(|way| way.to == room).min_by_key(|way| way.steps)?;
            route.push((way.line.clone(), room));
            room = from;
        }
        route.reverse();
        Some(route)
    }
}

impl Distances {
    pub fn steps_to(&self, room: RoomId) -> Option<u32> {
        self.0.get(&room).map(|&(steps, _)| steps)
    }
}

impl Bot<'_> {
    pub(crate) fn redraw_map(&mut self) {
        let levels = (self.player.combat_level(), self.player.level(Skill::Agility));
        if std::mem::replace(&mut self.map_levels, levels) != levels {
            self.map = Map::for_player(self.content, self.player);
        }
    }

    /// Walks to the nearest of these rooms, finding the way afresh after a fall or an ambush.
    pub(crate) fn go_to(&mut self, rooms: &[RoomId]) -> Result<(), Setback> {
        'routes: for _ in 0..MOST_DETOURS {
            let here = self.player.senses().room();
            let route = self.map.route(here, rooms).ok_or_else(|| format!("no way from {here} to {rooms:?}"))?;
            for (line, to) in route {
                self.mend();
                self.player.types(&line);
                if self.player.senses().room() != to {
                    continue 'routes;
                }
            }
            return Ok(());
        }
        Err(format!("held up on the way to {rooms:?}: {}", self.player.screen()))
    }

    /// In each room with a shut exit, looks at anything that sets a flag when looked at.
    pub(crate) fn search_for_doors(&mut self) {
        self.replan();
        for (id, room) in self.content.all::<Room>() {
            let is_shut = room.exits.iter().any(|(_, exit)| !self.player.senses().meets(exit.condition.as_deref()));
            let objects = room.objects.iter().filter_map(|placed| placed.object(self.content));
            for clue in objects.filter(|it| is_shut && it.on_look.iter().any(|it| !it.set_player_flags.is_empty())) {
                if self.go_to(&[id]).is_ok() {
                    self.player.types(&format!("look {}", clue.name));
                }
            }
        }
        self.map = Map::for_player(self.content, self.player);
    }
}
