//! Dialogue, `use`, levers, scenes and triggers.

use thoi_game::testing::TestWorld;
use thoi_game::{StaffRole, assert_has, assert_lacks};

const LOCK: &str = "
# rooms/1.yaml
name: Gatehouse
exits:
  east: {room: 2, condition: {flag: open}, blocked_message: The gate is down.}
  north: 3
objects: [lever, slot, kiosk, {name: plaque, description: Brass., hidden: true, on_look: {set_player_flags: {read: true}}}]
# rooms/2.yaml
name: Vault
exits: {west: 1}
objects: [safe]
mobs: [warden]
# rooms/3.yaml
name: Hall
exits: {south: 1}
on_enter:
  - {message: A fan starts., condition: {player_flag: seen, not: true}, set_player_flags: {seen: true}}
  - {message: Dust rises., condition: {player_flag: seen, not: true}, delay: 3}
  - {message: It stops., condition: {player_flag: seen, not: true}, delay: 3, set_player_flags: {over: true}}
# objects/lever.yaml
name: lever
toggle:
  cases:
    - {condition: {flag: open}, action: {message: The gate falls., set_flags: {open: false}}}
    - action: {message: The gate rises., room_message: pulls the lever., set_flags: {open: true}}
# objects/slot.yaml
name: coin slot
use_interactions:
  - item: token
    condition: {player_flag: read}
    action: {take_item: token, give_item: flare}
    blocked_message: You don't know which way up.
# objects/safe.yaml
name: safe
guard_mob: warden
toggle: {cases: [{action: {message: It swings open.}}]}
triggers: [{event: given, item: token, action: {message: It clicks.}}]
# objects/kiosk.yaml
name: kiosk
behavior: sales
# behaviors/sales.yaml
type: talk
nodes:
  start:
    message: Welcome.
    options:
      - {text: Refund., condition: {has_item: token}, goto: refund}
      - {text: Goodbye., end: true}
  refund: {message: Refunded., action: {take_item: token, give_credits: 3}}
# mobs/warden.yaml
name: warden
triggers: [{event: given, item: token, action: {message: He bites it., take_item: token}}]
# items/token.yaml
name: token
# items/flare.yaml
name: flare
use:
  - {condition: {in_room: 3}, action: {message: Red light., take_item: flare}}
";

#[test]
fn a_lever_opens_a_gate_for_everyone() {
    let mut world = TestWorld::new(LOCK);
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    assert_has!(world.run(bob, "east"), "The gate is down.");
    assert_has!(world.run(ada, "pull"), "The gate rises.");
    assert_has!(world.run(bob, "east"), "Ada pulls the lever.", "Vault");
    assert_has!(world.run(ada, "use lever"), "The gate falls.");
    assert_has!(world.run(ada, "push kiosk"), "You can't push the kiosk.");
}

#[test]
fn items_are_used_alone_and_on_things() {
    let mut world = TestWorld::new(LOCK);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "use token on slot"), "You see no \"token\"");
    world.give(ada, "token", 1);
    assert_has!(world.run(ada, "use token on lever"), "Nothing comes of that.");
    assert_has!(world.run(ada, "use token in slot"), "which way up");
    world.run(ada, "look plaque");
    assert_has!(world.run(ada, "use slot with token"), "You receive a flare.");
    assert_has!(world.run(ada, "use flare"), "nothing just now");
    world.run(ada, "north");
    assert_has!(world.run(ada, "use flare"), "Red light.");
    assert_eq!(world.count(ada, "token") + world.count(ada, "flare"), 0);
}

#[test]
fn a_guard_bars_use_and_takes_gifts() {
    let mut world = TestWorld::new(LOCK);
    let ada = world.join("Ada");
    world.teleport(ada, 2);
    world.give(ada, "token", 1);
    for line in ["pull safe", "use safe", "use token on safe", "give token to safe"] {
        assert_has!(world.run(ada, line), "The warden won't let you near the safe.");
    }
    assert_has!(world.run(ada, "use token on warden"), "He bites it.");
    world.edit("# rooms/2.yaml\nname: Vault\nobjects: [safe]");
    assert_has!(world.run(ada, "pull safe"), "It swings open.");
    world.give(ada, "token", 1);
    assert_has!(world.run(ada, "give token to safe"), "It clicks.");
}

#[test]
fn only_visible_replies_are_numbered_and_each_is_checked_again() {
    let mut world = TestWorld::new(LOCK);
    let ada = world.join("Ada");
    assert_eq!(world.run(ada, "talk to kiosk"), "Welcome.\n  1. Goodbye.\n");
    world.give(ada, "token", 1);
    assert_has!(world.run(ada, "ask kiosk about money"), "1. Refund.", "2. Goodbye.");
    world.run(ada, "drop token");
    assert_has!(world.run(ada, "1"), "can't say that any more");
    world.run(ada, "get token");
    assert_has!(world.run(ada, "1"), "Refunded.", "3 credits");
    assert_has!(world.run(ada, "1"), "no choice 1");
}

#[test]
fn walking_away_ends_a_conversation() {
    let mut world = TestWorld::new(LOCK);
    let ada = world.join("Ada");
    for line in ["use kiosk", "north", "south"] {
        world.run(ada, line);
    }
    assert_has!(world.run(ada, "1"), "no choice 1");
}

