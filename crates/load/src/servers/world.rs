//! A generated world: a grid in which each furnished yard has a bare lane to its east.

use std::fs;
use std::path::Path;

use anyhow::Result;

/// Even, so that no yard is at the end of a row.
const ROOMS_A_ROW: usize = 100;

pub const DESCRIPTION: &str = "\
Spoil heaps lean on a fence of hull plate, and the path between them
is paved with whatever was flat. Somebody has chalked a tally on the
gatepost and given up at nine. The wind smells of hot dust and onions.";

const FURNITURE: &str = "\
objects: [load_heap, load_bench, load_terminal, load_booth]
mobs: [load_drone, load_drone]
multi_combat: true
";

const THINGS: [(&str, &str); 8] = [
    ("items/load_grit", "name: slag grit\nstackable: true"),
    ("items/load_washer", "name: bent washer\nstackable: true"),
    (
        "items/load_bead",
        "name: slag bead\nstackable: true\n\
         craft: {type: craft, xp: 10, inputs: [load_grit], station: load_bench, message: You roll a slag bead.}",
    ),
    (
        "objects/load_heap",
        "name: slag heap\ngather: {skill: mining, xp: 17.5, success: {base: 0.9, per_level: 0.01, cap: 1}, drops: [load_grit]}",
    ),
    ("objects/load_bench", "name: rolling bench\nstation_type: load_bench"),
    ("objects/load_terminal", "name: yard terminal\nterminal: {game: code_breaker, win_xp: 50, lose_xp: 10}"),
    ("objects/load_booth", "name: yard booth\nbank: true"),
    ("mobs/load_drone", "name: sparring drone\nhitpoints: 4\nmax_hit: 0\nrespawn_ticks: 5\ndrops: [load_washer]"),
];

#[derive(Clone, Copy)]
pub struct Grid {
    /// The number of the first room, which is a yard.
    pub first: usize,
    pub rooms: usize,
}

/// Where bots stand.
#[derive(Clone, Copy)]
pub struct Seating {
    pub players: usize,
    pub a_room: usize,
    pub in_yards: bool,
}

impl Grid {
    pub fn room_of(self, bot: usize, seating: Seating) -> usize {
        let pair = bot / seating.a_room % (self.rooms / 2);
        self.first + pair * 2 + usize::from(!seating.in_yards)
    }

    /// Each room's number and name.
    pub fn rooms(self) -> impl Iterator<Item = (usize, String)> {
        let name = move |number| format!("{} {number}", if self.is_yard(number) { "Yard" } else { "Lane" });
        (self.first..self.first + self.rooms).map(move |number| (number, name(number)))
    }

    fn is_yard(self, room: usize) -> bool {
        (room - self.first).is_multiple_of(2)
    }

    /// Where north, east, south and west lead.
    pub fn exits(self, room: usize) -> [Option<usize>; 4] {
        let index = room - self.first;
        let column = index % ROOMS_A_ROW;
        let neighbours = [
            index.checked_sub(ROOMS_A_ROW),
            (column + 1 < ROOMS_A_ROW).then_some(index + 1),
            Some(index + ROOMS_A_ROW),
            (column > 0).then(|| index - 1),
        ];
        neighbours.map(|index| index.filter(|&index| index < self.rooms).map(|index| self.first + index))
    }

    pub fn write(self, data: &Path) -> Result<()> {
        for (name, yaml) in THINGS {
            write_file(&data.join(format!("{name}.yaml")), yaml)?;
        }
        let description = DESCRIPTION.replace('\n', " ");
        for (number, name) in self.rooms() {
            let exits = ["north", "east", "south", "west"].into_iter().zip(self.exits(number));
            let exits: String = exits.filter_map(|(way, room)| Some(format!("  {way}: {}\n", room?))).collect();
            let furniture = if self.is_yard(number) { FURNITURE } else { "" };
            let yaml = format!("name: {name}\ndescription: {description}\narea: Yards\n{furniture}exits:\n{exits}");
            write_file(&data.join(format!("rooms/yards/{number}.yaml")), &yaml)?;
        }
        Ok(())
    }
}

pub fn write_file(path: &Path, text: &str) -> Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::write(path, text)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bot_in_a_yard_can_walk_east_and_back() {
        let (grid, seating) = (Grid { first: 8, rooms: 251 }, Seating { players: 1000, a_room: 5, in_yards: true });
        for yard in (0..seating.players).map(|bot| grid.room_of(bot, seating)) {
            let lane = grid.exits(yard)[1].unwrap();
            assert!(grid.is_yard(yard) && !grid.is_yard(lane));
            assert_eq!(grid.exits(lane)[3], Some(yard));
        }
    }
}
