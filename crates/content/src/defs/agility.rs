//! Obstacles and the courses made of them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{amount, number, ticks};
use crate::{Amount, Condition, ItemId, Markup, ObjectId, RoomId, Success, Ticks, Xp};

/// Something to get over. One that is in no course is a shortcut.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Obstacle {
    /// The word that players type, such as `vault`.
    pub verb: String,
    /// The Agility level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for getting over.
    #[serde(default)]
    pub xp: Xp,
    /// The time that it takes.
    #[serde(default = "ticks::<4>")]
    pub ticks: Ticks,
    /// The room that it leads to. Without one the player stays.
    pub to: Option<RoomId>,
    /// What a player reads on getting over, in place of the usual line.
    pub message: Option<Markup>,
    /// The chance of not falling; certain if left out.
    pub success: Option<Success>,
    /// The damage for a fall.
    #[serde(default = "amount::<1>")]
    pub damage: Amount,
    /// The room that a fall ends in. Without one the player stays.
    pub fall_to: Option<RoomId>,
    /// What a player reads on falling, in place of the usual line.
    pub fail_message: Option<Markup>,
    /// Who may try.
    pub condition: Option<Box<Condition>>,
    /// What a player who may not reads.
    pub blocked_message: Option<Markup>,
}

/// Obstacles that pay a bonus when taken in order.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Course {
    /// What it is called.
    pub name: String,
    /// Objects that have an `obstacle` block, in order.
    pub obstacles: Vec<ObjectId>,
    /// The bonus for a whole lap.
    #[serde(default)]
    pub lap_xp: Xp,
    /// What a lap sometimes gives.
    pub token: Option<ItemId>,
    /// A lap gives tokens one time in this many.
    #[serde(default = "number::<4>")]
    pub token_chance: u32,
    /// How many it then gives.
    #[serde(default = "amount::<1>")]
    pub token_quantity: Amount,
}
