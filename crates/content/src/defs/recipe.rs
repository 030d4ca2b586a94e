//! Making things: recipes, and objects that `use` works.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{number, ticks};
use crate::{Condition, Effects, ItemId, Items, Markup, OneOrMany, Skill, Success, Ticks, Xp};

/// The verb that makes a recipe, which also settles its skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecipeType {
    Cook,
    Smelt,
    Smith,
    Craft,
    Fletch,
    Clean,
    Mix,
    Build,
}

impl RecipeType {
    pub const ALL: [Self; 8] =
        [Self::Cook, Self::Smelt, Self::Smith, Self::Craft, Self::Fletch, Self::Clean, Self::Mix, Self::Build];

    pub fn verb(self) -> &'static str {
        match self {
            Self::Cook => "cook",
            Self::Smelt => "smelt",
            Self::Smith => "smith",
            Self::Craft => "craft",
            Self::Fletch => "fletch",
            Self::Clean => "clean",
            Self::Mix => "mix",
            Self::Build => "build",
        }
    }

    pub fn skill(self) -> Skill {
        match self {
            Self::Cook => Skill::Cooking,
            Self::Smelt | Self::Smith => Skill::Smithing,
            Self::Craft => Skill::Crafting,
            Self::Fletch => Skill::Fletching,
            Self::Clean | Self::Mix => Skill::Pharmacy,
            Self::Build => Skill::Construction,
        }
    }
}

/// One way to make something.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The verb that makes it, which also settles the skill.
    #[serde(rename = "type")]
    pub kind: RecipeType,
    /// The level needed.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for each batch that succeeds.
    #[serde(default)]
    pub xp: Xp,
    /// What each batch uses up.
    pub inputs: Items,
    /// The tool types needed, all of them. They are kept.
    #[serde(default)]
    pub tools: OneOrMany<String>,
    /// Station types, one of which must be in the room.
    #[serde(default)]
    pub station: OneOrMany<String>,
    /// The time for a batch.
    #[serde(default = "ticks::<3>")]
    pub ticks: Ticks,
    /// How many a batch makes.
    #[serde(default = "number::<1>")]
    pub quantity: u32,
    /// What else a batch gives, such as an empty pot.
    #[serde(default)]
    pub byproducts: Items,
    /// How a batch can go wrong. The inputs are lost.
    pub failure: Option<Failure>,
    /// What the player reads for each batch, in place of the usual line.
    pub message: Option<Markup>,
    /// Who knows the recipe.
    pub condition: Option<Box<Condition>>,
    /// What a player who doesn't reads.
    pub blocked_message: Option<Markup>,
}

/// How a recipe goes wrong.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Failure {
    /// The chance at the recipe's level, from 0 to 1.
    pub chance: f64,
    /// The level at which the chance, falling evenly, reaches 0. Without it the chance never falls.
    pub stops_at: Option<u32>,
    /// What a failure gives, such as a burnt fish.
    pub item: Option<ItemId>,
    /// What the player reads, in place of the usual line.
    pub message: Option<Markup>,
}

impl Recipe {
    pub fn skill(&self) -> Skill {
        self.kind.skill()
    }

    /// From 0 to 1.
    pub fn failure_chance(&self, level: u32) -> f64 {
        let Some(failure) = &self.failure else {
            return 0.0;
        };
        let left = failure.stops_at.map_or(1.0, |stop| {
            let span = stop.saturating_sub(self.level).max(1);
            f64::from(stop.saturating_sub(level).min(span)) / f64::from(span)
        });
        failure.chance * left
    }
}

/// What `use` does with an object. With `inputs` it repeats until they run out; without, it works once.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Station {
    /// What each go uses up, even if it fails.
    #[serde(default)]
    pub inputs: Items,
    /// What each success gives.
    #[serde(default)]
    pub outputs: Items,
    /// The skill that it tests and trains.
    pub skill: Option<Skill>,
    /// The level needed in that skill.
    #[serde(default = "number::<1>")]
    pub level: u32,
    /// The XP for each success.
    #[serde(default)]
    pub xp: Xp,
    /// The chance of success; certain if left out.
    pub success: Option<Success>,
    /// The time for a go.
    #[serde(default = "ticks::<2>")]
    pub ticks: Ticks,
    /// What else a success does, such as a message or a teleport.
    pub action: Option<Effects>,
    /// What a player reads on failing, in place of the usual line.
    pub fail_message: Option<Markup>,
    /// Who may use it.
    pub condition: Option<Box<Condition>>,
    /// What a player who may not reads.
    pub blocked_message: Option<Markup>,
}
