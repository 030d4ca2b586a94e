//! Fuel for fires.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{number, ticks};
use crate::{ItemId, ObjectId, Success, Ticks, Xp};

/// How an item burns.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Firemaking {
    /// The Firemaking level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for lighting one or adding one to a fire.
    #[serde(default)]
    pub xp: Xp,
    /// The object that stands in the room while it burns. Give that a `station_type` to cook on.
    pub fire: ObjectId,
    /// How long one burns, or keeps a fire going.
    #[serde(default = "ticks::<100>")]
    pub burn_ticks: Ticks,
    /// The kind of tool needed to light it. Stoking needs none.
    pub tool_type: Option<String>,
    /// The time for an attempt to light it, or to add one.
    #[serde(default = "ticks::<4>")]
    pub ticks: Ticks,
    /// The chance that an attempt lights it.
    #[serde(default)]
    pub success: Success,
    /// What lies on the ground when the fire dies.
    pub leaves: Option<ItemId>,
}
