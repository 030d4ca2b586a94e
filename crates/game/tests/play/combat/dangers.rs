//! Hazards, safespots and jobs.

use thoi_content::Xp;

use super::*;

const GAS: &str = "
# hazards/gas.yaml
name: gas
description: The air is green.
speed: 2
required_item: mask
# items/mask.yaml
name: mask
equip_slot: head
# items/filter.yaml
name: filter
potion: {protects: gas, protect_ticks: 20}";

#[test]
fn a_hazard_rolls_at_its_speed_locks_and_kills() {
    let mut world = arena("hazard: gas", GAS);
    let ada = enter(&mut world, "Ada");
    assert_has!(world.run(ada, "look"), "Hazard: gas. The air is green. A mask would keep it off.");
    assert_has!(world.ticks(10).text(ada), "The gas hurts you. You take 1. You have 5 of 10.");
    assert_has!(world.run(ada, "quit"), "You can't quit");
    world.until(ada, "You have died.");
}

#[test]
fn worn_gear_a_stim_and_cover_each_keep_a_hazard_off() {
    for (line, safe) in [("wear mask", true), ("drink filter", true), ("hide", true), ("style agg", false)] {
        let mut world = arena("hazard: gas", GAS);
        let ada = enter(&mut world, "Ada");
        world.give(ada, "mask", 1);
        world.give(ada, "filter", 1);
        world.run(ada, line);
        assert_eq!(world.ticks(15).hitpoints(ada) == 10, safe, "{line}");
        assert_eq!(world.ticks(8).text(ada).contains("Your protection from gas wears off."), line == "drink filter");
    }
}

#[test]
fn a_stim_says_when_it_wears_off_even_after_a_login() {
    let mut world = arena("", GAS);
    let ada = enter(&mut world, "Ada");
    world.give(ada, "filter", 1);
    world.run(ada, "drink filter");
    world.run(ada, "quit");
    let ada = world.join("Ada");
    assert_lacks!(world.ticks(10).text(ada), "wears off");
    assert_has!(world.ticks(10).text(ada), "Your protection from gas wears off.");
}

#[test]
fn walking_into_danger_asks_first() {
    for pit in ["hazard: gas", "pvp: true"] {
        let mut world = arena(pit, GAS);
        let ada = world.join("Ada");
        assert_has!(world.run(ada, "north"), "Pit is dangerous.", "Go on? [Y/n]");
        assert_has!(world.run(ada, "n"), "You think better of it.");
        assert_eq!(world.room(ada), 1);
        world.run(ada, "north");
        world.run(ada, "");
        assert_eq!(world.room(ada), 2);
        assert_lacks!(world.run(ada, "s"), "Go on?");
        world.run(ada, "toggle danger_warning off");
        world.run(ada, "north");
        assert_eq!(world.room(ada), 2);
    }
}

#[test]
fn cover_stops_melee_but_not_shots_and_only_shooting_keeps_it() {
    let mut world = arena("mobs: [ogre]", "");
    let ada = veteran(&mut world, "Ada");
    equip(&mut world, ada, "bow", 1);
    equip(&mut world, ada, "arrow", 50);
    assert_has!(world.run(ada, "hide behind crate"), "You get behind the crate.");
    assert_eq!(hits(&world.send(ada, "kill ogre").ticks(20).text(ada), "the ogre").len(), 5);
    assert_eq!(world.hitpoints(ada), 99);
    world.send(ada, "remove bow");
    assert_has!(world.until(ada, "You have died."), "You come out from behind the crate.");

    world.edit("# mobs/ogre.yaml\nname: ogre\nhitpoints: 1000\nranged: 1000000\nattack_type: ranged");
    world.teleport(ada, 2);
    world.run(ada, "wield bow");
    equip(&mut world, ada, "arrow", 50);
    world.run(ada, "hide");
    assert_lacks!(world.send(ada, "kill ogre").until(ada, "You have died."), "come out");
}

const RUBBLE: &str = "
# mobs/rubble.yaml
name: rubble
kind: task
hitpoints: 4
stats: {defense: -64, stab_defense: 10000}
task: {xp: {strength: 40}, pay: 100, requirements: {attack: 2}}";

#[test]
fn a_job_fills_a_bar_never_strikes_back_and_pays_by_share() {
    let mut world = arena("mobs: [rubble]", RUBBLE);
    let (ada, bob) = (veteran(&mut world, "Ada"), enter(&mut world, "Bob"));
    assert_has!(world.run(bob, "work"), "You need Attack level 2");
    world.set_level(bob, Skill::Attack, 99);
    assert_has!(world.run(ada, "consider rubble"), "Best against it: slash, crush, ranged or science.");
    assert_has!(world.run(ada, "work on rubble"), "You set to work on the rubble.", "25% done.");
    assert_has!(world.run(bob, "look"), "(a job, 25% done)", "Ada is here, working on the rubble.");
    world.run(bob, "kill rubble");
    world.send(bob, "stop");
    assert_lacks!(world.until(ada, "The rubble is dealt with."), " you");
    assert_eq!((world.count(ada, "credits"), world.count(bob, "credits")), (75, 25));
    assert_eq!((world.xp(ada, Skill::Strength), world.xp(bob, Skill::Strength)), (Xp::whole(30), Xp::whole(10)));
    assert_eq!(world.xp(bob, Skill::Hitpoints), thoi_content::xp_for(10));
    assert_has!(world.run(ada, "quit"), "Goodbye");
}
