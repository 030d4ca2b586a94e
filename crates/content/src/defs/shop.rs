//! Shops.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{entries, number, yes};
use crate::{ItemId, ScalarOrMap, Ticks};

/// What a mob buys and sells.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    /// What it keeps in stock.
    #[serde(default)]
    #[serde(deserialize_with = "entries::<_, ItemId, _>")]
    #[schemars(with = "Vec<ScalarOrMap<ItemId, ShopItem>>")]
    pub items: Vec<ShopItem>,
    /// If false, it buys only what it lists.
    #[serde(default = "yes")]
    pub buys_anything: bool,
    /// The share of an item's value that it pays when it holds none.
    #[serde(default = "number::<40>")]
    pub buy_percentage: u32,
    /// How much that share falls for each one that it holds, down to 10.
    #[serde(default = "number::<3>")]
    pub change_percentage: u32,
    /// What it takes as payment. A shop that takes anything but credits buys nothing.
    #[serde(default = "ItemId::credits")]
    pub currency: ItemId,
}

impl Shop {
    /// What it pays for one more of an item when it holds `stock`.
    pub fn pays(&self, value: u32, stock: u64) -> u64 {
        let fall = stock.saturating_mul(self.change_percentage.into());
        let percentage = u64::from(self.buy_percentage).saturating_sub(fall).max(10);
        u64::from(value) * percentage / 100
    }
}

/// One line of a shop's stock.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShopItem {
    /// The item.
    pub id: ItemId,
    /// How many the shop starts with and drifts back to.
    #[serde(default = "number::<10>")]
    pub stock: u32,
    /// The ticks for each step of that drift; the server's `shop_default_restock` if left out.
    pub restock_ticks: Option<Ticks>,
    /// The price in the shop's `currency`, if that isn't credits.
    pub price: Option<u32>,
}

impl From<ItemId> for ShopItem {
    fn from(id: ItemId) -> Self {
        Self { id, stock: 10, restock_ticks: None, price: None }
    }
}
