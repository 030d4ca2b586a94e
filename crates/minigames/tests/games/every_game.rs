//! What must hold for each game in the list, whatever is typed.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use thoi_minigames::players::thoughtful;
use thoi_minigames::{GAMES, find};
use thoi_text::{Format, Layout, Profile, Text};

use crate::bots::{random, simulate, vocabulary};
use crate::table::{READER, Table};

const NARROW: Layout = Layout { columns: 40, reader: false };
const WORDS: &str = "move shoot map status bid call exact buy sell all max salt w next cash out draw hold \
    patch minus flip a c peek jump to n b2 z9 0 1 2 6 7 21 -1 +3 1234 4294967295 -2147483648 \
    18446744073709551615 é {C4} \u{1b}[2J";

#[derive(Clone, Debug)]
enum Line {
    Likely(Index),
    Wild(String),
}

fn line() -> impl Strategy<Value = Line> {
    let words = prop::collection::vec(select(WORDS.split(' ').collect::<Vec<_>>()), 0..4);
    let noise = prop::collection::vec(any::<char>(), 0..8);
    prop_oneof![
        3 => any::<Index>().prop_map(Line::Likely),
        3 => words.prop_map(|words| Line::Wild(words.join(" "))),
        1 => noise.prop_map(|chars| Line::Wild(chars.into_iter().collect())),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1973),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_a_move_changes_a_game(
        seed: u64,
        level in prop_oneof![4 => 1..100u32, 1 => select(vec![0, u32::MAX])],
        reader: bool,
        lines in prop::collection::vec(line(), 50),
    ) {
        for game in GAMES {
            let mut table = Table::new(game.key, level, seed, Layout { reader, ..NARROW });
            let likely = vocabulary(game.key);
            let state = |table: &Table| (format!("{:?}", table.game), table.rng.get_word_pos());
            let mut before = state(&table);
            for line in &lines {
                let line = match line {
                    Line::Likely(index) => index.get(&likely),
                    Line::Wild(line) => line,
                };
                let is_move = table.game.is_move(line);
                prop_assert!(!table.send(line).is_empty());
                let after = state(&table);
                prop_assert_eq!(is_move, before != after, "{}: {}", game.key, line);
                before = after;
            }
            prop_assert!(table.game.view().is_object());
        }
    }
}

/// Everything that a few careless games show, at the hardest level.
fn transcript(key: &str, layout: Layout) -> Text {
    let mut shown = Text::new();
    for seed in 0..3 {
        let (mut table, mut bot) = (Table::new(key, 99, seed, layout), random(key, seed));
        shown.line(table.game.rules(layout));
        while table.ending.is_none() {
            let line = bot("");
            if table.game.is_move(&line) {
                for line in ["status", "map", &line] {
                    shown.line(table.play(line));
                }
            }
        }
    }
    shown
}

#[test]
fn every_game_fits_forty_columns() {
    for game in GAMES {
        for line in transcript(game.key, NARROW).wrap(40) {
            assert!(line.width() <= 40, "{}", line.plain());
        }
    }
}

#[test]
fn the_reader_form_has_no_art() {
    for game in GAMES {
        for line in transcript(game.key, READER).plain().lines() {
            let art = ["  ", "[X", "[ ", "][", "->", "=", "|", "$", "??", "*"];
            assert!(!art.iter().any(|art| line.contains(art)), "{line}");
        }
    }
}

#[test]
fn a_new_position_is_coloured_and_offers_a_move_to_click() {
    let web = Profile { format: Format::Json, ..Profile::default() };
    for game in GAMES.iter().filter(|game| game.key != "code_breaker") {
        let (table, mut json) = (Table::new(game.key, 99, 0, NARROW), String::new());
        web.render(&table.game.position(NARROW), &mut json);
        let mut clicks = json.split(r#""cmd":""#).skip(1);
        assert!(clicks.any(|rest| table.game.is_move(rest.split('"').next().unwrap())));
        assert!(json.contains(r#""fg""#));
    }
}

#[test]
fn a_new_game_has_no_progress_and_a_finished_one_takes_no_moves() {
    for game in GAMES {
        let (mut table, mut bot) = (Table::new(game.key, 80, 0, READER), random(game.key, 0));
        assert!(!table.game.has_progress());
        assert!(table.game.rules(READER).plain().starts_with(game.title));
        while table.ending.is_none() {
            table.send(&bot(""));
        }
        assert!(table.game.has_progress());
        for line in vocabulary(game.key) {
            table.refuses(&line, "over");
        }
    }
    assert!(find("pong").is_none());
}

#[test]
fn every_maze_and_open_circuit_yields_its_full_bonus_to_reason() {
    for (key, level, bonus) in [
        ("logic_gates", 70, 2),
        ("logic_gates", 75, 2),
        ("number_maze", 80, 2),
        ("number_maze", 86, 3),
        ("number_maze", 99, 4),
    ] {
        let tally = simulate(key, level, 30, |_| thoughtful(key));
        assert_eq!(tally.wins, [bonus; 30], "{key} at {level}");
    }
}
