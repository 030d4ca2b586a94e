//! `use`, `pull` and `push`.

use std::sync::Arc;

use thoi_content::Case;

use super::{condition, effects, talk, triggers};
use crate::commands::args::{Amount, leading_amount, split_around};
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;
use crate::refusal::Refusal;
use crate::{items, phrase, target};

/// What `use` was given. The items are carried or worn, and the things are within reach.
#[derive(Clone, Copy)]
pub enum Usage {
    Item(ItemId),
    Thing(ThingId),
    ItemOnThing(ItemId, ThingId),
    ItemOnItem(ItemId, ItemId),
}

/// Returns `None` for a usage that means nothing to it.
type Handler = fn(&mut World, PlayerId, Usage, Option<Amount>) -> Option<Outcome>;

/// The first to answer settles it. What a builder wrote for the very thing comes first.
const HANDLERS: &[Handler] = &[scripted, crate::skills::using::handle, crate::combat::battery::used, conversation];

const JOINERS: &[&str] = &["on", "with", "in", "at"];

#[derive(Clone, Copy)]
enum Named {
    Item(ItemId),
    Thing(ThingId),
}

pub fn use_(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (amount, rest) = leading_amount(args)?;
    if rest.is_empty() {
        refuse!["Use what? Name a thing, or one thing on another: use key on door"];
    }
    let usage = parse(world, player, rest)?;
    if let Usage::Thing(thing) | Usage::ItemOnThing(_, thing) = usage {
        require_unguarded(world, player, thing)?;
    }
    let answer = HANDLERS.iter().find_map(|handler| handler(world, player, usage, amount));
    answer.unwrap_or_else(|| Err(no_use(world, usage)))
}

fn parse(world: &World, player: PlayerId, typed: &str) -> Outcome<Usage> {
    let (first, second) = split_around(typed, JOINERS);
    // "ship in a bottle" is one thing.
    let is_whole_of = |name: &str| split_around(name, JOINERS).1.is_some() && target::fits(typed, name);
    let Some(second) = second.filter(|_| !candidates(world, player, true).any(|each| is_whole_of(each.name))) else {
        return Ok(match name(world, player, typed, true)? {
            Named::Item(item) => Usage::Item(item),
            Named::Thing(thing) => Usage::Thing(thing),
        });
    };
    Ok(match (name(world, player, first, false)?, name(world, player, second, true)?) {
        (Named::Item(item), Named::Item(other)) => Usage::ItemOnItem(item, other),
        (Named::Item(item), Named::Thing(thing)) | (Named::Thing(thing), Named::Item(item)) => {
            Usage::ItemOnThing(item, thing)
        }
        (Named::Thing(thing), Named::Thing(_)) => refuse!["You aren't carrying ", world.things[thing].the_name(), "."],
    })
}

fn candidates(
    world: &World,
    player: PlayerId,
    with_things: bool,
) -> impl Iterator<Item = target::Candidate<'_, Named>> {
    let body = &world.players[player];
    let things = things::around(world, player).filter(move |_| with_things);
    let held = body.inventory.iter().chain(body.equipment.stacks());
    let held = held.filter_map(|stack| items::candidate(&world.content, stack.item, Named::Item(stack.item)));
    things.map(|(id, thing)| thing.candidate(Named::Thing(id))).chain(held)
}

/// Without `things_too`, a thing in the room is meant only if nothing held fits.
fn name(world: &World, player: PlayerId, typed: &str, things_too: bool) -> Outcome<Named> {
    match target::pick(typed, candidates(world, player, things_too))? {
        Some(named) => Ok(named),
        None if things_too => refuse!["You see no \"", typed, "\" here, and carry none."],
        None => name(world, player, typed, true),
    }
}

fn scripted(world: &mut World, player: PlayerId, usage: Usage, _: Option<Amount>) -> Option<Outcome> {
    match usage {
        Usage::Item(id) => {
            let item = Arc::clone(world.content.get(id).filter(|item| !item.uses.is_empty())?);
            Some(first_case(world, player, &item.uses).unwrap_or_else(|| refuse!["That does nothing just now."]))
        }
        Usage::Thing(thing) if world.content.station(&world.things[thing]).is_none() => toggle(world, player, thing),
        Usage::ItemOnThing(item, thing) => offer(world, player, thing, item),
        Usage::Thing(_) | Usage::ItemOnItem(..) => None,
    }
}

