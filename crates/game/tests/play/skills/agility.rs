use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};

use super::finish;

const ROOFS: &str = "
# rooms/1.yaml
name: Street
objects: [pipe, gap]
spawns: [token]
# rooms/2.yaml
name: Roof
objects: [rope, tiles]
# rooms/3.yaml
name: Ledge
objects: [awning]
# objects/pipe.yaml
name: drainpipe
obstacle: {verb: climb, xp: 5, to: 2}
# objects/rope.yaml
name: rope
obstacle: {verb: swing, xp: 5, to: 3}
# objects/awning.yaml
name: awning
obstacle: {verb: drop, xp: 5, to: 1}
# objects/tiles.yaml
name: loose tiles
obstacle: {verb: cross, xp: 50, to: 3, success: {base: 0, per_level: 0.01}, damage: 3, fall_to: 1}
# objects/gap.yaml
name: gap
obstacle: {verb: squeeze, level: 20, to: 3}
# courses/roofs.yaml
name: roof run
obstacles: [pipe, rope, awning]
lap_xp: 20
token: token
token_chance: 1
# items/token.yaml
name: token
stackable: true
";

#[test]
fn a_lap_typed_ahead_pays_its_bonus_and_is_counted_across_restarts() {
    let mut world = TestWorld::new(ROOFS);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "look"), "drainpipe (climb)", "gap (squeeze at Agility 20)");
    world.send(ada, "climb up").send(ada, "SWING on rope");
    assert_has!(finish(&mut world, ada, "drop"), "You finish lap 1 of the roof run.");
    assert_eq!((world.xp(ada, Skill::Agility), world.count(ada, "token")), (Xp::whole(35), 1));
    world.crash();
    let ada = world.join("Ada");
    world.send(ada, "use drainpipe").send(ada, "swing");
    assert_has!(finish(&mut world, ada, "drop awning"), "lap 2");
}

#[test]
fn a_shortcut_needs_its_level_and_makes_no_lap() {
    let mut world = TestWorld::new(ROOFS);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "squeeze through gap"), "You need Agility level 20");
    world.set_level(ada, Skill::Agility, 20);
    finish(&mut world, ada, "squeeze through gap");
    assert_has!(finish(&mut world, ada, "drop"), "no whole lap");
    assert_eq!(world.count(ada, "token"), 0);
}

#[test]
fn a_fall_hurts_and_earns_nothing() {
    let mut world = TestWorld::new(ROOFS);
    let ada = world.join("Ada");
    world.teleport(ada, 2);
    assert_has!(finish(&mut world, ada, "cross"), "You fall from the loose tiles. You lose 3 hitpoints.");
    assert_eq!((world.room(ada), world.hitpoints(ada), world.xp(ada, Skill::Agility)), (1, 7, Xp::ZERO));
}

#[test]
fn a_verb_belongs_to_its_obstacle_and_leaves_commands_their_own_lines() {
    let mut world = TestWorld::new(ROOFS);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "swing"), "There is no command");
    assert_has!(world.run(ada, "vault drainpipe"), "Try climb drainpipe.");
    world.give(ada, "token", 1);
    world.teleport(ada, 3);
    let seen = world.run(ada, "drop token");
    assert_has!(seen, "You drop a token.");
    assert_lacks!(seen, "Street");
}
