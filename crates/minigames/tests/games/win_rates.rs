//! How often different kinds of player win. Add `-- --nocapture` to see the rates.

use thoi_minigames::GAMES;
use thoi_minigames::players::{Bot, signal_bluff, thoughtful};

use crate::bots::{random, simulate};

fn percent(who: &str, key: &str, level: u32, games: u32, hire: impl Fn(u64) -> Bot) -> f64 {
    let percent = simulate(key, level, games, hire).win_percent();
    println!("{key}, level {level}, {who}: {percent:.1}% of {games} games");
    percent
}

#[test]
fn a_careful_hunter_wins_about_85_percent() {
    let wins = percent("careful", "rogue_ai", 1, 1000, |_| thoughtful("rogue_ai"));
    assert!((80.0..=90.0).contains(&wins), "{wins}");
}

#[test]
fn the_bluffer_is_beatable_by_the_odds_and_sharpens_with_level() {
    let key = "signal_bluff";
    let [novice, master] = [40, 99].map(|at| percent("odds", key, at, 500, |_| thoughtful(key)));
    assert!((40.0..=65.0).contains(&novice), "{novice}");
    assert!((25.0..novice - 8.0).contains(&master), "{master}");
}

#[test]
fn the_bluffer_resists_the_fixed_recipe() {
    for level in [40, 99] {
        let recipe = |_| Box::new(signal_bluff::fixed_recipe) as Bot;
        let wins = percent("recipe", "signal_bluff", level, 300, recipe);
        assert!(wins <= 65.0, "{wins}");
    }
}

#[test]
fn the_bluffer_beats_random_play() {
    let key = "signal_bluff";
    let wins = percent("random", key, 40, 200, |seed| random(key, seed));
    assert!(wins < 10.0, "{wins}");
}

#[test]
fn thought_beats_random_play_in_every_game() {
    for (game, level) in GAMES.iter().zip([1, 20, 40, 50, 60, 70, 80]) {
        let careful = percent("thought", game.key, level, 100, |_| thoughtful(game.key));
        let careless = percent("random", game.key, level, 100, |s| random(game.key, s));
        assert!(careful > careless + 35.0, "{}", game.key);
    }
}

#[test]
fn the_games_of_chance_get_harder() {
    for (key, level) in [("market_exploit", 50), ("data_assembly", 60)] {
        let [first, last] = [level, 99].map(|at| percent("thought", key, at, 200, |_| thoughtful(key)));
        assert!((45.0..first - 4.0).contains(&last), "{key}");
    }
}
