//! Runs of games, and a player who types at random.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use thoi_minigames::players::{Bot, code_breaker};

use crate::table::{READER, Table};

/// Lines that are moves in some position of the game.
pub fn vocabulary(key: &str) -> Vec<String> {
    let each =
        |verb: &str, objects: &str| -> Vec<String> { objects.split(' ').map(|o| format!("{verb}{o}")).collect() };
    match key {
        "rogue_ai" => (1..=20).flat_map(|n| [format!("move {n}"), format!("shoot {n}")]).collect(),
        "code_breaker" => code_breaker::codes(),
        "signal_bluff" => (1..=5)
            .flat_map(|q| [each(&format!("{q} "), "1 2 3 4 5 6"), each("", "call call exact")])
            .flatten()
            .collect(),
        "market_exploit" => {
            [each("buy ", "salt wire coffee flax"), each("sell ", "all wire"), each("", "next next cashout")].concat()
        }
        "data_assembly" => each("", "draw draw hold hold -5 -4 -3 -2 -1 +1 +2 +3 +4 +5"),
        "logic_gates" => each("flip ", "a b c d e f g"),
        "number_maze" => each("", "n e s w"),
        _ => panic!("{key} needs a vocabulary"),
    }
}

pub fn random(key: &str, seed: u64) -> Bot {
    let (lines, mut rng) = (vocabulary(key), ChaCha8Rng::seed_from_u64(!seed));
    Box::new(move |_| lines.choose(&mut rng).unwrap().clone())
}

/// Totals over a run of games.
#[derive(Debug, Default)]
pub struct Tally {
    pub games: u32,
    pub moves: u32,
    /// The bonus units of each win.
    pub wins: Vec<u32>,
}

impl Tally {
    pub fn win_percent(&self) -> f64 {
        100.0 * self.wins.len() as f64 / f64::from(self.games)
    }
}

pub fn simulate(key: &str, level: u32, games: u32, hire: impl Fn(u64) -> Bot) -> Tally {
    let mut tally = Tally { games, ..Tally::default() };
    for seed in 0..games.into() {
        let (mut table, mut bot) = (Table::new(key, level, seed, READER), hire(seed));
        let mut seen = table.send("status");
        for lines in 0.. {
            assert!(lines < 5000, "{key}, seed {seed}, is stuck at: {seen}");
            let line = bot(&seen);
            tally.moves += u32::from(table.game.is_move(&line));
            seen = table.send(&line);
            if table.ending.is_some() {
                break;
            }
        }
        tally.wins.extend(table.bonus_units());
    }
    tally
}
