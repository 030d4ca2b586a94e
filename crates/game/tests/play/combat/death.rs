use proptest::prelude::*;

use super::*;

const THORN: &str = "
# items/thorn.yaml
name: thorn
value: 0
use: {action: {damage: 1000, teleport: 1}}";

/// Ada has hit the ogre, whose answer on the next tick will kill her.
fn doomed(files: &str) -> (TestWorld, SessionId) {
    let mut world = arena("mobs: [ogre]", files);
    let ada = veteran(&mut world, "Ada");
    world.give(ada, "credits", 100);
    world.give(ada, "cell", 1);
    world.run(ada, "kill ogre");
    (world, ada)
}

#[test]
fn death_keeps_the_three_most_valuable_units_and_reserves_the_rest() {
    let mut world = arena("mobs: [ogre]", "");
    let (ada, bob) = (enter(&mut world, "Ada"), enter(&mut world, "Bob"));
    equip(&mut world, ada, "bow", 1);
    equip(&mut world, ada, "arrow", 10);
    for (item, quantity) in [("dagger", 2), ("maul", 2), ("credits", 25)] {
        world.give(ada, item, quantity);
    }
    let text = world.send(ada, "kill ogre").until(ada, "You have died.");
    assert_has!(text, "Left in Pit, and kept for you for 10 minutes: a maul, a bow, 9 arrows and 25 credits.");
    assert_eq!((world.room(ada), world.hitpoints(ada)), (1, 10));
    assert_eq!(["dagger", "maul", "credits"].map(|item| world.count(ada, item)), [2, 1, 0]);
    assert_has!(world.ticks(500).run(bob, "get all"), "someone else's");
    assert_has!(world.run(ada, "quit"), "Goodbye");
}

#[test]
fn quitting_and_teleporting_are_no_escape() {
    for (line, refusal) in [("quit", "can't quit"), ("trigger recall", "can't teleport"), ("use thorn", "can't leave")]
    {
        let (mut world, ada) = doomed(THORN);
        world.give(ada, "thorn", 1);
        assert_has!(world.send(ada, line).tick().text(ada), refusal, "You have died.");
        assert_eq!(world.count(ada, "credits"), 0);
    }
}

#[test]
fn a_first_blow_on_the_tick_of_quitting_keeps_the_player() {
    let wasp = "# mobs/wasp.yaml\nname: wasp\nhitpoints: 20\nmax_hit: 0\naggressive: true";
    let mut world = arena("mobs: [wasp]", wasp);
    let ada = enter(&mut world, "Ada");
    assert_has!(world.send(ada, "quit").tick().text(ada), "You can't quit so soon after a fight.");
}

#[test]
fn dropping_the_link_is_no_escape() {
    let mut setup = setup(0);
    setup.rules.disconnect_ticks = 0;
    let mut world = TestWorld::with_setup(&format!("{ARENA}# rooms/3.yaml\nname: Den\nmobs: [ogre]"), setup);
    let ada = world.join("Ada");
    world.teleport(ada, 3);
    world.give(ada, "credits", 100);
    world.run(ada, "kill ogre");
    world.drop_link(ada);
    assert_eq!(world.ticks(3).game().player_count(), 0);
    let ada = world.join("Ada");
    assert_eq!((world.room(ada), world.count(ada, "credits")), (1, 0));
}

#[test]
fn the_lock_lasts_sixteen_ticks_and_outlives_a_crash() {
    let mut world = arena("mobs: [rat]", "");
    let ada = enter(&mut world, "Ada");
    world.send(ada, "kill rat").until(ada, "dead");
    assert_has!(world.ticks(14).run(ada, "quit"), "You can't quit");
    world.crash();
    let ada = world.ticks(100).join("Ada");
    assert_has!(world.ticks(14).run(ada, "quit"), "You can't quit");
    assert_has!(world.run(ada, "quit"), "Goodbye");
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "quit"), "Goodbye");
}

/// Speaking is fatal, and happens between ticks.
const CURSE: &str = "triggers: [{event: said, phrases: hello, action: {damage: 1000}}]";

#[test]
fn no_meal_or_drop_or_restart_comes_between_the_last_hitpoint_and_death() {
    for escape in ["eat bun", "drop all credits", "s", "quit", "crash", "restart"] {
        let mut world = arena(CURSE, "");
        let mut ada = enter(&mut world, "Ada");
        world.give(ada, "credits", 100);
        world.give(ada, "bun", 1);
        assert_eq!(world.send(ada, "say hello").hitpoints(ada), 0);
        match escape {
            "crash" => world.crash(),
            "restart" => world.restart(),
            line => drop(world.send(ada, line)),
        }
        if world.game().player_count() == 0 {
            ada = world.join("Ada");
        }
        assert_has!(world.tick().text(ada), "You have died.", "Left in Pit", "100 credits");
        assert_eq!((world.hitpoints(ada), world.count(ada, "bun")), (10, 1), "{escape}");
    }
}

