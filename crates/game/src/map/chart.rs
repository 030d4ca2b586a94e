//! Lays out the rooms round a player. It looks at those on screen only, whatever the world's size.

use thoi_content::Direction;
use thoi_text::ColorSpec;

use crate::prelude::*;
use crate::script::condition;

pub type Position = (i32, i32);

/// How this player can walk between a room and its neighbour to the east or south.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Both,
    Onward,
    Backward,
    Neither,
}

pub struct Chart {
    /// The rooms shown on each side of the player, who is at 0, 0.
    pub reach: Position,
    cells: Vec<Option<RoomId>>,
    /// In the order that they were reached.
    pub rooms: Vec<(Position, RoomId)>,
}

impl Chart {
    pub fn survey(world: &World, player: PlayerId, across: i32, down: i32) -> Self {
        let cells = vec![None; ((2 * across + 1) * (2 * down + 1)) as usize];
        let mut chart = Self { reach: (across, down), cells, rooms: Vec::with_capacity(9) };
        chart.place((0, 0), *world.players[player].room);
        let mut next = 0;
        while let Some(&((x, y), room)) = chart.rooms.get(next) {
            for (direction, exit) in world.content[room].exits.iter() {
                if let Some((dx, dy)) = direction.offset().filter(|_| world.content.has(exit.room)) {
                    chart.place((x + dx, y + dy), exit.room);
                }
            }
            next += 1;
        }
        chart
    }

    fn index(&self, (x, y): Position) -> Option<usize> {
        let (across, down) = self.reach;
        (x.abs() <= across && y.abs() <= down).then(|| ((y + down) * (2 * across + 1) + x + across) as usize)
    }

    fn place(&mut self, position: Position, room: RoomId) {
        if let Some(cell @ None) = self.index(position).map(|index| &mut self.cells[index]) {
            *cell = Some(room);
            self.rooms.push((position, room));
        }
    }

    pub fn at(&self, position: Position) -> Option<RoomId> {
        self.cells[self.index(position)?]
    }

    /// The neighbour that way and how it can be walked, if an exit joins them at all.
    pub fn link(&self, world: &World, player: PlayerId, (x, y): Position, onward: Direction) -> Option<(RoomId, Way)> {
        let (dx, dy) = onward.offset()?;
        let (here, there) = (self.at((x, y))?, self.at((x + dx, y + dy))?);
        let open = |from: RoomId, direction, to| {
            let exit = world.content[from].exits.get(direction).filter(|exit| exit.room == to)?;
            Some(condition::allows(world, player, exit.condition.as_deref()))
        };
        let way = match (open(here, onward, there), open(there, onward.opposite(), here)) {
            (None, None) => return None,
            (Some(true), Some(true)) => Way::Both,
            (Some(true), _) => Way::Onward,
            (_, Some(true)) => Way::Backward,
            _ => Way::Neither,
        };
        Some((there, way))
    }
}

/// A room's symbol and colour, as this player has marked it or else as its builder did.
pub fn appearance(world: &World, player: PlayerId, id: RoomId) -> (char, Option<ColorSpec>) {
    let room = &world.content[id];
    match world.players[player].symbols.get(&id) {
        Some(mark) => (mark.symbol, mark.color.or(room.color)),
        None => (room.symbol(), room.color),
    }
}
