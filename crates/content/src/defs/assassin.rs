//! Contracts, their handlers and their targets.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::number;
use crate::{Amount, ItemId, MobId, OneOrMany};

/// What it takes to kill a mob, beyond force.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AssassinTarget {
    /// The Assassin level needed to attack it.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// One of these must be equipped to attack it.
    #[serde(default)]
    pub equipment: OneOrMany<ItemId>,
    /// It stays at 1 hitpoint until a blow from someone who carries this. A stackable one is used up.
    pub finishing_item: Option<ItemId>,
    /// Another mob whose contracts it also counts for.
    pub counts_as: Option<MobId>,
}

/// A giver of contracts.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Handler {
    /// The combat level needed to get a contract.
    #[serde(default = "number::<1>")]
    pub combat_level: u32,
    /// The Assassin level needed to get a contract.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// What it picks from, leaving out mobs that the player has blocked or lacks the level for.
    pub contracts: Vec<Contract>,
    /// The points for finishing a contract. Streaks multiply them.
    #[serde(default = "number::<2>")]
    pub points: u32,
    /// The points to drop a contract and keep the streak.
    #[serde(default = "number::<30>")]
    pub skip_cost: u32,
    /// The points never to be given a mob again.
    #[serde(default = "number::<100>")]
    pub block_cost: u32,
    /// What points buy here.
    #[serde(default)]
    pub rewards: Vec<PointsReward>,
}

/// A kind of contract.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Contract {
    /// What to kill.
    pub mob: MobId,
    /// How many.
    pub count: Amount,
    /// How likely it is, against the other contracts.
    #[serde(default = "number::<1>")]
    pub weight: u32,
}

/// Something that Assassin points buy.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PointsReward {
    /// The item.
    pub item: ItemId,
    /// How many one purchase gives.
    #[serde(default = "number::<1>")]
    pub quantity: u32,
    /// The points for one purchase.
    pub cost: u32,
}
