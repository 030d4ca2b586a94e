//! The commands that change rooms.

use thoi_content::edit::{Edit, Field};
use thoi_content::{Cell, Direction, Id, Kind, Ticks};

use super::{Order, inspect, submit};
use crate::commands::args::{lowercase, split_word};
use crate::commands::menu::Menu;
use crate::phrase;
use crate::place::parse_direction;
use crate::prelude::*;

fn here(world: &World, player: PlayerId) -> RoomId {
    *world.players[player].room
}

/// A direction and the rest of the line.
fn heading<'a>(args: &'a str, example: &str) -> Outcome<(Direction, &'a str)> {
    let (word, rest) = split_word(args);
    let direction = parse_direction(word).ok_or_else(|| refusal!["Begin with a direction, as in: ", example])?;
    Ok((direction, rest))
}

/// Typed words, fit to go in a file.
fn words(typed: &str, example: &str) -> Outcome<String> {
    match PlayerText::new(typed).as_str().trim() {
        "" => refuse!["Something is missing. For example: ", example],
        words => Ok(words.to_owned()),
    }
}

fn exit_room(content: &Content, from: RoomId, direction: Direction) -> Option<RoomId> {
    content[from].exits.get(direction).map(|exit| exit.room)
}

fn require_exit(content: &Content, from: RoomId, direction: Direction) -> Outcome<RoomId> {
    exit_room(content, from, direction).ok_or_else(|| refusal!["There is no way ", direction.name(), " from here."])
}

fn require_no_exit(content: &Content, from: RoomId, direction: Direction) -> Outcome {
    let Some(to) = exit_room(content, from, direction) else { return Ok(()) };
    let way = direction.name();
    refuse!["The way ", way, " from room ", from.as_str(), " already leads to ", titled(content, to), "."]
}

/// "room 40, Relay Hut".
pub(super) fn titled(content: &Content, room: RoomId) -> String {
    format!("room {room}, {}", content[room].name)
}

/// The room that lies one step away on the map, joined or not.
fn neighbour(content: &Content, from: RoomId, direction: Direction) -> Option<RoomId> {
    let (grid, (east, south)) = (content.grid(), direction.offset()?);
    let start = grid.cell(from)?;
    let wanted = Cell { x: start.x + east, y: start.y + south, ..start };
    grid.planes()[start.plane].iter().copied().find(|&room| grid.cell(room) == Some(wanted))
}

pub fn dig(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    const EXAMPLE: &str = "dig north Pump Room";
    let (from, (direction, name)) = (here(world, player), heading(args, EXAMPLE)?);
    require_no_exit(&world.content, from, direction)?;
    if let Some(other) = neighbour(&world.content, from, direction) {
        let join = command(&format!("link {direction}"));
        refuse!["That spot is taken by ", titled(&world.content, other), ". ", join, " joins this room to it."];
    }
    submit(world, player, Order::NewRoom { from, direction, name: words(name, EXAMPLE)?, beyond: None })
}

fn insert(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    const EXAMPLE: &str = "room insert north Airlock";
    let (from, (direction, name)) = (here(world, player), heading(args, EXAMPLE)?);
    let beyond = Some(require_exit(&world.content, from, direction)?);
    submit(world, player, Order::NewRoom { from, direction, name: words(name, EXAMPLE)?, beyond })
}

pub fn undig(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (direction, _) = heading(args, "undig north")?;
    let room = dead_end(world, player, direction)?;
    let doomed = &world.content[room];
    if doomed.description.is_empty() && doomed.objects.is_empty() && doomed.mobs.is_empty() {
        return fill_in(world, player, direction, room);
    }
    let question = text!["Delete ", titled(&world.content, room), ", and all that is written in its file?"];
    Menu::confirm(question, move |world, player| fill_in(world, player, direction, room)).show(world, player);
    Ok(())
}

