//! Things that happen on the same tick. Each is tried with several seeds, as the outcome is a rule.

use thoi_content::Xp;

use super::*;

const SEEDS: std::ops::Range<u64> = 0..5;

/// It kills with its first strike, which is on the tick after it sees someone.
const LURKER: &str = "
# mobs/lurker.yaml
name: lurker
attack: 1000000
max_hit: 1000000
aggressive: true
stats: {defense: -64}";

#[test]
fn a_trigger_comes_before_a_mobs_hit() {
    for (seed, line) in SEEDS.flat_map(|seed| [(seed, "trigger zap lurker"), (seed, "trigger recall"), (seed, "look")])
    {
        let mut world = seeded_arena(seed, "mobs: [lurker]", LURKER);
        let ada = veteran(&mut world, "Ada");
        world.give(ada, "cell", 1);
        let text = world.send(ada, line).tick().text(ada);
        assert_eq!(text.contains("You have died."), line == "look", "{text}");
    }
}

#[test]
fn of_two_killers_the_first_to_ask_lands_the_blow_and_the_other_spends_nothing() {
    for seed in SEEDS {
        let fly = "# mobs/fly.yaml\nname: fly\nstats: {defense: -64}\nalways_drops: [tail]";
        let mut world = seeded_arena(seed, "mobs: [fly]\nmulti_combat: true", fly);
        let (ada, bob) = (veteran(&mut world, "Ada"), veteran(&mut world, "Bob"));
        world.give(ada, "cell", 1);
        world.give(bob, "cell", 1);
        world.send(bob, "trigger zap fly").send(ada, "trigger zap fly").tick();
        assert_eq!((world.count(ada, "cell"), world.count(bob, "cell")), (1, 0));
        assert_eq!(world.text(ada).matches("The fly is dead.").count(), 1);
        assert_has!(world.run(ada, "get all"), "someone else's");
        world.run(bob, "get all");
        assert_eq!(world.count(bob, "tail"), 1);
    }
}

#[test]
fn loot_goes_to_the_most_damage_and_not_to_the_last_blow() {
    let mut world = arena("mobs: [rat]\nmulti_combat: true", "");
    let (ada, bob) = (enter(&mut world, "Ada"), enter(&mut world, "Bob"));
    world.send(ada, "kill rat").ticks(4).send(bob, "kill rat").tick();
    assert_has!(world.text(ada), "It leaves a tail.");
    assert_eq!((world.xp(ada, Skill::Attack), world.xp(bob, Skill::Attack)), (Xp::whole(8), Xp::whole(4)));
}

#[test]
fn two_players_can_kill_each_other_and_each_has_the_others_credits() {
    for seed in SEEDS {
        let cannon =
            "# items/cannon.yaml\nname: cannon\nequip_slot: weapon\nstats: {attack: 1000000, strength: 10000000}";
        let mut world = seeded_arena(seed, "pvp: true", cannon);
        let (ada, bob) = (enter(&mut world, "Ada"), enter(&mut world, "Bob"));
        for (session, credits) in [(ada, 5), (bob, 70)] {
            equip(&mut world, session, "cannon", 1);
            world.give(session, "credits", credits);
        }
        world.send(ada, "kill bob").send(bob, "kill ada").tick();
        for (session, winnings) in [(ada, 70), (bob, 5)] {
            assert_eq!(world.text(session).matches("You have died.").count(), 1);
            assert_eq!(world.xp(session, Skill::Attack), Xp::ZERO);
            world.teleport(session, 2);
            world.run(session, "get all");
            assert_eq!(world.count(session, "credits"), winnings);
        }
    }
}

#[test]
fn a_step_that_ends_on_the_tick_of_a_hit_gets_away() {
    for seed in SEEDS {
        let slow = "# mobs/troll.yaml\nname: troll\nhitpoints: 50\nattack: 1000000\nmax_hit: 1000000\naggressive: true";
        let mut world = seeded_arena(seed, "mobs: [troll]", slow);
        let ada = world.join("Ada");
        world.teleport(ada, 2);
        world.run(ada, "hide");
        // The troll's turns are on ticks 1 and 5, and a step from tick 4 ends on tick 5.
        let text = world.ticks(2).send(ada, "flee").ticks(2).text(ada);
        assert_has!(text, "You try to get away south.", "Clinic");
        assert_lacks!(text, "You have died.");
    }
}

#[test]
fn only_a_hit_that_does_damage_stops_a_flight() {
    for (max_hit, room) in [(0, 1), (50, 2)] {
        let hound = format!("# mobs/hound.yaml\nname: hound\nattack: 1000000\nmax_hit: {max_hit}\naggressive: true");
        let mut world = arena("mobs: [hound]", &hound);
        let ada = veteran(&mut world, "Ada");
        world.run(ada, "toggle auto_retaliate off");
        // Its second turn is on tick 5, when the step has just begun.
        let text = world.ticks(4).send(ada, "s").ticks(2).text(ada);
        assert_eq!((world.room(ada), text.contains("stops you getting away")), (room, room == 2), "{text}");
    }
}

#[test]
fn an_obstacle_that_leads_away_is_a_flight_and_gives_up_cover() {
    for (verb, max_hit, room, stopped) in [("climb", 0, 1, false), ("climb", 50, 2, true), ("vault", 50, 2, false)] {
        let files = format!(
            "
# mobs/hound.yaml
{{name: hound, attack: 1000000, max_hit: {max_hit}, aggressive: true}}
# objects/rope.yaml
{{name: rope, obstacle: {{verb: climb, xp: 5, to: 1}}}}
# objects/rail.yaml
{{name: rail, obstacle: {{verb: vault, xp: 5}}}}"
        );
        let mut world = arena("", &files);
        world.edit("# rooms/2.yaml\nname: Pit\nobjects: [crate, rope, rail]\nmobs: [hound]");
        let ada = veteran(&mut world, "Ada");
        if verb == "climb" {
            world.run(ada, "hide");
        }
        let text = world.send(ada, verb).ticks(5).text(ada);
        assert_eq!(text.contains("You try to get away by the rope."), verb == "climb", "{text}");
        assert_eq!((world.room(ada), text.contains("stops you getting away")), (room, stopped), "{text}");
        assert_eq!(world.xp(ada, Skill::Agility), Xp::whole(if stopped { 0 } else { 5 }));
    }
}

#[test]
fn nobody_hides_half_way_over_an_obstacle() {
    let mut world = arena("", "# objects/rope.yaml\nname: rope\nobstacle: {verb: climb, to: 1}");
    world.edit("# rooms/2.yaml\nname: Pit\nobjects: [crate, rope]");
    let ada = enter(&mut world, "Ada");
    world.send(ada, "climb").tick();
    assert_has!(world.send(ada, "hide").tick().text(ada), "You are on your way out.");
}

#[test]
fn a_hazard_never_stops_a_step_and_misses_the_one_that_ends() {
    for seed in SEEDS {
        let mut world = seeded_arena(seed, "hazard: gas", "# hazards/gas.yaml\nname: gas\nspeed: 1");
        let ada = enter(&mut world, "Ada");
        world.send(ada, "s").ticks(2);
        assert_eq!((world.room(ada), world.hitpoints(ada)), (1, 9));
    }
}
