use thoi_content::formulas::hit_chance;
use thoi_content::{Xp, xp_for};
use thoi_ports::{Client, Frame, Transport};

use super::*;

#[test]
fn a_rat_dies_for_xp_and_reserved_loot_and_comes_back() {
    let mut world = arena("mobs: [rat]", "");
    let (ada, bob) = (enter(&mut world, "Ada"), enter(&mut world, "Bob"));
    world.set_level(ada, Skill::Strength, 99);
    assert_has!(world.run(ada, "look"), "A rat is here (level 1).");
    world.send(ada, "kill rat");
    assert_has!(world.until(ada, "The rat is dead."), "You attack the rat.", "It leaves a tail.");
    assert_eq!(world.xp(ada, Skill::Attack), Xp::whole(12), "overkill gives nothing");
    assert_eq!(world.xp(ada, Skill::Hitpoints), xp_for(10) + Xp::whole(4));
    assert!(world.is_idle(ada));
    assert_has!(world.run(bob, "get tail"), "someone else's");
    assert_has!(world.run(ada, "get tail"), "You pick up a tail.");
    assert_has!(world.run(ada, "kill rat"), "You see no \"rat\" here.");
    assert_has!(world.ticks(20).text(ada), "A rat turns up.");
}

/// Within four standard errors of a hit rate, and of a mean damage.
#[track_caller]
fn assert_fair(damage: &[u32], attacks: u32, chance: f64, outcomes: &[u32]) {
    let (count, attacks) = (damage.len() as f64, f64::from(attacks));
    assert!(
        (count / attacks - chance).abs() < 4.0 * (chance * (1.0 - chance) / attacks).sqrt(),
        "{count} of {attacks}"
    );
    let mean = |values: &[u32]| f64::from(values.iter().sum::<u32>()) / values.len() as f64;
    let variance = mean(&outcomes.iter().map(|each| each * each).collect::<Vec<_>>()) - mean(outcomes).powi(2);
    assert!((mean(damage) - mean(outcomes)).abs() < 4.0 * (variance / count).sqrt(), "a mean of {}", mean(damage));
    assert_eq!((damage.iter().min(), damage.iter().max()), (outcomes.iter().min(), outcomes.iter().max()));
}

