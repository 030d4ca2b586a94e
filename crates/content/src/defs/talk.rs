//! Dialogue trees.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Condition, Description, Effects, Markup};

/// A conversation, begun with `talk`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    /// The node that it begins at.
    #[serde(default = "start")]
    pub start: String,
    /// The nodes, by name.
    pub nodes: BTreeMap<String, TalkNode>,
}

fn start() -> String {
    "start".into()
}

/// One turn of a conversation.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TalkNode {
    /// What the player reads, exactly as written.
    pub message: Description,
    /// What happens on reaching this node. If it is refused, the node is not reached.
    pub action: Option<Effects>,
    /// The player's replies. With none to show, the conversation ends.
    #[serde(default)]
    pub options: Vec<TalkOption>,
}

/// A reply that a player can choose.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TalkOption {
    /// The reply.
    pub text: Markup,
    /// When it is offered.
    pub condition: Option<Box<Condition>>,
    /// The node that it leads to.
    pub goto: Option<String>,
    /// Ends the conversation, in place of `goto`.
    #[serde(default)]
    pub end: bool,
}
