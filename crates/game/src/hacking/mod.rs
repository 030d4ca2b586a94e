//! Jacking into terminals. The puzzles themselves are in `thoi-minigames`.

use serde::{Deserialize, Serialize};

use crate::prelude::*;

pub const COMMANDS: &[Command] = &[];

#[derive(Default)]
pub struct Hacker {}

#[derive(Default, Serialize, Deserialize)]
pub struct Records {}

pub fn is_jacked_in(_world: &World, _player: PlayerId) -> bool {
    false
}

/// `Some` if the line belongs to a game, with whether it is a move.
pub fn claims(_world: &World, _player: PlayerId, _line: &str) -> Option<bool> {
    None
}

pub fn take_line(_world: &mut World, _player: PlayerId, _line: &str) -> Outcome {
    Ok(())
}

/// Ends any game without a result.
pub fn sever(_world: &mut World, _player: PlayerId) {}

/// Completes "Ada is here, ...".
pub fn label(_world: &World, _player: PlayerId) -> Option<Text> {
    None
}

/// Ends the player's game as a win, for builders' scenarios.
pub fn force_win(_world: &mut World, _player: PlayerId) -> Outcome {
    refuse!["You aren't jacked in."]
}
