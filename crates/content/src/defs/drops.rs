//! Weighted lists of loot.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{amount, entries, number};
use crate::{Amount, DropTableId, ItemId, ScalarOrMap, Xp};

/// A weighted list that other lists can name.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DropTable {
    /// What a pick can give.
    #[serde(deserialize_with = "entries::<_, ItemId, _>")]
    #[schemars(with = "Vec<ScalarOrMap<ItemId, DropEntry>>")]
    pub entries: Vec<DropEntry>,
}

/// One outcome of a pick: an item, a table or nothing.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DropEntry {
    /// The item that it gives.
    pub item: Option<ItemId>,
    /// A table to pick from in turn.
    pub table: Option<DropTableId>,
    /// Gives nothing.
    #[serde(default)]
    pub nothing: bool,
    /// How likely it is, against the other entries.
    #[serde(default = "number::<1>")]
    pub weight: u32,
    /// How many. For a table: copies of one pick or, on a kill, separate picks.
    #[serde(default = "amount::<1>")]
    pub quantity: Amount,
    /// In `gather` only: the level below which it is never picked.
    pub level: Option<u32>,
    /// In `gather` only: the XP for it, in place of the block's.
    pub xp: Option<Xp>,
    /// In `gather` only: getting it exhausts the object.
    #[serde(default)]
    pub depletes: bool,
}

impl From<ItemId> for DropEntry {
    fn from(item: ItemId) -> Self {
        Self {
            item: Some(item),
            table: None,
            nothing: false,
            weight: 1,
            quantity: Amount::exactly(1),
            level: None,
            xp: None,
            depletes: false,
        }
    }
}
