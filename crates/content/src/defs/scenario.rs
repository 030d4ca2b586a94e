//! Builders' tests, which `thoi test` plays.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::number;
use crate::{Condition, Effects, Flags, ItemId, Items, Levels, OneOrMany, QuestId, QuestStages, RoomId};

/// A character, what they type, and what should come of it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// What it shows; the file's name if left out.
    pub name: Option<String>,
    /// Picks the dice rolls. The same seed plays the same way.
    #[serde(default)]
    pub seed: u64,
    /// World flags at the start.
    #[serde(default)]
    pub flags: Flags,
    /// How the character starts.
    #[serde(default)]
    pub character: ScenarioCharacter,
    /// What happens, in order.
    pub steps: Vec<ScenarioStep>,
}

/// How a scenario's character differs from a new one.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ScenarioCharacter {
    /// Where they stand.
    pub room: Option<RoomId>,
    /// Their levels.
    pub skills: Levels,
    /// What they carry.
    pub items: Items,
    /// What they wear.
    pub equipment: OneOrMany<ItemId>,
    /// The credits that they carry.
    pub credits: u32,
    /// Their flags.
    pub player_flags: Flags,
    /// Quests in progress: `{quest: stage}`.
    pub quest_stage: QuestStages,
    /// Quests already finished.
    pub quest_done: OneOrMany<QuestId>,
}

/// One step. Its parts happen in the order listed here.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioStep {
    /// Effects to apply directly, to skip what the test isn't about.
    pub apply: Option<Effects>,
    /// Lines to type.
    #[serde(default)]
    pub send: OneOrMany<String>,
    /// Ends the puzzle that the character is jacked into as a win.
    #[serde(default)]
    pub win_hack: bool,
    /// Ticks to let pass.
    #[serde(default)]
    pub wait: u32,
    /// Text that must appear during this step.
    #[serde(default)]
    pub expect: OneOrMany<String>,
    /// What must come to hold: items, flags, the room, quest stages.
    pub check: Option<Box<Condition>>,
    /// The most ticks to wait for `expect` and `check`.
    #[serde(default = "number::<200>")]
    pub within: u32,
    /// Text that must not appear during this step.
    #[serde(default)]
    pub reject: OneOrMany<String>,
}
