//! Finding the tool for a job, and saying where to get one.

use thoi_content::{Item, SourceKind};

use super::xp;
use crate::prelude::*;
use crate::{items, phrase};

/// The tools that are carried or worn, each with its type.
fn held(world: &World, player: PlayerId) -> impl Iterator<Item = (ItemId, &Item, &str)> {
    let body = &world.players[player];
    let held =
        body.inventory.iter().chain(body.equipment.stacks()).map(|stack| (stack.item, &world.content[stack.item]));
    held.filter_map(|(id, item)| Some((id, item, item.tool_type.as_deref()?)))
}

/// Those that the player has the levels for.
pub fn usable(world: &World, player: PlayerId) -> impl Iterator<Item = (ItemId, &Item, &str)> {
    let is_met = move |(skill, level)| world.players[player].level(skill) >= level;
    held(world, player).filter(move |(_, item, _)| item.levels_needed().all(is_met))
}

/// Whether the item is the tool that a job needs, where it needs one.
pub fn serves(item: &Item, tool_type: Option<&str>) -> bool {
    tool_type.is_some() && item.tool_type.as_deref() == tool_type
}

fn fastest(world: &World, player: PlayerId, tool_type: &str) -> Option<ItemId> {
    let pace = |item: &Item| item.tool_speed.map_or(f64::INFINITY, |speed| speed.as_f64());
    let tools = usable(world, player).filter(|&(.., kind)| kind == tool_type);
    tools.min_by(|(_, a, _), (_, b, _)| pace(a).total_cmp(&pace(b))).map(|(id, ..)| id)
}

/// The best tool, where the job needs one.
pub fn require(world: &World, player: PlayerId, tool_type: Option<&str>) -> Outcome<Option<ItemId>> {
    let Some(tool_type) = tool_type else { return Ok(None) };
    if let Some(tool) = fastest(world, player, tool_type) {
        return Ok(Some(tool));
    }
    for (id, item, _) in held(world, player).filter(|&(.., kind)| kind == tool_type) {
        for (skill, level) in item.levels_needed() {
            xp::require_unboosted(world, player, skill, level, text!["use your ", items::name(&world.content, id)])?;
        }
    }
    let tool = phrase::a(Role::Item.paint(tool_type.replace('_', " ")).into());
    refuse!["You need ", tool, " for that.", remedy(world, player, world.content.tools_of_type(tool_type))]
}

/// Refuses, saying where to get more, unless the player carries the stack.
pub fn require_supply(world: &World, player: PlayerId, wanted: Stack) -> Outcome {
    let shortage = items::Transfer::new().take(player, wanted).check(world);
    shortage.map_err(|refusal| refusal![refusal.text, remedy(world, player, &[wanted.item])])
}

/// One in the player's own district, or else the first.
pub fn nearest<'a>(world: &World, player: PlayerId, rooms: impl IntoIterator<Item = &'a RoomId>) -> Option<RoomId> {
    let area = &world.content[*world.players[player].room].area;
    rooms.into_iter().copied().min_by_key(|&room| world.content[room].area != *area)
}

/// A sentence, led by a space, on the easiest way to get any one of these items.
pub fn remedy(world: &World, player: PlayerId, wanted: &[ItemId]) -> Option<Text> {
    let content = &world.content;
    let area = &content[*world.players[player].room].area;
    let sources = wanted.iter().flat_map(|&item| content.sources(item).map(move |link| (item, link)));
    let ranked = sources.filter_map(|(item, link)| {
        let room = nearest(world, player, link.owner.rooms(content));
        let effort = match link.kind {
            SourceKind::Spawned => 0,
            SourceKind::Gathered | SourceKind::Processed if room.is_some() => 1,
            SourceKind::Sold if room.is_some() => 2,
            SourceKind::Made(_) | SourceKind::Grown => 3,
            _ => return None,
        };
        let far = room.is_some_and(|room| content[room].area != *area);
        Some(((content[item].value, effort, link.needs.map(|(_, level)| level), far), item, link, room))
    });
    let (_, item, link, room) = ranked.min_by_key(|(rank, ..)| *rank)?;
    let (one, owner) = (items::counted(content, item.into()), text![link.owner.name(content)]);
    let there = room.map(|room| text![" at ", Role::RoomName.paint(&content[room].name)]);
    let advice = match link.kind {
        SourceKind::Spawned => text!["You can pick up ", one, there],
        SourceKind::Sold => text![phrase::the(owner), " sells ", one, there],
        SourceKind::Made(kind) => text!["Try ", command(&format!("{} {}", kind.verb(), content[item].name))],
        SourceKind::Grown => text!["You can grow ", one, " from ", phrase::a(owner)],
        _ => text!["You can get ", one, " from ", phrase::the(owner), there],
    };
    Some(text![" ", advice.capitalized(), "."])
}
