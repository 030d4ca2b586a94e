//! Construction: the rooms of a home, and their furniture.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{OneOrMany, Recipe};

/// A room of which every player has a private copy. An exit into one from outside leads to the player's own.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HomeRoom {
    /// Places for furniture, such as `stove`. Each holds one piece.
    #[serde(default)]
    pub spots: OneOrMany<String>,
    /// The `build` recipe that opens the room, made from next door. Without one, every home has the room.
    pub craft: Option<Arc<Recipe>>,
}

/// An object that players build in their homes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Furniture {
    /// The spot that it fills, replacing what stood there.
    pub spot: String,
    /// The `build` recipe that makes it.
    pub craft: Arc<Recipe>,
}
