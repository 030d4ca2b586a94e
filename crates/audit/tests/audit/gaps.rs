use thoi_audit::FindingKind;

use crate::{audited, gaps, subjects};

#[test]
fn a_whole_world_passes() {
    let report = audited(&[]);
    assert!(report.passed && report.to_string().contains("\nPassed: "), "{report}");
}

#[test]
fn an_item_with_no_source_fails_and_so_does_what_is_made_of_it() {
    let ring = ("items/ring", "{name: ring, craft: {type: craft, inputs: [bar, gem]}}");
    assert_eq!(
        gaps(&[("items/gem", "name: gem"), ring]),
        [
            "missing-source: item `gem` can't be had: nothing provides it",
            "missing-source: item `ring` can't be had: the shortest way needs item `gem`, and nothing provides it",
        ]
    );
}

#[test]
fn a_skill_whose_first_method_is_too_high_has_a_level_gap() {
    let rock = ("objects/rock", "{name: rock, gather: {skill: mining, level: 5, xp: 10, drops: [ore]}}");
    let pick = ("items/pick", "{name: pick, value: 10}");
    assert_eq!(
        gaps(&[rock, pick]),
        [
            "level-gap: Mining can't be trained past level 1: the shortest way needs Mining 5, and every way to that is shut"
        ]
    );

    let lessons = |xp| {
        format!(
            "{{name: Errand, stages: [{{id: a, journal: A., goals: [{{enter: 2}}]}}], rewards: {{give_xp: {{mining: {xp}}}}}}}"
        )
    };
    assert!(gaps(&[rock, pick, ("quests/errand", &lessons(387))])[0].contains("past level 4"));
    assert_eq!(subjects(&[rock, pick, ("quests/errand", &lessons(388))]), "");
}

#[test]
fn a_tool_that_needs_its_own_skill_does_not_start_it() {
    let pick = ("items/pick", "{name: pick, value: 10, tool_type: pickaxe, requirements: {mining: 2}}");
    assert_eq!(subjects(&[pick]), "mining");
}

#[test]
fn a_single_gift_is_no_supply_to_train_on() {
    let bar = ("items/bar", "{name: bar, craft: {type: smith, xp: 6, inputs: flux}}");
    let quest =
        ("quests/errand", "{name: E, stages: [{id: a, journal: A., action: {give_item: flux}, goals: [{make: bar}]}]}");
    let found = gaps(&[bar, quest, ("items/flux", "name: flux")]);
    assert_eq!(
        found,
        [
            "level-gap: Smithing can't be trained past level 1: the shortest way needs a supply of `flux`, and nothing provides it again and again"
        ]
    );
}

#[test]
fn a_key_behind_its_own_door_opens_nothing() {
    let door = (
        "rooms/2",
        "{name: Pit, exits: {west: 1, east: 3, up: {room: 4, condition: {has_item: key}}}, objects: [rock]}",
    );
    let world = [door, ("rooms/4", "{name: Vault, spawns: [key]}"), ("items/key", "name: key")];
    assert_eq!(subjects(&world), "4 key");
    let forged = ("items/key", "{name: key, craft: {type: smith, level: 40, inputs: bar}}");
    assert_eq!(subjects(&[world[0], world[1], forged]), "");
}

#[test]
fn a_flag_opens_a_door_only_with_the_value_that_it_wants() {
    let door = (
        "rooms/2",
        "{name: Pit, exits: {east: 3, up: {room: 4, condition: {flag: dial, value: 2}}}, objects: [rock, dial]}",
    );
    let dial = |value| format!("{{name: dial, toggle: {{cases: [{{action: {{set_flags: {{dial: {value}}}}}}}]}}}}");
    let with = |dial: &str| gaps(&[door, ("rooms/4", "name: Vault"), ("objects/dial", dial)]);
    assert_eq!(
        with(&dial(1)),
        [
            "unreachable-room: room 4 can't be reached: the shortest way needs world flag `dial` set to 2, and nothing sets it"
        ]
    );
    assert_eq!(with(&dial(2)), [""; 0]);
}

#[test]
fn a_quest_must_be_possible_to_begin_and_to_finish() {
    let quest =
        |rest: &str| gaps(&[("quests/side", &format!("{{name: Side, {rest}}}")), ("mobs/ghost", "name: ghost")]);
    let stage = "stages: [{id: a, journal: A., goals: [{enter: 2}]}]";
    assert_eq!(quest(stage), ["unreachable-quest: quest `side` can't be begun: nothing starts it"]);
    assert_eq!(quest(&format!("auto_start: true, requirements: {{quest_done: errand}}, {stage}")), [""; 0]);
    assert!(
        quest(&format!("auto_start: true, requirements: {{quest_done: side}}, {stage}"))[0].contains("can't be begun")
    );
    assert_eq!(
        quest("auto_start: true, skippable: true, stages: [{id: a, journal: A.}]"),
        ["unreachable-quest: quest `side` can't be finished: nothing finishes it"]
    );
    assert!(
        quest("auto_start: true, stages: [{id: a, journal: A., goals: [{kill: ghost}]}]")[0]
            .ends_with("mob `ghost`, and no room holds it")
    );
}

#[test]
fn a_goal_counts_what_the_game_counts() {
    let unmet = |goal: &str, source| {
        let quest = format!("{{name: Errand, stages: [{{id: a, journal: A., goals: [{{{goal}: gem}}]}}]}}");
        let ore = ("items/ore", "{name: ore, value: 10, scrap_grade: 1}");
        subjects(&[("quests/errand", &quest), ("items/gem", "name: gem"), ore, source])
    };
    let nest = "{name: rock, gather: {skill: mining, xp: 1, drops: [ore], nest_item: gem, nest_chance: 9}}";
    let sources = [
        ("gather", "make", ("objects/rock", nest)),
        ("gather", "make", ("objects/anvil", "{name: a, station_type: anvil, use: {outputs: gem}}")),
        ("make", "gather", ("objects/anvil", "{name: a, station_type: anvil, use: {inputs: ore, outputs: gem}}")),
        ("make", "gather", ("objects/anvil", "{name: a, station_type: anvil, rig: {output: gem}}")),
        ("make", "gather", ("modules/cut", "{name: Cut, type: enchant, converts: [{inputs: ore, outputs: gem}]}")),
    ];
    for (counted, other, source) in sources {
        assert_eq!([unmet(counted, source), unmet(other, source)], ["", "errand"], "{source:?}");
    }
}

#[test]
fn a_reply_that_is_never_offered_leads_nowhere() {
    let chat =
        "{type: talk, nodes: {start: {message: Hi., options: [{text: Go., goto: go, condition: {player_flag: sworn}}]},
        go: {message: Go., action: {start_quest: errand}}}}";
    assert_eq!(subjects(&[("behaviors/chat", chat)]), "errand");
}

#[test]
fn weak_spots_are_advice_and_do_not_fail() {
    let report = audited(&[
        ("objects/rock", "{name: rock, gather: {skill: mining, xp: 1, drops: [ore, grit]}}"),
        ("items/grit", "name: grit"),
        ("mobs/ghost", "name: ghost"),
    ]);
    let about = |kind, subject| report.advice.iter().any(|advice| advice.kind == kind && advice.subject == subject);
    assert!(
        report.passed && about(FindingKind::NothingNew, "mining") && about(FindingKind::Unused, "ghost"),
        "{report}"
    );
    assert!(about(FindingKind::NoUse, "grit") && !about(FindingKind::NoUse, "ore"), "{report}");
}
