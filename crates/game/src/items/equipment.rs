//! What a player wears, and `wear` and `remove`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thoi_content::{Deed, EquipSlot, Item, Stats};

use super::Transfer;
use crate::prelude::*;
use crate::skills::xp;
use crate::{happening, phrase};

#[derive(Default, Serialize, Deserialize)]
pub struct Equipment(BTreeMap<EquipSlot, Stack>);

impl Equipment {
    pub fn get(&self, slot: EquipSlot) -> Option<Stack> {
        self.0.get(&slot).copied()
    }

    pub fn slots(&self) -> impl Iterator<Item = (EquipSlot, Stack)> + Clone {
        self.0.iter().map(|(&slot, &stack)| (slot, stack))
    }

    pub fn stacks(&self) -> impl Iterator<Item = Stack> + Clone {
        self.0.values().copied()
    }

    /// The definitions of what is worn, where they still exist.
    pub fn items<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Item> {
        self.stacks().filter_map(|stack| content.get(stack.item).map(|item| &**item))
    }

    pub fn count(&self, item: ItemId) -> u32 {
        self.stacks().find(|stack| stack.item == item).map_or(0, |stack| stack.quantity)
    }

    pub fn stats(&self, content: &Content) -> Stats {
        let mut total = Stats::default();
        self.items(content).for_each(|item| total += item.stats);
        total
    }

    /// Takes from a slot without giving to the inventory: ammo that is shot, or gear that is banked or lost.
    pub fn use_up(&mut self, slot: EquipSlot, quantity: u32) {
        self.0.entry(slot).and_modify(|stack| stack.quantity = stack.quantity.saturating_sub(quantity));
        self.0.retain(|_, stack| stack.quantity > 0);
    }
}

pub fn wear(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if args.eq_ignore_ascii_case("all") {
        return wear_best(world, player);
    }
    let stack = super::require_carried(world, player, args, "wear", |item| item.equip_slot.is_some())?;
    put_on(world, player, stack.item)
}

/// The slots that must be emptied for an item to be worn.
fn displaced(world: &World, player: PlayerId, item: &Item) -> Vec<(EquipSlot, Stack)> {
    let clashes = |&(slot, worn): &(EquipSlot, Stack)| {
        item.equip_slot == Some(slot)
            || slot == EquipSlot::Shield && item.two_handed
            || item.equip_slot == Some(EquipSlot::Shield) && world.content[worn.item].two_handed
    };
    world.players[player].equipment.slots().filter(clashes).collect()
}

/// Moves a carried item to its slot, and what was there to the inventory.
pub fn put_on(world: &mut World, player: PlayerId, id: ItemId) -> Outcome {
    let (item, name) = (&world.content[id], phrase::the(super::name(&world.content, id)));
    let Some(slot) = item.equip_slot else { refuse!["You can't wear ", name, "."] };
    for (skill, level) in item.levels_needed() {
        xp::require_unboosted(world, player, skill, level, text!["use ", name])?;
    }
    let mut removed = displaced(world, player, item);
    let carried = if item.stackable { world.players[player].inventory.count(id).max(1) } else { 1 };
    let topping_up = removed.extract_if(.., |(_, worn)| item.stackable && worn.item == id).next();
    let Some(quantity) = carried.checked_add(topping_up.map_or(0, |(_, worn)| worn.quantity)) else {
        refuse!["You can't wear that many."];
    };
    let returned = removed.iter().map(|&(_, worn)| worn);
    Transfer::new().take(player, Stack::new(id, carried)).give_all(player, returned).commit(world)?;
    let equipment = &mut world.players.edit(player).equipment.0;
    equipment.retain(|slot, _| removed.iter().all(|(emptied, _)| emptied != slot));
    equipment.insert(slot, Stack::new(id, quantity));

    let verb = match slot {
        EquipSlot::Weapon => "You wield ",
        EquipSlot::Ammo => "You ready ",
        _ => "You put on ",
    };
    let old = removed.iter().map(|(_, worn)| phrase::the(super::name(&world.content, worn.item)));
    let swap = (!removed.is_empty()).then(|| text![", in place of ", Text::list(old, "and")]);
    world.tell(player, text![verb, name, swap, "."]);
    happening::note_deed(world, player, Deed::Equip(id), 1);
    Ok(())
}

/// Works down from the most valuable, so nothing gives way to something cheaper.
fn wear_best(world: &mut World, player: PlayerId) -> Outcome {
    let mut carried: Vec<_> = world.players[player].inventory.iter().map(|stack| stack.item).collect();
    carried.sort_by_key(|&item| Reverse(world.content[item].value));
    let mut changed = false;
    for id in carried {
        let item = &world.content[id];
        let gives_way =
            |(_, worn): &(_, Stack)| world.content[worn.item].value < item.value || item.stackable && worn.item == id;
        changed |= displaced(world, player, item).iter().all(gives_way) && put_on(world, player, id).is_ok();
    }
    if !changed {
        refuse!["You carry nothing that you can use and that is better than what you have on."];
    }
    Ok(())
}

pub fn remove(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let equipment = &world.players[player].equipment;
    let mut slots: Vec<_> = equipment.slots().collect();
    if !args.eq_ignore_ascii_case("all") {
        let by_slot = slots.iter().find(|(slot, _)| args.eq_ignore_ascii_case(slot.name())).map(|&(_, stack)| stack);
        let meant = if by_slot.is_some() { by_slot } else { super::pick(&world.content, args, equipment.stacks())? };
        slots.retain(|&(_, stack)| Some(stack) == meant);
    }
    if slots.is_empty() {
        refuse!["You aren't wearing any such thing. ", command("equipment"), " shows what you have on."];
    }
    Transfer::new().give_all(player, slots.iter().map(|&(_, stack)| stack)).commit(world)?;
    world.players.edit(player).equipment.0.retain(|slot, _| slots.iter().all(|(removed, _)| removed != slot));
    let names = slots.iter().map(|(_, stack)| phrase::the(super::name(&world.content, stack.item)));
    world.tell(player, text!["You take off ", Text::list(names, "and"), "."]);
    Ok(())
}
