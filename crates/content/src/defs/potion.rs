//! Food and stims.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::ticks;
use crate::formulas::percent_of;
use crate::{HazardId, ItemId, Markup, OneOrMany, Skill, Ticks};

/// A meal.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Food {
    /// Hitpoints to restore.
    pub heal: u32,
    /// What is left after eating, such as half a pie.
    pub leaves: Option<ItemId>,
    /// What the player reads, in place of the usual line.
    pub message: Option<Markup>,
}

/// One dose of a stim.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Potion {
    /// Levels to add or, if negative, take away. They wear off, and don't stack.
    #[serde(default)]
    pub boosts: BTreeMap<Skill, i32>,
    /// A share of the player's level to add to each positive boost.
    #[serde(default)]
    pub boost_percent: u32,
    /// Hitpoints to restore.
    #[serde(default)]
    pub heal: u32,
    /// Battery points to restore.
    #[serde(default)]
    pub battery: u32,
    /// Brings lowered levels back to normal.
    #[serde(default)]
    pub restore: bool,
    /// Hazards that it keeps off.
    #[serde(default)]
    pub protects: OneOrMany<HazardId>,
    /// How long it keeps them off.
    #[serde(default = "ticks::<500>")]
    pub protect_ticks: Ticks,
    /// What is left after drinking: the same stim with a dose fewer, or an empty vial.
    pub leaves: Option<ItemId>,
    /// What the player reads, in place of the usual line.
    pub message: Option<Markup>,
}

impl Potion {
    /// The levels that a dose adds to a skill that stands at `level`.
    pub fn boost(&self, skill: Skill, level: u32) -> i32 {
        let share = percent_of(level, self.boost_percent);
        match self.boosts.get(&skill) {
            Some(&flat) if flat > 0 => flat.saturating_add_unsigned(share),
            flat => flat.copied().unwrap_or(0),
        }
    }
}
