//! Technology: buffs that run on a battery.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::number;
use crate::{AttackType, Levels, Markup, Skill, TechId, Xp};

/// The heading that a tech is listed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TechCategory {
    Boost,
    Protection,
    Utility,
    Combo,
}

/// A buff that drains the battery while it is on.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tech {
    /// What it is called.
    pub name: String,
    /// What it does, for the list of techs.
    pub description: Option<Markup>,
    /// Its heading. Protections exclude each other.
    pub category: TechCategory,
    /// The Technology level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The battery points that it uses in 100 ticks.
    pub drain: f64,
    /// Percentages to add to combat levels. Techs that boost the same level exclude each other.
    #[serde(default)]
    pub boosts: BTreeMap<Skill, u32>,
    /// How many times as fast hitpoints come back.
    #[serde(default = "number::<1>")]
    pub regeneration: u32,
    /// The share of damage dealt that heals the player.
    #[serde(default)]
    pub leech_percent: u32,
    /// Levels that each damaging hit takes from a mob, until it respawns.
    #[serde(default)]
    pub weakens: Levels,
    /// How many more items the player keeps on death.
    #[serde(default)]
    pub keep_items: u32,
}

impl Tech {
    /// Whether switching one on switches the other off.
    pub fn excludes(&self, other: &Tech) -> bool {
        let protections = [self.category, other.category] == [TechCategory::Protection; 2];
        protections || self.boosts.keys().any(|skill| other.boosts.contains_key(skill))
    }
}

impl TechId {
    /// Whether this is the reserved tech that cuts damage of that type.
    pub fn protects_from(self, attack_type: AttackType) -> bool {
        self.as_str()
            == match attack_type {
                AttackType::Ranged => "protect_ranged",
                AttackType::Science => "protect_science",
                _ => "protect_melee",
            }
    }

    /// Whether this is the reserved tech that strikes back on death.
    pub fn is_retribution(self) -> bool {
        self.as_str() == "retribution"
    }
}

/// A component that `salvage` uses up.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Salvage {
    /// The Technology level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for each.
    pub xp: Xp,
}

/// A station at which `recharge` fills the battery.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recharger {
    /// The XP for components salvaged here, as a share of the usual.
    #[serde(default = "number::<200>")]
    pub xp_percent: u32,
}
