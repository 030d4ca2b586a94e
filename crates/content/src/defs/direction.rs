//! The six ways out of a room.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A way out of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    North,
    South,
    East,
    West,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 6] = [Self::North, Self::South, Self::East, Self::West, Self::Up, Self::Down];

    pub fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::South => "south",
            Self::East => "east",
            Self::West => "west",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    pub fn letter(self) -> char {
        self.name().as_bytes()[0].into()
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// One step on the map as (x, y), with y growing southward. Up and down leave the plane.
    pub fn offset(self) -> Option<(i32, i32)> {
        match self {
            Self::North => Some((0, -1)),
            Self::South => Some((0, 1)),
            Self::East => Some((1, 0)),
            Self::West => Some((-1, 0)),
            Self::Up | Self::Down => None,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
