//! What is kept at home. All the cupboards of a home share one store.

use super::{furniture, is_at_own, own};
use crate::commands::args::{Amount, leading_amount, split_around};
use crate::items::{self, Holder, Transfer};
use crate::place::things::{self, Thing};
use crate::prelude::*;
use crate::{combat, target};

/// How many kinds of item the home can hold.
pub fn capacity(world: &World, player: PlayerId) -> u32 {
    let pieces = world.content.home_rooms().iter().flat_map(|&room| furniture(world, own(world, player, room)));
    pieces.filter_map(|(_, piece)| world.content[piece?].storage).fold(0, u32::saturating_add)
}

/// Credits take no space.
pub(super) fn kinds_stored(world: &World, player: PlayerId) -> u32 {
    world.players[player].stored.iter().filter(|stack| stack.item != ItemId::credits()).count() as u32
}

fn is_store(thing: &Thing) -> bool {
    thing.object().is_some_and(|object| object.storage.is_some())
}

fn require_store(world: &World, player: PlayerId) -> Outcome {
    if !things::around(world, player).any(|(_, thing)| is_store(thing)) {
        refuse!["There is nothing here to keep things in. At home you can ", command("build"), " something."];
    }
    if !is_at_own(world, player) {
        refuse!["Only the owner can open that."];
    }
    Ok(())
}

pub fn show(world: &mut World, player: PlayerId) -> Outcome {
    require_store(world, player)?;
    let (content, stored) = (&world.content, &world.players[player].stored);
    let mut view = text![
        Role::Title.paint("Stored"),
        " (",
        kinds_stored(world, player),
        " of ",
        capacity(world, player),
        " kinds)"
    ];
    for stack in stored.iter() {
        view.line("  ").push(link(format!("retrieve {}", content[stack.item].name), items::counted(content, stack)));
    }
    view.line(text![command("store"), " puts things in, and ", command("retrieve"), " takes them out."]);
    world.tell(player, view);
    Ok(())
}

/// Leaves out the `in chest` of `store ore in chest`.
fn without_store<'a>(world: &World, player: PlayerId, args: &'a str) -> &'a str {
    match split_around(args, &["in", "on", "from"]) {
        (what, Some(store)) if !matches!(things::find(world, player, store, is_store), Ok(None)) => what,
        _ => args,
    }
}

pub fn store(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if args.is_empty() {
        return show(world, player);
    }
    require_store(world, player)?;
    let stacks = items::meant_stacks(world, player, without_store(world, player, args), "store")?;
    put_away(world, player, stacks)
}

pub fn put_away(world: &mut World, player: PlayerId, stacks: Vec<Stack>) -> Outcome {
    require_store(world, player)?;
    combat::require_free_to_part(world, player)?;
    Transfer::new().take_all(player, stacks.clone()).give_all(Holder::Home(player), stacks.clone()).commit(world)?;
    world.tell(player, text!["You put away ", items::listed(&world.content, stacks), "."]);
    Ok(())
}

pub fn retrieve(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if args.is_empty() {
        return show(world, player);
    }
    require_store(world, player)?;
    let (amount, typed) = leading_amount(without_store(world, player, args))?;
    let (content, stored) = (&world.content, world.players[player].stored.iter());
    let meant: Vec<_> = match amount {
        Some(Amount::All) => {
            stored.filter(|stack| content.get(stack.item).is_some_and(|it| target::fits(typed, &it.name))).collect()
        }
        _ => items::pick(content, typed, stored)?.into_iter().collect(),
    };
    let Some(first) = meant.first().map(|stack| stack.item) else {
        refuse!["You have nothing of the kind stored. ", command("store"), " shows what you have."];
    };
    let mut taken = Vec::new();
    for stack in meant {
        let wanted = amount.unwrap_or(Amount::Count(1)).of(stack.quantity);
        let stack = Stack::new(stack.item, wanted.min(items::room_for(world, player, stack.item)));
        Transfer::new().give(player, stack).take(Holder::Home(player), stack).commit(world)?;
        taken.extend((stack.quantity > 0).then_some(stack));
    }
    if taken.is_empty() {
        return Transfer::new().give(player, first).check(world);
    }
    world.tell(player, text!["You take out ", items::listed(&world.content, taken), "."]);
    Ok(())
}
