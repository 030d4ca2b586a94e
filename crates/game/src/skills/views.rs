//! `skills`, and each skill's guide.

use std::collections::BTreeMap;

use thoi_content::{MAX_LEVEL, SkillCategory, xp_for};

use super::xp;
use crate::commands::args::split_word;
use crate::prelude::*;

/// How many levels with unlocks a guide shows on each side of the player's own, unless asked for all.
const NEARBY: usize = 4;

pub fn skills(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let view = match split_word(args) {
        ("", _) => overview(world, player),
        (skill, rest) => guide(world, player, super::parse(skill)?, rest.eq_ignore_ascii_case("all")),
    };
    world.tell(player, view);
    Ok(())
}

fn level(world: &World, player: PlayerId, skill: Skill) -> Text {
    let (level, boosted) = (world.players[player].level(skill), world.players[player].boosted(skill));
    text![level, (boosted != level).then(|| text![" (now ", boosted, ")"])]
}

fn overview(world: &World, player: PlayerId) -> Text {
    let mut view = Text::new();
    for category in SkillCategory::ALL {
        let entries = Skill::ALL.into_iter().filter(|skill| skill.category() == category).map(|skill| {
            text![
                link(format!("skills {}", skill.key()), skill.name()),
                " ",
                Role::Xp.paint(level(world, player, skill))
            ]
        });
        view.line(text![Role::Title.paint(category.name()), ": ", Text::join(entries, ", "), "."]);
    }
    let skills = &world.players[player].skills;
    view.line(text!["Total level ", skills.total_level(), ", with ", Grouped(skills.total_xp().points()), " XP. "]);
    view.push(text!["For a skill's guide, try ", command("skills mining"), "."]);
    view
}

fn guide(world: &World, player: PlayerId, skill: Skill, whole: bool) -> Text {
    let (own, xp) = (world.players[player].level(skill), world.players[player].skills.xp(skill));
    let mut view = text![Role::Title.paint(skill.name()), ": level ", level(world, player, skill)];
    view.push(text![", with ", Grouped(xp.points()), " XP."]);
    if own < MAX_LEVEL {
        view.push(text![" ", Grouped(xp_for(own + 1).points() - xp.points()), " XP to go to level ", own + 1, "."]);
    }
    if let Some(rate) = xp::per_hour(world, player, skill) {
        view.line(text!["You are gaining ", Grouped(rate), " XP an hour."]);
    }
    let mut by_level = BTreeMap::<u32, Vec<Text>>::new();
    for unlock in world.content.unlocks(skill) {
        by_level.entry(unlock.level).or_default().push(text![unlock.kind.verb(), " ", unlock.name]);
    }
    let reached = by_level.range(..=own).count();
    let shown = if whole { 0..usize::MAX } else { reached.saturating_sub(NEARBY)..reached + NEARBY };
    let mut table = Table::new(&["Level", "Unlocks"]);
    for (_, (&level, unlocks)) in by_level.iter().enumerate().filter(|(at, _)| shown.contains(at)) {
        let role = if level <= own { Role::Good } else { Role::Dim };
        table.row([role.paint(level).into(), Text::join(unlocks, ", ")]);
    }
    if !table.is_empty() {
        view.line(table.render(world.layout(player)));
    }
    view.line(text!["How it works: ", command(&format!("help {}", skill.key())), "."]);
    if shown.start > 0 || shown.end < by_level.len() {
        view.push(text![" Every level: ", command(&format!("skills {} all", skill.key())), "."]);
    }
    view
}
