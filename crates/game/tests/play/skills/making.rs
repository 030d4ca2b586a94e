use proptest::prelude::*;
use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};

use super::{equipped, finish};

const FORGE: &str = "
# rooms/1.yaml
name: Forge
exits: {east: 2}
objects: [anvil, range, press, pump]
# rooms/2.yaml
name: Yard
exits: {west: 1}
spawns: [bar]
# objects/anvil.yaml
name: anvil
station_type: anvil
lends_tools: hammer
# objects/range.yaml
name: range
station_type: range
# objects/press.yaml
name: press
use: {inputs: {log: 2}, outputs: paper, skill: crafting, xp: 3}
# objects/pump.yaml
name: pump
use: {outputs: paper, action: {message: It coughs.}}
# items/bar.yaml
name: bronze bar
# items/dagger.yaml
name: bronze dagger
craft: {type: smith, xp: 12.5, inputs: bar, tools: hammer, station: anvil}
# items/helm.yaml
name: bronze helm
craft: {type: smith, xp: 25, inputs: {bar: 2}, tools: hammer, station: anvil}
# items/sword.yaml
name: bronze sword
craft: {type: smith, level: 40, inputs: bar, station: anvil}
# items/knife.yaml
name: knife
tool_type: knife
# items/log.yaml
name: log
# items/paper.yaml
name: sheet
# items/shaft.yaml
name: shaft
stackable: true
craft: {type: fletch, xp: 5, inputs: log, tools: knife, quantity: 15, byproducts: paper}
# items/raw_trout.yaml
name: raw trout
# items/burnt.yaml
name: burnt fish
# items/trout.yaml
name: trout
craft: {type: cook, xp: 1, inputs: raw_trout, station: range, failure: {chance: 1, stops_at: 21, item: burnt}}
";

#[test]
fn one_match_repeats_until_the_inputs_run_out_or_the_amount_is_met() {
    let mut world = TestWorld::new(FORGE);
    let ada = equipped(&mut world, "Ada", &[("bar", 5)]);
    finish(&mut world, ada, "smith 2 daggers at the anvil");
    assert_eq!((world.count(ada, "dagger"), world.xp(ada, Skill::Smithing)), (2, Xp::whole(25)));
    assert_has!(finish(&mut world, ada, "make a helm"), "You smith a bronze helm.", "haven't enough bronze bars");
    assert_has!(finish(&mut world, ada, "smith"), "You have run out of bronze bars.");
    assert_eq!(["dagger", "helm", "bar"].map(|item| world.count(ada, item)), [3, 1, 0]);
}

#[test]
fn several_matches_give_a_menu_that_keeps_the_amount_and_checks_again() {
    for line in ["smith 1", "smith 1 bronze", "smith 1 bar", "use 1 anvil", "use 1 bar on anvil"] {
        let mut world = TestWorld::new(FORGE);
        let ada = equipped(&mut world, "Ada", &[("bar", 4)]);
        let menu = world.run(ada, line);
        assert_has!(menu, "1. bronze dagger, from a bronze bar", "2. bronze helm, from 2 bronze bars");
        assert_lacks!(menu, "sword");
        finish(&mut world, ada, "2");
        assert_eq!((world.count(ada, "helm"), world.count(ada, "bar")), (1, 2), "{line}");
        world.run(ada, line);
        world.run(ada, "drop 1 bar");
        assert_has!(world.run(ada, "2"), "You need 2 bronze bars, and have 1.");
    }
}

#[test]
fn each_lack_is_named_with_its_remedy() {
    let mut world = TestWorld::new(FORGE);
    let ada = equipped(&mut world, "Ada", &[("log", 1)]);
    assert_has!(world.run(ada, "smith dagger"), "You need a bronze bar. You can pick up a bronze bar at Yard.");
    assert_has!(world.run(ada, "smith sword"), "You need Smithing level 40");
    assert_has!(world.run(ada, "smith"), "You carry nothing to smith with.");
    assert_has!(world.run(ada, "use anvil"), "With a bronze bar, say, you could make a bronze dagger.");
    assert_has!(world.run(ada, "fletch"), "You need a knife");
    assert_has!(world.run(ada, "cook dagger"), "Try smith dagger.");
    assert_has!(world.run(ada, "smith moon"), "You know no way to smith \"moon\".");
    assert_has!(world.run(ada, "smith -1 dagger"), "An amount is a whole number");
    world.teleport(ada, 2);
    assert_has!(world.run(ada, "cook trout on the range"), "You need a range");
    assert_has!(world.run(ada, "smith dagger"), "You need an anvil to smith a bronze dagger. There is one at Forge.");
}

#[test]
fn a_tool_used_on_an_input_makes_batches_until_there_is_no_room() {
    let mut world = TestWorld::new(FORGE);
    let ada = equipped(&mut world, "Ada", &[("knife", 1), ("log", 3), ("bar", 24)]);
    assert_has!(finish(&mut world, ada, "use knife on log"), "Your inventory is full.");
    world.run(ada, "drop bar");
    finish(&mut world, ada, "fletch 30 shafts");
    finish(&mut world, ada, "use log on knife");
    assert_eq!(["shaft", "paper", "log", "knife"].map(|item| world.count(ada, item)), [45, 3, 0, 1]);
}

#[test]
fn burning_falls_with_level_and_then_stops() {
    let burnt_at = |level| {
        let mut world = TestWorld::new(FORGE);
        let ada = equipped(&mut world, "Ada", &[("raw_trout", 28)]);
        world.set_level(ada, Skill::Cooking, level);
        finish(&mut world, ada, "cook raw trout");
        assert_eq!(world.count(ada, "trout") + world.count(ada, "burnt"), 28);
        world.count(ada, "burnt")
    };
    assert_eq!((burnt_at(1), burnt_at(21)), (28, 0));
    assert!((6..=22).contains(&burnt_at(11)));
}

#[test]
fn a_simple_station_repeats_only_if_it_takes_inputs_or_is_asked_to() {
    let mut world = TestWorld::new(FORGE);
    let ada = equipped(&mut world, "Ada", &[("log", 5)]);
    assert_has!(finish(&mut world, ada, "use press"), "You get a sheet.", "haven't enough logs");
    assert_eq!((world.count(ada, "paper"), world.xp(ada, Skill::Crafting)), (2, Xp::whole(6)));
    assert_has!(finish(&mut world, ada, "use pump"), "It coughs.");
    assert_eq!(world.count(ada, "paper"), 3);
    assert_has!(finish(&mut world, ada, "use all pump"), "Your inventory is full.");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_mix_of_lines_makes_or_loses_metal(
        lines in prop::collection::vec(
            ("(smith|make|use|stop|again|1|2)( (all|0|2|9b|-))?( (dagger|helm|bronze|anvil|bar on anvil|s|é|,))?", 0..5u32),
            1..30,
        )
    ) {
        let mut world = TestWorld::new(FORGE);
        let ada = equipped(&mut world, "Ada", &[("bar", 20)]);
        for (line, wait) in lines {
            assert_lacks!(world.send(ada, &line).ticks(wait).text(ada), "went wrong");
            let [bars, daggers, helms] = ["bar", "dagger", "helm"].map(|item| world.count(ada, item));
            prop_assert_eq!(bars + daggers + 2 * helms, 20);
            prop_assert_eq!(world.xp(ada, Skill::Smithing).as_f64(), 12.5 * f64::from(20 - bars));
        }
    }
}
