//! Creatures, people, machines and jobs.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use thoi_text::ColorSpec;

use super::defaults::{entries, number, ticks, yes};
use crate::{
    Amount, AssassinTarget, AttackType, BehaviorId, Boss, ColorSchema, Condition, Description, DropEntry, Gather,
    Handler, ItemId, Levels, Markup, OneOrMany, ScalarOrMap, Shop, Skill, Station, Stats, Steal, Talk, Ticks, Toggle,
    Trigger, XpAwards,
};

/// What sort of thing a mob is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MobKind {
    /// Something that fights back.
    #[default]
    Creature,
    /// A job, whose hitpoints are the work left.
    Task,
}

/// Something that can be fought, worked on or dealt with.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mob {
    /// What it is called, with no "a" or "the".
    pub name: String,
    /// Other names that players may type.
    #[serde(default)]
    pub aliases: OneOrMany<String>,
    /// What `look` at it shows.
    #[serde(default)]
    pub description: Description,
    /// Its line in the room, in place of its name.
    pub inroom_description: Option<Markup>,
    /// The colour of its name.
    #[schemars(with = "Option<ColorSchema>")]
    pub color: Option<ColorSpec>,
    /// `task` makes it a job that never strikes back.
    #[serde(default)]
    pub kind: MobKind,
    /// The damage that it takes to kill, or the work in a task.
    #[serde(default = "number::<1>")]
    pub hitpoints: u32,
    /// Its Attack level.
    #[serde(default = "number::<1>")]
    pub attack: u32,
    /// Its Strength level.
    #[serde(default = "number::<1>")]
    pub strength: u32,
    /// Its Defense level.
    #[serde(default = "number::<1>")]
    pub defense: u32,
    /// Its Ranged level.
    #[serde(default = "number::<1>")]
    pub ranged: u32,
    /// Its Science level.
    #[serde(default = "number::<1>")]
    pub science: u32,
    /// Its combat bonuses. For a task, low defence marks the method that suits it.
    #[serde(default)]
    pub stats: Stats,
    /// How it hits.
    #[serde(default)]
    pub attack_type: AttackType,
    /// The ticks between its attacks.
    #[serde(default = "ticks::<4>")]
    pub speed: Ticks,
    /// Its hardest hit, in place of what its levels give.
    pub max_hit: Option<u32>,
    /// Words for its hits, such as `bites`. One is picked each time.
    #[serde(default)]
    pub attack_verbs: OneOrMany<String>,
    /// It attacks players of up to twice its combat level on sight.
    #[serde(default)]
    pub aggressive: bool,
    /// If false, nobody can attack it.
    #[serde(default = "yes")]
    pub attackable: bool,
    /// Who may attack it or work on it. It leaves others alone.
    pub condition: Option<Box<Condition>>,
    /// What a player who may not reads.
    pub blocked_message: Option<Markup>,
    /// What the room reads when it dies or the task is done.
    pub death_message: Option<Markup>,
    /// How long it stays dead or done.
    #[serde(default = "ticks::<30>")]
    pub respawn_ticks: Ticks,
    /// What a kill makes one pick from.
    #[serde(default)]
    #[serde(deserialize_with = "entries::<_, ItemId, _>")]
    #[schemars(with = "Vec<ScalarOrMap<ItemId, DropEntry>>")]
    pub drops: Vec<DropEntry>,
    /// What every kill drops as well: each entry.
    #[serde(default)]
    #[serde(deserialize_with = "entries::<_, ItemId, _>")]
    #[schemars(with = "Vec<ScalarOrMap<ItemId, DropEntry>>")]
    pub always_drops: Vec<DropEntry>,
    /// What a task needs and pays.
    pub task: Option<Task>,
    /// Its phases and announced attacks.
    pub boss: Option<Boss>,
    /// What it takes to kill it, beyond force.
    pub assassin: Option<AssassinTarget>,
    /// Makes it a giver of Assassin contracts.
    pub handler: Option<Arc<Handler>>,
    /// What it buys and sells.
    pub shop: Option<Arc<Shop>>,
    /// What is in its pockets.
    pub steal: Option<Arc<Steal>>,
    /// A shared `gather`, `use`, `talk` or `toggle`.
    pub behavior: Option<BehaviorId>,
    /// What can be gathered from it.
    pub gather: Option<Arc<Gather>>,
    /// What `use` does with it.
    #[serde(rename = "use")]
    pub station: Option<Arc<Station>>,
    /// Its conversation.
    pub talk: Option<Arc<Talk>>,
    /// What `pull` or `push` does to it.
    pub toggle: Option<Arc<Toggle>>,
    /// Effects that events near it set off.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

impl Mob {
    pub fn is_task(&self) -> bool {
        self.kind == MobKind::Task
    }

    /// 1 in the skills that mobs don't have.
    pub fn level(&self, skill: Skill) -> u32 {
        match skill {
            Skill::Hitpoints => self.hitpoints,
            Skill::Attack => self.attack,
            Skill::Strength => self.strength,
            Skill::Defense => self.defense,
            Skill::Ranged => self.ranged,
            Skill::Science => self.science,
            _ => 1,
        }
    }
}

/// The terms of a job. Those who share the work share its XP and pay.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Task {
    /// The levels needed to work on it.
    pub requirements: Levels,
    /// The XP for the whole job, by skill. It gives no other.
    pub xp: XpAwards,
    /// The credits for the whole job.
    pub pay: Amount,
}
