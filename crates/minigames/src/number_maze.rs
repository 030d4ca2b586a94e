//! Number Maze: each cell fixes the length of the next jump. Caches tempt the player off the short way.

mod grid;

use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thoi_text::{Layout, Role, Text, link, text};

use crate::Turn;
use crate::puzzle::Puzzle;
use crate::style::{BLUE, GREEN, Noun, RED, TITLE, YELLOW, labelled_button};
use grid::{Cell, DIRECTIONS, Grid, Maze};

const JUMP: Noun = Noun("jump", "jumps");
const CACHE: Noun = Noun("cache", "caches");
const SPARE_JUMPS: u32 = 1;
const CELL_WIDTH: usize = 5;

#[derive(Debug)]
pub(crate) struct NumberMaze {
    maze: Maze,
    /// From the start to where the player stands.
    trail: Vec<Cell>,
}

impl NumberMaze {
    fn grid(&self) -> &Grid {
        &self.maze.grid
    }

    fn here(&self) -> Cell {
        self.trail.last().copied().unwrap_or(self.maze.start)
    }

    fn jumps_made(&self) -> u32 {
        self.trail.len() as u32 - 1
    }

    fn jumps_left(&self) -> u32 {
        self.maze.tour + SPARE_JUMPS - self.jumps_made()
    }

    fn caches_left(&self) -> impl Iterator<Item = Cell> {
        (self.maze.caches.iter().copied()).filter(|cache| !self.trail.contains(cache))
    }

    fn caches_taken(&self) -> u32 {
        (self.maze.caches.len() - self.caches_left().count()) as u32
    }

    fn has_cache(&self, cell: Cell) -> bool {
        self.caches_left().any(|cache| cache == cell)
    }

    fn names(&self, cells: impl Iterator<Item = Cell>) -> Text {
        Text::list(cells.map(|cell| self.grid().name(cell)), "and")
    }

    fn draw_cell(&self, cell: Cell) -> Text {
        let face = match self.grid().numbers[cell] {
            _ if cell == self.maze.exit => text![GREEN.paint("X")],
            number if self.has_cache(cell) => text![YELLOW.paint(text![number, "$"])],
            number if cell != self.here() && self.trail.contains(&cell) => {
                text![Role::Dim.paint(number)]
            }
            number => text![number],
        };
        let name = self.grid().name(cell);
        if cell == self.here() {
            text![Role::MapAt.paint(text!["[", face, "]"])]
        } else if self.grid().jumps(self.here()).any(|(_, to)| to == cell) {
            text![link(format!("jump {name}"), BLUE.paint(text!["(", face, ")"]))]
        } else {
            text![" ", link(format!("peek {name}"), face)]
        }
    }

    fn draw(&self) -> Text {
        let side = self.grid().side;
        let margin = |column| 3 + column * CELL_WIDTH;
        let mut out = Text::new();
        for column in 0..side {
            let heading = TITLE.paint(Grid::column_name(column));
            out.pad_to(margin(column) + 1).push(heading);
        }
        for row in 0..side {
            out.line(TITLE.paint(row + 1));
            for column in 0..side {
                out.pad_to(margin(column));
                out.push(self.draw_cell(row * side + column));
            }
        }
        out.preformatted()
    }

    fn recite(&self) -> Text {
        let side = self.grid().side;
        let mut out = text!["Columns run from A in the west to ", Grid::column_name(side - 1)];
        out.push(". Row 1 is the north edge.");
        for row in 0..side {
            let cells = (row * side..(row + 1) * side).map(|cell| match cell == self.maze.exit {
                true => text!["exit"],
                false => text![self.grid().numbers[cell]],
            });
            out.line(text!["Row ", row + 1, ": ", Text::join(cells, ", "), "."]);
        }
        out
    }

    fn goals(&self) -> Text {
        let mut out = text!["The exit is ", self.grid().name(self.maze.exit), "."];
        if self.caches_left().next().is_some() {
            out.push(text![" Caches: ", self.names(self.caches_left()), "."]);
        }
        out
    }

    fn options(&self) -> Text {
        let options = self.grid().jumps(self.here()).map(|(direction, to)| {
            let direction = labelled_button(direction.to_owned(), direction);
            text![direction, " to ", self.grid().name(to)]
        });
        text!["You can jump ", Text::list(options, "or"), "."]
    }

    fn standing(&self) -> Text {
        let mut out = text!["You are on ", self.grid().name(self.here()), ", with "];
        out.push(text![JUMP.count(self.jumps_left()), " left."]);
        out.line(self.options());
        out
    }

