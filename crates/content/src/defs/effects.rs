//! The one effect language.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Flags, Items, Markup, QuestId, QuestStages, RoomId, Skill, Xp};

/// XP for each of some skills.
pub type XpAwards = BTreeMap<Skill, Xp>;

/// Changes to a player and the world. They happen together or not at all.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    /// What the player reads.
    pub message: Option<Markup>,
    /// What others in the room read, after the player's name: "pulls the lever."
    pub room_message: Option<Markup>,
    /// World flags to set.
    pub set_flags: Flags,
    /// The player's flags to set.
    pub set_player_flags: Flags,
    /// Items that the player must carry, and loses.
    pub take_item: Items,
    /// Items that the player must have room for, and gains.
    pub give_item: Items,
    /// Credits that the player must carry, and loses.
    pub take_credits: u32,
    /// Credits that the player gains.
    pub give_credits: u32,
    /// XP by skill.
    pub give_xp: XpAwards,
    /// Hitpoints to restore.
    pub heal: u32,
    /// Hitpoints to take. This can kill.
    pub damage: u32,
    /// Begins this quest, unless it was begun before. Its requirements must hold.
    pub start_quest: Option<QuestId>,
    /// Moves a quest in progress forward to this stage: `{quest: stage}`.
    pub quest_stage: QuestStages,
    /// Ends this quest, if it is in progress, and gives its rewards.
    pub finish_quest: Option<QuestId>,
    /// The room to move the player to.
    pub teleport: Option<RoomId>,
}
