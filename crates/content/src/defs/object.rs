//! Fixed things in rooms.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use thoi_text::ColorSpec;

use crate::{
    BehaviorId, ColorSchema, Condition, Description, Effects, Furniture, Gather, Markup, MobId, Obstacle, OneOrMany,
    Patch, Recharger, Rig, Station, Steal, Talk, Terminal, Toggle, Trigger, UseInteraction,
};

/// Something in a room that can't be picked up.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Object {
    /// What it is called, with no "a" or "the".
    pub name: String,
    /// Other names that players may type.
    #[serde(default)]
    pub aliases: OneOrMany<String>,
    /// What `look` at it shows. If no entry of a list applies, it doesn't exist for that player.
    #[serde(default)]
    pub description: Description,
    /// Its line in the room, in place of its name.
    pub inroom_description: Option<Markup>,
    /// The colour of its name.
    #[schemars(with = "Option<ColorSchema>")]
    pub color: Option<ColorSpec>,
    /// Messages and flags for a player who looks at it.
    pub on_look: Option<Box<Effects>>,
    /// Leaves it out of the room's list. It can still be used.
    #[serde(default)]
    pub hidden: bool,
    /// A shared `gather`, `use`, `talk` or `toggle`.
    pub behavior: Option<BehaviorId>,
    /// Makes it a rock, tree, fishing spot or wreck.
    pub gather: Option<Arc<Gather>>,
    /// What `use` does with it.
    #[serde(rename = "use")]
    pub station: Option<Arc<Station>>,
    /// Its conversation.
    pub talk: Option<Arc<Talk>>,
    /// Makes it a lever or switch.
    pub toggle: Option<Arc<Toggle>>,
    /// Makes it a stall or container to rob.
    pub steal: Option<Arc<Steal>>,
    /// Makes it a terminal to `jack` into.
    pub terminal: Option<Arc<Terminal>>,
    /// Makes it a shortcut, or a part of an agility course.
    pub obstacle: Option<Arc<Obstacle>>,
    /// What using items on it does.
    #[serde(default)]
    pub use_interactions: Vec<UseInteraction>,
    /// Effects that events near it set off.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// While this mob is in the room, it can't be used or robbed unnoticed.
    pub guard_mob: Option<MobId>,
    /// Lets players `hide` behind it.
    #[serde(default)]
    pub safespot: bool,
    /// Makes it a bank booth.
    #[serde(default)]
    pub bank: bool,
    /// Makes it a counter of the exchange.
    #[serde(default)]
    pub exchange: bool,
    /// The stations that it counts as for recipes, such as `anvil`.
    #[serde(default)]
    pub station_type: OneOrMany<String>,
    /// Tool types that recipes made in its room need not be carried for.
    #[serde(default)]
    pub lends_tools: OneOrMany<String>,
    /// Makes it a rig that turns scrap into charges.
    pub rig: Option<Arc<Rig>>,
    /// Makes it a station that fills batteries.
    pub recharger: Option<Recharger>,
    /// Makes it a farming patch, which each player has their own crop in.
    pub patch: Option<Arc<Patch>>,
    /// Lets players build it in their homes.
    pub furniture: Option<Furniture>,
    /// For furniture: how many more kinds of item it lets its owner `store` at home.
    pub storage: Option<u32>,
}

impl Object {
    pub fn exists_for(&self, holds: impl FnMut(&Condition) -> bool) -> bool {
        self.description.is_empty() || self.description.pick(holds).is_some()
    }
}
