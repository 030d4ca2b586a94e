//! The gathering skills: working an object, identifying scrap and stealing.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{amount, entries, number, ticks};
use crate::{Amount, Condition, DropEntry, ItemId, Markup, ScalarOrMap, Skill, Success, Ticks, Xp};

/// Something to mine, chop, fish or scavenge.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gather {
    /// The skill that it trains.
    pub skill: Skill,
    /// The level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for a drop that has none of its own, unless it is `nothing`.
    #[serde(default)]
    pub xp: Xp,
    /// The kind of tool needed. The best that the player can use sets the pace.
    pub tool_type: Option<String>,
    /// An item that each success uses up.
    pub bait: Option<ItemId>,
    /// The time for an attempt when no tool sets it.
    #[serde(default = "ticks::<4>")]
    pub ticks: Ticks,
    /// The chance that an attempt succeeds.
    #[serde(default)]
    pub success: Success,
    /// What a success picks from.
    #[serde(deserialize_with = "entries::<_, ItemId, _>")]
    #[schemars(with = "Vec<ScalarOrMap<ItemId, DropEntry>>")]
    pub drops: Vec<DropEntry>,
    /// Ticks of work, by anyone, after which the next success exhausts it.
    pub deplete_timer: Option<Ticks>,
    /// How long it stays exhausted.
    #[serde(default = "ticks::<10>")]
    pub respawn_ticks: Ticks,
    /// Each success also gives the `nest_item` one time in this many.
    pub nest_chance: Option<u32>,
    /// The rare extra find.
    pub nest_item: Option<ItemId>,
    /// Who may work it.
    pub condition: Option<Box<Condition>>,
    /// What a player who may not reads.
    pub blocked_message: Option<Markup>,
    /// What a player reads on starting, in place of the usual line.
    pub start_message: Option<Markup>,
}

impl Gather {
    /// The XP for a success that picks this entry.
    pub fn xp_for(&self, drop: &DropEntry) -> Xp {
        drop.xp.unwrap_or(if drop.nothing { Xp::ZERO } else { self.xp })
    }
}

/// A machine at which `identify` turns all the scrap carried into charges.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rig {
    /// The Scavenging level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for each piece of scrap, times its `scrap_grade`.
    #[serde(default)]
    pub xp: Xp,
    /// The charge that it makes.
    pub output: ItemId,
    /// One more charge a piece for every this many levels above the one needed.
    pub extra_every: Option<u32>,
}

impl Rig {
    pub fn charges_per_piece(&self, level: u32, scrap_grade: u32) -> u32 {
        let above = level.saturating_sub(self.level);
        let extra = self.extra_every.and_then(|step| above.checked_div(step));
        scrap_grade.saturating_mul(extra.unwrap_or(0).saturating_add(1))
    }
}

/// A pocket, stall or container to rob.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Steal {
    /// The Thieving level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for a success.
    #[serde(default)]
    pub xp: Xp,
    /// The kind of tool needed, such as `lockpick`.
    pub tool_type: Option<String>,
    /// The time for an attempt.
    #[serde(default = "ticks::<3>")]
    pub ticks: Ticks,
    /// The chance that an attempt succeeds.
    #[serde(default)]
    pub success: Success,
    /// What a success picks from.
    #[serde(deserialize_with = "entries::<_, ItemId, _>")]
    #[schemars(with = "Vec<ScalarOrMap<ItemId, DropEntry>>")]
    pub drops: Vec<DropEntry>,
    /// How long a success leaves it empty. At 0 it never runs out.
    #[serde(default)]
    pub respawn_ticks: Ticks,
    /// The damage for a failure.
    #[serde(default = "amount::<1>")]
    pub damage: Amount,
    /// How long a failure stuns for.
    #[serde(default = "ticks::<8>")]
    pub stun_ticks: Ticks,
    /// What a player reads on failing, in place of the usual line.
    pub fail_message: Option<Markup>,
    /// Who may try.
    pub condition: Option<Box<Condition>>,
    /// What a player who may not reads.
    pub blocked_message: Option<Markup>,
}
