//! Effects that wait for something: a lever, an item used on an object, an event.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Condition, Effects, ItemId, Markup, MobId, OneOrMany, Ticks};

/// Effects, and when they apply.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// When this case applies.
    pub condition: Option<Box<Condition>>,
    /// What happens.
    pub action: Effects,
}

/// A lever, switch or gate, worked with `pull` or `push`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Toggle {
    /// The first case whose condition holds is the one that happens.
    pub cases: Vec<Case>,
    /// What the player reads when no case applies.
    pub blocked_message: Option<Markup>,
}

/// What happens when an item is used on an object.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UseInteraction {
    /// The item. The player keeps it unless the action takes it.
    pub item: ItemId,
    /// When this applies. Of several entries for an item, the first that applies wins.
    pub condition: Option<Box<Condition>>,
    /// What happens.
    pub action: Effects,
    /// What the player reads when no entry for the item applies.
    pub blocked_message: Option<Markup>,
}

/// What a trigger waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TriggerEvent {
    /// A player comes into the room.
    Entered,
    /// A player in the room says one of the `phrases`.
    Said,
    /// A player gives the `item` to this mob or object.
    Given,
    /// A player kills this mob or, for a room or object, a mob in the room.
    Killed,
    /// `every` ticks have passed with a player in the room. It fires for each player there.
    Timer,
}

/// Effects that an event sets off, on the player concerned.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// What to wait for. Of one thing's triggers for an event, only the first that applies fires.
    pub event: TriggerEvent,
    /// For `said`: words to listen for, in any case.
    #[serde(default)]
    pub phrases: OneOrMany<String>,
    /// For `given`: the item. The player keeps it unless the action takes it.
    pub item: Option<ItemId>,
    /// For `killed`: only this mob.
    pub mob: Option<MobId>,
    /// For `timer`: the ticks between firings. Each timer runs on its own.
    pub every: Option<Ticks>,
    /// When the trigger applies.
    pub condition: Option<Box<Condition>>,
    /// What happens.
    pub action: Effects,
}

impl Trigger {
    /// Whether one of the phrases occurs in `speech` as whole words, case and punctuation aside.
    pub fn hears(&self, speech: &str) -> bool {
        let speech = spaced_words(speech);
        self.phrases.iter().any(|phrase| speech.contains(&spaced_words(phrase)))
    }
}

fn spaced_words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
}
