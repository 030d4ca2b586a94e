//! `search`: opening nests, caskets and the like.

use crate::items::drops::{self, SubRolls};
use crate::items::{self, Transfer};
use crate::phrase;
use crate::prelude::*;

pub fn search(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let item = items::require_carried(world, player, args, "search", |item| item.search_table.is_some())?.item;
    let Some(table) = world.content[item].search_table.and_then(|table| world.content.get(table)) else {
        refuse!["That won't open just now."];
    };
    let loot = drops::roll(&world.content, &mut world.dice, &table.entries, SubRolls::Copies);
    Transfer::new().take(player, item).commit(world)?;
    let found = if loot.is_empty() { text!["nothing"] } else { items::listed(&world.content, loot.clone()) };
    world.tell(player, text!["You search ", phrase::the(items::name(&world.content, item)), " and find ", found, "."]);
    // Refusing for want of room would let a full inventory roll again until the find suited it.
    loot.into_iter().for_each(|stack| items::receive(world, player, stack));
    Ok(())
}
