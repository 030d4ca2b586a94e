use serde_json::Value;

use thoi_minigames::players::thoughtful;

use crate::bots::random;
use crate::table::{READER, Table};

fn deal(seed: u64) -> Table {
    Table::new("signal_bluff", 40, seed, READER)
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

#[test]
fn a_bid_must_be_a_raise_within_the_dice_in_play() {
    let mut table = deal(1);
    ["call", "c", "intercept", "liar", "exact", "e", "exact match"]
        .into_iter()
        .for_each(|line| table.refuses(line, "no bid to challenge"));
    table.refuses("bid 11 2", "Only 10 dice");
    ["bid 0 2", "bid 2 7", "b 2", "2 2 2"].into_iter().for_each(|line| table.refuses(line, "a face from 1 to 6"));
    table.send("1 2");
    let (quantity, face) = (table.number("/bid/quantity"), table.number("/bid/face"));
    table.refuses(&format!("b {quantity} {face}"), "does not beat");
    table.refuses(&format!("{quantity} 1"), "does not beat");
    assert!(table.game.is_move(&format!("bid {} 1", quantity + 1)));
    assert_eq!(table.game.is_move(&format!("bid {quantity} 6")), face < 6);
    assert!(!table.game.has_progress());
}

/// Checks a showdown against the rules, and returns who called, whether exact, and whether rightly.
fn check_showdown(before: &Value, after: &Value) -> (bool, bool, bool) {
    let last = &after["last"];
    let (quantity, face) = (number(&last["bid"]["quantity"]), number(&last["bid"]["face"]));
    let dice = ["hand", "system_hand"].into_iter().flat_map(|hand| last[hand].as_array().unwrap()).map(number);
    let count = dice.filter(|&die| die == face || die == 1).count() as u64;
    assert_eq!((number(&last["count"]), &last["hand"]), (count, &before["hand"]));
    let (mine, exact) = (last["caller"] == "you", last["exact"] == true);
    let right = if exact { count == quantity } else { count < quantity };
    let (caller, bidder) = if mine { ("dice", "system_dice") } else { ("system_dice", "dice") };
    let (had, other_had) = (number(&before[caller]), number(&before[bidder]));
    let expected = match (exact, right) {
        (true, true) => ((had + 1).min(5), other_had),
        (false, true) => (had, other_had - 1),
        (_, false) => (had - 1, other_had),
    };
    assert_eq!((number(&after[caller]), number(&after[bidder])), expected);
    (mine, exact, right)
}

#[test]
fn every_round_of_many_games_follows_the_rules() {
    let (mut kinds, mut bonuses) = (std::collections::BTreeSet::new(), std::collections::BTreeSet::new());
    for seed in 0..600 {
        let mut bot = if seed % 2 == 0 { thoughtful("signal_bluff") } else { random("signal_bluff", seed) };
        let (mut table, mut lost_a_die) = (deal(seed), false);
        let mut seen = table.send("status");
        while table.ending.is_none() {
            let before = table.game.view();
            seen = table.send(&bot(&seen));
            let after = table.game.view();
            if after["cycle"] != before["cycle"] || table.ending.is_some() {
                kinds.insert(check_showdown(&before, &after));
                assert!(seen.contains("You hold") && seen.contains("It holds") && table.game.has_progress());
                let system_opens = number(&after["cycle"]).is_multiple_of(2) && table.ending.is_none();
                assert_eq!(!after["bid"].is_null(), system_opens);
                assert!(!system_opens || after["bid"]["face"] != 1);
            }
            lost_a_die |= number(&after["dice"]) < 5;
            let in_play = number(&after["dice"]) + number(&after["system_dice"]);
            assert!(after["bid"]["quantity"].as_u64().is_none_or(|quantity| quantity <= in_play));
        }
        let won = table.number("/system_dice") == 0;
        assert_eq!(table.bonus_units(), won.then_some((!lost_a_die).into()));
        bonuses.insert(table.bonus_units());
    }
    assert_eq!((kinds.len(), bonuses.len()), (8, 3), "{kinds:?}");
}

#[test]
fn the_system_calls_a_wild_claim_nearly_every_time() {
    let called = (0..300).filter(|&seed| deal(seed).send("bid 9 6").contains("The system calls")).count();
    assert!(called >= 280, "{called}");
}
