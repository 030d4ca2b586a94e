//! The 23 skills.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A level for each of some skills.
pub type Levels = BTreeMap<Skill, u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkillCategory {
    Combat,
    Gathering,
    Production,
    Utility,
}

impl SkillCategory {
    pub const ALL: [Self; 4] = [Self::Combat, Self::Gathering, Self::Production, Self::Utility];

    pub fn name(self) -> &'static str {
        match self {
            Self::Combat => "Combat",
            Self::Gathering => "Gathering",
            Self::Production => "Production",
            Self::Utility => "Utility",
        }
    }
}

macro_rules! skills {
    ($($category:ident: $($skill:ident $key:literal),+;)+) => {
        /// A skill.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum Skill {
            $($($skill,)+)+
        }

        impl Skill {
            /// By category, then by name. A skill's place here is `skill as usize`.
            pub const ALL: [Skill; Skill::COUNT] = [$($(Skill::$skill,)+)+];

            /// As players read it: "Mining".
            pub fn name(self) -> &'static str {
                match self {
                    $($(Skill::$skill => stringify!($skill),)+)+
                }
            }

            /// As files spell it: "mining".
            pub fn key(self) -> &'static str {
                match self {
                    $($(Skill::$skill => $key,)+)+
                }
            }

            pub fn category(self) -> SkillCategory {
                match self {
                    $($(Skill::$skill)|+ => SkillCategory::$category,)+
                }
            }
        }
    };
}

skills! {
    Combat: Assassin "assassin", Attack "attack", Defense "defense", Hitpoints "hitpoints",
        Ranged "ranged", Science "science", Strength "strength", Technology "technology";
    Gathering: Fishing "fishing", Hacking "hacking", Mining "mining", Scavenging "scavenging",
        Thieving "thieving", Woodcutting "woodcutting";
    Production: Construction "construction", Cooking "cooking", Crafting "crafting",
        Farming "farming", Fletching "fletching", Pharmacy "pharmacy", Smithing "smithing";
    Utility: Agility "agility", Firemaking "firemaking";
}

impl Skill {
    pub const COUNT: usize = 23;

    /// The levels that mobs have too, and that techs can boost.
    pub(crate) const FIGHTING: [Skill; 5] =
        [Skill::Attack, Skill::Strength, Skill::Defense, Skill::Ranged, Skill::Science];

    /// A new character's level.
    pub fn starting_level(self) -> u32 {
        if self == Skill::Hitpoints { 10 } else { 1 }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
