//! The rules of the four higher games. `every_game` shows that their puzzles can be solved.

use crate::table::{READER, Table};

#[test]
fn the_market_charges_a_fee_and_closes_after_eight_rounds() {
    let mut table = Table::new("market_exploit", 50, 1, READER);
    let price = table.number("/goods/0/price");
    table.refuses("sell salt", "You hold no salt");
    table.refuses("buy 9999 salt", "You can afford only");
    table.refuses("cash out", "short of the target");
    table.send("buy 10 salt");
    let fee = 1000 - table.number("/cash") - 10 * price;
    assert!((fee as f64 - 0.02 * 10.0 * price as f64).abs() <= 1.0, "{fee}");
    table.send("sell all");
    for round in 1..=8 {
        assert_eq!((table.number("/round"), table.ending), (round, None));
        table.send("next");
    }
    assert!(table.ending.is_some() && table.bonus_units().is_none());
}

#[test]
fn the_market_view_counts_the_fee_in_what_can_be_afforded() {
    for seed in 0..20 {
        let mut table = Table::new("market_exploit", 50, seed, READER);
        let most = table.number("/goods/0/affordable");
        table.refuses(&format!("buy {} salt", most + 1), "You can afford only");
        table.send(&format!("buy {most} salt"));
        assert_eq!((table.number("/goods/0/held"), table.number("/goods/0/affordable")), (most, 0));
    }
}

#[test]
fn assembly_draws_from_the_listed_stream_and_takes_one_patch_a_frame() {
    let mut table = Table::new("data_assembly", 60, 3, READER);
    table.refuses("patch 99", "Name a patch that you hold");
    let (total, patch) = (table.number("/buffer/total"), table.number("/usable_patches/0"));
    table.send(&format!("patch {patch:+}"));
    assert_eq!(table.number("/buffer/total"), total + patch);
    table.refuses("patch +1", "only one patch");
    let before = table.game.view();
    table.send("draw");
    let after = table.game.view();
    let buffer = if after["frame"] == 1 { &after["buffer"] } else { &after["last"]["buffer"] };
    assert!(before["stream"].as_array().unwrap().contains(buffer["packets"].as_array().unwrap().last().unwrap()));
}

#[test]
fn each_flip_is_spent_and_running_out_loses() {
    let mut table = Table::new("logic_gates", 70, 1, READER);
    table.refuses("flip a a", "once each");
    table.refuses("flip z", "Name switches from A");
    let (flips, was_on) = (table.number("/flips_left"), table.game.view()["inputs"][0]["on"].clone());
    table.send("flip a");
    assert_ne!(table.game.view()["inputs"][0]["on"], was_on);
    (1..flips).for_each(|_| _ = table.send("a"));
    assert!(table.ending.is_some() && table.bonus_units().is_none());
}

#[test]
fn a_jump_in_the_maze_is_as_long_as_the_cell_says() {
    for seed in 0..50 {
        let mut table = Table::new("number_maze", 80, seed, READER);
        let position = |table: &Table| {
            table.game.view()["at"]
                .as_str()
                .unwrap()
                .bytes()
                .zip(*b"A1")
                .map(|(at, first)| i64::from(at - first))
                .collect::<Vec<_>>()
        };
        let (from, jumps) = (position(&table), table.number("/jumps_left"));
        let length = table.number(&format!("/grid/{}/{}", from[1], from[0]));
        table.send(table.game.view()["jumps"][0]["direction"].as_str().unwrap());
        let to = position(&table);
        assert_eq!(
            ((to[0] - from[0]).abs() + (to[1] - from[1]).abs(), table.number("/jumps_left")),
            (length, jumps - 1)
        );
    }
}
