use thoi_game::testing::TestWorld;
use thoi_game::{StaffRole, assert_has, assert_lacks};

const LANE: &str = "
# rooms/1.yaml
name: First
exits: {north: 2}
mobs: [rat, rat]
spawns: [boots]
# rooms/2.yaml
name: Second
exits: {north: 3, south: 1}
# rooms/3.yaml
name: Third
exits: {south: 2}
# mobs/rat.yaml
name: scrap rat
description: All teeth.
# items/boots.yaml
name: boots
equip_slot: feet
graceful: true
# items/cape.yaml
name: cape
equip_slot: cape
move_ticks: 1
";

#[test]
fn typing_ahead_queues_in_order_but_chat_never_waits() {
    let mut world = TestWorld::new(LANE);
    let ada = world.join("Ada");
    world.send(ada, "n").send(ada, "n").send(ada, "look").send(ada, "say Soon");
    assert_eq!(world.text(ada), "You say, \"Soon\"\n");
    let seen = world.ticks(6).text(ada);
    assert_eq!((seen.matches("Second").count(), seen.matches("Third").count()), (1, 2));
}

#[test]
fn stop_clears_the_queue_and_the_step() {
    let mut world = TestWorld::new(LANE);
    let ada = world.join("Ada");
    world.send(ada, "n").send(ada, "n").tick().send(ada, "stop").ticks(10);
    assert_eq!(world.room(ada), 1);
}

#[test]
fn a_step_takes_move_ticks_less_what_gear_takes_off() {
    for (gear, expected) in [(None, 2.5), (Some("boots"), 2.25), (Some("cape"), 1.0)] {
        let mut world = TestWorld::new(LANE);
        let ada = world.join("Ada");
        gear.into_iter().for_each(|item| world.give(ada, item, 1));
        world.run(ada, "wear all");
        let mut ticks = 0.0;
        for way in ["n", "s"].repeat(300) {
            world.send(ada, way);
            while world.is_waiting(ada) {
                world.tick();
                ticks += 1.0;
            }
        }
        assert!((ticks / 600.0f64 - expected).abs() < 0.07, "{gear:?}: {}", ticks / 600.0);
    }
}

#[test]
fn aliases_pass_arguments_join_commands_and_cannot_loop() {
    let mut world = TestWorld::new(LANE);
    let ada = world.join("Ada");
    for line in ["alias s say", "alias hi s one;s", "alias za za;za", "alias zb zc", "alias zc zb"] {
        world.run(ada, line);
    }
    assert_has!(world.run(ada, "hi Two; three"), "\"one\"", "\"Two; three\"");
    for line in ["za", "zb"] {
        world.send(ada, line).ticks(2);
        assert!(world.is_idle(ada));
    }
    (0..8).for_each(|n| _ = world.run(ada, &format!("alias x{n} x{0};x{0}", n + 1)));
    assert_has!(world.run(ada, "x0"), "none of it was run");
}

#[test]
fn the_parser_bends() {
    let mut world = TestWorld::new(LANE);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "LOOK at 2.rat"), "All teeth.");
    assert_has!(world.run(ada, "look 3.rat"), "You see no");
    assert_has!(world.run(ada, "pick up the boots"), "You pick up some boots.");
    assert_has!(world.run(ada, "invetnory"), "Did you mean inventory?");
    assert_has!(world.run(ada, "'hello"), "You say, \"hello\"");
    world.run(ada, "n");
    assert_has!(world.run(ada, "again"), "Third");
}

#[test]
fn what_players_type_stays_text() {
    let mut world = TestWorld::new(LANE);
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    for verb in ["say", "description"] {
        world.run(ada, &format!("{verb} {{C4}}x{{/}} <b> \x1b[2J"));
    }
    let seen = world.run(bob, "look ada");
    assert_eq!(seen.matches("{C4}x{/} <b>").count(), 2, "{seen}");
    assert_lacks!(seen, "\x1b");
}

#[test]
fn a_flood_is_paced_and_then_refused() {
    let mut world = TestWorld::new(LANE);
    let ada = world.join("Ada");
    (0..200).for_each(|_| _ = world.send(ada, "hp"));
    let seen = world.text(ada);
    assert_eq!(seen.matches("Hitpoints").count(), 20);
    assert_has!(seen, "the rest will wait", "64 commands waiting");
    assert_eq!(world.ticks(5).text(ada).matches("Hitpoints").count(), 64);
}

#[test]
fn a_crowd_is_capped_and_its_arrivals_summed() {
    let mut world = TestWorld::new(LANE);
    let crowd: Vec<_> = (0..30).map(|n| world.join(&format!("Extra{n}"))).collect();
    world.tick().text(crowd[0]);
    assert_has!(world.run(crowd[0], "look"), "The crowd holds 17 more players.");
    (0..3).for_each(|n| _ = world.join(&format!("Late{n}")));
    assert_eq!(world.tick().text(crowd[0]).trim(), "In the crowd, 3 players arrived.");
}

#[test]
fn staff_commands_exist_only_for_staff() {
    let mut world = TestWorld::new(LANE);
    let (ada, bob) = (world.join_as("Ada", StaffRole::Admin), world.join_as("Bob", StaffRole::Builder));
    assert_has!(world.run(bob, "goto 3"), "Third");
    assert_has!(world.run(bob, "spawn cape"), "There is no command");
    assert_has!(world.run(ada, "spawn cape 2"), "2 capes");
    assert_has!(world.run(ada, "setlevel mining 20"), "Mining is now level 20.");
    assert_has!(world.run(ada, "skills mining"), "level 20, with 4,470 XP", "548 XP to go");
}
