//! Lists of items with quantities.

use std::collections::BTreeMap;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{ItemId, OneOrMany, ScalarOrMap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemCount {
    pub item: ItemId,
    pub quantity: u32,
}

type Written = OneOrMany<ScalarOrMap<ItemId, BTreeMap<ItemId, u32>>>;

/// Some items: `wire`, `[wire, fuse]` or `{wire: 3, fuse: 1}`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(from = "Written")]
#[schemars(with = "Written")]
pub struct Items(Vec<ItemCount>);

impl From<Written> for Items {
    /// Repeats are added up, so that each item appears once.
    fn from(written: Written) -> Self {
        let mut totals = BTreeMap::<ItemId, u32>::new();
        for entry in written.0 {
            let counts = match entry {
                ScalarOrMap::Scalar(item) => BTreeMap::from([(item, 1)]),
                ScalarOrMap::Map(counts) => counts,
            };
            for (item, quantity) in counts {
                let total = totals.entry(item).or_default();
                *total = total.saturating_add(quantity);
            }
        }
        Self(totals.into_iter().map(|(item, quantity)| ItemCount { item, quantity }).collect())
    }
}

impl Items {
    pub fn ids(&self) -> impl Iterator<Item = ItemId> + Clone {
        self.0.iter().map(|count| count.item)
    }
}

impl Deref for Items {
    type Target = [ItemCount];

    fn deref(&self) -> &[ItemCount] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Items {
    type Item = &'a ItemCount;
    type IntoIter = std::slice::Iter<'a, ItemCount>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
