use std::collections::BTreeSet;

use crate::table::{Table, WIDE};

fn deal(seed: u64) -> Table {
    Table::new("rogue_ai", 1, seed, WIDE)
}

fn links(table: &Table) -> [i64; 3] {
    [0, 1, 2].map(|at| table.number(&format!("/links/{at}")))
}

/// What the first move of many games says.
fn first_replies(verb: &str) -> Vec<(Table, String)> {
    let reply = |mut table: Table| {
        let said = table.send(&format!("{verb} {}", links(&table)[0]));
        (table, said)
    };
    (0..6000).map(deal).map(reply).collect()
}

fn share(replies: &[(Table, String)], words: &str) -> f64 {
    replies.iter().filter(|(_, said)| said.contains(words)).count() as f64 / replies.len() as f64
}

#[test]
fn the_network_is_that_of_the_1973_game() {
    let seen: BTreeSet<_> = (0..300).map(deal).map(|table| (table.number("/node"), links(&table))).collect();
    let listed: Vec<_> = seen.iter().map(|(node, [a, b, c])| format!("{node}:{a},{b},{c}")).collect();
    assert_eq!(
        listed.join(" "),
        "1:2,5,8 2:1,3,10 3:2,4,12 4:3,5,14 5:1,4,6 6:5,7,15 7:6,8,17 8:1,7,9 9:8,10,18 10:2,9,11 11:10,12,19 \
         12:3,11,13 13:12,14,20 14:4,13,15 15:6,14,16 16:15,17,20 17:7,16,18 18:9,17,19 19:11,18,20 20:13,16,19"
    );
}

#[test]
fn warnings_come_in_a_fixed_order() {
    let mut all_three =
        (0..500).map(|seed| deal(seed).send("status")).filter(|said| said.matches("is near").count() == 3);
    let said = all_three.next().unwrap();
    assert!(["Corrupted data", "A void", "Static"].map(|words| said.find(words).unwrap()).is_sorted());
}

#[test]
fn a_step_meets_one_ai_two_traps_and_two_ice_on_separate_nodes() {
    let replies = first_replies("move");
    let opening =
        |words: &str| replies.iter().filter(|(_, said)| said.lines().next().unwrap().contains(words)).count() as f64;
    let (bolts, kills) = (opening("It bolts"), opening("unwrites you"));
    for (met, nodes) in [(bolts + kills, 1.0), (opening("data trap"), 2.0), (opening("ICE seizes"), 2.0)] {
        assert!((met / 6000.0 * 19.0 - nodes).abs() < 0.25, "{met}");
    }
    assert!((kills / (bolts + kills) - 0.25).abs() < 0.07);
    for (table, said) in &replies {
        assert_eq!(table.ending.is_some(), said.contains("unwrites") || said.contains("data trap"), "{said}");
    }
    assert!(replies.iter().any(|(_, said)| said.starts_with("ICE seizes") && said.contains("data trap")));
}

#[test]
fn a_miss_startles_the_ai_three_times_in_four() {
    let replies = first_replies("shoot");
    assert!((share(&replies, "skitters") / share(&replies, "finds nothing") - 0.75).abs() < 0.02);
    assert!(replies.iter().all(|(table, _)| table.number("/probes") == 4));
}

#[test]
fn the_last_probe_can_win_and_a_fifth_miss_loses() {
    let mut endings = BTreeSet::new();
    for mut table in (0..400).map(deal) {
        let (node, target) = (table.number("/node"), links(&table)[0]);
        for verb in ["shoot", "probe", "launch", "shoot", "shoot"] {
            let said = table.send(&format!("{verb} {target}"));
            assert!(!said.contains(&format!("The AI was in node {node}.")), "it moved onto the player");
        }
        assert!(table.ending.is_some());
        endings.insert((table.number("/probes"), table.bonus_units().is_some()));
    }
    assert!(endings.contains(&(0, true)) && endings.contains(&(0, false)));
    assert!(endings.iter().all(|&(left, won)| won || left == 0));
}

#[test]
fn only_a_neighbour_can_be_entered_and_the_map_shows_only_what_was_visited() {
    let mut table = deal(1);
    let here = table.number("/node");
    for line in [format!("move {here}"), "shoot 21".into(), "0".into(), "shoot".into()] {
        table.refuses(&line, "Name a linked node");
    }
    let marks = |table: &mut Table| {
        ["[*] ", "[.] ", "[ ] ", "?"].map(|mark| table.send("map").rsplit_once('\n').unwrap().0.matches(mark).count())
    };
    assert_eq!(marks(&mut table), [1, 0, 19, 19]);
    let mut table = (0..).map(deal).find(|table| table.game.view()["warnings"] == serde_json::json!([])).unwrap();
    table.send(&links(&table)[0].to_string());
    assert_eq!(marks(&mut table), [1, 1, 18, 18]);
}