fn dead_end(world: &World, player: PlayerId, direction: Direction) -> Outcome<RoomId> {
    let from = here(world, player);
    let room = require_exit(&world.content, from, direction)?;
    let advice = text![command(&format!("unlink {direction}")), " removes only the way to it."];
    if [world.rules.start_room, world.rules.respawn_room, from].contains(&room) {
        refuse!["Players start, wake or stand in room ", room.as_str(), ", so it must stay. ", advice];
    }
    if world.content[room].exits.iter().any(|(_, exit)| exit.room != from) {
        refuse!["Only a dead end can be deleted, and ", titled(&world.content, room), ", leads on. ", advice];
    }
    Ok(room)
}

fn fill_in(world: &mut World, player: PlayerId, direction: Direction, room: RoomId) -> Outcome {
    if world.role(player) < super::Builder || dead_end(world, player, direction)? != room {
        refuse!["Things have changed since you asked, so nothing was deleted."];
    }
    let summary = format!("Deleted {}.", titled(&world.content, room));
    let edits = vec![(here(world, player), Edit::RemoveExit(direction))];
    submit(world, player, Order::Change { summary, edits, delete: Some(room) })
}

/// Takes `oneway` off the end.
fn one_way(args: &str) -> (&str, bool) {
    match args.rsplit_once(' ').unwrap_or(("", args)) {
        (rest, last) if last.eq_ignore_ascii_case("oneway") => (rest.trim_end(), true),
        _ => (args, false),
    }
}

pub fn link_rooms(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (content, from, (direction, rest)) = (&world.content, here(world, player), heading(args, "link north 40")?);
    let (number, is_one_way) = one_way(rest);
    let to = match number {
        "" => neighbour(content, from, direction)
            .ok_or_else(|| refusal!["No room lies there on the map. Give a number: link ", direction.name(), " 40"])?,
        number => content.find(number).ok_or_else(|| refusal!["There is no room ", number, "."])?,
    };
    let ends = [(from, direction, to), (to, direction.opposite(), from)];
    let mut edits = Vec::new();
    for (start, way, end) in ends.into_iter().take(if is_one_way { 1 } else { 2 }) {
        if exit_room(content, start, way) != Some(end) {
            require_no_exit(content, start, way)?;
            edits.push((start, Edit::SetExit(way, end)));
        }
    }
    let back = if is_one_way { "" } else { ", and back" };
    let summary = format!("The way {direction} from room {from} now leads to {}{back}.", titled(content, to));
    submit(world, player, Order::Change { summary, edits, delete: None })
}

pub fn unlink(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (from, (direction, rest)) = (here(world, player), heading(args, "unlink north")?);
    let (to, back) = (require_exit(&world.content, from, direction)?, direction.opposite());
    let both = match one_way(rest) {
        ("", is_one_way) => !is_one_way && exit_room(&world.content, to, back) == Some(from),
        _ => refuse!["Give only a direction, and oneway to keep the way back: unlink north oneway"],
    };
    let mut edits = vec![(from, Edit::RemoveExit(direction))];
    edits.extend(both.then_some((to, Edit::RemoveExit(back))));
    let summary =
        format!("Removed the way {direction} from room {from} to room {to}{}.", if both { ", and back" } else { "" });
    submit(world, player, Order::Change { summary, edits, delete: None })
}

pub fn room(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (word, rest) = split_word(args);
    let (edit, deed) = match &*lowercase(word) {
        "" => return inspect::stat(world, player, ""),
        "insert" => return insert(world, player, rest),
        "name" => set(Field::Name, "name", rest, "Pump Room")?,
        "description" | "desc" => set(Field::Description, "description", rest, "Pipes knock overhead.")?,
        "symbol" => set(Field::Symbol, "symbol", rest, "P")?,
        "color" | "colour" => set(Field::Color, "color", rest, "2D")?,
        "area" => set(Field::Area, "area", rest, "Waterworks")?,
        "add" => addition(&world.content, rest)?,
        "remove" => removal(rest)?,
        _ => refuse![
            "After room comes name, description, symbol, color, area, add, remove or insert. See ",
            command("help building"),
            "."
        ],
    };
    let room = here(world, player);
    submit(
        world,
        player,
        Order::Change { summary: format!("{deed} room {room}."), edits: vec![(room, edit)], delete: None },
    )
}

