//! Slots, attack types, styles and combat bonuses.

use std::ops::AddAssign;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Where an item is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EquipSlot {
    Head,
    Cape,
    Neck,
    Ammo,
    Weapon,
    Body,
    Shield,
    Legs,
    Hands,
    Feet,
    Ring,
}

impl EquipSlot {
    /// A slot's place here is `slot as usize`.
    pub const ALL: [Self; 11] = [
        Self::Head,
        Self::Cape,
        Self::Neck,
        Self::Ammo,
        Self::Weapon,
        Self::Body,
        Self::Shield,
        Self::Legs,
        Self::Hands,
        Self::Feet,
        Self::Ring,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Head => "head",
            Self::Cape => "cape",
            Self::Neck => "neck",
            Self::Ammo => "ammo",
            Self::Weapon => "weapon",
            Self::Body => "body",
            Self::Shield => "shield",
            Self::Legs => "legs",
            Self::Hands => "hands",
            Self::Feet => "feet",
            Self::Ring => "ring",
        }
    }
}

/// How an attack hits, which picks the bonuses of both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttackType {
    Stab,
    Slash,
    #[default]
    Crush,
    Ranged,
    Science,
}

impl AttackType {
    pub const ALL: [Self; 5] = [Self::Stab, Self::Slash, Self::Crush, Self::Ranged, Self::Science];

    pub fn name(self) -> &'static str {
        match self {
            Self::Stab => "stab",
            Self::Slash => "slash",
            Self::Crush => "crush",
            Self::Ranged => "ranged",
            Self::Science => "science",
        }
    }

    pub fn is_melee(self) -> bool {
        matches!(self, Self::Stab | Self::Slash | Self::Crush)
    }
}

/// How a player fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CombatStyle {
    #[default]
    Accurate,
    Aggressive,
    Defensive,
    Controlled,
    Rapid,
    Longrange,
}

impl CombatStyle {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accurate => "accurate",
            Self::Aggressive => "aggressive",
            Self::Defensive => "defensive",
            Self::Controlled => "controlled",
            Self::Rapid => "rapid",
            Self::Longrange => "longrange",
        }
    }

    pub fn all_for(attack_type: AttackType) -> &'static [Self] {
        match attack_type {
            AttackType::Ranged => &[Self::Accurate, Self::Rapid, Self::Longrange],
            AttackType::Science => &[Self::Accurate, Self::Defensive],
            _ => &[Self::Accurate, Self::Aggressive, Self::Defensive, Self::Controlled],
        }
    }

    /// This style if the attack type has it, or else the nearest that it has.
    pub fn suiting(self, attack_type: AttackType) -> Self {
        let twin = match self {
            Self::Aggressive => Self::Rapid,
            Self::Rapid => Self::Aggressive,
            Self::Defensive => Self::Longrange,
            Self::Longrange => Self::Defensive,
            Self::Accurate | Self::Controlled => Self::Accurate,
        };
        [self, twin].into_iter().find(|style| Self::all_for(attack_type).contains(style)).unwrap_or_default()
    }
}

macro_rules! stats {
    ($($(#[$doc:meta])* $field:ident,)+) => {
        /// Combat bonuses, which may be negative.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct Stats {
            $($(#[$doc])* pub $field: i32,)+
        }

        impl Stats {
            /// Every bonus with its name in files.
            pub fn named(&self) -> impl Iterator<Item = (&'static str, i32)> + use<> {
                [$((stringify!($field), self.$field)),+].into_iter()
            }
        }

        impl AddAssign for Stats {
            fn add_assign(&mut self, other: Stats) {
                $(self.$field = self.$field.saturating_add(other.$field);)+
            }
        }
    };
}

stats! {
    /// Accuracy with every attack type, on top of the five below.
    attack,
    /// Accuracy when stabbing.
    stab_attack,
    /// Accuracy when slashing.
    slash_attack,
    /// Accuracy when crushing.
    crush_attack,
    /// Accuracy when shooting.
    ranged_attack,
    /// Accuracy with Science.
    science_attack,
    /// Defence against every attack type, on top of the five below.
    defense,
    /// Defence against stabs.
    stab_defense,
    /// Defence against slashes.
    slash_defense,
    /// Defence against crushing.
    crush_defense,
    /// Defence against shots.
    ranged_defense,
    /// Defence against Science.
    science_defense,
    /// Raises the max hit of everything but shots and mods.
    strength,
    /// Raises the max hit of shots.
    ranged_strength,
    /// Slows the battery's drain.
    technology,
}

impl Stats {
    pub fn attack_with(&self, attack_type: AttackType) -> i32 {
        self.attack.saturating_add(match attack_type {
            AttackType::Stab => self.stab_attack,
            AttackType::Slash => self.slash_attack,
            AttackType::Crush => self.crush_attack,
            AttackType::Ranged => self.ranged_attack,
            AttackType::Science => self.science_attack,
        })
    }

    pub fn defense_against(&self, attack_type: AttackType) -> i32 {
        self.defense.saturating_add(match attack_type {
            AttackType::Stab => self.stab_defense,
            AttackType::Slash => self.slash_defense,
            AttackType::Crush => self.crush_defense,
            AttackType::Ranged => self.ranged_defense,
            AttackType::Science => self.science_defense,
        })
    }

    pub fn strength_with(&self, attack_type: AttackType) -> i32 {
        match attack_type {
            AttackType::Ranged => self.ranged_strength,
            _ => self.strength,
        }
    }
}
