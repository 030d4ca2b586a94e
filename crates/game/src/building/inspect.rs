//! Seeing and setting what players can't: ids, flags and quest stages.

use std::sync::Arc;

use thoi_content::{QUEST_DONE, Quest, QuestId};

use super::rooms::{known, titled};
use crate::commands::args::{split_around, split_word};
use crate::items;
use crate::place::things::{Form, Thing};
use crate::prelude::*;
use crate::script::flags::{self, FlagValue};
use crate::script::quests::Standing;
use crate::target;

pub fn stat(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    let view = match world.content.find(typed) {
        Some(room) => room_view(world, room),
        None if typed.is_empty() || typed.eq_ignore_ascii_case("here") => room_view(world, *world.players[player].room),
        None => other_view(world, player, typed)?,
    };
    world.tell(player, view);
    Ok(())
}

fn other_view(world: &World, player: PlayerId, typed: &str) -> Outcome<Text> {
    if let Ok(other) = named_player(world, player, typed) {
        let body = &world.players[other];
        let place = titled(&world.content, *body.room);
        return Ok(text![
            *body.name,
            ": ",
            *body.hitpoints,
            " hitpoints, in ",
            place,
            "\n",
            progress_view(world, other)
        ]);
    }
    // Unlike `look`, this finds what is dead, or does not exist for the builder.
    let things = world.rooms[world.players[player].place()].things.iter().map(|&id| &world.things[id]);
    if let Some(thing) = target::pick(typed, things.map(|thing| thing.candidate(thing)))? {
        return Ok(thing_view(world, thing));
    }
    let everything = world.content.ids().iter().map(|&item: &ItemId| Stack::from(item));
    let Some(Stack { item, .. }) = items::pick(&world.content, typed, everything)? else {
        refuse!["Name a room's number, something here, an item or a player who is online."];
    };
    Ok(text![items::name(&world.content, item), ": item ", item.as_str(), ", value ", world.content[item].value])
}

fn room_view(world: &World, id: RoomId) -> Text {
    let (content, room) = (&world.content, &world.content[id]);
    let mut view = text![Role::RoomName.paint(text![titled(content, id)].capitalized())];
    view.push(room.area.as_ref().map(|area| text![" (", area, ")"]));
    view.line(text!["Symbol ", room.symbol()]).push(room.color.map(|color| format!(", color {color}")));
    view.push(content.grid().cell(id).map(|cell| format!(", at {},{} on plane {}", cell.x, cell.y, cell.plane)));
    for (direction, exit) in room.exits.iter() {
        let to = link(format!("stat {}", exit.room), titled(content, exit.room));
        view.line(text![Role::Exit.paint(direction.name()), ": ", to]);
        view.push(exit.condition.as_ref().map(|_| " (has a condition)"));
    }
    let lists: [(&str, Vec<String>); 3] = [
        ("Objects", room.objects.iter().map(|entry| entry.key().to_string()).collect()),
        ("Mobs", room.mobs.iter().map(|entry| entry.id.to_string()).collect()),
        ("Spawns", room.spawns.iter().map(|spawn| format!("{} {}", spawn.quantity, spawn.id)).collect()),
    ];
    for (label, ids) in lists.into_iter().filter(|(_, ids)| !ids.is_empty()) {
        view.line(text![label, ": ", ids.join(", ")]);
    }
    view
}

fn thing_view(world: &World, thing: &Thing) -> Text {
    let what = match &thing.form {
        Form::Mob(id, mob) => format!("mob {id}, {} of {} hitpoints", thing.hitpoints, mob.hitpoints),
        Form::Object(Some(id), _) => format!("object {id}"),
        Form::Object(None, _) => "local object".to_owned(),
    };
    let mut view = text![thing.name().capitalized(), ": ", what, ", from room ", thing.home.room.as_str()];
    view.push(thing.is_hidden().then_some(", hidden"));
    view.push(thing.dead_until.map(|due| text![", dead for ", world.time_until(due)]));
    view.push(thing.empty_until.map(|due| text![", empty for ", world.time_until(due)]));
    view
}

fn named_player(world: &World, player: PlayerId, name: &str) -> Outcome<PlayerId> {
    if name.eq_ignore_ascii_case("me") {
        return Ok(player);
    }
    world.players.find(&name.to_lowercase()).ok_or_else(|| refusal!["Nobody called \"", name, "\" is online."])
}

fn section(label: impl Piece, entries: impl Iterator<Item = String>) -> Text {
    let entries: Vec<_> = entries.collect();
    text![Role::Title.paint(label), ": ", if entries.is_empty() { "none".to_owned() } else { entries.join(", ") }]
}

fn progress_view(world: &World, player: PlayerId) -> Text {
    let (body, content) = (&world.players[player], &world.content);
    let flags = body.flags.iter().map(|(name, value)| format!("{name} = {value}"));
    let quests = body.quests.begun(content).map(|(id, ..)| format!("{id} is {}", body.quests.describe(content, id)));
    let name = body.name.as_str();
    text![section(text![name, "'s flags"], flags), "\n", section(text![name, "'s quests"], quests)]
}

pub fn list_flags(world: &mut World, player: PlayerId, name: &str) -> Outcome {
    let whose = if name.is_empty() { player } else { named_player(world, player, name)? };
    let shared = world.shared.flags.iter().map(|(name, value)| format!("{} = {value}", name.0));
    let view = text![section("World flags", shared), "\n", progress_view(world, whose)];
    world.tell(player, view);
    Ok(())
}

pub fn setflag(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (setting, whose) = split_around(args, &["for"]);
    let (name, written) = split_word(setting);
    if name.is_empty() {
        refuse!["For a world flag: setflag gate_open true. For a player's: setflag met_guard true for me"];
    }
    let written = PlayerText::new(if written.is_empty() { "true" } else { written });
    let (name, written) = (PlayerText::new(name), written.as_str());
    let value = (written.parse().map(FlagValue::Bool).ok())
        .or(written.parse().map(FlagValue::Number).ok())
        .unwrap_or_else(|| FlagValue::Text(written.to_owned()));
    let owner = match whose.map(|name| named_player(world, player, name)).transpose()? {
        Some(other) => {
            flags::set_player(world, other, name.as_str(), &value);
            text![*world.players[other].name, "'s"]
        }
        None => {
            flags::set_world(world, name.as_str(), &value);
            text!["The world"]
        }
    };
    world.tell(player, text![owner, " flag ", name, " is now ", value.to_string(), "."]);
    Ok(())
}

/// Moves a quest either way, with none of its actions, so that a builder can play a part again.
pub fn setquest(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (setting, whose) = split_around(args, &["for"]);
    let (content, (id, stage)) = (Arc::clone(&world.content), split_word(setting));
    let id: QuestId = known::<Quest>(&content, id)?;
    let whose = whose.map_or(Ok(player), |name| named_player(world, player, name))?;
    match Standing::named(&content[id], stage) {
        Some(standing) => world.players.edit(whose).quests.set(&content, id, standing),
        None if stage == "none" => world.players.edit(whose).quests.forget(id),
        None => {
            let stages = content[id].stages.iter().map(|stage| stage.id.as_str()).chain([QUEST_DONE, "none"]);
            refuse!["After the quest, give one of ", Text::list(stages, "or"), "."];
        }
    }
    let body = &world.players[whose];
    let news = text!["For ", *body.name, ", ", id.as_str(), " is now ", body.quests.describe(&content, id), "."];
    world.tell(player, news);
    Ok(())
}
