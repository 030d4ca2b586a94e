//! Changes to a room's file that leave the rest of it, comments included, exactly as it was.
//!
//! These only make text. Whether the result is a valid room is for `Loader::try_changes` to say.

mod document;
mod splice;

use std::fmt;

use serde_json::{Value, json};

use crate::{Direction, ItemId, MobId, ObjectId, RoomId, Ticks, name_key};
use document::Document;

/// A field that holds one piece of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Description,
    Symbol,
    Color,
    Area,
}

impl Field {
    fn key(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Description => "description",
            Self::Symbol => "map_symbol",
            Self::Color => "color",
            Self::Area => "area",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Set(Field, String),
    Clear(Field),
    /// An exit that is already there keeps its condition and flags.
    SetExit(Direction, RoomId),
    RemoveExit(Direction),
    AddObject(ObjectId),
    AddLocalObject {
        name: String,
        description: String,
    },
    AddMob(MobId),
    AddSpawn {
        item: ItemId,
        quantity: u32,
        respawn_ticks: Option<Ticks>,
    },
    /// Removes the last object with this id or, for a local one, this name.
    RemoveObject(String),
    /// Removes the last mob with this id.
    RemoveMob(String),
    /// Removes the last spawn with this id.
    RemoveSpawn(String),
}

/// Why an edit can't be made, as a sentence for the builder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditError(String);

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for EditError {}

/// The text of a room that has only a name.
pub fn new_room(name: &str) -> String {
    format!("name: {}\n", splice::inline(&name.into()))
}

/// A room's text after all of the edits, in order.
pub fn apply(text: &str, edits: &[Edit]) -> Result<String, EditError> {
    edits.iter().try_fold(text.to_owned(), |text, edit| edit.apply(Document::parse(&text)?))
}

impl Edit {
    fn apply(&self, room: Document) -> Result<String, EditError> {
        match self {
            Self::Set(field, _) if room.value()[field.key()].is_array() => {
                Err(EditError(format!("This room's {} depends on conditions. Edit its file instead.", field.key())))
            }
            Self::Set(field, text) => room.set(&[field.key()], text.as_str().into()),
            Self::Clear(field) => room.remove_field(&[field.key()]),
            Self::SetExit(way, to) if room.value()["exits"][way.name()].is_object() => {
                room.set(&["exits", way.name(), "room"], json!(to))
            }
            Self::SetExit(way, to) => room.set(&["exits", way.name()], json!(to)),
            Self::RemoveExit(way) => room.remove_field(&["exits", way.name()]),
            Self::AddObject(id) => room.push("objects", json!(id)),
            Self::AddLocalObject { name, description } => {
                room.push("objects", json!({"name": name, "description": description}))
            }
            Self::AddMob(id) => room.push("mobs", json!(id)),
            Self::AddSpawn { item, quantity: 1, respawn_ticks: None } => room.push("spawns", json!(item)),
            Self::AddSpawn { item, quantity, respawn_ticks: None } => {
                room.push("spawns", json!({"id": item, "quantity": quantity}))
            }
            Self::AddSpawn { item, quantity, respawn_ticks } => {
                room.push("spawns", json!({"id": item, "quantity": quantity, "respawn_ticks": respawn_ticks}))
            }
            Self::RemoveObject(key) => remove_last(room, "objects", key),
            Self::RemoveMob(key) => remove_last(room, "mobs", key),
            Self::RemoveSpawn(key) => remove_last(room, "spawns", key),
        }
    }
}

fn remove_last(room: Document, list: &str, key: &str) -> Result<String, EditError> {
    let is_it = |entry: &Value| {
        let written = [entry, &entry["name"], &entry["id"]].into_iter().find_map(Value::as_str);
        written.is_some_and(|written| name_key(written) == name_key(key))
    };
    match room.value()[list].as_array().and_then(|entries| entries.iter().rposition(is_it)) {
        Some(position) => room.remove_entry(list, position),
        None => Err(EditError(format!("There is no `{key}` among this room's {list}."))),
    }
}
