//! Items and credits balance after every tick, counted from what has been saved.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::Value;
use thoi_content::Ticks;
use thoi_game::testing::{Setup, TestWorld};

const BAZAAR: &str = "
# rooms/1.yaml
name: Bazaar
exits: {east: 2}
mobs: [trader]
objects: [booth, mains]
# rooms/2.yaml
name: Pit
pvp: true
exits: {west: 1}
# objects/booth.yaml
name: booth
bank: true
exchange: true
# objects/mains.yaml
name: mains
toggle: {cases: [{action: {damage: 99}}]}
# mobs/trader.yaml
name: trader
attackable: false
shop: {items: []}
# items/wire.yaml
name: wire
stackable: true
value: 10
# items/dagger.yaml
name: dagger
value: 100
equip_slot: weapon
stats: {attack: 200, strength: 400}
";
const NAMES: [&str; 3] = ["Ada", "Bob", "Cyd"];
const SCRIPTS: [&str; 24] = [
    "get # %",
    "get all",
    "drop # %",
    "give # % to @",
    "sell # %",
    "buy # %",
    "deposit # %",
    "deposit worn",
    "withdraw # %",
    "loadout save kit",
    "loadout kit",
    "wear all",
    "remove all",
    "trade @",
    "trade offer # %",
    "exchange sell # % at 7",
    "exchange buy # % at 9",
    "exchange cancel 1",
    "exchange collect",
    "pull mains",
    "east;y;attack @",
    "west",
    "swap",
    "crash",
];

type Totals = BTreeMap<String, i64>;

fn totals(world: &TestWorld) -> Totals {
    let mut totals = Totals::new();
    let mut add = |item: &str, count: i64| *totals.entry(item.to_owned()).or_default() += count;
    let entries = |value: &Value| value.as_object().cloned().unwrap_or_default();
    let number = |value: &Value| value.as_i64().unwrap();
    for (doc, part, value) in world.saved.iter().flat_map(|(doc, parts)| parts.iter().map(move |(k, v)| (doc, k, v))) {
        let item = value["item"].as_str().unwrap_or_default();
        match (&*doc.name, part.as_str()) {
            (_, "inventory" | "bank") | ("collection_boxes", _) => {
                entries(value).iter().for_each(|(item, count)| add(item, number(count)));
            }
            (_, "equipment") => {
                entries(value).values().for_each(|worn| add(worn["item"].as_str().unwrap(), number(&worn["quantity"])))
            }
            ("ground", _) => add(item, number(&value["quantity"])),
            ("shops", _) => entries(value).iter().for_each(|(item, level)| add(item, number(&level["count"]))),
            ("offers", _) if value["want"] == "buy" => add("credits", number(&value["left"]) * number(&value["price"])),
            ("offers", _) => add(item, number(&value["left"])),
            _ => {}
        }
    }
    totals
}

/// The credits that shops paid out, less those they took, going by what players were told.
fn shop_balance(told: &str) -> i64 {
    let amount = |line: &str| line.rsplit(" for ").next()?.split(' ').next()?.replace(',', "").parse::<i64>().ok();
    let sign = |line: &str| i64::from(line.starts_with("You sell")) - i64::from(line.starts_with("You buy"));
    let sentences = told.lines().map(|line| line.split(". ").next().unwrap());
    sentences.filter(|line| sign(line) != 0).map(|line| sign(line) * amount(line).unwrap()).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(6), ..Default::default() })]

    #[test]
    fn nothing_is_lost_or_copied(moves in prop::collection::vec((0..3usize, 0..SCRIPTS.len(), 0..4usize, 0..3usize, 1..3usize), 300)) {
        let mut setup = Setup::default();
        (setup.rules.shop_default_restock, setup.rules.despawn_ticks) = (Ticks::new(1e9), 100_000);
        let mut world = TestWorld::with_setup(BAZAAR, setup);
        let mut players = NAMES.map(|name| world.join(name));
        for (player, (item, count)) in players.into_iter().flat_map(|p| [("wire", 50), ("dagger", 15), ("credits", 900)].map(|s| (p, s))) {
            world.give(player, item, count);
        }
        let mut expected = totals(&world);
        for (who, script, amount, item, offset) in moves {
            let other = (who + offset) % 3;
            let mut script = SCRIPTS[script];
            if script == "crash" {
                world.crash();
                players = NAMES.map(|name| world.join(name));
                continue;
            }
            if script == "swap" {
                [&format!("trade {}", NAMES[who]), "trade offer wire", "trade accept", "trade confirm"].into_iter().for_each(|line| _ = world.send(players[other], line));
                script = "trade @;trade offer # %;trade accept;trade confirm";
            }
            let lines = script.replace('#', ["1", "3", "20", "all"][amount]).replace('%', ["wire", "dagger", "credits"][item]);
            lines.replace('@', NAMES[other]).split(';').for_each(|line| _ = world.send(players[who], line));
            for _ in 0..2 {
                world.tick();
                *expected.get_mut("credits").unwrap() += players.iter().map(|&player| shop_balance(&world.text(player))).sum::<i64>();
                prop_assert_eq!(&totals(&world), &expected, "after {}", lines);
            }
        }
    }
}
