//! `look` and `exits`.

use std::sync::Arc;

use thoi_content::Direction;

use super::things::{self, Thing, ThingId};
use super::{movement, parse_direction};
use crate::commands::args::skip_word;
use crate::items::{self, ground};
use crate::player::score;
use crate::player::settings::Toggle;
use crate::prelude::*;
use crate::script::{condition, effects};
use crate::target::{self, Candidate};
use crate::{combat, map, phrase};

pub fn look(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let typed = skip_word(args, &["at", "in"]);
    if typed.is_empty() || ["around", "here", "room"].iter().any(|word| typed.eq_ignore_ascii_case(word)) {
        show_room(world, player);
        return Ok(());
    }
    match subject(world, player, typed)? {
        Subject::Way(direction) => world.tell(player, way_view(world, player, direction)),
        Subject::Item(item) => world.tell(player, items::views::item_view(world, item)),
        Subject::Player(other) => world.tell(player, score::appearance(world, other)),
        Subject::Thing(id) => {
            world.tell(player, thing_view(world, player, id));
            let object = world.things[id].object().map(Arc::clone);
            if let Some(on_look) = object.as_ref().and_then(|object| object.on_look.as_ref()) {
                return effects::apply(world, player, on_look);
            }
        }
    }
    Ok(())
}

enum Subject {
    Way(Direction),
    Thing(ThingId),
    Item(ItemId),
    Player(PlayerId),
}

fn subject(world: &World, player: PlayerId, typed: &str) -> Outcome<Subject> {
    if let Some(direction) = parse_direction(typed) {
        return Ok(Subject::Way(direction));
    }
    if ["me", "self", "myself"].iter().any(|word| typed.eq_ignore_ascii_case(word)) {
        return Ok(Subject::Player(player));
    }
    let body = &world.players[player];
    let things = things::around(world, player).map(|(id, thing)| thing.candidate(Subject::Thing(id)));
    let lying = ground::lying_at(world, body.place()).into_iter().map(|lying| lying.item);
    let held = body.inventory.iter().chain(body.equipment.stacks()).map(|stack| stack.item);
    let items = lying.chain(held).filter_map(|item| items::candidate(&world.content, item, Subject::Item(item)));
    let players = world.rooms[body.place()].players.iter().map(|&other| Candidate {
        thing: Subject::Player(other),
        name: world.players[other].name.as_str(),
        aliases: &[],
    });
    target::pick(typed, things.chain(items).chain(players))?.ok_or_else(|| refusal!["You see no \"", typed, "\" here."])
}

pub fn show_room(world: &mut World, player: PlayerId) {
    world.tell(player, room_view(world, player, true));
}

/// In brief mode, walking into a room leaves out its description.
pub fn show_arrival(world: &mut World, player: PlayerId) {
    if map::is_passing_through(world, player) {
        let room = &world.content[*world.players[player].room];
        return world.tell(player, text![Role::Dim.paint(text!["You pass through ", room.name, "."])]);
    }
    let brief = world.players[player].settings.is_on(Toggle::Brief);
    world.tell(player, room_view(world, player, !brief));
}

fn room_view(world: &World, player: PlayerId, described: bool) -> Text {
    let place = world.players[player].place();
    let room = &world.content[place.room];
    let mut view = Text::roomy();
    view.push(Role::RoomName.paint(&room.name)).push(map::title_mark(world, player, place.room));
    if described {
        map::add_backdrop(world, player, &mut view);
    }
    if let Some(note) = crate::skills::home::room_note(world, player) {
        view.line(note);
    }
    combat::hazard::describe(world, player, place.room, &mut view);
    list_things(world, player, &mut view);
    ground::list(world, player, &mut view);
    list_players(world, player, &mut view);
    let ways = room.exits.iter().map(|(way, _)| link(way.name(), Role::Exit.paint(way.name())));
    view.line("Exits: ").push_joined(ways, ", ").push(room.exits.is_empty().then_some("none"));
    view
}