/// An edit, and what it did in words that read before "room 40".
type Described = Outcome<(Edit, String)>;

fn set(field: Field, noun: &str, typed: &str, example: &str) -> Described {
    if field != Field::Name && typed.eq_ignore_ascii_case("none") {
        return Ok((Edit::Clear(field), format!("Cleared the {noun} of")));
    }
    Ok((Edit::Set(field, words(typed, &format!("room {noun} {example}"))?), format!("Set the {noun} of")))
}

fn addition(content: &Content, args: &str) -> Described {
    let (kind, rest) = split_word(args);
    let (edit, name) = match &*lowercase(kind) {
        "object" => (Edit::AddObject(known(content, rest)?), rest),
        "mob" => (Edit::AddMob(known(content, rest)?), rest),
        "spawn" => (spawn(content, rest)?, split_word(rest).0),
        "detail" => {
            const EXAMPLE: &str = "room add detail scorch mark: It is still warm.";
            let (name, description) = rest.split_once(':').unwrap_or((rest, ""));
            (
                Edit::AddLocalObject { name: words(name, EXAMPLE)?, description: words(description, EXAMPLE)? },
                name.trim(),
            )
        }
        _ => refuse!["Add an object, a mob, a spawn or a detail, as in: room add mob scrap_rat"],
    };
    Ok((edit, format!("Added {name} to")))
}

fn spawn(content: &Content, args: &str) -> Outcome<Edit> {
    let (item, numbers) = split_word(args);
    let numbers: Result<Vec<u32>, _> = numbers.split_whitespace().map(str::parse).collect();
    let (quantity, respawn_ticks) = match numbers.as_deref() {
        Ok([]) => (1, None),
        Ok(&[quantity]) => (quantity, None),
        Ok(&[quantity, ticks]) => (quantity, Some(Ticks::new(ticks.into()))),
        _ => refuse!["Give an item's id, then perhaps a quantity and the ticks to refill: room add spawn wire 2 50"],
    };
    Ok(Edit::AddSpawn { item: known(content, item)?, quantity, respawn_ticks })
}

fn removal(args: &str) -> Described {
    const EXAMPLE: &str = "room remove mob scrap_rat";
    let (kind, rest) = split_word(args);
    let edit = match &*lowercase(kind) {
        "object" | "detail" => Edit::RemoveObject,
        "mob" => Edit::RemoveMob,
        "spawn" => Edit::RemoveSpawn,
        _ => refuse!["Remove an object, a mob, a spawn or a detail, as in: ", EXAMPLE],
    };
    let name = words(rest, EXAMPLE)?;
    Ok((edit(name.clone()), format!("Removed {name} from")))
}

/// The definition with this id, which may be typed with spaces for underscores.
pub(super) fn known<T: Kind>(content: &Content, typed: &str) -> Outcome<Id<T>> {
    let id = typed.to_lowercase().replace(' ', "_");
    if let Some(found) = content.find(typed).or_else(|| content.find(&id)) {
        return Ok(found);
    }
    let ids = || content.ids::<T>().iter().map(|id| id.as_str());
    match phrase::nearest(&id, ids()).or_else(|| ids().find(|other| other.contains(&id))) {
        _ if typed.is_empty() => refuse!["Give the id of the ", T::NOUN, ", which is its file's name."],
        Some(near) => refuse!["There is no ", T::NOUN, " \"", typed, "\". Did you mean ", near, "?"],
        None => refuse!["There is no ", T::NOUN, " \"", typed, "\". An id is a file's name, without .yaml."],
    }
}
