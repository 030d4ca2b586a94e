//! Saved state that belongs to no one player.

use std::collections::BTreeMap;

use thoi_ports::{Change, Document};

use super::SavedMap;
use crate::items::ground::{Pile, PileId};
use crate::items::spawns::Taken;
use crate::place::survival::Survivor;
use crate::player::CharacterId;
use crate::player::roster::Listing;
use crate::script::flags::{FlagKey, FlagValue};

macro_rules! shared_tables {
    ($($(#[$meta:meta])* $table:ident: $key:ty => $row:ty,)*) => {
        /// Each table is the file `players/world/NAME.yaml`.
        pub struct Shared {
            $($(#[$meta])* pub $table: SavedMap<$key, $row>,)*
        }

        impl Shared {
            pub fn read(mut documents: BTreeMap<String, Document>) -> Result<Self, String> {
                let mut parts = |name| documents.remove(name).unwrap_or_default();
                Ok(Self {
                    $($table: SavedMap::read(stringify!($table), parts(stringify!($table)))?,)*
                })
            }

            pub fn documents(&self) -> BTreeMap<String, Document> {
                BTreeMap::from([$((stringify!($table).to_owned(), self.$table.parts()),)*])
            }

            pub fn collect(&mut self, changes: &mut Vec<Change>) {
                $(self.$table.collect(changes);)*
            }

            pub fn writes(&self) -> u64 {
                0 $(+ self.$table.writes())*
            }
        }
    };
}

shared_tables! {
    /// What the exchange holds for each character.
    collection_boxes: CharacterId => crate::economy::CollectionBox,
    /// The current tick, and the last id given out of each kind.
    counters: String => u64,
    fires: u64 => crate::skills::firemaking::Fire,
    flags: FlagKey => FlagValue,
    ground: PileId => Pile,
    hiscores: CharacterId => crate::skills::xp::Skills,
    homes: CharacterId => crate::skills::home::Home,
    mail: CharacterId => Vec<crate::social::Letter>,
    offers: u64 => crate::economy::Offer,
    /// Mobs and objects as a clean stop left them.
    population: String => Survivor,
    prices: String => crate::economy::PriceHistory,
    reports: u64 => crate::staff::Report,
    /// Every character's name, whether online or not.
    roster: CharacterId => Listing,
    shops: String => crate::economy::Stock,
    /// Room spawns that have been picked up and are not back yet.
    spawns: String => Taken,
}

impl Shared {
    /// An id of this kind that has never been used, and is no less than `at_least`.
    pub fn next_id(&mut self, kind: &str, at_least: u64) -> u64 {
        let id = self.counters.get(kind).map_or(1, |last| last + 1).max(at_least);
        self.counters.insert(kind.to_owned(), id);
        id
    }
}
