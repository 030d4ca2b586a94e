use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};

use super::{equipped, finish};

const QUARRY: &str = "
# rooms/1.yaml
name: Quarry
exits: {east: 2}
objects: [copper_rock, copper_rock, iron_rock, oak, rig]
mobs: [{id: rat, wander_interval: 7}]
# rooms/2.yaml
name: Shed
exits: {west: 1, east: 3}
spawns: [pick]
objects: [seam, pool]
# rooms/3.yaml
name: Creek
exits: {west: 2}
objects: [{id: shoal, wander_rooms: [2, 3], wander_interval: 20}]
# mobs/rat.yaml
name: rat
# objects/copper_rock.yaml
name: copper rock
gather: {skill: mining, tool_type: pickaxe, success: {base: 1}, respawn_ticks: 30, drops: [{item: copper, xp: 17.5, depletes: true}]}
# objects/iron_rock.yaml
name: iron rock
gather: {skill: mining, level: 15, xp: 35, tool_type: pickaxe, drops: [copper]}
# objects/seam.yaml
name: seam
gather: {skill: mining, xp: 5, tool_type: pickaxe, drops: [grit]}
# objects/oak.yaml
name: oak
gather: {skill: woodcutting, xp: 1, ticks: 2, success: {base: 1}, deplete_timer: 10, respawn_ticks: 50, drops: [log]}
# objects/pool.yaml
name: pool
gather:
  {skill: fishing, xp: 1, bait: worm, success: {base: 1}, nest_chance: 1, nest_item: pearl,
   drops: [eel, {item: pike, level: 20, weight: 1000}]}
# objects/shoal.yaml
name: shoal
gather: {skill: fishing, success: {base: 0, per_level: 0.01}, drops: [eel]}
# objects/rig.yaml
name: rig
rig: {xp: 2, output: spark, extra_every: 10}
# items/pick.yaml
name: bronze pickaxe
tool_type: pickaxe
tool_speed: 5
# items/drill.yaml
name: drill
value: 100
tool_type: pickaxe
tool_speed: 2
requirements: {mining: 10}
# items/copper.yaml
name: copper ore
# items/grit.yaml
name: grit
stackable: true
# items/log.yaml
name: log
# items/worm.yaml
name: worm
stackable: true
# items/eel.yaml
name: eel
# items/pike.yaml
name: pike
# items/pearl.yaml
name: pearl
# items/spark.yaml
name: spark
stackable: true
# items/rusty.yaml
name: rusty scrap
scrap_grade: 1
# items/hull.yaml
name: hull scrap
scrap_grade: 3
# items/cape.yaml
name: mining cape
equip_slot: cape
skill_cape: mining
";

#[test]
fn a_refusal_names_what_is_missing_and_where_to_get_it() {
    let mut world = TestWorld::new(QUARRY);
    let ada = world.join("Ada");
    assert_has!(
        world.run(ada, "mine copper"),
        "You need a pickaxe for that. You can pick up a bronze pickaxe at Shed."
    );
    world.give(ada, "drill", 1);
    assert_has!(world.run(ada, "mine copper"), "You need Mining level 10 to use your drill.");
    assert_has!(world.run(ada, "mine iron"), "You need Mining level 15");
    assert_has!(world.run(ada, "mine oak"), "You can't mine the oak.");
    assert_has!(world.run(ada, "fish"), "There is nothing here to fish.");
    assert_has!(world.run(ada, "mine 0 copper"), "An amount is a whole number");
    assert_eq!(world.xp(ada, Skill::Mining), Xp::ZERO);
}

#[test]
fn a_rock_gives_one_ore_and_comes_back() {
    let mut world = TestWorld::new(QUARRY);
    let ada = equipped(&mut world, "Ada", &[("pick", 1)]);
    assert_has!(finish(&mut world, ada, "mine"), "You mine some copper ore.", "+17.5 Mining", "is worked out.");
    finish(&mut world, ada, "mine ore");
    assert_has!(finish(&mut world, ada, "mine copper"), "has nothing left");
    world.ticks(30);
    finish(&mut world, ada, "use copper rock");
    assert_eq!(world.count(ada, "copper"), 3);
}

#[test]
fn a_hidden_source_is_worked_only_when_it_is_asked_for() {
    let mut world = TestWorld::new(&QUARRY.replace("name: oak", "name: oak\nhidden: true"));
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "chop"), "There is nothing here to chop.");
    assert_has!(world.run(ada, "chop oak"), "You start chopping the oak.");
}

#[test]
fn with_an_amount_the_work_outlasts_the_rocks() {
    let mut world = TestWorld::new(QUARRY);
    let ada = equipped(&mut world, "Ada", &[("pick", 1)]);
    world.set_level(ada, Skill::Mining, 15);
    assert_has!(world.run(ada, "mine 5"), "Which one?");
    assert_has!(finish(&mut world, ada, "1"), "as many as you wanted");
    assert_eq!(world.count(ada, "copper"), 5);
    assert_has!(finish(&mut world, ada, "mine all copper"), "Your inventory is full.");
    assert_eq!(world.count(ada, "copper"), 27);
}

