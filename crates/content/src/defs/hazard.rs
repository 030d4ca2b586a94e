//! Dangers of the surroundings.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{number, ticks};
use crate::{AttackType, ItemId, Markup, OneOrMany, Ticks};

/// Something that attacks everyone in the rooms that name it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// What it is called, such as `radiation`.
    pub name: String,
    /// Its line in the room, and in the warning before going in.
    pub description: Option<Markup>,
    /// The ticks between its rolls.
    #[serde(default = "ticks::<10>")]
    pub speed: Ticks,
    /// The level at which it rolls against a player's defence. Without one it always hits.
    pub attack: Option<u32>,
    /// The defence that counts against it.
    #[serde(default)]
    pub attack_type: AttackType,
    /// The most damage that a hit does.
    #[serde(default = "number::<1>")]
    pub max_hit: u32,
    /// Any one of these keeps it off: worn if it can be worn, or else carried.
    #[serde(default)]
    pub required_item: OneOrMany<ItemId>,
    /// What a player who is hurt reads, in place of the usual line.
    pub message: Option<Markup>,
}
