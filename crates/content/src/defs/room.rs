//! Rooms and their exits.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use thoi_text::ColorSpec;

use super::defaults::{entries, long_form, number, ticks};
use crate::{
    ColorSchema, Condition, Description, Direction, Flags, HazardId, HomeRoom, ItemId, Markup, MobId, MobPlacement,
    ObjectPlacement, OneOrMany, RoomId, ScalarOrMap, Ticks, Trigger,
};

/// A place.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// The title.
    pub name: String,
    /// What `look` shows.
    #[serde(default)]
    pub description: Description,
    /// One character for the map; `o` if left out.
    pub map_symbol: Option<char>,
    /// The colour of the map symbol.
    #[schemars(with = "Option<ColorSchema>")]
    pub color: Option<ColorSpec>,
    /// The district that it belongs to.
    pub area: Option<String>,
    /// The kind of ground, such as `tunnel`, for clients that draw their own maps.
    pub environment: Option<String>,
    /// Names that `walk` finds this room by, such as `bank`.
    #[serde(default)]
    pub landmarks: OneOrMany<String>,
    /// Where each direction leads.
    #[serde(default)]
    pub exits: Exits,
    /// Objects here: ids, or local objects written in place.
    #[serde(default)]
    pub objects: Vec<ObjectPlacement>,
    /// Mobs that live here. Repeat an id for several.
    #[serde(default)]
    #[serde(deserialize_with = "entries::<_, MobId, _>")]
    #[schemars(with = "Vec<ScalarOrMap<MobId, MobPlacement>>")]
    pub mobs: Vec<MobPlacement>,
    /// Items that lie here and come back when taken.
    #[serde(default)]
    #[serde(deserialize_with = "entries::<_, ItemId, _>")]
    #[schemars(with = "Vec<ScalarOrMap<ItemId, Spawn>>")]
    pub spawns: Vec<Spawn>,
    /// A scene for each player who comes in.
    #[serde(default)]
    pub on_enter: Vec<EnterStep>,
    /// Effects that events here set off.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// What hurts everyone here.
    pub hazard: Option<HazardId>,
    /// Lets several fight one.
    #[serde(default)]
    pub multi_combat: bool,
    /// Lets players fight each other.
    #[serde(default)]
    pub pvp: bool,
    /// Makes this a room of every player's own home.
    pub home: Option<Box<HomeRoom>>,
}

impl Room {
    pub fn symbol(&self) -> char {
        self.map_symbol.unwrap_or('o')
    }
}

type WrittenExits = BTreeMap<Direction, ScalarOrMap<RoomId, Exit>>;

/// Exits by direction: a room's number, or a map.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(from = "WrittenExits")]
#[schemars(with = "WrittenExits")]
pub struct Exits(Vec<(Direction, Exit)>);

impl From<WrittenExits> for Exits {
    /// A tree's smallest node has space for eleven exits, which adds up in a large world.
    fn from(written: WrittenExits) -> Self {
        let mut exits = Vec::with_capacity(written.len());
        exits.extend(written.into_iter().map(|(way, exit)| (way, long_form(exit))));
        Self(exits)
    }
}

impl Exits {
    pub fn get(&self, direction: Direction) -> Option<&Exit> {
        self.iter().find_map(|(way, exit)| (way == direction).then_some(exit))
    }

    /// In the order of `Direction::ALL`.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Direction, &Exit)> + Clone {
        self.0.iter().map(|(way, exit)| (*way, exit))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A way out.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    /// Where it leads.
    pub room: RoomId,
    /// Who may pass. Mobs never take an exit that has one.
    pub condition: Option<Box<Condition>>,
    /// What a player who may not pass reads.
    pub blocked_message: Option<Markup>,
    /// World flags to set when a player gets through.
    #[serde(default)]
    pub set_flags: Flags,
    /// The player's flags to set on getting through.
    #[serde(default)]
    pub set_player_flags: Flags,
}

impl From<RoomId> for Exit {
    fn from(room: RoomId) -> Self {
        Self { room, condition: None, blocked_message: None, set_flags: Flags::new(), set_player_flags: Flags::new() }
    }
}

/// An item that a room keeps supplied.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    /// The item.
    pub id: ItemId,
    /// The size of a full pile.
    #[serde(default = "number::<1>")]
    pub quantity: u32,
    /// How long the pile takes to fill again.
    #[serde(default = "ticks::<100>")]
    pub respawn_ticks: Ticks,
}

impl From<ItemId> for Spawn {
    fn from(id: ItemId) -> Self {
        Self { id, quantity: 1, respawn_ticks: ticks::<100>() }
    }
}

/// One line of a scene.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnterStep {
    /// What the player reads.
    pub message: Markup,
    /// Whether this step plays. It is read once, on entry.
    pub condition: Option<Box<Condition>>,
    /// Ticks to wait after the step before.
    #[serde(default)]
    pub delay: Ticks,
    /// World flags to set with this step.
    #[serde(default)]
    pub set_flags: Flags,
    /// The player's flags to set with this step.
    #[serde(default)]
    pub set_player_flags: Flags,
}
