//! Items: carried, worn and lying on the ground.

pub mod container;
pub mod drops;
pub mod equipment;
mod finds;
pub mod ground;
mod handling;
pub mod spawns;
mod transfer;
pub mod views;

pub use finds::receive;
pub use handling::{is_among_all, meant_stacks};
pub use transfer::{Holder, Transfer, room_for};

use serde::{Deserialize, Serialize};
use thoi_content::{Item, ItemCount};

use crate::phrase;
use crate::prelude::*;
use crate::target::{self, Candidate};

pub const COMMANDS: &[Command] = &[
    Command::instant(&["inventory", "i", "inv"], views::inventory).local().preferred(),
    Command::instant(&["equipment", "eq"], views::equipment).help("wear").local(),
    Command::active(&["get", "take", "grab", "pick"], handling::get).preferred(),
    Command::active(&["drop"], handling::drop).help("get"),
    Command::free(&["wear", "wield", "equip"], equipment::wear),
    Command::free(&["remove", "unequip"], equipment::remove).help("wear"),
];

/// Some number of one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    pub item: ItemId,
    pub quantity: u32,
}

impl Stack {
    pub fn new(item: ItemId, quantity: u32) -> Self {
        Self { item, quantity }
    }

    pub fn credits(quantity: u32) -> Self {
        Self::new(ItemId::credits(), quantity)
    }
}

impl From<ItemId> for Stack {
    fn from(item: ItemId) -> Self {
        Self::new(item, 1)
    }
}

impl From<ItemCount> for Stack {
    fn from(count: ItemCount) -> Self {
        Self::new(count.item, count.quantity)
    }
}

fn paint(content: &Content, item: ItemId, words: &str) -> Text {
    match content[item].color {
        Some(color) => color.paint(words).into(),
        None if item == ItemId::credits() => Role::Credits.paint(words).into(),
        None => Role::Item.paint(words).into(),
    }
}

/// In its colour, with no article.
pub fn name(content: &Content, item: ItemId) -> Text {
    paint(content, item, &content[item].name)
}

/// "bronze daggers".
pub fn plural_name(content: &Content, item: ItemId) -> Text {
    paint(content, item, &phrase::plural(&content[item].name))
}

/// "a bronze dagger", "5 bronze daggers", "1 credit".
pub fn counted(content: &Content, stack: Stack) -> Text {
    match stack.quantity {
        1 if stack.item == ItemId::credits() => paint(content, stack.item, "1 credit"),
        1 => phrase::a(name(content, stack.item)),
        many => paint(content, stack.item, &phrase::count(many, &content[stack.item].name)),
    }
}

/// "a bronze dagger and 5 credits".
pub fn listed(content: &Content, stacks: impl IntoIterator<Item = Stack>) -> Text {
    Text::list(stacks.into_iter().map(|stack| counted(content, stack)), "and")
}

/// `None` for an item whose definition is gone. It is kept, but nothing can be done with it.
pub fn candidate<T>(content: &Content, item: ItemId, thing: T) -> Option<Candidate<'_, T>> {
    content.get(item).map(|item| Candidate { thing, name: &item.name, aliases: &item.aliases })
}

/// The stack that the words mean.
pub fn pick(content: &Content, typed: &str, stacks: impl IntoIterator<Item = Stack>) -> Outcome<Option<Stack>> {
    target::pick(typed, stacks.into_iter().filter_map(|stack| candidate(content, stack.item, stack)))
}

/// Picks among the carried items that `suits` accepts. `verb` reads after "to": "eat".
pub fn require_carried(
    world: &World,
    player: PlayerId,
    typed: &str,
    verb: &str,
    suits: impl Fn(&Item) -> bool,
) -> Outcome<Stack> {
    let (content, inventory) = (&world.content, &world.players[player].inventory);
    match pick(content, typed, inventory.iter().filter(|stack| suits(&content[stack.item])))? {
        Some(stack) => Ok(stack),
        None if typed.is_empty() => refuse!["You have nothing to ", verb, "."],
        None => match pick(content, typed, inventory.iter()) {
            Ok(Some(other)) => refuse!["You can't ", verb, " ", phrase::the(name(content, other.item)), "."],
            Ok(None) => refuse!["You aren't carrying any \"", typed, "\"."],
            Err(_) => refuse!["You can't ", verb, " any of those."],
        },
    }
}

/// Any item in the world, by its id or name.
pub fn any_item(content: &Content, typed: &str) -> Outcome<ItemId> {
    if typed.is_empty() {
        refuse!["Name an item."];
    }
    let everything = content.ids::<Item>().iter().filter_map(|&item| candidate(content, item, item));
    match content.find(&typed.to_lowercase().replace(' ', "_")) {
        Some(item) => Ok(item),
        None => target::pick(typed, everything)?.ok_or_else(|| refusal!["Nobody has heard of \"", typed, "\"."]),
    }
}

/// The commands that work on an item by itself.
pub fn own_verbs(item: &Item) -> Vec<&'static str> {
    let verbs = [
        (item.equip_slot.is_some(), if item.weapon_type.is_some() { "wield" } else { "wear" }),
        (item.food.is_some(), "eat"),
        (item.potion.is_some(), "drink"),
        (item.search_table.is_some(), "search"),
        (item.farming.is_some(), "plant"),
        (item.firemaking.is_some(), "burn"),
        (item.salvage.is_some(), "salvage"),
        (!item.uses.is_empty() || item.compost.is_some() || item.cures_crops, "use"),
    ];
    verbs.into_iter().filter_map(|(applies, verb)| applies.then_some(verb)).collect()
}
