//! Each character's wins and bests, and `hacks`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thoi_minigames::{GAMES, GameInfo, Score};

use crate::prelude::*;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    games: BTreeMap<String, Record>,
    pub(super) forfeit_pays_from: Tick,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Record {
    wins: u64,
    pub losses: u64,
    pub forfeits: u64,
    /// A value and its unit.
    best: Option<(u32, String)>,
}

impl Records {
    pub(super) fn of(&mut self, game: &GameInfo) -> &mut Record {
        self.games.entry(game.key.to_owned()).or_default()
    }
}

impl Record {
    /// True if it beats an earlier win.
    pub fn add_win(&mut self, score: Score) -> bool {
        self.wins += 1;
        let beaten = self.best.as_ref().map(|&(best, _)| score.beats(best));
        if beaten != Some(false) {
            self.best = Some((score.value, score.unit.to_owned()));
        }
        beaten == Some(true)
    }
}

pub fn hacks(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let mut table = Table::new(&["Game", "Won", "Lost", "Left", "Best"]);
    for game in GAMES {
        if let Some(record) = world.players[player].hacking.games.get(game.key) {
            let best = record.best.as_ref().map(|(value, unit)| text![*value, " ", unit]);
            table.row([
                text![game.title],
                text![record.wins],
                text![record.losses],
                text![record.forfeits],
                text![best],
            ]);
        }
    }
    if table.is_empty() {
        refuse!["You haven't played a terminal yet. See ", command("help hacking"), "."];
    }
    world.tell(player, table.render(world.layout(player)));
    Ok(())
}
