//! What the shipped terminals pay. Add `-- --nocapture` to see the tables in the players' guide.

use serde::Deserialize;
use thoi_minigames::players::{SECONDS_BETWEEN_GAMES, seconds_a_move, thoughtful};

use crate::bots::{Tally, random, simulate};

/// Lowest first.
const TERMINALS: [&str; 7] = ["basic", "advanced", "secure", "market", "assembly", "gates", "maze"];
/// The pace of someone who types without reading.
const SECONDS_A_CARELESS_MOVE: f64 = 1.5;
/// One in 100 ticks of 0.6 seconds.
const PAID_FORFEITS_AN_HOUR: u32 = 60;
const GAMES: u32 = 60;

#[derive(Deserialize)]
struct Object {
    terminal: Terminal,
}

#[derive(Deserialize)]
struct Terminal {
    game: String,
    level: u32,
    win_xp: u32,
    lose_xp: u32,
    #[serde(default)]
    bonus_xp: u32,
}

impl Terminal {
    fn shipped(name: &str) -> Terminal {
        let root = env!("CARGO_MANIFEST_DIR");
        let path = format!("{root}/../../data/objects/hacking/terminal_{name}.yaml");
        let yaml = std::fs::read_to_string(path).unwrap();
        serde_saphyr::from_str::<Object>(&yaml).unwrap().terminal
    }

    fn scaled(&self, base: u32, level: u32) -> u32 {
        base * (100 + level - self.level) / 100
    }

    fn hourly(&self, tally: &Tally, level: u32, seconds_a_move: f64) -> f64 {
        let win = |units| self.scaled(self.win_xp, level) + self.scaled(units * self.bonus_xp, level);
        let losses = tally.games - tally.wins.len() as u32;
        let xp = tally.wins.iter().map(win).sum::<u32>() + losses * self.scaled(self.lose_xp, level);
        let seconds = f64::from(tally.moves) * seconds_a_move + f64::from(tally.games) * SECONDS_BETWEEN_GAMES;
        f64::from(xp) * 3600.0 / seconds
    }

    fn good_play(&self, level: u32) -> f64 {
        let tally = simulate(&self.game, level, GAMES, |_| thoughtful(&self.game));
        let hourly = self.hourly(&tally, level, seconds_a_move(&self.game));
        let (wins, moves) = (tally.win_percent(), f64::from(tally.moves) / f64::from(GAMES));
        let bonuses = f64::from(tally.wins.iter().sum::<u32>()) / tally.wins.len() as f64;
        println!(
            "level {level}, {}: {hourly:.0} XP an hour, {wins:.0}% won, {bonuses:.2} bonuses a win, {moves:.1} moves",
            self.game
        );
        hourly
    }
}

#[test]
fn the_first_three_terminals_keep_their_published_terms() {
    let terms = |name| {
        let terminal = Terminal::shipped(name);
        [terminal.level, terminal.win_xp, terminal.lose_xp, terminal.bonus_xp]
    };
    assert_eq!(terms("basic"), [1, 50, 10, 0]);
    assert_eq!(terms("advanced"), [20, 150, 30, 15]);
    assert_eq!(terms("secure"), [40, 300, 50, 150]);
}

#[test]
fn each_higher_terminal_outpays_all_below_it() {
    for level in [50, 60, 70, 80, 90, 99] {
        let mut best_below = 0.0;
        for name in TERMINALS {
            let terminal = Terminal::shipped(name);
            if terminal.level <= level {
                let hourly = terminal.good_play(level);
                assert!(terminal.level < 50 || hourly > best_below, "{name} at {level}");
                best_below = hourly.max(best_below);
            }
        }
    }
}

#[test]
fn playing_well_outpays_forfeiting_and_typing_at_random() {
    for name in TERMINALS {
        let terminal = Terminal::shipped(name);
        let (key, level) = (&terminal.game, terminal.level);
        let playing = terminal.good_play(level);
        let forfeiting = f64::from(PAID_FORFEITS_AN_HOUR * terminal.lose_xp);
        let tally = simulate(key, level, GAMES, |seed| random(key, seed));
        let careless = terminal.hourly(&tally, level, SECONDS_A_CARELESS_MOVE);
        println!("level {level}, {key}: {forfeiting:.0} by forfeits, {careless:.0} at random");
        assert!(playing > 2.0 * forfeiting, "{name}");
        assert!(level < 50 || playing > 1.5 * careless, "{name}");
    }
}
