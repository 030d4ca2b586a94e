//! Saved sets of what to carry and wear, taken from the bank with one command.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bank::{put_away, require_booth};
use crate::commands::args::split_word;
use crate::items::container::Container;
use crate::items::{self, Holder, Transfer, equipment};
use crate::prelude::*;

const MOST_LOADOUTS: usize = 12;
const MAX_NAME_CHARS: usize = 20;

pub type Loadouts = BTreeMap<String, Loadout>;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    carried: Container,
    worn: Vec<Stack>,
}

pub fn loadout(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (args, saved) = (args.to_lowercase(), &world.players[player].loadouts);
    match (split_word(&args), saved.get(&args)) {
        (_, Some(loadout)) => return take(world, player, &loadout.clone()),
        (("save", name), _) => return save(world, player, name),
        (("delete", name), _) if saved.contains_key(name) => {
            world.players.edit(player).loadouts.remove(name);
            world.tell(player, text!["The loadout ", name, " is gone."]);
        }
        _ if saved.is_empty() => {
            refuse!["You have no loadouts. To remember what you carry and wear: loadout save NAME"]
        }
        _ => {
            let names = saved.keys().map(|name| link(format!("loadout {name}"), Role::Command.paint(name)));
            refuse!["Your loadouts are ", Text::list(names, "and"), ". Type loadout NAME at a bank to take one."]
        }
    }
    Ok(())
}

fn save(world: &mut World, player: PlayerId, name: &str) -> Outcome {
    let body = &world.players[player];
    if !(1..=MAX_NAME_CHARS).contains(&name.len()) || !name.chars().all(|c| c.is_ascii_alphanumeric()) || name == "save"
    {
        refuse!["Name it with one word of up to ", MAX_NAME_CHARS, " letters and digits: loadout save mining"];
    }
    if body.loadouts.len() >= MOST_LOADOUTS && !body.loadouts.contains_key(name) {
        refuse!["You have ", MOST_LOADOUTS, " loadouts, the most allowed. Remove one with loadout delete NAME."];
    }
    let loadout = Loadout { carried: body.inventory.clone(), worn: body.equipment.stacks().collect() };
    world.players.edit(player).loadouts.insert(name.to_owned(), loadout);
    world.tell(player, text!["What you carry and wear is saved as ", command(&format!("loadout {name}")), "."]);
    Ok(())
}

/// Banks everything but credits, and then takes as much of the loadout as the bank has.
fn take(world: &mut World, player: PlayerId, loadout: &Loadout) -> Outcome {
    require_booth(world, player)?;
    let (bank, body) = (Holder::Bank(player), &world.players[player]);
    let is_goods = |stack: &Stack| stack.item != ItemId::credits();
    let (carried, worn) = (body.inventory.iter().filter(is_goods).collect(), body.equipment.slots().collect());
    put_away(world, player, carried, worn)?;

    let mut missing = Vec::new();
    let wanted =
        loadout.worn.iter().map(|&stack| (stack, true)).chain(loadout.carried.iter().map(|stack| (stack, false)));
    for (Stack { item, quantity }, to_wear) in wanted.filter(|(stack, _)| is_goods(stack)) {
        let found =
            Stack::new(item, quantity.min(bank.contents(world).count(item)).min(items::room_for(world, player, item)));
        Transfer::new().take(bank, found).give(player, found).commit(world)?;
        missing.extend((found.quantity < quantity).then(|| Stack::new(item, quantity - found.quantity)));
        if to_wear
            && found.quantity > 0
            && let Err(refusal) = equipment::put_on(world, player, item)
        {
            world.tell(player, refusal.text);
        }
    }
    let short = (!missing.is_empty()).then(|| text![" It is short of ", items::listed(&world.content, missing), "."]);
    world.tell(player, text!["You bank what you had, and take the loadout.", short]);
    Ok(())
}
