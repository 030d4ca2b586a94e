//! Help pages.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Markup, OneOrMany};

/// A page of `help`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Help {
    /// The title.
    pub name: String,
    /// The heading that it is listed under.
    #[serde(default = "general")]
    pub category: String,
    /// The page's text.
    pub description: Markup,
    /// Other words that find it.
    #[serde(default)]
    pub aliases: OneOrMany<String>,
}

fn general() -> String {
    "General".into()
}
