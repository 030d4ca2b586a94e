//! What a shop holds. It is worked out from timestamps, so an idle shop costs nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thoi_content::{Shop, ShopItem};

use crate::prelude::*;

/// Only the items that are away from their targets.
pub type Stock = BTreeMap<ItemId, Level>;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Level {
    count: u32,
    /// The tick of the last step toward the target. Restock times can be fractional.
    since: f64,
}

/// One shopkeeper's shop.
pub struct Counter {
    pub key: String,
    pub shop: Arc<Shop>,
    pub keeper: Text,
}

impl Counter {
    pub fn entry(&self, item: ItemId) -> Option<&ShopItem> {
        self.shop.items.iter().find(|entry| entry.id == item)
    }

    fn target(&self, item: ItemId) -> u32 {
        self.entry(item).map_or(0, |entry| entry.stock)
    }

    fn level(&self, world: &World, item: ItemId) -> Level {
        let (now, target) = (world.now.0 as f64, self.target(item));
        let at_rest = Level { count: target, since: now };
        let Some(saved) = world.shared.shops.get(&self.key).and_then(|stock| stock.get(&item)) else { return at_rest };
        let interval =
            self.entry(item).and_then(|entry| entry.restock_ticks).unwrap_or(world.rules.shop_default_restock);
        let steps = ((now - saved.since).max(0.0) / interval.as_f64().max(1.0)) as u32;
        let since = saved.since + f64::from(steps) * interval.as_f64().max(1.0);
        match saved.count {
            count if count.abs_diff(target) <= steps => at_rest,
            count if count < target => Level { count: count + steps, since },
            count => Level { count: count - steps, since },
        }
    }

    pub fn count(&self, world: &World, item: ItemId) -> u32 {
        self.level(world, item).count
    }

    /// What it lists, in order, and then whatever players have sold it.
    pub fn wares(&self, world: &World) -> Vec<Stack> {
        let bought = world.shared.shops.get(&self.key).into_iter().flat_map(Stock::keys).copied();
        let unlisted = bought.filter(|&item| self.entry(item).is_none() && self.count(world, item) > 0);
        let items =
            self.shop.items.iter().map(|entry| entry.id).chain(unlisted).filter(|&item| world.content.has(item));
        items.map(|item| Stack::new(item, self.count(world, item))).collect()
    }

    /// Leaves the time to the next step as it was.
    pub fn set_count(&self, world: &mut World, item: ItemId, count: u32) {
        let mut stock = world.shared.shops.get(&self.key).cloned().unwrap_or_default();
        stock.retain(|&other, _| self.count(world, other) != self.target(other));
        stock.insert(item, Level { count, ..self.level(world, item) });
        world.shared.shops.insert(self.key.clone(), stock);
    }

    /// In the shop's currency.
    pub fn asking_price(&self, content: &Content, item: ItemId) -> u32 {
        self.entry(item).and_then(|entry| entry.price).unwrap_or(content[item].value)
    }

    /// What it pays for a stack, each unit priced in turn.
    pub fn offer_for(&self, world: &World, stack: Stack) -> u64 {
        let (value, held) = (world.content[stack.item].value, u64::from(self.count(world, stack.item)));
        // By this many, the price has stopped falling.
        let falling = stack.quantity.min(self.shop.buy_percentage);
        let first: u64 = (0..falling).map(|sold| self.shop.pays(value, held + u64::from(sold))).sum();
        first.saturating_add(
            u64::from(stack.quantity - falling).saturating_mul(self.shop.pays(value, held + u64::from(falling))),
        )
    }
}