fn conversation(world: &mut World, player: PlayerId, usage: Usage, _: Option<Amount>) -> Option<Outcome> {
    let Usage::Thing(thing) = usage else { return None };
    talk::begin(world, player, thing)
}

fn first_case(world: &mut World, player: PlayerId, cases: &[Case]) -> Option<Outcome> {
    let case = cases.iter().find(|case| condition::allows(world, player, case.condition.as_deref()))?;
    Some(effects::apply(world, player, &case.action))
}

/// `pull` and `push`.
pub fn work(world: &mut World, player: PlayerId, typed: &str, verb: &str) -> Outcome {
    let moves = |thing: &Thing| world.content.toggle(thing).is_some() && !(typed.is_empty() && thing.is_hidden());
    let thing = things::require(world, player, typed, verb, moves)?;
    require_unguarded(world, player, thing)?;
    toggle(world, player, thing).unwrap_or(Ok(()))
}

fn toggle(world: &mut World, player: PlayerId, thing: ThingId) -> Option<Outcome> {
    let toggle = Arc::clone(world.content.toggle(&world.things[thing])?);
    Some(first_case(world, player, &toggle.cases).unwrap_or_else(|| match &toggle.blocked_message {
        Some(message) => refuse![message],
        None => refuse![world.things[thing].the_name().capitalized(), " won't move."],
    }))
}

/// An item is used on an unguarded thing, or given to it. `None` if the thing has no interest in it.
pub fn offer(world: &mut World, player: PlayerId, thing: ThingId, item: ItemId) -> Option<Outcome> {
    let object = world.things[thing].object().map(Arc::clone);
    let mut entries = object.iter().flat_map(|object| &object.use_interactions).filter(|entry| entry.item == item);
    if let Some(entry) = entries.clone().find(|entry| condition::allows(world, player, entry.condition.as_deref())) {
        return Some(effects::apply(world, player, &entry.action));
    }
    triggers::given(world, player, thing, item).or_else(|| {
        let blocked = entries.clone().find_map(|entry| entry.blocked_message.as_ref());
        entries
            .next()
            .map(|_| Err(blocked.map_or_else(|| refusal!["That does nothing just now."], |why| refusal![why])))
    })
}

/// The mob that is watching over a thing, if it is there.
pub fn guard_of(world: &World, player: PlayerId, thing: ThingId) -> Option<ThingId> {
    let guard = world.things[thing].object()?.guard_mob?;
    things::around(world, player).find(|(_, other)| other.mob_id() == Some(guard)).map(|(id, _)| id)
}

pub fn require_unguarded(world: &World, player: PlayerId, thing: ThingId) -> Outcome {
    let Some(guard) = guard_of(world, player, thing) else { return Ok(()) };
    refuse![world.things[guard].the_name().capitalized(), " won't let you near ", world.things[thing].the_name(), "."]
}

/// Names the verb that does work, where there is one.
fn no_use(world: &World, usage: Usage) -> Refusal {
    let (name, verb) = match usage {
        Usage::Item(id) => {
            let verb = items::own_verbs(&world.content[id]).into_iter().find(|&verb| verb != "use");
            (items::name(&world.content, id), verb)
        }
        Usage::Thing(id) => {
            let thing = &world.things[id];
            let is_terminal = thing.object().is_some_and(|object| object.terminal.is_some());
            (thing.name(), is_terminal.then_some("jack").or(thing.steal().map(|_| "steal")))
        }
        Usage::ItemOnThing(..) | Usage::ItemOnItem(..) => return refusal!["Nothing comes of that."],
    };
    let advice = command(&format!("{} {}", verb.unwrap_or("look"), name.plain()));
    refusal!["You can't use ", phrase::the(name), " like that. Try ", advice, "."]
}
