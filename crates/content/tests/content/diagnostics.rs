//! What a builder reads for each kind of mistake.

use crate::support::{codes, load};

/// Each test makes mistakes of the one kind that it names, and snapshots how they are shown.
macro_rules! shown {
    ($($test:ident, $code:literal: [$($path:literal => $text:expr),+ $(,)?])+) => {$(
        #[test]
        fn $test() {
            let loaded = load(&[$(($path, $text)),+]);
            let shown: Vec<_> = loaded.diagnostics.iter().map(|diagnostic| diagnostic.render(false)).collect();
            insta::assert_snapshot!(shown.join("\n\n"));
            let mut codes = codes(&loaded);
            codes.dedup();
            assert_eq!(codes, [$code]);
            assert!(loaded.diagnostics.iter().all(|diagnostic| diagnostic.hint.is_some()));
        }
    )+};
}

shown! {
    syntax, "syntax": [
        "items/brace.yaml" => "name: a\ndescription: {C4}Red{/} wire.\n",
        "items/colon.yaml" => "name: a\ndescription: It says: no.\n",
        "items/indent.yaml" => "name: a\nstats:\n    attack: 1\n  defense: 2\n",
        "items/quote.yaml" => "name: a\ndescription: \"No,\" it says.\n",
        "items/tab.yaml" => "name: a\nstats:\n\tattack: 1\n",
        "items/two.yaml" => "name: a\n---\nname: b\n",
        "items/unclosed.yaml" => "name: a\naliases: [b, c\nvalue: 3\n",
    ]
    duplicate_key, "duplicate-key": ["items/wire.yaml" => "name: wire\nvalue: 1\nvalue: 2\n"]
    unknown_field, "unknown-field": [
        "rooms/1.yaml" => "name: A\ndescripton: B\nobjects:\n  - name: rock\n    gather: {skill: mining}\n  - {name: sign, description: Stop, thief}\n",
    ]
    missing_field, "missing-field": [
        "items/empty.yaml" => "",
        "behaviors/chat.yaml" => "nodes: {}\n",
        "objects/rock.yaml" => "name: rock\ngather:\n  skill: mining\n",
    ]
    bad_value, "bad-value": [
        "items/wire.yaml" => "name: wire\nvalue: -3\nstackable: yes\nequip_slot: haed\nrequirements: {attack: 120}\n",
        "rooms/1.yaml" => "name: A\nmap_symbol: AB\nexits:\n  northeast: 1\n  up: attic\n",
    ]
    bad_markup, "bad-value": [
        "items/a.yaml" => "name: a\ncolor: 196\ndescription: A {C4}red wire.\n",
        "items/b.yaml" => "name: b\ncolor: red\ndescription: A {196}red{/} wire.\n",
    ]
    ignored, "ignored": [
        "rooms/1.yaml" => "id: 7\nname: A\ncolor: #ff0000\nobjects:\n  - {id: mark, name: mark}\n",
        "drops/gems.yaml" => "entries:\n  - {item: credits, xp: 5}\n",
    ]
    bad_id, "bad-id": ["rooms/hall.yaml" => "name: Hall\n"]
    duplicate_id, "duplicate-id": ["items/parts/wire.yaml" => "name: wire\n", "items/wire.yml" => "name: cable\n"]
    unknown_folder, "unknown-folder": ["item/wire.yaml" => "name: wire\n", "item/fuse.yaml" => "name: fuse\n"]
    dangling, "dangling": [
        "rooms/1.yaml" => "name: A\nexits: {east: 2}\nmobs: [rta]\nobjects: [wire]\nspawns: [wrie]\n",
        "mobs/rat.yaml" => "name: rat\ndrops: [{table: gems}]\nsteal: {drops: [fuse]}\n",
        "items/wire.yaml" => "name: wire\ntool_type: pliers\ncraft: {type: smith, inputs: bar, station: anvil, tools: [plier]}\n",
        "behaviors/chat.yaml" => "type: talk\nnodes:\n  start:\n    message: Hi.\n    options:\n      - {text: Again., goto: strat}\n",
        "quests/errand.yaml" => "name: E\nstages: [{id: fetch, journal: J}]\nrequirements: {quest_stage: {errand: fecth}}\n",
    ]
    name_collision, "name-collision": [
        "rooms/1.yaml" => "name: A\nobjects:\n  - name: Old  Sign\n  - name: old sign\n  - lever\n  - name: lever\n  - lever\n  - handle\n",
        "objects/lever.yaml" => "name: big lever\n",
        "objects/handle.yaml" => "name: Big Lever\n",
    ]
    drop_cycle, "drop-cycle": ["drops/a.yaml" => "entries: [{table: b}]\n", "drops/b.yaml" => "entries: [credits, {table: a}]\n"]
    unset_flag, "unset-flag": [
        "rooms/1.yaml" => "name: A\non_enter:\n  - {message: B, set_player_flags: {seen: true}}\n  - {message: C, condition: {player_flag: sen}}\n  - {message: D, condition: {flag: seen}}\n",
    ]
    endless_reward, "endless-reward": ["objects/lever.yaml" => "name: lever\ntoggle:\n  cases:\n    - action: {give_credits: 5}\n"]
    unreachable, "unreachable": ["rooms/2.yaml" => "name: Island\nexits: {west: 1}\n"]
    overlap, "overlap": [
        "rooms/1.yaml" => "name: A\nexits: {east: 2, south: 3}\n",
        "rooms/2.yaml" => "name: B\nexits: {west: 1, south: 4}\n",
        "rooms/3.yaml" => "name: C\nexits: {north: 1, east: 5}\n",
        "rooms/4.yaml" => "name: D\nexits: {north: 2}\n",
        "rooms/5.yaml" => "name: E\nexits: {west: 3}\n",
    ]
    twist, "twist": [
        "rooms/1.yaml" => "name: A\nexits: {east: 2}\n",
        "rooms/2.yaml" => "name: B\nexits: {west: 1, east: 3}\n",
        "rooms/3.yaml" => "name: C\nexits: {west: 2, north: 1}\n",
    ]
    limit, "limit": [
        "items/deep.yaml" => &format!("name: a\naliases: {}{}\n", "[".repeat(70), "]".repeat(70)),
        "items/huge.yaml" => &"# a\n".repeat(300_000),
        "items/laughs.yaml" => &(1..12).fold("a0: &a0 [x, x]\n".to_owned(), |text, n| format!("{text}a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))),
    ]
}

#[test]
fn json_has_the_place_and_the_fix() {
    let loaded = load(&[("items/wire.yaml", "name: wire\nvalu: 3\n")]);
    insta::assert_snapshot!(serde_json::to_string_pretty(&loaded.diagnostics).unwrap());
}

#[test]
fn a_column_counts_characters_and_no_control_character_is_echoed() {
    let loaded = load(&[("items/wire.yaml", "{name: \"éé 日本\", \"valu\\e[2J\": 3}")]);
    assert_eq!(loaded.diagnostics[0].column, 17);
    assert!(!loaded.diagnostics[0].render(false).contains('\x1b'));
}

#[test]
fn a_hopeless_file_gets_a_bounded_report() {
    let text: String = (0..5000).map(|n| format!("  - {{id: m{n}, wander_interval: x}}\n")).collect();
    let loaded = load(&[("rooms/1.yaml", &format!("name: A\nmobs:\n{text}"))]);
    assert!(loaded.diagnostics.len() <= 202 && codes(&loaded).contains(&"limit"));
}

#[test]
fn a_goal_must_wait_for_a_command_that_exists() {
    let quest = "name: Tour\nstages:\n  - id: pack\n    journal: Check your bag.\n    goals: [{command: inventry}]\n";
    let loaded = load(&[("quests/tour.yaml", quest)]);
    let error = loaded.errors().next().unwrap();
    assert_eq!(error.line, 5);
    assert!(error.render(false).contains("did you mean `inventory`"), "{}", error.render(false));
}
