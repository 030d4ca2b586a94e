//! The runner behind `thoi test`, and the scenarios of the shipped world.

use thoi_content::Scenario;
use thoi_game::testing::{Setup, TestWorld};
use thoi_game::{assert_has, scenario};

const WORLD: &str = "
# rooms/1.yaml
name: Yard
exits: {east: 2}
# rooms/2.yaml
name: Shed
description: [{text: The lamp is lit., condition: {flag: lit}}]
exits: {west: 1}
spawns: [wire]
# items/wire.yaml
name: wire
# items/hat.yaml
name: hat
equip_slot: head
requirements: {defense: 5}
# quests/chore.yaml
name: Chore
stages: [{id: first, journal: Start.}, {id: second, journal: Go on.}]
";

fn play(scenario: &str) -> Result<String, String> {
    let content = TestWorld::new(&format!("{WORLD}# tests/it.yaml\n{scenario}")).content();
    let (_, scenario) = content.all::<Scenario>().next().unwrap();
    scenario::play(&content, &Setup::default(), scenario).map_err(|failure| failure.to_string())
}

#[test]
fn a_character_starts_as_described() {
    let transcript = play(
        "
flags: {lit: true}
character: {room: 2, skills: {defense: 5}, items: {wire: 2}, equipment: hat, credits: 9, quest_stage: {chore: second}}
steps:
  - expect: the LAMP is lit
    reject: Yard
    check: {has_item: {wire: 2}, wearing: hat, min_credits: 9, quest_reached: {chore: first}}
  - {apply: {finish_quest: chore}, send: [get wire, west], check: {in_room: 1, quest_done: chore}}
",
    );
    assert_has!(transcript.unwrap(), "> get wire", "Quest complete");
}

#[test]
fn a_failure_names_the_step_the_facts_and_what_was_seen() {
    let failures = [
        ("steps: [{send: east}, {send: look, expect: dragon, within: 3}]", "step 2: after 3 ticks, \"dragon\" has not"),
        ("steps: [{send: east, reject: shed}]", "\"shed\" appeared"),
        ("steps: [{send: east, reject: shed}]", "  | > east\n  | Shed"),
        ("steps: [{check: {in_room: 2, has_item: wire}}]", "has 0 of wire; is in room 1"),
        ("steps: [{check: {quest_done: chore}}]", "quest chore is not begun"),
        ("steps: [{apply: {take_item: hat}}]", "`apply` was refused: You need a hat."),
        ("steps: [{win_hack: true}]", "`win_hack` was refused"),
        ("steps: [{send: quit, check: {in_room: 1}}]", "has left the world"),
        ("character: {equipment: hat}\nsteps: [{wait: 1}]", "setting up the character: You need Defense level 5"),
    ];
    for (scenario, report) in failures {
        assert_has!(play(scenario).unwrap_err(), report);
    }
}

#[test]
fn every_scenario_of_the_shipped_world_passes() {
    let content = crate::support::shipped().content();
    assert!(!content.ids::<Scenario>().is_empty());
    let failure = |(id, it): (_, &std::sync::Arc<Scenario>)| {
        scenario::play(&content, &Setup::default(), it).err().map(|failure| format!("{id}: {failure}"))
    };
    let failures: Vec<_> = content.all::<Scenario>().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
