//! Audits of a small world that passes, and of that world with one thing changed.

mod gaps;
mod money;
mod rates;

use thoi_audit::{Options, Report, audit};
use thoi_content::{Loader, RoomId, Skill};

/// Mining and Smithing train for real. A drill of its own trains each other skill.
const WORLD: [(&str, &str); 10] = [
    ("rooms/1", "{name: Yard, exits: {east: 2}, objects: [anvil], mobs: [trader], spawns: [pick]}"),
    ("rooms/2", "{name: Pit, exits: {west: 1, east: 3}, objects: [rock]}"),
    ("items/pick", "{name: pick, tool_type: pickaxe, tool_speed: 5}"),
    ("items/ore", "{name: ore, value: 10}"),
    ("items/bar", "{name: bar, value: 25, craft: {type: smith, xp: 6, inputs: ore, station: anvil}}"),
    ("objects/anvil", "{name: anvil, station_type: anvil}"),
    ("objects/rock", "{name: rock, gather: {skill: mining, xp: 10, tool_type: pickaxe, drops: [ore]}}"),
    ("mobs/trader", "{name: trader, attackable: false, shop: {items: [ore]}, behavior: chat}"),
    ("behaviors/chat", "{type: talk, nodes: {start: {message: Hi., action: {start_quest: errand}}}}"),
    ("quests/errand", "{name: Errand, stages: [{id: work, journal: Make a bar., goals: [{make: bar}]}]}"),
];

/// Audits the world with these files added or replaced.
fn audited(changes: &[(&str, &str)]) -> Report {
    let drilled =
        || Skill::ALL.into_iter().filter(|skill| ![Skill::Mining, Skill::Smithing].contains(skill)).map(Skill::key);
    let drills = drilled()
        .map(|key| (format!("objects/{key}"), format!("{{name: {key} drill, use: {{skill: {key}, xp: 0.01}}}}")));
    let gym = format!("{{name: Gym, exits: {{west: 2}}, objects: [{}]}}", drilled().collect::<Vec<_>>().join(", "));
    let written = WORLD.iter().chain(changes).map(|&(path, text)| (path.to_owned(), text.to_owned()));
    let files = drills.chain([("rooms/3".into(), gym)]).chain(written).map(|(path, text)| (path + ".yaml", text));
    let loaded = Loader::new(Default::default()).load_files(files);
    assert_eq!(loaded.errors().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
    audit(&loaded.content, &Options { start_rooms: vec![RoomId::intern("1")], move_ticks: 2.5, tick_ms: 600 })
}

fn gaps(changes: &[(&str, &str)]) -> Vec<String> {
    let report = audited(changes);
    assert_eq!(report.passed, report.gaps.is_empty());
    report.gaps.into_iter().map(|gap| format!("{}: {}", <&str>::from(gap.kind), gap.message)).collect()
}

/// The subjects of the gaps, in order.
fn subjects(changes: &[(&str, &str)]) -> String {
    audited(changes).gaps.into_iter().map(|gap| gap.subject).collect::<Vec<_>>().join(" ")
}
