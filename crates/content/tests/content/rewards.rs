//! Which rewards count as endless.

use crate::support::{codes, load};

fn is_endless(block: &str) -> bool {
    let object = format!("name: thing\n{block}");
    let loaded = load(&[
        ("objects/thing.yaml", &object),
        ("items/gem.yaml", "{name: gem, value: 50}"),
        ("items/key.yaml", "{name: key, value: 50, tradeable: false}"),
        ("quests/job.yaml", "{name: Job, stages: [{id: one, journal: A}, {id: two, journal: B}]}"),
    ]);
    assert_eq!(loaded.errors().count(), 0, "{:?}", loaded.diagnostics);
    codes(&loaded).contains(&"endless-reward")
}

#[test]
fn a_reward_is_safe_only_if_it_has_a_price_or_shuts_its_own_condition() {
    let cases = [
        ("{player_flag: paid, not: true}", "give_item: gem, set_player_flags: {paid: true}", false),
        ("{player_flag: paid, not: true}", "give_item: gem, set_flags: {paid: true}", true),
        ("{player_flag: paid}", "give_item: gem, set_player_flags: {paid: true}", true),
        ("{all_of: [{min_credits: 1}, {flag: n, value: 1}]}", "give_credits: 5, set_flags: {n: 2}", false),
        ("{any_of: [{min_credits: 1}, {flag: n, value: 1}]}", "give_credits: 5, set_flags: {n: 2}", true),
        ("{has_item: key}", "give_xp: {mining: 5}", true),
        ("{has_item: key}", "give_xp: {mining: 5}, take_item: key", false),
        ("{has_item: key, not: true}", "give_item: key", false),
        ("{has_item: gem, not: true}", "give_item: gem", true),
        ("{quest_available: job}", "give_item: gem, start_quest: job", false),
        ("{quest_stage: {job: one}}", "give_item: gem, quest_stage: {job: two}", false),
        ("{quest_active: job}", "give_item: gem, quest_stage: {job: two}", true),
        ("{quest_active: job}", "give_item: gem, finish_quest: job", false),
        ("{quest_done: job}", "give_item: gem", true),
    ];
    for (condition, action, endless) in cases {
        let offer = format!("condition: {condition}, action: {{{action}}}");
        let talk = format!(
            "talk: {{nodes: {{start: {{message: A, options: [{{text: B, goto: pay, condition: {condition}}}]}}, pay: {{message: C, action: {{{action}}}}}}}}}"
        );
        let blocks = [
            format!("toggle: {{cases: [{{{offer}}}]}}"),
            format!("use: {{{offer}}}"),
            format!("use_interactions: [{{item: key, {offer}}}]"),
            format!("triggers: [{{event: entered, {offer}}}]"),
            talk,
        ];
        for block in blocks {
            assert_eq!(is_endless(&block), endless, "{block}");
        }
    }
}

#[test]
fn an_earlier_case_can_guard_a_later_one() {
    let toggle = |flag| {
        format!(
            "toggle: {{cases: [{{condition: {{flag: paid}}, action: {{}}}}, {{action: {{give_item: gem, set_flags: {{{flag}: true}}}}}}]}}"
        )
    };
    assert!(!is_endless(&toggle("paid")) && is_endless(&toggle("other")));
}

#[test]
fn a_second_way_to_a_node_gets_round_its_guard() {
    let guarded = "{text: B, goto: pay, condition: {flag: paid, not: true}}";
    let pay = "pay: {message: C, action: {give_item: gem, set_flags: {paid: true}}}";
    assert!(is_endless(&format!(
        "talk: {{nodes: {{start: {{message: A, options: [{guarded}, {{text: D, goto: pay}}]}}, {pay}}}}}"
    )));
}

#[test]
fn a_mod_that_gives_something_must_cost_something() {
    let warnings = |cost| {
        let module = format!("{{name: Mint, type: utility, cost: [{cost}], action: {{give_credits: 5}}}}");
        codes(&load(&[("modules/mint.yaml", &module), ("items/charge.yaml", "name: charge")]))
    };
    assert_eq!([warnings(""), warnings("charge")], [vec!["endless-reward"], vec![]]);
}
