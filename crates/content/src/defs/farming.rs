//! Seeds, patches and compost.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{amount, number};
use crate::{Amount, ItemId, Xp};

/// What a seed grows into.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crop {
    /// The type of patch that it grows in.
    pub patch: String,
    /// The Farming level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// How many seeds a planting takes.
    #[serde(default = "number::<1>")]
    pub seeds: u32,
    /// Real minutes until it is ripe. They pass while the player is away too.
    pub grow_minutes: u32,
    /// What it gives.
    pub produce: ItemId,
    /// How many it gives.
    #[serde(default = "amount::<3>")]
    pub quantity: Amount,
    /// The XP for planting.
    #[serde(default)]
    pub plant_xp: Xp,
    /// The XP for each one harvested.
    #[serde(default)]
    pub harvest_xp: Xp,
    /// The chance, from 0 to 1, that it falls sick and stops growing until cured. Watering halves it.
    #[serde(default)]
    pub disease_chance: f64,
}

/// Ground in which each player grows a crop of their own.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    /// The type that seeds name, such as `herb`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The tool type that `plant` needs.
    pub plant_tool: Option<String>,
    /// The tool type that `water` needs.
    pub water_tool: Option<String>,
    /// The tool type that `harvest` needs.
    pub harvest_tool: Option<String>,
}

/// What an item does for the crop of a patch that it is used on.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Compost {
    /// How many more the crop gives.
    #[serde(default = "number::<1>")]
    pub extra_yield: u32,
    /// How much of the chance of disease it removes.
    #[serde(default = "number::<50>")]
    pub protection_percent: u32,
    /// The Farming XP for spreading it.
    #[serde(default)]
    pub xp: Xp,
}