/// Mobs, then objects. Twins share a line.
fn list_things(world: &World, player: PlayerId, view: &mut Text) {
    let mut listed: Vec<(&Thing, Option<Text>, u32)> = Vec::new();
    for (id, thing) in things::around(world, player).filter(|(_, thing)| !thing.is_hidden()) {
        let state = state_of(world, player, id);
        match listed.iter_mut().find(|(other, same, _)| other.plain_name() == thing.plain_name() && *same == state) {
            Some((_, _, count)) => *count += 1,
            None => listed.push((thing, state, 1)),
        }
    }
    listed.sort_by_key(|(thing, ..)| thing.mob().is_none());
    let mut fixtures = Vec::new();
    for (thing, state, count) in listed {
        let (look, state) = (["look ", thing.plain_name()].concat(), state.map(aside));
        match (thing.inroom_description(), count) {
            (Some(line), 1) => _ = view.line(link(look, line)).push(state),
            (Some(line), _) => _ = view.line(link(look, line)).push(aside(text![count, " of them"])).push(state),
            (None, _) if thing.mob().is_some() => {
                view.line(link(look, thing.counted(count).capitalized()));
                view.push(if count == 1 { " is here" } else { " are here" }).push(state).push('.');
            }
            (None, _) => fixtures.push(text![link(look, thing.counted(count)), state]),
        }
    }
    if !fixtures.is_empty() {
        view.line("You see ").push(Text::list(fixtures, "and")).push('.');
    }
}

fn aside(words: Text) -> Text {
    Role::Dim.paint(text![" (", words, ")"]).into()
}

/// A few words on how a thing stands, if there is anything to say.
fn state_of(world: &World, player: PlayerId, id: ThingId) -> Option<Text> {
    match world.things[id].empty_until {
        Some(due) if world.players[player].settings.is_on(Toggle::Depletion) => {
            Some(text!["empty for ", world.time_until(due)])
        }
        Some(_) => Some(text!["empty for now"]),
        None => crate::skills::thing_state(world, player, id).or_else(|| combat::mob_state(world, id)),
    }
}

fn list_players(world: &World, player: PlayerId, view: &mut Text) {
    let present = &world.rooms[world.players[player].place()].players;
    for &other in present.iter().filter(|&&other| other != player).take(world.rules.crowd_size) {
        let name = &*world.players[other].name;
        view.line(link(["look ", name.as_str()].concat(), name)).push(" is here");
        if let Some(doing) = score::doing(world, other) {
            view.push(", ").push(doing);
        }
        view.push('.');
    }
    if let Some(more @ 1..) = present.len().checked_sub(world.rules.crowd_size + 1) {
        view.line(text!["The crowd holds ", phrase::count(more as u64, "more player"), "."]);
    }
}

fn thing_view(world: &World, player: PlayerId, id: ThingId) -> Text {
    let thing = &world.things[id];
    let mut view = thing.name().capitalized();
    view.push(state_of(world, player, id).map(|state| text![" (", state, ")"]));
    if let Some(description) = condition::describe(world, player, thing.description()) {
        view.line(description);
    }
    view
}

fn way_view(world: &World, player: PlayerId, direction: Direction) -> Text {
    let here = *world.players[player].room;
    let way = link(direction.name(), Role::Exit.paint(text![direction.name()].capitalized()));
    match (world.content[here].exits.get(direction), movement::open_exit(world, player, here, direction)) {
        (None, _) => text!["There is no way ", direction.name(), "."],
        (_, Ok(exit)) => text![way, ": ", Role::RoomName.paint(&world.content[exit.room].name)],
        (_, Err(refusal)) => text![way, ": shut. ", refusal.text],
    }
}

pub fn exits(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let exits = &world.content[*world.players[player].room].exits;
    if exits.is_empty() {
        refuse!["There is no way out of here."];
    }
    let view = Text::join(exits.iter().map(|(direction, _)| way_view(world, player, direction)), "\n");
    world.tell(player, view);
    Ok(())
}