#[test]
fn the_best_usable_tool_sets_the_pace_and_the_first_swing_takes_the_ore() {
    let mut world = TestWorld::new(QUARRY);
    let [ada, bob] = ["Ada", "Bob"].map(|name| equipped(&mut world, name, &[("pick", 1), ("drill", 1)]));
    world.set_level(bob, Skill::Mining, 10);
    world.send(ada, "mine copper").send(bob, "mine copper").ticks(3);
    assert_eq!((world.count(ada, "copper"), world.count(bob, "copper")), (0, 1));
    assert_has!(world.ticks(3).text(ada), "with your bronze pickaxe", "has nothing left");
}

#[test]
fn a_shared_tree_serves_all_of_a_ticks_gatherers_before_it_falls() {
    for names in [&["Ada"][..], &["Ada", "Bob", "Cyd"]] {
        let mut world = TestWorld::new(QUARRY);
        let crew: Vec<_> = names.iter().map(|name| world.join(name)).collect();
        crew.iter().for_each(|&each| _ = world.send(each, "chop oak"));
        assert_lacks!(world.ticks(10).text(crew[0]), "comes down");
        world.tick();
        for each in crew {
            assert_has!(world.text(each), "You cut a log.", "The oak comes down.");
            assert_eq!(world.count(each, "log"), 5);
            assert!(world.is_idle(each));
        }
    }
}

#[test]
fn a_tree_left_alone_recovers_tick_for_tick() {
    for (rest, logs) in [(0, 2), (20, 5)] {
        let mut world = TestWorld::new(QUARRY);
        let (ada, bob) = (world.join("Ada"), world.join("Bob"));
        world.send(ada, "chop oak").ticks(7).send(ada, "stop").ticks(rest);
        finish(&mut world, bob, "chop oak");
        assert_eq!(world.count(bob, "log"), logs);
    }
}

#[test]
fn each_catch_takes_a_bait_and_a_nest_is_a_roll_of_its_own() {
    let mut world = TestWorld::new(QUARRY);
    let ada = equipped(&mut world, "Ada", &[("worm", 3)]);
    world.teleport(ada, 2);
    assert_has!(finish(&mut world, ada, "fish in pool"), "A lucky find: a pearl.", "You need a worm.");
    assert_eq!(["eel", "pike", "pearl", "worm"].map(|item| world.count(ada, item)), [3, 0, 3, 0]);
    world.give(ada, "worm", 9);
    world.give(ada, "log", 20);
    assert_has!(finish(&mut world, ada, "fish pool"), "no room for a pearl", "Your inventory is full.");
    assert_has!(world.run(ada, "look"), "On the ground:", "a pearl");
}

#[test]
fn a_spot_that_wanders_off_ends_the_fishing() {
    let mut world = TestWorld::new(QUARRY);
    let ada = world.join("Ada");
    world.teleport(ada, 3);
    assert_has!(finish(&mut world, ada, "fish"), "The shoal is no longer here.");
}

#[test]
fn ten_reloads_change_nothing_for_a_miner() {
    let outcome = |reloads: u32| {
        let mut world = TestWorld::new(QUARRY);
        let ada = equipped(&mut world, "Ada", &[("pick", 1)]);
        world.teleport(ada, 2);
        world.run(ada, "mine");
        for round in 0..10 {
            world.ticks(23);
            if round < reloads {
                world.edit(
                    &format!("{QUARRY}# items/extra{round}.yaml\nname: extra")
                        .replace("\nname:", &format!("\n#{round}\nname:")),
                );
            }
        }
        let rats: usize = [1, 2, 3]
            .iter()
            .map(|&room| {
                world.teleport(ada, room);
                world.run(ada, "look").matches("A rat is here").count()
            })
            .sum();
        (world.xp(ada, Skill::Mining), world.count(ada, "grit"), rats)
    };
    let undisturbed = outcome(0);
    assert!(undisturbed.1 > 10 && undisturbed.2 == 1, "{undisturbed:?}");
    assert_eq!(outcome(10), undisturbed);
}

#[test]
fn a_rig_pays_by_grade_and_level() {
    let mut world = TestWorld::new(QUARRY);
    let ada = equipped(&mut world, "Ada", &[("rusty", 4), ("hull", 2)]);
    assert_has!(world.run(ada, "identify 1 rusty"), "gives back a spark");
    assert_eq!(world.xp(ada, Skill::Scavenging), Xp::whole(2));
    world.set_level(ada, Skill::Scavenging, 11);
    assert_has!(world.run(ada, "identify at rig"), "gives back 18 sparks", "+18 Scavenging");
    assert_has!(world.run(ada, "identify"), "You have no scrap");
    world.teleport(ada, 2);
    assert_has!(world.run(ada, "identify"), "there is none here");
}

#[test]
fn level_99_earns_the_cape_once_even_with_full_hands() {
    for (load, carried) in [(1, 1), (27, 0)] {
        let mut world = TestWorld::new(&QUARRY.replace("xp: 17.5", "xp: 14000000"));
        let ada = equipped(&mut world, "Ada", &[("pick", 1), ("log", load - 1)]);
        let seen = finish(&mut world, ada, "mine copper");
        assert_has!(seen, "You have mastered Mining");
        assert_eq!(seen.contains("in your bank"), carried == 0);
        assert_lacks!(finish(&mut world, ada, "mine copper"), "mastered");
        assert_eq!(world.count(ada, "cape"), carried);
    }
}
