use thoi_minigames::{Ending, Score};
use thoi_text::Layout;

use crate::table::{READER, Table, WIDE};

/// A fresh game whose code is 4615.
fn against_4615(layout: Layout) -> Table {
    let deal = |seed| Table::new("code_breaker", 20, seed, layout);
    let seed = (0..).find(|&seed| deal(seed).send("4615").contains("broken"));
    deal(seed.unwrap())
}

#[test]
fn marks_each_position_and_gives_totals() {
    let mut table = against_4615(WIDE);
    table.send("1 2 3 4");
    assert_eq!(table.send("2654"), "Attempt 2/10: 2 6 5 4  -> [ ][X][O][O]  (1 locked, 2 found)\n8 attempts left.");
    let status = table.send("status");
    assert!(status.starts_with("Attempt 1/10: 1 2 3 4  -> [O][ ][ ][O]  (0 locked, 2 found)\nAttempt 2/10"));
    assert!(status.ends_with("8 attempts left."));
}

#[test]
fn says_the_marks_in_words() {
    let answer = against_4615(READER).send("2654");
    assert!(answer.starts_with("Attempt 1: 2 absent, 6 locked, 5 found, 4 found. In all, 1 locked, 2 found."));
}

#[test]
fn each_unused_guess_is_a_bonus() {
    let mut first = against_4615(WIDE);
    first.send("guess 4,6,1,5");
    let score = Score { value: 1, unit: "attempt", lower_is_better: true };
    assert_eq!(first.ending, Some(Ending::Won { bonus_units: 9, score }));
    assert!(score.beats(2) && !score.beats(1));

    let mut tenth = against_4615(WIDE);
    for guess in ["1234"; 9].into_iter().chain(["4615"]) {
        tenth.send(guess);
    }
    assert_eq!(tenth.bonus_units(), Some(0));
}

#[test]
fn ten_misses_lose_and_reveal_the_code() {
    let mut table = against_4615(WIDE);
    let answers = ["1234"; 10].map(|guess| table.send(guess));
    assert!(answers[8].ends_with("1 attempt left."));
    assert!(answers[9].ends_with("The code was 4 6 1 5."));
    assert_eq!(table.ending, Some(Ending::Lost));
}

#[test]
fn a_bad_guess_is_explained_and_not_counted() {
    let mut table = against_4615(WIDE);
    table.refuses("123", "not four digits");
    table.refuses("12345", "not four digits");
    table.refuses("1231", "twice");
    table.refuses("1237", "no 0, 7, 8 or 9");
    table.refuses("12a4", "only digits");
    assert_eq!(table.number("/attempts_left"), 10);
    assert!(!table.game.has_progress());
    table.send("1234");
    assert!(table.game.has_progress());
}
