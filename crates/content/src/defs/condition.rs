//! Flags, the one condition language, and text that depends on it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize};

use crate::{ItemId, Items, Levels, Markup, OneOrMany, QuestId, RoomId, ScalarOrList};

/// Values by flag name.
pub type Flags = BTreeMap<String, FlagValue>;

/// A stage's id for each of some quests.
pub type QuestStages = BTreeMap<QuestId, String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum FlagValue {
    Bool(bool),
    Number(i64),
    Text(String),
}

impl FlagValue {
    pub fn is_truthy(&self) -> bool {
        match self {
            Self::Bool(value) => *value,
            Self::Number(value) => *value != 0,
            Self::Text(value) => !value.is_empty(),
        }
    }
}

impl fmt::Display for FlagValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Number(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
        }
    }
}

impl<'de> Deserialize<'de> for FlagValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FlagVisitor)
    }
}

struct FlagVisitor;

impl Visitor<'_> for FlagVisitor {
    type Value = FlagValue;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("true, false, a whole number or text")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<FlagValue, E> {
        Ok(FlagValue::Bool(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<FlagValue, E> {
        Ok(FlagValue::Number(value))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<FlagValue, E> {
        let too_big = |_| E::custom(format_args!("{value} is too big for a flag"));
        value.try_into().map(FlagValue::Number).map_err(too_big)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<FlagValue, E> {
        Ok(FlagValue::Text(value.into()))
    }
}

impl JsonSchema for FlagValue {
    fn schema_name() -> Cow<'static, str> {
        "FlagValue".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["boolean", "integer", "string"] })
    }
}

/// A test of a player and the world. Every key that is given must hold.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    /// This world flag is truthy, or equals `value`.
    pub flag: Option<String>,
    /// This flag of the player's is truthy, or equals `value`.
    pub player_flag: Option<String>,
    /// What the flag must equal. A flag that was never set equals false.
    pub value: Option<FlagValue>,
    /// The player carries or wears all of these.
    pub has_item: Items,
    /// The player wears or wields all of these.
    pub wearing: OneOrMany<ItemId>,
    /// The player carries at least this many credits.
    pub min_credits: Option<u32>,
    /// The player has at least these levels, not counting boosts.
    pub skills: Levels,
    /// The player is in one of these rooms.
    pub in_room: OneOrMany<RoomId>,
    /// The player has not begun this quest, and meets its requirements.
    pub quest_available: Option<QuestId>,
    /// The player has begun this quest and not finished it.
    pub quest_active: Option<QuestId>,
    /// The player has finished or skipped all of these quests.
    pub quest_done: OneOrMany<QuestId>,
    /// The player is at exactly this stage: `{quest: stage}`.
    pub quest_stage: QuestStages,
    /// The player is at this stage or a later one, or has finished the quest.
    pub quest_reached: QuestStages,
    /// All of these hold.
    pub all_of: Vec<Condition>,
    /// At least one of these holds.
    pub any_of: Vec<Condition>,
    /// Turns the whole result round.
    pub not: bool,
}

impl Condition {
    /// Whether the value of `flag` or `player_flag` (`None` if never set) passes.
    pub fn accepts(&self, held: Option<&FlagValue>) -> bool {
        let held = held.unwrap_or(&FlagValue::Bool(false));
        self.value.as_ref().map_or(held.is_truthy(), |wanted| wanted == held)
    }

    /// The items that it tests for directly.
    pub(crate) fn items_wanted(&self) -> impl Iterator<Item = ItemId> {
        self.has_item.ids().chain(self.wearing.iter().copied())
    }
}

/// Text, or a list of texts of which the first whose condition holds is shown.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(from = "ScalarOrList<Markup, Variant>")]
#[schemars(with = "ScalarOrList<Markup, Variant>")]
pub struct Description {
    pub variants: Vec<Variant>,
}

/// One of the texts that a description can show.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    /// What the player reads.
    pub text: Markup,
    /// When this text applies.
    pub condition: Option<Box<Condition>>,
}

impl From<ScalarOrList<Markup, Variant>> for Description {
    fn from(written: ScalarOrList<Markup, Variant>) -> Self {
        match written {
            ScalarOrList::Scalar(text) => text.into(),
            ScalarOrList::List(variants) => Self { variants },
        }
    }
}

impl From<Markup> for Description {
    fn from(text: Markup) -> Self {
        Self { variants: vec![Variant { text, condition: None }] }
    }
}

impl Description {
    /// Whether none was written, which is not the same as none applying.
    pub fn is_empty(&self) -> bool {
        self.variants.is_empty()
    }

    /// The first text that applies.
    pub fn pick(&self, mut holds: impl FnMut(&Condition) -> bool) -> Option<&Markup> {
        let applies = |variant: &&Variant| variant.condition.as_deref().is_none_or(&mut holds);
        self.variants.iter().find(applies).map(|variant| &variant.text)
    }
}
