//! Saving each kind of file while play goes on.

use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{StaffRole, assert_has, assert_lacks};
use thoi_ports::SessionId;

const CAMP: &str = "
# rooms/1.yaml
name: Camp
exits: {east: 2, west: 3, north: 4}
objects: [rock, kiosk, fence, ditch]
mobs: [ox, trader]
# rooms/2.yaml
name: Marsh
exits: {west: 1}
hazard: gas
# rooms/3.yaml
name: Shrine
exits: {east: 1}
on_enter: [{message: Hush.}, {message: A candle gutters., delay: 5}]
# rooms/4.yaml
name: Pasture
exits: {south: 1}
mobs: [{id: goat, wander_rooms: [1, 4], wander_interval: 3}]
# items/ore.yaml
name: ore
stackable: true
# items/gem.yaml
name: gem
stackable: true
# objects/rock.yaml
name: rock
gather: {skill: scavenging, success: {base: 1, per_level: 0, cap: 1}, drops: [{table: seam, xp: 10}]}
# objects/kiosk.yaml
name: kiosk
behavior: patter
# objects/fence.yaml
name: fence
obstacle: {verb: vault, xp: 1}
# objects/ditch.yaml
name: ditch
obstacle: {verb: vault, xp: 1}
# courses/paddock.yaml
name: Paddock
obstacles: [fence, ditch]
lap_xp: 10
# drops/seam.yaml
entries: [{item: ore}]
# behaviors/patter.yaml
type: talk
nodes:
  start: {message: Hello., options: [{text: Well?, goto: news}]}
  news: {message: Old news.}
# mobs/ox.yaml
name: ox
hitpoints: 6
max_hit: 0
respawn_ticks: 500
death_message: The ox falls.
# mobs/goat.yaml
name: goat
# mobs/trader.yaml
name: trader
shop: {items: [{id: gem, stock: 1, restock_ticks: 500}]}
# hazards/gas.yaml
name: gas
speed: 10
max_hit: 1
message: You cough.
# techs/focus.yaml
name: Focus
category: boost
level: 1
drain: 1
boosts: {attack: 5}
# modules/spark.yaml
name: Spark
type: utility
level: 1
action: {message: Blue light.}
# quests/haul.yaml
name: Haul
auto_start: true
stages: [{id: dig, journal: Dig., goals: [{gather: ore, count: 1000}]}]
# help/camp.yaml
name: Camp
description: Pitch a tent.
";

fn camp() -> (TestWorld, SessionId) {
    let mut world = TestWorld::new(CAMP);
    let ada = world.join_as("Ada", StaffRole::Builder);
    world.run(ada, "toggle danger_warning");
    (world, ada)
}

/// Saves every file with a new comment, so that each definition is made afresh, and with one real change.
fn save(world: &mut TestWorld, round: u32, old: &str, new: &str) {
    assert!(CAMP.contains(old));
    world.edit(&CAMP.replace(".yaml\n", &format!(".yaml\n## {round}\n")).replace(old, new));
}

#[test]
fn every_kind_of_file_takes_effect_at_once() {
    let edits = [
        ("name: Camp\nexits", "name: Bivouac\nexits", "look", "Bivouac"),
        ("name: gem", "name: opal", "list", "pal"),
        ("name: rock", "name: boulder", "look", "boulder"),
        ("name: ox", "name: yak", "look", "yak"),
        ("Hello.", "Howdy.", "talk kiosk", "Howdy."),
        ("[{item: ore}]", "[{item: gem}]", "scavenge rock", "gem"),
        ("You cough.", "You wheeze.", "east", "You wheeze."),
        ("Blue light.", "Green light.", "trigger spark", "Green light."),
        ("name: Focus", "name: Clarity", "tech", "Clarity"),
        ("journal: Dig.", "journal: Delve.", "quests", "Delve."),
        ("Pitch a tent.", "Light a fire.", "help camp", "Light a fire."),
    ];
    for (old, new, line, words) in edits {
        let (mut world, ada) = camp();
        save(&mut world, 0, old, new);
        assert_has!(world.send(ada, line).until(ada, words), words);
    }
}