#[test]
fn what_is_lost_stays_where_the_player_fell_even_if_they_were_moved() {
    let mut world = arena("", THORN);
    let ada = enter(&mut world, "Ada");
    world.give(ada, "thorn", 1);
    world.give(ada, "credits", 7);
    assert_has!(world.run(ada, "use thorn"), "Left in Pit");
}

#[test]
fn a_pvp_fight_bars_dropping_and_a_hazards_kill_is_still_the_attackers() {
    let badge = "# items/badge.yaml\nname: badge\ntradeable: false\nvalue: 0";
    let mut world = arena(&format!("pvp: true\n{CURSE}"), badge);
    let (ada, bob) = (veteran(&mut world, "Ada"), enter(&mut world, "Bob"));
    for (item, quantity) in [("dagger", 4), ("badge", 1)] {
        world.give(bob, item, quantity);
    }
    assert_has!(world.run(ada, "look"), "PvP: other players can attack you");
    assert_has!(world.run(ada, "attack"), "There is nothing here to attack.");
    assert_has!(world.run(ada, "kill bob"), "Bob for 1.");
    assert_has!(world.run(bob, "drop dagger"), "You can't part with anything");
    assert_has!(world.send(bob, "say hello").tick().text(bob), "kept for your killer");
    world.run(ada, "get all");
    assert_eq!((world.count(ada, "dagger"), world.count(ada, "badge")), (1, 0));
}

const TERMINAL: &str = "
# objects/console.yaml
name: console
terminal: {game: code_breaker, win_xp: 1}
# hazards/gas.yaml
name: gas
speed: 1";

fn with_console(pit: &str) -> TestWorld {
    let mut world = arena("", TERMINAL);
    world.edit(&format!("# rooms/2.yaml\nname: Pit\nobjects: [console]\n{pit}"));
    world
}

#[test]
fn jacking_in_is_no_escape() {
    let mut world = with_console("mobs: [ogre]");
    let ada = enter(&mut world, "Ada");
    world.run(ada, "kill ogre");
    assert_has!(world.run(ada, "jack console"), "so soon after a fight", "You have died.");
}

#[test]
fn the_jacked_in_are_spared_by_mobs_and_hazards_but_not_by_players() {
    let mut world = with_console("");
    let ada = enter(&mut world, "Ada");
    world.run(ada, "jack console");
    world.edit(
        "# rooms/2.yaml\nname: Pit\nobjects: [console]\nhazard: gas\npvp: true\nmobs: [wolf]
# mobs/wolf.yaml\nname: wolf\nattack: 50\naggressive: true\nmax_hit: 1\nrespawn_ticks: 1\nstats: {defense: -64}",
    );
    let bob = veteran(&mut world, "Bob");
    assert_has!(world.send(bob, "kill wolf").ticks(30).text(bob), "A wolf turns up.", "The gas hurts you.");
    assert_lacks!(world.text(ada), "comes at you", "hurts you");
    assert_eq!((world.room(ada), world.hitpoints(ada)), (2, 10));
    world.edit("# rooms/2.yaml\nname: Pit\nobjects: [console]\npvp: true");
    world.send(bob, "kill ada").until(ada, "You have died.");
    assert_has!(world.run(ada, "look"), "Clinic");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_death_conserves_items_and_credits(
        counts in (0..5u32, 0..5u32, 0..5u32, 0..900u32, 0..u32::MAX),
        wears: bool,
        crashes: bool,
    ) {
        let items = ["dagger", "maul", "bun", "arrow", "credits"];
        let counts = <[u32; 5]>::from(counts);
        let mut world = arena(CURSE, "");
        let mut ada = enter(&mut world, "Ada");
        items.iter().zip(counts).for_each(|(item, count)| world.give(ada, item, count));
        if wears {
            world.run(ada, "wear all");
        }
        world.send(ada, "say hello").tick();
        if crashes {
            world.crash();
            ada = world.join("Ada");
        }
        world.run(ada, "remove all");
        let kept: u32 = items.iter().map(|item| world.count(ada, item)).sum();
        prop_assert_eq!(kept, counts[..4].iter().sum::<u32>().min(3));
        world.teleport(ada, 2);
        world.run(ada, "get all");
        prop_assert_eq!(items.map(|item| world.count(ada, item)), counts);
    }
}
