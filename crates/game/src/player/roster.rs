//! The names of all characters, online or not.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::CharacterId;
use crate::prelude::*;
use crate::save::Shared;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub name: Name,
    pub account: Name,
}

/// An index of `Shared::roster` by name.
pub struct Roster(FxHashMap<String, CharacterId>);

impl Roster {
    pub fn of(shared: &Shared) -> Self {
        Self(shared.roster.iter().map(|(&id, listing)| (listing.name.key(), id)).collect())
    }

    /// Takes a name in lower case.
    pub fn find(&self, key: &str) -> Option<CharacterId> {
        self.0.get(key).copied()
    }
}

pub fn enrol(world: &mut World, player: PlayerId) {
    let player = &world.players[player];
    let (id, listing) = (*player.id, Listing { name: player.name.clone(), account: player.owner.clone() });
    if world.shared.roster.get(&id) == Some(&listing) {
        return;
    }
    // A file copied in by hand replaces whoever had the name.
    if let Some(replaced) = world.roster.find(&listing.name.key()).filter(|&other| other != id) {
        remove(world, replaced);
    }
    world.roster.0.insert(listing.name.key(), id);
    world.shared.roster.insert(id, listing);
}

/// Forgets a deleted character.
pub fn remove(world: &mut World, id: CharacterId) {
    if let Some(listing) = world.shared.roster.remove(&id) {
        world.roster.0.remove(&listing.name.key());
        world.shared.hiscores.remove(&id);
        world.shared.mail.remove(&id);
        crate::economy::forget(world, id);
        crate::skills::home::visiting::demolish(world, id);
    }
}