#[test]
fn a_players_hits_follow_the_formulas() {
    let wall = "# mobs/wall.yaml\nname: wall\nhitpoints: 100000\ndefense: 135\nstats: {defense: 20}\nmax_hit: 0";
    let mut world = arena("mobs: [wall]", wall);
    let ada = veteran(&mut world, "Ada");
    world.set_level(ada, Skill::Strength, 99);
    assert_has!(world.run(ada, "consider wall"), "You would hit 29% of the time, for up to 11.");
    let text = world.send(ada, "kill wall").ticks(4 * 3000).text(ada);
    assert_fair(&hits(&text, "the wall"), 3000, 0.2910, &[1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
}

#[test]
fn a_mobs_hits_follow_the_formulas() {
    let brute =
        "# mobs/brute.yaml\nname: brute\nattack: 97\nstrength: 67\nspeed: 1\naggressive: true\nattack_verbs: bites";
    let mut world = arena("mobs: [brute]", brute);
    let ada = world.join("Ada");
    world.run(ada, "toggle auto_retaliate off");
    world.teleport(ada, 2);
    let mut damage = Vec::new();
    for _ in 0..3000 {
        world.set_level(ada, Skill::Hitpoints, 10);
        damage.extend(hits(&world.tick().text(ada), "bites you"));
    }
    assert_fair(&damage, 3000, hit_chance(6784, 576) * 8.0 / 9.0, &[1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn each_style_trains_its_own_skills() {
    use Skill::{Attack, Defense, Ranged, Strength};
    let cases = [
        ("dagger", "agg", [0, 12, 0, 0]),
        ("dagger", "defence", [0, 0, 12, 0]),
        ("dagger", "c", [4, 4, 4, 0]),
        ("bow", "rapid", [0, 0, 0, 12]),
        ("bow", "long", [0, 0, 6, 6]),
    ];
    for (weapon, style, gains) in cases {
        let mut world = arena("mobs: [rat]", "");
        let ada = enter(&mut world, "Ada");
        equip(&mut world, ada, weapon, 1);
        equip(&mut world, ada, "arrow", 9);
        assert_has!(world.run(ada, &format!("style {style}")), "Your style is now");
        world.send(ada, "kill rat").until(ada, "dead");
        assert_eq!(
            [Attack, Strength, Defense, Ranged].map(|skill| world.xp(ada, skill)),
            gains.map(Xp::whole),
            "{style}"
        );
    }
}

#[test]
fn a_bow_spends_one_matching_arrow_a_shot_and_rapid_is_a_tick_faster() {
    let bolt = "# items/bolt.yaml\nname: bolt\nequip_slot: ammo\nstackable: true";
    let mut world = arena("mobs: [dummy]", bolt);
    let ada = veteran(&mut world, "Ada");
    equip(&mut world, ada, "bow", 1);
    equip(&mut world, ada, "bolt", 5);
    world.give(ada, "arrow", 3);
    assert_has!(world.run(ada, "kill dummy"), "no ammo ready for the bow", "wear arrow");
    assert_has!(world.run(ada, "style aggressive"), "the styles are accurate, rapid and longrange");
    world.run(ada, "wear arrow");
    world.run(ada, "style rapid");
    world.send(ada, "kill dummy");
    assert_eq!(ticks_of_hits(&mut world, ada, "the dummy", 20, |_, _| {}), [1, 4, 7]);
    assert!(world.is_idle(ada));
    assert_lacks!(world.run(ada, "equipment"), "arrow");
}

#[test]
fn nobody_attacks_faster_by_retyping_stopping_or_changing_target() {
    let mut world = arena("mobs: [dummy, dummy]\nmulti_combat: true", "");
    let ada = veteran(&mut world, "Ada");
    let landed = ticks_of_hits(&mut world, ada, "the dummy", 13, |world, tick| {
        world.send(ada, "stop").send(ada, &format!("kill dummy {}", 1 + tick % 2));
    });
    assert_eq!(landed, [1, 5, 9, 13]);
}

#[test]
fn a_slow_blow_is_paid_for_whatever_is_wielded_next() {
    let mut world = arena("mobs: [dummy]", "");
    let ada = veteran(&mut world, "Ada");
    equip(&mut world, ada, "maul", 1);
    world.give(ada, "dagger", 1);
    let landed = ticks_of_hits(&mut world, ada, "the dummy", 12, |world, tick| {
        if tick == 2 {
            world.send(ada, "wield dagger");
        }
        world.send(ada, "kill dummy");
    });
    assert_eq!(landed, [1, 8, 10, 12]);
}

#[test]
fn fights_are_one_against_one_until_the_claim_lapses() {
    let statue = "# mobs/statue.yaml\nname: statue\nhitpoints: 50\ndefense: 1000000\nmax_hit: 0";
    let mut world = arena("mobs: [statue, dummy, dummy]", statue);
    let (ada, bob, cy) = (enter(&mut world, "Ada"), enter(&mut world, "Bob"), veteran(&mut world, "Cyd"));
    world.run(ada, "kill statue");
    world.run(cy, "kill dummy");
    assert_has!(world.run(bob, "kill statue"), "Someone else is fighting the statue");
    assert_has!(world.run(ada, "kill dummy"), "You are already fighting the statue.");
    world.ticks(20);
    assert_has!(world.run(bob, "kill dummy 1"), "Someone else is fighting", "one against one");
    assert_has!(world.run(bob, "kill statue"), "You attack the statue.");
    assert_has!(world.until(ada, "Someone else"), "is fighting the statue");
    assert_has!(world.run(ada, "kill dummy"), "You attack the dummy.");
}

const WOLF: &str = "# mobs/wolf.yaml\nname: wolf\nhitpoints: 6\nmax_hit: 0\naggressive: true\nrespawn_ticks: 5";

#[test]
fn an_aggressive_mob_attacks_up_to_twice_its_level_on_either_arrival() {
    let mut world = arena("mobs: [wolf]", WOLF);
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    world.set_level(bob, Skill::Hitpoints, 17);
    assert_has!(world.run(bob, "score"), "combat level 5");
    assert_lacks!(world.run(bob, "n"), "comes at you");
    world.set_level(ada, Skill::Hitpoints, 13);
    assert_has!(world.run(ada, "score"), "combat level 4");
    assert_has!(world.run(ada, "n"), "The wolf comes at you!");
    assert_has!(world.until(ada, "The wolf is dead."), "the wolf for");
    assert_has!(world.ticks(5).text(ada), "The wolf comes at you!");
}

#[test]
fn auto_retaliation_can_be_turned_off() {
    let mut world = arena("mobs: [wolf]", WOLF);
    let ada = world.join("Ada");
    world.run(ada, "toggle auto_retaliate off");
    world.run(ada, "n");
    assert!(world.ticks(20).is_idle(ada));
    assert_has!(world.run(ada, "attack"), "You attack the wolf.");
}

#[test]
fn players_and_mobs_regain_a_hitpoint_every_hundred_ticks() {
    let thorn = "# items/thorn.yaml\nname: thorn\nuse: {action: {damage: 3}}";
    let mut world = arena("mobs: [rat]", thorn);
    let ada = enter(&mut world, "Ada");
    world.give(ada, "thorn", 1);
    world.run(ada, "kill rat");
    world.run(ada, "use thorn");
    world.run(ada, "s");
    world.teleport(ada, 2);
    assert_has!(world.ticks(90).run(ada, "look rat"), "2 of 3 hp");
    assert_eq!(world.hitpoints(ada), 7);
    assert_lacks!(world.ticks(10).run(ada, "look rat"), "of 3 hp");
    assert_eq!(world.hitpoints(ada), 8);
    assert_eq!(world.ticks(500).hitpoints(ada), 10);
}

#[test]
fn brief_mode_and_screen_readers_get_their_own_lines() {
    let mut world = arena("mobs: [rat]", "");
    let ada = enter(&mut world, "Ada");
    assert_has!(world.run(ada, "kill rat"), "the rat for 1.", " 2/3");
    world.run(ada, "toggle screenreader on");
    assert_has!(world.ticks(4).text(ada), "the rat for 1. 1 of 3 left.");
    world.run(ada, "toggle brief on");
    assert_eq!(world.ticks(4).text(ada).trim(), "Hit 1. 0 of 3 left.\nThe rat is dead.\nIt leaves a tail.");
}

#[test]
fn only_what_may_be_attacked_is() {
    let folk = "
# mobs/clerk.yaml
name: clerk
attackable: false
# mobs/sentry.yaml
name: sentry
aggressive: true
hitpoints: 50
condition: {player_flag: outlaw}
blocked_message: You have no quarrel with it.";
    let mut world = arena("mobs: [clerk, sentry]", folk);
    let (ada, _bob) = (enter(&mut world, "Ada"), enter(&mut world, "Bob"));
    assert_has!(world.run(ada, "kill clerk"), "You can't attack the clerk.");
    assert_has!(world.run(ada, "kill crate"), "You can't attack the crate.");
    assert_has!(world.run(ada, "kill sentry"), "no quarrel");
    assert_has!(world.run(ada, "kill bob"), "Players can't fight each other here.");
    assert_has!(world.run(ada, "flee"), "You aren't in a fight.");
}

#[test]
fn a_reload_that_removes_the_mob_ends_the_fight() {
    let mut world = arena("mobs: [dummy]", "");
    let ada = veteran(&mut world, "Ada");
    world.run(ada, "kill dummy");
    world.edit("# rooms/2.yaml\nname: Pit\nmobs: [rat]");
    assert_has!(world.run(ada, "look"), "A rat");
    assert!(world.ticks(5).is_idle(ada));
    assert_has!(world.run(ada, "kill rat"), "You attack the rat.");
    world.ticks(120);
}

#[test]
fn the_prompt_can_show_the_target() {
    let mut world = arena("mobs: [rat]", "");
    let ada = enter(&mut world, "Ada");
    world.run(ada, "prompt [%t]");
    let frames = world.send(ada, "kill rat").tick().frames(ada);
    assert!(frames.iter().any(|frame| matches!(frame, Frame::Prompt(prompt) if prompt.contains("[rat 2/3]"))));
}

#[test]
fn a_client_is_given_the_level_that_look_shows() {
    let mut world =
        arena("mobs: [gnat]", "# mobs/gnat.yaml\nname: gnat\ndefense: 0\nhitpoints: 2\nattack: 0\nstrength: 0");
    let ada = world.join_with("Ada", Client::new(Transport::WebSocket, [127, 0, 0, 1].into()));
    world.teleport(ada, 2);
    let frames = world.send(ada, "kill gnat").tick().frames(ada);
    let is_level_one =
        |frame: &Frame| matches!(frame, Frame::Data { name: "Char.Target", json } if json.contains(r#""level":1"#));
    assert!(frames.iter().any(is_level_one), "{frames:?}");
}