#[test]
fn saving_changes_neither_the_pace_of_work_nor_the_number_of_mobs() {
    let outcome = |saving: bool| {
        let (mut world, ada) = camp();
        world.send(ada, "scavenge rock");
        for round in 0..10 {
            if saving {
                save(&mut world, round, "Hello.", "Hi.");
            }
            world.ticks(7);
        }
        let journal = world.run(ada, "quests").lines().rfind(|line| line.contains("Haul: Dig.")).map(str::to_owned);
        let goats = ["goto 1", "goto 4"].map(|line| world.run(ada, line).matches("goat is here").count());
        (world.xp(ada, Skill::Scavenging), world.count(ada, "ore"), journal, goats[0] + goats[1])
    };
    let undisturbed = outcome(false);
    assert!(undisturbed.0 > Xp::ZERO && undisturbed.2.is_some() && undisturbed.3 == 1, "{undisturbed:?}");
    assert_eq!(outcome(true), undisturbed);
}

#[test]
fn a_conversation_keeps_the_tree_it_began_with() {
    let (mut world, ada) = camp();
    world.run(ada, "talk kiosk");
    save(&mut world, 0, "Old news.", "Fresh news.");
    assert_has!(world.run(ada, "1"), "Old news.");
    world.run(ada, "talk kiosk");
    assert_has!(world.run(ada, "1"), "Fresh news.");
    world.run(ada, "talk kiosk");
    world.edit("# objects/kiosk.yaml");
    assert_has!(world.run(ada, "1"), "no longer anyone here");
}

#[test]
fn a_scene_keeps_the_steps_it_began_with() {
    let (mut world, ada) = camp();
    world.run(ada, "west");
    save(&mut world, 0, "{message: Hush.}, {message: A candle gutters., delay: 5}", "{message: Boo.}");
    assert_eq!(world.ticks(20).text(ada).trim(), "A candle gutters.");
}

#[test]
fn a_fight_goes_on_and_the_dead_stay_dead() {
    let (mut world, ada) = camp();
    world.run(ada, "attack ox");
    for round in 0..100 {
        save(&mut world, round, "Hello.", "Hi.");
        world.ticks(3);
    }
    assert_eq!(world.text(ada).matches("The ox falls.").count(), 1);
    assert_has!(world.run(ada, "stat ox"), "dead for");
}

#[test]
fn a_shop_keeps_its_stock() {
    let (mut world, ada) = camp();
    world.give(ada, "credits", 10);
    world.run(ada, "buy gem");
    save(&mut world, 0, "name: trader", "name: pedlar");
    world.run(ada, "buy gem");
    assert_eq!(world.count(ada, "gem"), 1);
}

#[test]
fn a_lap_begun_before_an_edit_pays_the_new_bonus() {
    let (mut world, ada) = camp();
    world.run(ada, "vault fence");
    save(&mut world, 0, "lap_xp: 10", "lap_xp: 50");
    world.run(ada, "vault ditch");
    assert_eq!(world.xp(ada, Skill::Agility).points(), 52);
}

#[test]
fn any_file_can_be_deleted_in_the_middle_of_play_and_put_back() {
    let doings = ["scavenge rock", "attack ox", "talk kiosk", "vault fence", "east", "west", "trigger spark"];
    let afterwards = ["1", "look", "inventory", "quests", "quests haul", "tech", "list", "score", "map", "stat"];
    for header in CAMP.lines().filter(|line| line.starts_with("# ") && !line.contains("rooms/1.")) {
        let (mut world, ada) = camp();
        let players = doings.map(|line| {
            let player = world.join(&format!("Doer{}", &line.replace(' ', "")[..4]));
            ["toggle danger_warning", "tech focus", line].into_iter().for_each(|line| _ = world.send(player, line));
            player
        });
        world.ticks(4).edit(header);
        for player in players {
            afterwards.into_iter().for_each(|line| _ = world.send(player, line));
        }
        world.ticks(30).edit(CAMP);
        world.ticks(5);
        for player in players {
            assert_lacks!(world.text(player), "Something went wrong");
        }
        assert_has!(world.run(ada, "look"), "rock", "kiosk", "trader");
    }
}
