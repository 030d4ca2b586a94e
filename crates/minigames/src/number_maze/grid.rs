//! The maze itself, and the search that proves it can be crossed.

use std::collections::VecDeque;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

/// Counted in reading order from the top left.
pub(super) type Cell = usize;

pub(super) const DIRECTIONS: [(&str, isize, isize); 4] =
    [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)];

#[derive(Debug)]
pub(super) struct Grid {
    pub side: usize,
    pub numbers: Vec<usize>,
}

impl Grid {
    /// Every cell's number leaves at least one jump.
    fn generate(side: usize, rng: &mut ChaCha8Rng) -> Grid {
        let number = |cell: Cell| {
            let (column, row) = (cell % side, cell / side);
            let reach = column.max(row).max(side - 1 - column.min(row));
            rng.random_range(1..=reach)
        };
        let numbers = (0..side * side).map(number).collect();
        Grid { side, numbers }
    }

    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.numbers.len()
    }

    pub fn column_name(column: usize) -> char {
        char::from(b'A' + column as u8)
    }

    pub fn name(&self, cell: Cell) -> String {
        let (column, row) = (cell % self.side, cell / self.side);
        format!("{}{}", Grid::column_name(column), row + 1)
    }

    pub fn named(&self, name: &str) -> Option<Cell> {
        let &[column @ b'a'..=b'z', row @ b'1'..=b'9'] = name.as_bytes() else {
            return None;
        };
        let (column, row) = (usize::from(column - b'a'), usize::from(row - b'1'));
        (column.max(row) < self.side).then_some(row * self.side + column)
    }

    /// Each direction that stays on the grid, and where it lands.
    pub fn jumps(&self, from: Cell) -> impl Iterator<Item = (&'static str, Cell)> {
        let (side, length) = (self.side, self.numbers[from] as isize);
        DIRECTIONS.iter().filter_map(move |&(name, across, down)| {
            let column = (from % side).checked_add_signed(across * length)?;
            let row = (from / side).checked_add_signed(down * length)?;
            (column.max(row) < side).then_some((name, row * side + column))
        })
    }

    /// The fewest jumps to each cell with each set of caches taken, as `[cell][set]`.
    /// The way never passes through the exit, since landing there ends the game.
    fn distances(&self, start: Cell, exit: Option<Cell>, caches: &[Cell]) -> Vec<Vec<Option<u32>>> {
        let mut distances = vec![vec![None; 1 << caches.len()]; self.numbers.len()];
        let mut queue = VecDeque::from([(start, 0, 0)]);
        while let Some((cell, taken, jumps)) = queue.pop_front() {
            let cache = caches.iter().position(|&cache| cache == cell);
            let taken: usize = taken | cache.map_or(0, |index| 1 << index);
            if distances[cell][taken].is_none() {
                distances[cell][taken] = Some(jumps);
                if Some(cell) != exit {
                    queue.extend(self.jumps(cell).map(|(_, next)| (next, taken, jumps + 1)));
                }
            }
        }
        distances
    }
}

#[derive(Debug)]
pub(super) struct Maze {
    pub grid: Grid,
    pub start: Cell,
    pub exit: Cell,
    pub caches: Vec<Cell>,
    /// The fewest jumps that take every cache and then leave.
    pub tour: u32,
}

impl Maze {
    pub fn generate(level: u32, rng: &mut ChaCha8Rng) -> Maze {
        let (side, par, caches) = match level {
            ..86 => (5, 6, 2),
            86..93 => (6, 7, 3),
            93.. => (7, 8, 4),
        };
        loop {
            if let Some(maze) = Maze::attempt(side, par, caches, rng) {
                return maze;
            }
        }
    }

    /// Succeeds if the exit is `par` jumps away, and the caches are a real detour but not a trek.
    fn attempt(side: usize, par: u32, caches: usize, rng: &mut ChaCha8Rng) -> Option<Maze> {
        let grid = Grid::generate(side, rng);
        let start = rng.random_range(grid.cells());
        let direct = grid.distances(start, None, &[]);
        let at = |cell: Cell| direct[cell][0];
        let exit = grid.cells().filter(|&c| at(c) == Some(par)).choose(rng)?;
        let remote = |&cell: &Cell| cell != exit && at(cell) > Some(1);
        let mut caches = grid.cells().filter(remote).sample(rng, caches);
        caches.sort_unstable();
        let tour = (*grid.distances(start, Some(exit), &caches)[exit].last()?)?;
        let detour = caches.len() as u32;
        (detour..=2 * detour).contains(&(tour - par)).then_some(Maze { grid, start, exit, caches, tour })
    }
}
