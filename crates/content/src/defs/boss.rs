//! Boss phases and announced attacks.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{number, ticks};
use crate::{Amount, AttackType, CombatStyle, Condition, Markup, MobId, OneOrMany, TechId, Ticks};

/// How a boss's fight unfolds.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// The phases, from full health down.
    pub phases: Vec<Phase>,
    /// What a player reads as the boss drives them out of a safespot.
    pub cover_message: Option<Markup>,
}

impl Boss {
    /// The place in `phases` of the latest one that has begun.
    pub fn phase_at(&self, hitpoints: u32, full: u32) -> Option<usize> {
        let begun = |phase: &Phase| u64::from(hitpoints) * 100 <= u64::from(full) * u64::from(phase.at_percent);
        self.phases.iter().rposition(begun)
    }
}

/// One part of a boss's fight. What it leaves out is as in the mob's own fields.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// It begins when the boss's health is down to this.
    #[serde(default = "number::<100>")]
    pub at_percent: u32,
    /// What the room reads as it begins.
    pub message: Option<Markup>,
    /// How the boss now hits.
    pub attack_type: Option<AttackType>,
    /// The ticks between its attacks.
    pub speed: Option<Ticks>,
    /// Its hardest ordinary hit.
    pub max_hit: Option<u32>,
    /// Mobs that join in as it begins. They go when the fight ends.
    #[serde(default)]
    pub summon: OneOrMany<MobId>,
    /// Announced attacks, taken in turn.
    #[serde(default)]
    pub specials: Vec<Special>,
    /// One attack in this many is a special.
    #[serde(default = "number::<4>")]
    pub special_every: u32,
}

/// An attack that is announced, and then hits everyone in the fight who has not answered it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Special {
    /// The announcement. It should hint at the answer.
    pub warning: Markup,
    /// The time that players have to answer.
    #[serde(default = "ticks::<5>")]
    pub delay: Ticks,
    /// The damage that it does. It never misses.
    pub damage: Amount,
    /// What avoids it.
    pub answer: Answer,
    /// What a player who is hit reads.
    pub hit_message: Option<Markup>,
    /// What a player who answered reads.
    pub avoid_message: Option<Markup>,
}

/// The ways to avoid a special. Any one of them is enough.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Answer {
    /// Typing this word, such as `duck`, after the warning.
    pub verb: Option<String>,
    /// Being behind a safespot when it lands.
    pub hide: bool,
    /// Having this tech on when it lands.
    pub tech: Option<TechId>,
    /// Fighting in this style when it lands.
    pub style: Option<CombatStyle>,
    /// Meeting this when it lands, such as by wearing something or having pulled a lever.
    pub condition: Option<Box<Condition>>,
}
