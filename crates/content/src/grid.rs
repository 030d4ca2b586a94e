//! Where every room of the world lies.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::{Content, Direction, Room, RoomId};

/// A place on a plane. `x` grows eastwards and `y` southwards, from the plane's first room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Cell {
    pub plane: usize,
    pub x: i32,
    pub y: i32,
}

/// An exit to the north, south, east or west.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub from: RoomId,
    pub direction: Direction,
    pub to: RoomId,
    step: (i32, i32),
    two_way: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Clash {
    Overlap {
        placed: RoomId,
        occupant: RoomId,
    },
    /// The cells of the link's two rooms, which are not one step apart in its direction.
    Twist {
        start: Cell,
        end: Cell,
    },
}

/// A plane is a set of rooms joined by level exits. The root rooms' planes come first, then the
/// others in order of their lowest room.
#[derive(Debug, Default)]
pub struct Grid {
    by_slot: Vec<Option<Cell>>,
    planes: Vec<Vec<RoomId>>,
    clashes: Vec<(Link, Clash)>,
}

impl Grid {
    pub fn cell(&self, room: RoomId) -> Option<Cell> {
        *self.by_slot.get(room.slot())?
    }

    /// The rooms of each plane, starting with the one at 0, 0.
    pub fn planes(&self) -> &[Vec<RoomId>] {
        &self.planes
    }

    pub(crate) fn clashes(&self) -> &[(Link, Clash)] {
        &self.clashes
    }

    pub(crate) fn lay_out(content: &Content, root_rooms: &[RoomId]) -> Self {
        let rooms = content.ids::<Room>();
        let slots = rooms.iter().map(|room| room.slot() + 1).max().unwrap_or(0);
        let mut survey = Survey {
            content,
            grid: Grid { by_slot: vec![None; slots], ..Grid::default() },
            occupants: FxHashMap::default(),
            twisted: FxHashSet::default(),
            entrances: FxHashMap::default(),
        };
        for link in rooms.iter().flat_map(|&room| links(content, room)).filter(|link| !link.two_way) {
            survey.entrances.entry(link.to).or_default().push(link);
        }
        for &room in root_rooms.iter().chain(rooms) {
            if content.has(room) && survey.grid.cell(room).is_none() {
                survey.lay_plane(room);
            }
        }
        survey.grid
    }
}

fn links(content: &Content, from: RoomId) -> impl Iterator<Item = Link> {
    let steps = [
        (Direction::North, (0, -1)),
        (Direction::South, (0, 1)),
        (Direction::East, (1, 0)),
        (Direction::West, (-1, 0)),
    ];
    steps.into_iter().filter_map(move |(direction, step)| {
        let to = content.get(from)?.exits.get(direction)?.room;
        let two_way = content.get(to)?.exits.get(direction.opposite()).is_some_and(|back| back.room == from);
        Some(Link { from, direction, to, step, two_way })
    })
}

struct Survey<'a> {
    content: &'a Content,
    grid: Grid,
    occupants: FxHashMap<Cell, RoomId>,
    /// Pairs of rooms whose twist has been noted, so that the exit back isn't blamed too.
    twisted: FxHashSet<(RoomId, RoomId)>,
    /// The one-way links into each room.
    entrances: FxHashMap<RoomId, Vec<Link>>,
}

impl Survey<'_> {
    /// Breadth first, but one-way links wait until nothing else is left: a mistyped exit is nearly
    /// always one-way, and so gets the blame instead of displacing the rooms beyond it.
    fn lay_plane(&mut self, first: RoomId) {
        let origin = Cell { plane: self.grid.planes.len(), x: 0, y: 0 };
        let mut rooms = Vec::new();
        let (mut two_way, mut one_way) = (VecDeque::new(), VecDeque::new());
        self.occupy(first, origin);
        let mut placed = Some(first);
        loop {
            if let Some(room) = placed {
                rooms.push(room);
                for link in links(self.content, room).chain(self.entrances.remove(&room).into_iter().flatten()) {
                    if link.two_way { two_way.push_back(link) } else { one_way.push_back(link) }
                }
            }
            let Some(link) = two_way.pop_front().or_else(|| one_way.pop_front()) else {
                break;
            };
            placed = self.follow(link);
        }
        self.grid.planes.push(rooms);
    }

    /// Places whichever end of the link has no cell yet, and returns it.
    fn follow(&mut self, link: Link) -> Option<RoomId> {
        let moved =
            |cell: Cell, sign: i32| Cell { x: cell.x + sign * link.step.0, y: cell.y + sign * link.step.1, ..cell };
        let (placed, cell) = match (self.grid.cell(link.from), self.grid.cell(link.to)) {
            (Some(start), Some(end)) => {
                if moved(start, 1) != end && self.twisted.insert((link.from.min(link.to), link.from.max(link.to))) {
                    self.grid.clashes.push((link, Clash::Twist { start, end }));
                }
                return None;
            }
            (Some(start), None) => (link.to, moved(start, 1)),
            (None, end) => (link.from, moved(end?, -1)),
        };
        let occupant = self.occupy(placed, cell);
        if occupant != placed {
            self.grid.clashes.push((link, Clash::Overlap { placed, occupant }));
        }
        Some(placed)
    }

    /// Returns the first room to have been put on the cell.
    fn occupy(&mut self, room: RoomId, cell: Cell) -> RoomId {
        self.grid.by_slot[room.slot()] = Some(cell);
        *self.occupants.entry(cell).or_insert(room)
    }
}
