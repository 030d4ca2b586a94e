//! What techs and mods share: each has a name and a level, and is picked from a list.

use std::sync::Arc;

use thoi_content::{Id, Kind};

use crate::prelude::*;
use crate::target::{self, Candidate};

/// By its id or its name. Those within `level` are tried first.
/// `entry` gives the name and level of each that could be meant.
pub fn find<T: Kind>(
    content: &Content,
    typed: &str,
    level: u32,
    entry: impl Fn(&T) -> Option<(&str, u32)>,
) -> Outcome<Option<(Id<T>, Arc<T>)>> {
    let among = |most: u32| {
        let candidates = content.all::<T>().filter_map(|(id, definition)| {
            let (name, level) = entry(definition)?;
            (level <= most).then_some(Candidate { thing: id, name, aliases: &[] })
        });
        target::pick(typed, candidates)
    };
    let id = match content.find(&typed.to_lowercase().replace(' ', "_")) {
        Some(id) => Some(id),
        None => among(level)?.map_or_else(|| among(u32::MAX), |id| Ok(Some(id)))?,
    };
    Ok(id.and_then(|id| Some((id, Arc::clone(content.get(id)?)))))
}

/// Ends a list that stops at the player's level. `all` is the command for the rest.
pub fn next_unlock(name: &str, level: impl Piece, all: &str) -> Text {
    text!["Next: ", name, ", at level ", level, ". ", command(all), " lists every one."]
}
