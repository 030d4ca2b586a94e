//! World flags and player flags.

use std::fmt;
use std::str::FromStr;

pub use thoi_content::{FlagValue, Flags};

use crate::prelude::*;

/// A world flag's name. Its key in the file has a prefix, so that it can't clash with the store's own keys.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct FlagKey(pub String);

const PREFIX: &str = "flag.";

impl fmt::Display for FlagKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}", self.0)
    }
}

impl FromStr for FlagKey {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        key.strip_prefix(PREFIX).map(|name| Self(name.to_owned())).ok_or(())
    }
}

impl std::borrow::Borrow<str> for FlagKey {
    fn borrow(&self) -> &str {
        &self.0
    }
}

pub fn set_world(world: &mut World, name: &str, value: &FlagValue) {
    if world.shared.flags.get(name) != Some(value) {
        world.shared.flags.insert(FlagKey(name.to_owned()), value.clone());
        super::quests::review_everyone(world);
    }
}

pub fn set_player(world: &mut World, player: PlayerId, name: &str, value: &FlagValue) {
    if world.players[player].flags.get(name) != Some(value) {
        world.players.edit(player).flags.insert(name.to_owned(), value.clone());
    }
}

pub fn set_all(world: &mut World, player: PlayerId, world_flags: &Flags, player_flags: &Flags) {
    world_flags.iter().for_each(|(name, value)| set_world(world, name, value));
    player_flags.iter().for_each(|(name, value)| set_player(world, player, name, value));
}
