//! `Char.Items`: a whole list at first, and then only what changes.

use serde::Serialize;
use thoi_content::Item;
use thoi_ports::Frame;

use super::{Tint, fingerprint, message};
use crate::items::container::slots_for;
use crate::items::ground;
use crate::place::things;
use crate::prelude::*;

const MOST_LISTED: usize = 100;

#[derive(Clone, Copy, PartialEq)]
struct Entry {
    stack: Stack,
    /// Tells apart the slots or piles of one item.
    serial: u64,
}

impl Entry {
    fn id(self) -> (ItemId, u64) {
        (self.stack.item, self.serial)
    }
}

/// One location as it was last sent.
#[derive(Default)]
pub struct Listed {
    /// When this changes, the whole list is sent again.
    context: Option<u64>,
    entries: Vec<Entry>,
}

impl Listed {
    fn update<'a>(
        &mut self,
        (location, slots): (&str, Option<u32>),
        context: u64,
        entries: Vec<Entry>,
        describe: impl Fn(Entry) -> Described<'a>,
        messages: &mut Vec<Frame>,
    ) {
        let before = std::mem::replace(&mut self.entries, entries);
        if self.context.replace(context) != Some(context) {
            let items = self.entries.iter().copied().map(describe).collect();
            return messages.push(message("Char.Items.List", WholeList { location, slots, items }));
        }
        if before == self.entries {
            return;
        }
        let find = |list: &[Entry], entry: Entry| list.iter().copied().find(|other| other.id() == entry.id());
        let removed = before
            .iter()
            .filter(|&&entry| find(&self.entries, entry).is_none())
            .map(|&entry| ("Char.Items.Remove", entry));
        let present = self.entries.iter().filter_map(|&entry| match find(&before, entry) {
            None => Some(("Char.Items.Add", entry)),
            Some(old) => (old != entry).then_some(("Char.Items.Update", entry)),
        });
        messages.extend(
            removed.chain(present).map(|(name, entry)| message(name, OneChange { location, item: describe(entry) })),
        );
    }
}

#[derive(Serialize)]
struct WholeList<'a> {
    location: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    slots: Option<u32>,
    items: Vec<Described<'a>>,
}

#[derive(Serialize)]
struct OneChange<'a> {
    location: &'a str,
    item: Described<'a>,
}

#[derive(Serialize)]
struct Described<'a> {
    id: String,
    name: &'a str,
    quantity: u32,
    commands: Vec<String>,
    #[serde(flatten)]
    looks: Looks<'a>,
}

fn describe(content: &Content, entry: Entry, verbs: impl IntoIterator<Item = &'static str>) -> Described<'_> {
    let (Stack { item, quantity }, name) = (entry.stack, &content[entry.stack.item].name);
    let commands = verbs.into_iter().map(|verb| [verb, name].join(" ")).collect();
    Described { id: format!("{item}.{}", entry.serial), name, quantity, commands, looks: Looks::of(&content[item]) }
}

/// What a client needs to pick an icon and tint it.
#[derive(Serialize)]
pub struct Looks<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Tint>,
}

impl<'a> Looks<'a> {
    pub fn of(item: &'a Item) -> Self {
        let uses = [
            (item.food.is_some(), "food"),
            (item.potion.is_some(), "potion"),
            (item.farming.is_some(), "seed"),
            (item.salvage.is_some(), "component"),
            (item.tool_type.is_some(), "tool"),
        ];
        let kind = (item.weapon_type.as_deref().or(item.equip_slot.map(|slot| slot.name())))
            .or(uses.into_iter().find_map(|(applies, kind)| applies.then_some(kind)));
        Self { kind, color: Tint::of(item.color) }
    }
}

pub fn inventory_changes(world: &World, player: PlayerId, listed: &mut Listed, messages: &mut Vec<Frame>) {
    let content = &world.content;
    let slots = world.players[player].inventory.iter().flat_map(|stack| {
        let slots = slots_for(content, stack);
        (0..slots)
            .map(move |serial| Entry { stack: Stack::new(stack.item, stack.quantity / slots), serial: serial.into() })
    });
    let is_here = |is_it: fn(&things::Thing) -> bool| things::around(world, player).any(|(_, thing)| is_it(thing));
    let at_bank = is_here(|thing| thing.object().is_some_and(|object| object.bank));
    let at_shop = is_here(|thing| thing.mob().is_some_and(|mob| mob.shop.is_some()));
    let verbs = |item: &Item| {
        let dealings =
            [at_bank.then_some("deposit"), (at_shop && item.tradeable).then_some("sell")].into_iter().flatten();
        crate::items::own_verbs(item).into_iter().chain(dealings).chain(["look", "uses", "drop"])
    };
    let describe = |entry: Entry| describe(content, entry, verbs(&content[entry.stack.item]));
    let location = ("inv", Some(world.rules.inventory_slots));
    listed.update(location, fingerprint((at_bank, at_shop)), slots.take(MOST_LISTED).collect(), describe, messages);
}

pub fn ground_changes(world: &World, player: PlayerId, listed: &mut Listed, messages: &mut Vec<Frame>) {
    let place = world.players[player].place();
    let piles = ground::lying_at(world, place).into_iter().take(MOST_LISTED);
    let entries =
        piles.map(|lying| Entry { stack: Stack::new(lying.item, lying.quantity), serial: lying.pile.unwrap_or(0) });
    listed.update(
        ("room", None),
        fingerprint(place),
        entries.collect(),
        |entry| describe(&world.content, entry, ["get", "look"]),
        messages,
    );
}
