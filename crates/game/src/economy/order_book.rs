//! The exchange's offers, and matching them.
//!
//! An offer holds its goods or credits. All that a match yields goes to collection boxes, so it
//! needs neither owner to be online.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::player::CharacterId;
use crate::prelude::*;

pub type OfferId = u64;
pub type CollectionBox = BTreeMap<ItemId, u64>;

/// One large offer can meet thousands of small ones. The rest wait for the next tick.
const MATCHES_AT_ONCE: usize = 50;
const DAYS_KEPT: usize = 30;
pub const MS_A_DAY: u64 = 86_400_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Want {
    Buy,
    Sell,
}

impl Want {
    pub fn verb(self) -> &'static str {
        match self {
            Self::Buy => "buy",
            Self::Sell => "sell",
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub owner: CharacterId,
    pub want: Want,
    pub item: ItemId,
    /// For each one.
    pub price: u32,
    /// How many are still to be bought or sold.
    pub left: u32,
}

impl Offer {
    /// Sorts the best price first, and then the oldest.
    fn rank(&self, id: OfferId) -> (u32, OfferId) {
        (if self.want == Want::Buy { u32::MAX - self.price } else { self.price }, id)
    }

    /// What its owner has put in and not yet had a return for.
    pub fn stake(&self) -> (ItemId, u64) {
        match self.want {
            Want::Buy => (ItemId::credits(), u64::from(self.price) * u64::from(self.left)),
            Want::Sell => (self.item, self.left.into()),
        }
    }
}

/// By day since 1970: how many were traded, and for how much in all.
pub type PriceHistory = BTreeMap<u64, (u64, u64)>;

pub fn history_key(item: ItemId) -> String {
    format!("item/{item}")
}

/// Indexes of `Shared::offers`.
#[derive(Default)]
pub struct OrderBook {
    queues: FxHashMap<(ItemId, Want), BTreeSet<(u32, OfferId)>>,
    by_owner: BTreeSet<(CharacterId, OfferId)>,
}

impl OrderBook {
    fn add(&mut self, id: OfferId, offer: &Offer) {
        self.queues.entry((offer.item, offer.want)).or_default().insert(offer.rank(id));
        self.by_owner.insert((offer.owner, id));
    }

    pub fn offers_of(&self, owner: CharacterId) -> impl Iterator<Item = OfferId> {
        self.by_owner.range((owner, 0)..=(owner, OfferId::MAX)).map(|&(_, id)| id)
    }
}

pub fn best(world: &World, item: ItemId, want: Want) -> Option<(OfferId, Offer)> {
    let &(_, id) = world.order_book.queues.get(&(item, want))?.first()?;
    Some((id, world.shared.offers[&id]))
}

pub fn restore(world: &mut World) {
    world.shared.offers.iter().for_each(|(&id, offer)| world.order_book.add(id, offer));
    let items: BTreeSet<_> = world.order_book.queues.keys().map(|&(item, _)| item).collect();
    items.into_iter().for_each(|item| cross(world, item));
}

/// The caller has already taken the stake from its owner.
pub fn place(world: &mut World, offer: Offer) {
    let id = world.shared.next_id("offer", 1);
    world.order_book.add(id, &offer);
    world.shared.offers.insert(id, offer);
    cross(world, offer.item);
}

/// Removes an offer. What it still held goes to its owner's box.
pub fn close(world: &mut World, id: OfferId) {
    let Some(offer) = world.shared.offers.remove(&id) else { return };
    world.order_book.queues.entry((offer.item, offer.want)).or_default().remove(&offer.rank(id));
    world.order_book.by_owner.remove(&(offer.owner, id));
    deliver(world, offer.owner, offer.stake());
}

fn deliver(world: &mut World, owner: CharacterId, (item, quantity): (ItemId, u64)) {
    if quantity > 0 {
        let held = world.shared.collection_boxes.edit_or_default(owner).entry(item).or_default();
        *held = held.saturating_add(quantity);
    }
}

/// Matches buyers with sellers, at the price of whichever offer came first.
fn cross(world: &mut World, item: ItemId) {
    for _ in 0..MATCHES_AT_ONCE {
        let pair = best(world, item, Want::Buy).zip(best(world, item, Want::Sell));
        let Some(((bid_id, bid), (ask_id, ask))) = pair.filter(|((_, bid), (_, ask))| bid.price >= ask.price) else {
            return;
        };
        let (quantity, price) = (bid.left.min(ask.left), if bid_id < ask_id { bid.price } else { ask.price });
        let total = |each: u32| u64::from(each) * u64::from(quantity);
        deliver(world, bid.owner, (item, quantity.into()));
        deliver(world, bid.owner, (ItemId::credits(), total(bid.price - price)));
        deliver(world, ask.owner, (ItemId::credits(), total(price)));
        note_sale(world, item, quantity, total(price));
        [bid_id, ask_id].into_iter().for_each(|id| fill(world, id, quantity));
    }
    world.at(world.now + 1, move |world| cross(world, item));
}

fn fill(world: &mut World, id: OfferId, quantity: u32) {
    let Some(offer) = world.shared.offers.edit(&id) else { return };
    offer.left -= quantity;
    let Offer { owner, want, item, left: 0, .. } = *offer else { return };
    close(world, id);
    if let Some(player) = world.online(owner) {
        let offer = text!["Your offer to ", want.verb(), " ", crate::items::name(&world.content, item)];
        world.tell(player, text![offer, " is filled. At a counter, type ", command("exchange collect"), "."]);
    }
}

fn note_sale(world: &mut World, item: ItemId, quantity: u32, total: u64) {
    let history = world.shared.prices.edit_or_default(history_key(item));
    let (volume, turnover) = history.entry(world.unix_ms / MS_A_DAY).or_default();
    (*volume, *turnover) = (volume.saturating_add(quantity.into()), turnover.saturating_add(total));
    if history.len() > DAYS_KEPT {
        history.pop_first();
    }
}

/// For a character who has been deleted.
pub fn forget(world: &mut World, owner: CharacterId) {
    world.order_book.offers_of(owner).collect::<Vec<_>>().into_iter().for_each(|id| close(world, id));
    world.shared.collection_boxes.remove(&owner);
}