    fn peek(&self, words: &[&str]) -> Text {
        let grid = self.grid();
        let Some(cell) = grid.named(&words.concat()) else {
            let last = grid.name(grid.numbers.len() - 1);
            return text!["Name a cell from A1 to ", last, ", as in peek B2."];
        };
        let mut out = text![grid.name(cell)];
        if cell == self.maze.exit {
            out.push(" is the exit.");
        } else {
            let cache = self.has_cache(cell).then_some(" has a cache, and");
            let landings = self.names(grid.jumps(cell).map(|(_, to)| to));
            out.push(text![cache, " jumps ", grid.numbers[cell], " to ", landings, "."]);
        }
        let leads_here = |&from: &Cell| from != self.maze.exit && grid.jumps(from).any(|(_, to)| to == cell);
        match self.names(grid.cells().filter(leads_here)) {
            none if none.is_empty() => out.push(" Nothing leads to it."),
            sources => out.push(text![" It is reached from ", sources, "."]),
        };
        out
    }

    fn read_jump(&self, word: &str) -> Result<Cell, Text> {
        let grid = self.grid();
        let direction = DIRECTIONS.iter().find(|(name, ..)| name.starts_with(word));
        let chosen = |&(name, to): &(&str, Cell)| name.starts_with(word) || grid.named(word) == Some(to);
        let landing = grid.jumps(self.here()).find(chosen);
        landing.map(|(_, to)| to).ok_or_else(|| {
            let fault = direction.map(|_| "That would take you off the grid. ");
            text![fault, self.options()]
        })
    }
}

impl Puzzle for NumberMaze {
    const KEY: &'static str = "number_maze";
    const TITLE: &'static str = "Number Maze";
    const COMMANDS: &'static [(&'static str, &'static str)] = &[
        ("n, e, s, w", "jump that way (or name the cell)"),
        ("peek B2", "where a cell leads and what leads to it, for free"),
    ];
    type Move = Cell;

    fn deal(level: u32, rng: &mut ChaCha8Rng) -> Self {
        let maze = Maze::generate(level, rng);
        let trail = vec![maze.start];
        NumberMaze { maze, trail }
    }

    fn rules(&self, layout: Layout) -> Text {
        let mut out = text![
            "The number you stand on is exactly how far you jump, in a straight line. ",
            "Land on the exit before your jumps run out. Each cache you land on first earns a bonus. ",
            "The best route takes them all with one jump to spare."
        ];
        if !layout.reader {
            out.line(text![Role::MapAt.paint("[2]"), " you  ", BLUE.paint("(2)")]);
            out.push(text![" in reach  ", YELLOW.paint("$"), " cache  "]);
            out.push(text![GREEN.paint("X"), " exit"]);
        }
        out
    }

    fn position(&self, layout: Layout) -> Text {
        match layout.reader {
            true => text![self.recite(), "\n", self.recap(layout)],
            false => self.recap(layout),
        }
    }

    fn recap(&self, layout: Layout) -> Text {
        let scene = if layout.reader { self.goals() } else { self.draw() };
        text![scene, "\n", self.standing()]
    }

    fn read(&self, words: &[&str], layout: Layout) -> Result<Cell, Text> {
        match words {
            ["map"] => Err(self.position(layout)),
            ["peek" | "p", cell @ ..] => Err(self.peek(cell)),
            [word] | ["jump" | "j" | "go", word] | ["jump", "to", word] => self.read_jump(word),
            _ => Err(self.options()),
        }
    }

    fn apply(&mut self, to: Cell, _layout: Layout, _rng: &mut ChaCha8Rng) -> Turn {
        let mut out = text!["You land on ", self.grid().name(to), "."];
        if self.has_cache(to) {
            out.push(YELLOW.paint(" A cache spills open!"));
        }
        self.trail.push(to);
        if to == self.maze.exit {
            let (taken, all) = (self.caches_taken(), self.maze.caches.len() as u32);
            let haul = text!["You slip out of the index with ", taken, " of ", CACHE.count(all), "!"];
            out.line(GREEN.paint(haul));
            Turn::won(out, taken, CACHE.most(taken))
        } else if self.jumps_left() == 0 {
            out.line(RED.paint("The index closes, and files you under Lost."));
            Turn::lost(out)
        } else {
            Turn::going(out)
        }
    }

    fn has_progress(&self) -> bool {
        self.jumps_made() > 0
    }

    fn view(&self) -> Value {
        let grid = self.grid();
        let name = |cell| grid.name(cell);
        let number = |cell| {
            if cell == self.maze.exit { 0 } else { grid.numbers[cell] }
        };
        let numbers: Vec<usize> = grid.cells().map(number).collect();
        let jumps = (grid.jumps(self.here()).filter(|_| self.here() != self.maze.exit))
            .map(|(direction, to)| json!({"direction": direction, "to": name(to)}));
        json!({
            "grid": numbers.chunks(grid.side).collect::<Vec<_>>(),
            "at": name(self.here()),
            "exit": name(self.maze.exit),
            "caches": self.caches_left().map(name).collect::<Value>(),
            "caches_taken": self.caches_taken(),
            "trail": self.trail.iter().copied().map(name).collect::<Value>(),
            "jumps": jumps.collect::<Value>(),
            "jumps_left": self.jumps_left(),
        })
    }
}
