//! Science: the mods that `trigger` fires.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{number, ticks};
use crate::{Condition, Effects, Items, Levels, Markup, Potion, RoomId, Ticks, Xp};

/// What a mod is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ModuleType {
    Combat,
    Utility,
    Transport,
    Enchant,
    Processing,
}

/// A Science mod.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Module {
    /// What it is called.
    pub name: String,
    /// What it does, for the list of mods.
    pub description: Option<Markup>,
    /// What it is for, which settles the fields that it may have.
    #[serde(rename = "type")]
    pub kind: ModuleType,
    /// The Science level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for each firing.
    #[serde(default)]
    pub xp: Xp,
    /// The charges that each firing uses up.
    #[serde(default)]
    pub cost: Items,
    /// The time before another mod can be fired by hand.
    #[serde(default = "ticks::<5>")]
    pub ticks: Ticks,
    /// What the player reads on firing it, in place of the usual line.
    pub message: Option<Markup>,
    /// Who may fire it.
    pub condition: Option<Box<Condition>>,
    /// What a player who may not reads.
    pub blocked_message: Option<Markup>,
    /// Combat: the most damage that it does.
    #[serde(default)]
    pub max_hit: u32,
    /// Combat: levels that a hit takes from a mob, until it respawns. Repeats don't stack.
    #[serde(default)]
    pub weakens: Levels,
    /// Combat: how long a hit puts off the target's next attack.
    #[serde(default)]
    pub stun_ticks: Ticks,
    /// Combat: the share of its damage that heals the player.
    #[serde(default)]
    pub leech_percent: u32,
    /// Transport: where it goes. A home room means the player's own.
    pub teleport: Option<RoomId>,
    /// Utility: acts on the player as this stim would.
    pub stim: Option<Potion>,
    /// Utility: effects on the player.
    pub action: Option<Effects>,
    /// Enchant and processing: the first of these that the target item is an input of happens.
    #[serde(default)]
    pub converts: Vec<Conversion>,
    /// Processing: makes one batch of a recipe of this station type, anywhere and without fail.
    pub station: Option<String>,
    /// Processing: turns the target item into this share of its value in credits.
    pub sell_percent: Option<u32>,
}

/// Items that a mod turns into others.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Conversion {
    /// What is used up.
    pub inputs: Items,
    /// What it becomes.
    pub outputs: Items,
}
