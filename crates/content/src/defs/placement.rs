//! Objects and mobs as a room lists them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;
use thoi_text::ColorSpec;

use crate::{ColorSchema, Content, Description, Effects, Markup, MobId, Object, ObjectId, OneOrMany, RoomId, Ticks};

/// The time between moves for a wanderer that gives only its rooms.
const WANDER_INTERVAL: Ticks = Ticks::new(20.0);

fn wander_ticks(rooms: &[RoomId], interval: Option<Ticks>) -> Option<Ticks> {
    interval.or((!rooms.is_empty()).then_some(WANDER_INTERVAL))
}

/// One mob of a room.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MobPlacement {
    /// The mob.
    pub id: MobId,
    /// The rooms that it may walk into; any, if only an interval is given.
    #[serde(default)]
    pub wander_rooms: Vec<RoomId>,
    /// The ticks between its moves; 20 if only rooms are given.
    pub wander_interval: Option<Ticks>,
}

impl From<MobId> for MobPlacement {
    fn from(id: MobId) -> Self {
        Self { id, wander_rooms: Vec::new(), wander_interval: None }
    }
}

impl MobPlacement {
    /// The time between moves, if it wanders.
    pub fn wanders(&self) -> Option<Ticks> {
        wander_ticks(&self.wander_rooms, self.wander_interval)
    }
}

#[derive(Clone, Debug)]
pub enum ObjectSource {
    Shared(ObjectId),
    Local(Arc<Object>),
}

/// One object of a room.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(from = "ObjectEntry")]
#[schemars(with = "ObjectEntry")]
pub struct ObjectPlacement {
    pub source: ObjectSource,
    pub wander_rooms: Vec<RoomId>,
    pub wander_interval: Option<Ticks>,
    /// A local object was given an `id`.
    pub(super) has_ignored_id: bool,
}

impl ObjectPlacement {
    /// `None` for a local object.
    pub fn id(&self) -> Option<ObjectId> {
        match self.source {
            ObjectSource::Shared(id) => Some(id),
            ObjectSource::Local(_) => None,
        }
    }

    /// `None` for a reference to an object that doesn't exist.
    pub fn object<'a>(&'a self, content: &'a Content) -> Option<&'a Arc<Object>> {
        match &self.source {
            ObjectSource::Shared(id) => content.get(*id),
            ObjectSource::Local(object) => Some(object),
        }
    }

    /// What identifies it in its room: its id, or a local object's `name_key`.
    pub fn key(&self) -> String {
        match &self.source {
            ObjectSource::Shared(id) => id.to_string(),
            ObjectSource::Local(object) => name_key(&object.name),
        }
    }

    /// The time between jumps, if it wanders.
    pub fn wanders(&self) -> Option<Ticks> {
        wander_ticks(&self.wander_rooms, self.wander_interval)
    }
}

/// A name in lower case with its white space collapsed.
pub fn name_key(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// An entry with content fields is a local object; any other is a reference.
#[derive(Deserialize, JsonSchema)]
#[serde(rename = "$has:name,aliases,description,inroom_description,color,on_look,hidden")]
#[schemars(untagged, inline, rename = "ObjectEntry")]
enum ObjectEntry {
    Scalar(ObjectId),
    Without(ObjectReference),
    With(LocalObject),
}

/// An object from objects/.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ObjectReference {
    /// The object.
    id: ObjectId,
    /// The rooms that it jumps between.
    #[serde(default)]
    wander_rooms: Vec<RoomId>,
    /// The ticks between its jumps; 20 if left out.
    wander_interval: Option<Ticks>,
}

/// An object that exists in this room only.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LocalObject {
    /// What it is called, with no "a" or "the".
    name: String,
    /// Other names that players may type.
    #[serde(default)]
    aliases: OneOrMany<String>,
    /// What `look` at it shows. If no entry of a list applies, it doesn't exist for that player.
    #[serde(default)]
    description: Description,
    /// Its line in the room, in place of its name.
    inroom_description: Option<Markup>,
    /// The colour of its name.
    #[schemars(with = "Option<ColorSchema>")]
    color: Option<ColorSpec>,
    /// Messages and flags for a player who looks at it.
    on_look: Option<Box<Effects>>,
    /// Leaves it out of the room's list.
    #[serde(default)]
    hidden: bool,
    #[schemars(skip)]
    id: Option<IgnoredAny>,
}

impl From<ObjectEntry> for ObjectPlacement {
    fn from(entry: ObjectEntry) -> Self {
        let fixed = |source| Self { source, wander_rooms: Vec::new(), wander_interval: None, has_ignored_id: false };
        match entry {
            ObjectEntry::Scalar(id) => fixed(ObjectSource::Shared(id)),
            ObjectEntry::Without(ObjectReference { id, wander_rooms, wander_interval }) => {
                Self { wander_rooms, wander_interval, ..fixed(ObjectSource::Shared(id)) }
            }
            ObjectEntry::With(local) => {
                let LocalObject { name, aliases, description, inroom_description, color, on_look, hidden, id } = local;
                let object = Object {
                    name,
                    aliases,
                    description,
                    inroom_description,
                    color,
                    on_look,
                    hidden,
                    ..Object::default()
                };
                Self { has_ignored_id: id.is_some(), ..fixed(ObjectSource::Local(Arc::new(object))) }
            }
        }
    }
}
