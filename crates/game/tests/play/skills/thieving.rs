use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};

use super::{equipped, finish};

const BAZAAR: &str = "
# rooms/1.yaml
name: Bazaar
exits: {east: 2}
objects: [stall, safe]
mobs: [clerk]
# rooms/2.yaml
name: Arcade
exits: {west: 1}
objects: [stall]
mobs: [watchman]
# mobs/clerk.yaml
name: clerk
steal: {xp: 8, success: {base: 0, per_level: 0.1, cap: 0.9}, damage: 2, stun_ticks: 8, drops: [{item: credits, quantity: 3}]}
# mobs/watchman.yaml
name: watchman
hitpoints: 50
# objects/stall.yaml
name: stall
guard_mob: watchman
steal: {xp: 16, success: {base: 1}, respawn_ticks: 10, drops: [bun]}
# objects/safe.yaml
name: safe
steal: {xp: 30, tool_type: lockpick, success: {base: 1}, respawn_ticks: 10, drops: [bun]}
# items/bun.yaml
name: bun
# items/lockpick.yaml
name: lockpick
tool_type: lockpick
";

#[test]
fn failure_hurts_and_stuns_past_any_stop() {
    let mut world = TestWorld::new(BAZAAR);
    let ada = world.join("Ada");
    world.send(ada, "pickpocket");
    assert_has!(world.until(ada, "stunned"), "The clerk catches your wrist. You lose 2 hitpoints.");
    assert_eq!(world.hitpoints(ada), 8);
    world.send(ada, "stop").send(ada, "east").ticks(7);
    assert_eq!(world.room(ada), 1);
    assert_has!(world.ticks(5).text(ada), "Your head clears.", "Arcade");
}

#[test]
fn a_pocket_is_picked_until_the_thief_is_caught() {
    let mut world = TestWorld::new(BAZAAR);
    let ada = world.join("Ada");
    world.set_level(ada, Skill::Thieving, 50);
    let seen = finish(&mut world, ada, "steal from clerk");
    assert_has!(seen, "You steal 3 credits.", "You are stunned.");
    assert_eq!(world.count(ada, "credits") as usize, 3 * seen.matches("You steal").count());
}

#[test]
fn a_stall_is_emptied_and_a_lock_needs_a_pick() {
    let mut world = TestWorld::new(BAZAAR);
    let ada = world.join("Ada");
    assert_has!(finish(&mut world, ada, "steal bun from stall"), "You steal a bun.", "has nothing left");
    assert_has!(finish(&mut world, ada, "steal safe"), "You need a lockpick");
    assert_has!(finish(&mut world, ada, "pickpocket safe"), "You can't pickpocket the safe.");
    world.give(ada, "lockpick", 1);
    finish(&mut world, ada, "use lockpick on safe");
    assert_eq!((world.count(ada, "bun"), world.xp(ada, Skill::Thieving)), (2, Xp::whole(46)));
}

#[test]
fn a_full_inventory_risks_nothing() {
    let mut world = TestWorld::new(BAZAAR);
    let ada = equipped(&mut world, "Ada", &[("bun", 28)]);
    assert_has!(finish(&mut world, ada, "steal stall"), "Your inventory is full.");
    assert_lacks!(world.run(ada, "look"), "empty");
}

#[test]
fn a_guard_sees_every_theft() {
    let mut world = TestWorld::new(BAZAAR);
    let ada = world.join("Ada");
    world.teleport(ada, 2);
    world.send(ada, "steal stall");
    assert_has!(
        world.until(ada, "stunned"),
        "the watchman is watching",
        "The watchman catches you at it.",
        "comes at you"
    );
    assert_eq!(world.count(ada, "bun"), 0);
}

#[test]
fn a_guards_blows_do_not_cut_a_stun_short() {
    let mut world = TestWorld::new(&BAZAAR.replace("xp: 16,", "xp: 16, stun_ticks: 12,"));
    let ada = world.join("Ada");
    world.set_level(ada, Skill::Hitpoints, 99);
    world.teleport(ada, 2);
    world.send(ada, "steal stall").until(ada, "stunned");
    assert_lacks!(world.ticks(11).text(ada), "Your head clears.");
    assert_has!(world.tick().text(ada), "Your head clears.");
}