#[test]
fn a_scene_reads_its_conditions_once_and_plays_in_time() {
    let mut world = TestWorld::new(LOCK);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "north"), "A fan starts.");
    assert_eq!(world.ticks(2).text(ada), "");
    assert_eq!(world.tick().text(ada).trim(), "Dust rises.");
    assert_eq!(world.ticks(3).text(ada).trim(), "It stops.");
    world.run(ada, "south");
    assert_lacks!(world.run(ada, "north") + &world.ticks(10).text(ada), "fan", "Dust");
}

#[test]
fn a_scene_resumes_however_the_player_was_cut_off() {
    let cuts: [fn(&mut TestWorld, thoi_ports::SessionId); 5] = [
        |world, ada| (world.drop_link(ada), world.ticks(20)).0,
        |world, ada| (world.drop_link(ada), world.ticks(200)).0,
        |world, _| world.restart(),
        |world, _| world.crash(),
        |_, _| {},
    ];
    for cut in cuts {
        let mut world = TestWorld::new(LOCK);
        let ada = world.join("Ada");
        world.run(ada, "north");
        world.until(ada, "Dust rises.");
        cut(&mut world, ada);
        let ada = world.join("Ada");
        assert_eq!(world.ticks(20).text(ada).trim(), "It stops.");
    }
}

#[test]
fn leaving_ends_a_scene() {
    let mut world = TestWorld::new(LOCK);
    let ada = world.join("Ada");
    world.run(ada, "north");
    world.teleport(ada, 1);
    assert_eq!(world.ticks(20).text(ada), "");
}

const TRAPS: &str = "
# rooms/1.yaml
name: Porch
exits: {east: 2, north: 3, south: 5}
triggers:
  - {event: said, phrases: [open up], action: {message: A bolt slides.}}
# rooms/2.yaml
name: Cistern
exits: {west: 1}
objects: [bell]
triggers:
  - {event: entered, condition: {player_flag: wet}, action: {message: Wet again.}}
  - {event: entered, action: {message: Splash., set_player_flags: {wet: true}}}
  - {event: timer, every: 5, action: {message: Drip.}}
# rooms/3.yaml
name: Left Mirror
triggers: [{event: entered, action: {teleport: 4}}]
# rooms/4.yaml
name: Right Mirror
triggers: [{event: entered, action: {teleport: 3}}]
# rooms/5.yaml
name: Pit
mobs: [rat]
triggers: [{event: killed, mob: rat, action: {message: The pit is quiet.}}]
# mobs/rat.yaml
name: rat
triggers: [{event: killed, action: {message: It squeaks its last.}}]
# objects/bell.yaml
name: bell
triggers: [{event: timer, every: 10, action: {message: Dong.}}]
";

#[test]
fn only_the_first_trigger_that_applies_fires() {
    let mut world = TestWorld::new(TRAPS);
    let ada = world.join("Ada");
    let first = world.run(ada, "east");
    assert_has!(first, "Splash.");
    assert_lacks!(first, "Wet again.");
    world.run(ada, "west");
    assert_has!(world.run(ada, "east"), "Wet again.");
}

#[test]
fn speech_and_kills_set_off_triggers() {
    let mut world = TestWorld::new(TRAPS);
    let ada = world.join("Ada");
    assert_lacks!(world.run(ada, "say reopen upstairs"), "bolt");
    assert_has!(world.run(ada, "say Please, OPEN up!"), "A bolt slides.");
    world.run(ada, "south");
    world.send(ada, "attack rat");
    assert_has!(world.until(ada, "The pit is quiet."), "It squeaks its last.");
}

#[test]
fn timers_keep_their_pace_whoever_comes_and_however_often_files_are_saved() {
    let mut world = TestWorld::new(TRAPS);
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    world.teleport(ada, 2);
    for round in 0..10 {
        world.teleport(bob, 1 + round % 2);
        world.edit(&TRAPS.replace("Cistern", &format!("Cistern {round}")).replace("name: bell", "name: old bell"));
        world.ticks(3);
    }
    let heard = world.text(ada);
    assert_eq!((heard.matches("Drip.").count(), heard.matches("Dong.").count()), (6, 3));
    world.teleport(ada, 1);
    assert_eq!(world.ticks(30).text(ada), "");
}

#[test]
fn a_timer_added_under_a_player_starts() {
    let mut world = TestWorld::new(TRAPS);
    let ada = world.join("Ada");
    world.edit("# rooms/1.yaml\nname: Porch\ntriggers: [{event: timer, every: 4, action: {message: Creak.}}]");
    assert_eq!(world.ticks(8).text(ada).matches("Creak.").count(), 2);
}

#[test]
fn an_endless_chain_is_cut_and_logged() {
    let mut world = TestWorld::new(TRAPS);
    let ada = world.join_as("Ada", StaffRole::Builder);
    assert_has!(world.run(ada, "north"), "Right Mirror");
    assert!(world.requests.iter().any(|request| format!("{request:?}").contains("chain of triggers")));
    assert_has!(world.run(ada, "goto 1"), "Porch");
}
