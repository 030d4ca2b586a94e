//! Hacking terminals.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::defaults::number;
use crate::{Condition, Effects, Markup};

/// A hacking puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TerminalGame {
    RogueAi,
    CodeBreaker,
    SignalBluff,
    MarketExploit,
    DataAssembly,
    LogicGates,
    NumberMaze,
}

impl TerminalGame {
    /// As files spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::RogueAi => "rogue_ai",
            Self::CodeBreaker => "code_breaker",
            Self::SignalBluff => "signal_bluff",
            Self::MarketExploit => "market_exploit",
            Self::DataAssembly => "data_assembly",
            Self::LogicGates => "logic_gates",
            Self::NumberMaze => "number_maze",
        }
    }
}

/// A puzzle to `jack` into. Its XP grows by 1% for each level above the one needed.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Terminal {
    /// The puzzle.
    pub game: TerminalGame,
    /// The Hacking level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for a win.
    pub win_xp: u32,
    /// The XP for a loss.
    #[serde(default)]
    pub lose_xp: u32,
    /// The XP for each bonus that a win earns, such as an unused guess.
    #[serde(default)]
    pub bonus_xp: u32,
    /// What else a win does.
    pub on_win: Option<Effects>,
    /// Who may jack in.
    pub condition: Option<Box<Condition>>,
    /// What a player who may not reads.
    pub blocked_message: Option<Markup>,
}
