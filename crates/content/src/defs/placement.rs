//! Objects and mobs as a room lists them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;
use thoi_text::ColorSpec;

use crate::{
    ColorSchema, Content, Description, Effects, Markup, MobId, Object, ObjectId, OneOrMany, RoomId,
    ScalarOrMap, Ticks,
};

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
        Self {
            id,
            wander_rooms: Vec::new(),
            wander_interval: None,
        }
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
#[serde(try_from = "ScalarOrMap<ObjectId, ObjectEntry>")]
#[schemars(with = "ScalarOrMap<ObjectId, ObjectEntry>")]
pub struct ObjectPlacement {
    pub source: ObjectSource,
    pub wander_rooms: Vec<RoomId>,
    pub wander_interval: Option<Ticks>,
    /// Fields that a local object was given but can't have.
    pub(super) ignored: Vec<&'static str>,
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
    name.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

/// A reference to an object, or a local object that exists in this room only.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct ObjectEntry {
    /// The object, for a reference.
    id: Option<ObjectId>,
    /// The rooms that it jumps between.
    wander_rooms: Vec<RoomId>,
    /// The ticks between its jumps; 20 if left out.
    wander_interval: Option<Ticks>,
    /// A local object's name.
    name: Option<String>,
    /// Other names that players may type.
    aliases: Option<OneOrMany<String>>,
    /// What `look` at it shows. If no entry of a list applies, it doesn't exist for that player.
    description: Option<Description>,
    /// Its line in the room, in place of its name.
    inroom_description: Option<Markup>,
    /// The colour of its name.
    #[schemars(with = "Option<ColorSchema>")]
    color: Option<ColorSpec>,
    /// Messages and flags for a player who looks at it.
    on_look: Option<Box<Effects>>,
    /// Leaves it out of the room's list.
    hidden: Option<bool>,
    #[schemars(skip)]
    gather: Option<IgnoredAny>,
}

impl TryFrom<ScalarOrMap<ObjectId, ObjectEntry>> for ObjectPlacement {
    type Error = &'static str;

    fn try_from(written: ScalarOrMap<ObjectId, ObjectEntry>) -> Result<Self, Self::Error> {
        let entry = match written {
            ScalarOrMap::Scalar(id) => ObjectEntry {
                id: Some(id),
                ..ObjectEntry::default()
            },
            ScalarOrMap::Map(entry) => entry,
        };
        let mut ignored = Vec::new();
        ignored.extend(entry.gather.map(|_| "gather"));
        let source = match (entry.name, entry.id) {
            (Some(name), id) => {
                ignored.extend(id.map(|_| "id"));
                ObjectSource::Local(Arc::new(Object {
                    name,
                    aliases: entry.aliases.unwrap_or_default(),
                    description: entry.description.unwrap_or_default(),
                    inroom_description: entry.inroom_description,
                    color: entry.color,
                    on_look: entry.on_look,
                    hidden: entry.hidden.unwrap_or_default(),
                    ..Object::default()
                }))
            }
            (None, Some(id)) => ObjectSource::Shared(id),
            (None, None) => {
                return Err(
                    "this object has no `id` or `name`\ngive an `id` to place an object from objects/, or a `name` for a local one",
                );
            }
        };
        Ok(Self {
            source,
            wander_rooms: entry.wander_rooms,
            wander_interval: entry.wander_interval,
            ignored,
        })
    }
}
