//! The hacking puzzles, as pure state machines.
//!
//! To add a game, implement `Puzzle` in a file of its own and list it in [`GAMES`].

mod code_breaker;
mod data_assembly;
mod logic_gates;
mod market_exploit;
mod number_maze;
pub mod players;
mod puzzle;
mod rogue_ai;
mod signal_bluff;
mod style;

use std::fmt::Debug;

use rand_chacha::ChaCha8Rng;
use thoi_text::{Layout, Text};

/// A game that a terminal can name.
#[derive(Debug)]
pub struct GameInfo {
    pub key: &'static str,
    pub title: &'static str,
    /// Deals a new game for a player of this Hacking level.
    pub start: fn(level: u32, &mut ChaCha8Rng) -> Box<dyn Minigame>,
}

pub const GAMES: &[GameInfo] = &[
    puzzle::entry::<rogue_ai::RogueAi>(),
    puzzle::entry::<code_breaker::CodeBreaker>(),
    puzzle::entry::<signal_bluff::SignalBluff>(),
    puzzle::entry::<market_exploit::MarketExploit>(),
    puzzle::entry::<data_assembly::DataAssembly>(),
    puzzle::entry::<logic_gates::LogicGates>(),
    puzzle::entry::<number_maze::NumberMaze>(),
];

pub fn find(key: &str) -> Option<&'static GameInfo> {
    GAMES.iter().find(|game| game.key == key)
}

/// A game in progress.
pub trait Minigame: Debug + Send {
    /// The title, rules and commands.
    fn rules(&self, layout: Layout) -> Text;
    fn position(&self, layout: Layout) -> Text;
    /// Whether the line is a valid move now. Moves wait for a tick; anything else is answered at once.
    fn is_move(&self, line: &str) -> bool;
    /// Answers a line. One that is no move changes nothing and draws no randomness.
    fn play(&mut self, line: &str, layout: Layout, rng: &mut ChaCha8Rng) -> Turn;
    /// Whether a forfeit now would earn the losing XP.
    fn has_progress(&self) -> bool;
    /// What the player may see, for graphical clients: see docs/protocol-hacking.md.
    fn view(&self) -> serde_json::Value;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub text: Text,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won {
        /// How many times the terminal's bonus XP was earned.
        bonus_units: u32,
        score: Score,
    },
    Lost,
}

/// How well a game was won, for a personal best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub value: u32,
    /// Reads after the value, and agrees with it: "1 guess", "3 guesses".
    pub unit: &'static str,
    pub lower_is_better: bool,
}

impl Score {
    pub fn beats(self, best: u32) -> bool {
        if self.lower_is_better { self.value < best } else { self.value > best }
    }
}
