//! What `use` means to the skills.

use super::home::storage;
use super::making::{self, station};
use super::{agility, farming, firemaking, gather, identify, thieving, tools};
use crate::commands::args::Amount;
use crate::place::things::ThingId;
use crate::prelude::*;
use crate::script::using::Usage;

/// `None` for a usage that no skill knows.
pub fn handle(world: &mut World, player: PlayerId, usage: Usage, amount: Option<Amount>) -> Option<Outcome> {
    match usage {
        Usage::Thing(id) => thing(world, player, id, amount),
        Usage::ItemOnThing(item, id) => item_on_thing(world, player, item, id, amount),
        Usage::ItemOnItem(a, b) => making::combining(world, player, [a, b], amount).or_else(|| {
            let lights = |tool: ItemId, fuel: ItemId| {
                let needed = world.content[fuel].firemaking.as_ref()?.tool_type.as_deref();
                tools::serves(&world.content[tool], needed).then_some(fuel)
            };
            let fuel = lights(a, b).or(lights(b, a))?;
            Some(firemaking::begin(world, player, fuel, amount.unwrap_or(Amount::Count(1)), true))
        }),
        Usage::Item(item) if world.content[item].food.is_none() && world.content[item].potion.is_none() => {
            making::from_item(world, player, item, amount)
        }
        Usage::Item(_) => None,
    }
}

fn thing(world: &mut World, player: PlayerId, id: ThingId, amount: Option<Amount>) -> Option<Outcome> {
    let thing = &world.things[id];
    if let Some(block) = world.content.station(thing).cloned() {
        return Some(station::begin(world, player, id, block, amount));
    }
    let object = thing.object()?.clone();
    if world.content.gather(thing).is_some() {
        Some(gather::begin(world, player, id, amount))
    } else if object.rig.is_some() {
        Some(identify::feed(world, player, id, None, amount.unwrap_or(Amount::All)))
    } else if object.obstacle.is_some() {
        Some(agility::begin(world, player, id))
    } else {
        making::at_station(world, player, &object.station_type, None, amount)
            .or_else(|| farming::use_on(world, player, id, None))
            .or_else(|| object.storage.map(|_| storage::show(world, player)))
    }
}

fn item_on_thing(
    world: &mut World,
    player: PlayerId,
    id: ItemId,
    on: ThingId,
    amount: Option<Amount>,
) -> Option<Outcome> {
    let content = std::sync::Arc::clone(&world.content);
    let (item, thing, all) = (&content[id], &world.things[on], amount.unwrap_or(Amount::All));
    let is_tool = |wanted: &Option<String>| tools::serves(item, wanted.as_deref());
    if let Some(block) = content.station(thing).cloned() {
        let wants = block.condition.iter().flat_map(|condition| condition.has_item.ids());
        if block.inputs.ids().chain(wants).any(|wanted| wanted == id) {
            return Some(station::begin(world, player, on, block, amount));
        }
    }
    if content.gather(thing).is_some_and(|block| is_tool(&block.tool_type) || block.bait == Some(id)) {
        return Some(gather::begin(world, player, on, amount));
    }
    if thing.steal().is_some_and(|block| is_tool(&block.tool_type)) {
        return Some(thieving::begin(world, player, on));
    }
    if item.firemaking.as_ref().is_some_and(|fuel| firemaking::takes_fuel(&content, thing, fuel)) {
        return Some(firemaking::begin(world, player, id, all, false));
    }
    let object = thing.object()?.clone();
    if object.rig.is_some() && item.scrap_grade.is_some() {
        return Some(identify::feed(world, player, on, Some(id), all));
    }
    making::at_station(world, player, &object.station_type, Some(id), amount)
        .or_else(|| farming::use_on(world, player, on, Some(id)))
        .or_else(|| {
            let quantity = amount.unwrap_or(Amount::Count(1)).of(world.players[player].inventory.count(id).max(1));
            object.storage.map(|_| storage::put_away(world, player, vec![Stack::new(id, quantity)]))
        })
}
