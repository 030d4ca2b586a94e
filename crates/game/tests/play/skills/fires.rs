use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};

use super::{equipped, finish};

const CAMP: &str = "
# rooms/1.yaml
name: Camp
# objects/fire.yaml
name: fire
station_type: fire
# items/log.yaml
name: log
firemaking: {xp: 10, fire: fire, burn_ticks: 20, tool_type: lighter, success: {base: 1}, leaves: ash}
# items/lighter.yaml
name: lighter
tool_type: lighter
# items/ash.yaml
name: wood ash
# items/raw_eel.yaml
name: raw eel
# items/eel.yaml
name: eel
craft: {type: cook, xp: 5, inputs: raw_eel, station: fire, ticks: 8}
";

#[test]
fn anyone_cooks_on_a_fire_until_it_dies() {
    let mut world = TestWorld::new(CAMP);
    let ada = equipped(&mut world, "Ada", &[("log", 2), ("lighter", 1)]);
    let bob = equipped(&mut world, "Bob", &[("raw_eel", 5)]);
    assert_has!(finish(&mut world, ada, "light a fire"), "you have a fire");
    assert_eq!(world.count(ada, "log"), 1);
    assert_has!(finish(&mut world, bob, "cook eel on fire"), "The fire burns out.", "You need a fire to cook an eel.");
    assert_eq!((world.count(bob, "eel"), world.count(bob, "raw_eel")), (2, 3));
    assert_has!(world.run(bob, "look"), "wood ash");
}

#[test]
fn stoking_needs_a_fire_but_no_tool_and_lengthens_it() {
    let mut world = TestWorld::new(CAMP);
    let ada = equipped(&mut world, "Ada", &[("log", 1), ("lighter", 1)]);
    let bob = equipped(&mut world, "Bob", &[("log", 3)]);
    assert_has!(world.run(bob, "stoke"), "There is no fire here");
    assert_has!(world.run(bob, "burn log"), "You need a lighter");
    finish(&mut world, ada, "use lighter on log");
    assert_has!(finish(&mut world, bob, "stoke fire"), "You have run out of logs.");
    assert_eq!(world.xp(bob, Skill::Firemaking), Xp::whole(30));
    assert_lacks!(world.ticks(66).text(bob), "burns out");
    assert_has!(world.tick().text(bob), "burns out");
}

#[test]
fn a_fire_need_not_be_named_to_be_stoked_with_something() {
    let mut world = TestWorld::new(CAMP);
    let ada = equipped(&mut world, "Ada", &[("log", 2), ("lighter", 1)]);
    finish(&mut world, ada, "burn log");
    assert_has!(finish(&mut world, ada, "stoke with logs"), "You add a log");
}

#[test]
fn burning_many_logs_makes_one_fire() {
    let mut world = TestWorld::new(CAMP);
    let ada = equipped(&mut world, "Ada", &[("log", 3), ("lighter", 1)]);
    assert_eq!(finish(&mut world, ada, "burn all").matches("You add a log").count(), 2);
    assert_eq!(world.run(ada, "look").matches("a fire").count(), 1);
}

#[test]
fn a_fire_burns_on_through_a_restart() {
    let mut world = TestWorld::new(CAMP);
    let ada = equipped(&mut world, "Ada", &[("log", 1), ("lighter", 1)]);
    finish(&mut world, ada, "burn log");
    world.restart();
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "look"), "a fire (12 seconds left)");
    assert_has!(world.ticks(20).run(ada, "look"), "burns out", "wood ash");
}
