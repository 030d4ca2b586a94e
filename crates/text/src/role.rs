//! The categories of text that players and operators can recolour.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Color, ColorSpec, SpecError};

const fn ink(index: u8) -> ColorSpec {
    ColorSpec::new(Color(index))
}

macro_rules! roles {
    ($($role:ident, $name:literal, $color:expr, $description:literal;)*) => {
        /// What a stretch of text is. The reader's [`Theme`] decides how that looks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Role {
            $(#[doc = $description] #[serde(rename = $name)] $role,)*
        }

        impl Role {
            pub const ALL: [Role; [$($name),*].len()] = [$(Role::$role),*];

            pub const fn name(self) -> &'static str {
                match self { $(Role::$role => $name,)* }
            }

            pub const fn description(self) -> &'static str {
                match self { $(Role::$role => $description,)* }
            }

            pub const fn default_color(self) -> ColorSpec {
                match self { $(Role::$role => $color,)* }
            }
        }
    };
}

roles! {
    Title, "title", ink(0xD6).bold(), "Headings";
    RoomName, "room_name", ink(0x51).bold(), "The name of a room";
    Exit, "exit", ink(0x4F), "Exits";
    Item, "item", ink(0xB4), "Things you can carry";
    Mob, "mob", ink(0xD1), "Creatures and machines that move";
    Object, "object", ink(0x6E), "Fixtures such as rocks and terminals";
    Player, "player", ink(0x75).bold(), "Players' names";
    Speech, "speech", ink(0xE6), "What is said in the room";
    Emote, "emote", ink(0xB6), "Emotes";
    Tell, "tell", ink(0xD5), "Private messages";
    Channel, "channel", ink(0x50), "Chat channels";
    Party, "party", ink(0x93), "Party chat";
    Npc, "npc", ink(0xDE), "People you can talk to";
    Good, "good", ink(0x4D), "Success";
    Bad, "bad", ink(0xCB), "Failure";
    Warning, "warning", ink(0xDC), "Warnings";
    Hint, "hint", ink(0x6D), "Tips";
    Command, "command", ink(0x57), "Words you can type";
    Dim, "dim", ink(0xF5), "Minor details";
    Xp, "xp", ink(0x72), "Experience gained";
    LevelUp, "level_up", ink(0xE2).bold(), "New levels";
    Quest, "quest", ink(0xB1), "Quest names and progress";
    Credits, "credits", ink(0xDD), "Money";
    DamageDealt, "damage_dealt", ink(0x77), "Hits you land";
    DamageTaken, "damage_taken", ink(0xCB).bold(), "Hits you take";
    Prompt, "prompt", ink(0xFA), "The prompt";
    MapAt, "map_at", ink(0xE2).bold(), "You, on the map";
    MapBlocked, "map_blocked", ink(0xC4), "Closed ways on the map";
    MapFrame, "map_frame", ink(0xF3), "The box around the map";
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Role {
    type Err = SpecError;

    fn from_str(name: &str) -> Result<Self, SpecError> {
        let found = Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            SpecError::new(
                format!("`{}` is not a colour category", name.escape_debug()),
                format!("the categories are {}", Self::ALL.map(Role::name).join(", ")),
            )
        })
    }
}

/// Colours chosen in place of the roles' defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Theme([Option<ColorSpec>; Role::ALL.len()]);

impl Theme {
    /// `None` restores the default.
    pub fn set(&mut self, role: Role, spec: Option<ColorSpec>) {
        self.0[role as usize] = spec;
    }

    /// The colour in force: the chosen one, or else the default.
    pub fn get(&self, role: Role) -> ColorSpec {
        self.chosen(role).unwrap_or(role.default_color())
    }

    pub fn chosen(&self, role: Role) -> Option<ColorSpec> {
        self.0[role as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// These choices, and those of `base` for the other roles.
    pub fn over(&self, base: &Theme) -> Theme {
        Theme(Role::ALL.map(|role| self.chosen(role).or(base.chosen(role))))
    }
}

impl Serialize for Theme {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let roles = Role::ALL.into_iter();
        serializer.collect_map(roles.filter_map(|role| Some((role, self.chosen(role)?))))
    }
}

impl<'de> Deserialize<'de> for Theme {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let chosen = BTreeMap::<Role, ColorSpec>::deserialize(deserializer)?;
        Ok(Theme(Role::ALL.map(|role| chosen.get(&role).copied())))
    }
}
