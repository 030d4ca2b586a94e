//! Fires that players light, feed and share.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thoi_content::{Firemaking, ObjectId};

use super::{site, tell_routine, tools, xp};
use crate::activity::{self, Activity, Next};
use crate::commands::args::{Amount, any_amount, skip_word};
use crate::items::{self, Transfer, ground};
use crate::place::things::{self, Form, Thing, ThingId};
use crate::player::CharacterId;
use crate::prelude::*;

/// The row of `Shared::fires` for each fire.
pub type Fires = BTreeMap<ThingId, u64>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    room: RoomId,
    home_of: Option<CharacterId>,
    object: ObjectId,
    dies_at: Tick,
    leaves: Option<ItemId>,
    lit_by: CharacterId,
}

pub fn burn(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (amount, fuel) = choose_fuel(world, player, args, "burn")?;
    begin(world, player, fuel, amount.unwrap_or(Amount::Count(1)), true)
}

pub fn stoke(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let names_fire = matches!(things::find(world, player, args, |_| true), Ok(Some(id)) if is_lit(world, id));
    let args = if names_fire { "" } else { site::split(args, &["with"]).1.unwrap_or(args) };
    let (amount, fuel) = choose_fuel(world, player, args, "stoke a fire with")?;
    begin(world, player, fuel, amount.unwrap_or(Amount::All), false)
}

fn choose_fuel(world: &World, player: PlayerId, args: &str, verb: &str) -> Outcome<(Option<Amount>, ItemId)> {
    let (amount, typed) = any_amount(args)?;
    let typed = skip_word(skip_word(typed, &["a", "the"]), &["fire", "campfire"]);
    Ok((amount, items::require_carried(world, player, typed, verb, |item| item.firemaking.is_some())?.item))
}

pub(super) fn is_lit(world: &World, id: ThingId) -> bool {
    world.skilling.fires.contains_key(&id)
}

/// Whether the thing is this fuel's fire, or a hearth that does the same job.
pub(super) fn takes_fuel(content: &Content, thing: &Thing, fuel: &Firemaking) -> bool {
    let does_same = |kind| content.get(fuel.fire).is_some_and(|fire| fire.station_type.contains(kind));
    thing.object_id() == Some(fuel.fire)
        || thing.object().is_some_and(|object| object.station_type.iter().any(does_same))
}

pub(super) fn state(world: &World, id: ThingId) -> Option<Text> {
    world.skilling.fires.get(&id).map(|row| text![world.time_until(world.shared.fires[row].dies_at), " left"])
}

pub(super) fn begin(world: &mut World, player: PlayerId, item: ItemId, amount: Amount, may_light: bool) -> Outcome {
    let Some(fuel) = world.content[item].firemaking.clone() else { refuse!["That won't burn."] };
    let tending = Tending { item, fuel, left: amount.of(u32::MAX), may_light };
    let opening = match tending.check(world, player)? {
        Some(fire) => text!["You start feeding ", world.things[fire].the_name(), "."],
        None => text!["You lay ", items::counted(&world.content, item.into()), " and start striking sparks."],
    };
    world.tell(player, opening);
    let delay = world.dice.ticks(tending.fuel.ticks);
    activity::start(world, player, tending, delay);
    Ok(())
}

struct Tending {
    item: ItemId,
    fuel: Arc<Firemaking>,
    left: u32,
    may_light: bool,
}

impl Tending {
    /// Returns the fire to feed, or `None` if one is to be lit. A room never needs two.
    fn check(&self, world: &World, player: PlayerId) -> Outcome<Option<ThingId>> {
        let name = items::name(&world.content, self.item);
        xp::require(world, player, Skill::Firemaking, self.fuel.level, text!["burn ", crate::phrase::a(name)])?;
        if world.players[player].inventory.count(self.item) == 0 {
            refuse!["You have run out of ", items::plural_name(&world.content, self.item), "."];
        }
        let fires = things::around(world, player).filter(|(_, thing)| takes_fuel(&world.content, thing, &self.fuel));
        let fires = fires.map(|(id, _)| id).filter(|&id| !self.may_light || is_lit(world, id));
        match fires.max_by_key(|&id| is_lit(world, id)) {
            Some(fire) => Ok(Some(fire)),
            None if !self.may_light => refuse!["There is no fire here to feed. Light one with ", command("burn"), "."],
            None => tools::require(world, player, self.fuel.tool_type.as_deref()).map(|_| None),
        }
    }

    fn light(&self, world: &mut World, player: PlayerId) -> Outcome {
        let (object, leaves) = (self.fuel.fire, self.fuel.leaves);
        if !world.content.has(object) {
            refuse!["That won't burn just now."];
        }
        Transfer::new().take(player, self.item).commit(world)?;
        let (Place { room, owner }, lit_by) = (world.players[player].place(), *world.players[player].id);
        let (row, dies_at) = (world.shared.next_id("fire", 1), world.now + world.dice.ticks(self.fuel.burn_ticks));
        world.shared.fires.insert(row, Fire { room, home_of: owner, object, dies_at, leaves, lit_by });
        let fire = kindle(world, row).map(|id| world.things[id].a_name());
        world.tell(player, text!["The wood catches, and you have ", fire, "."]);
        world.tell_others(player, &text![*world.players[player].name, " lights ", fire, "."]);
        Ok(())
    }

    fn feed(&self, world: &mut World, player: PlayerId, id: ThingId) -> Outcome {
        Transfer::new().take(player, self.item).commit(world)?;
        if let Some(fire) = world.skilling.fires.get(&id).and_then(|row| world.shared.fires.edit(row)) {
            let longest = (world.now + world.rules.longest_fire_ticks).max(fire.dies_at);
            fire.dies_at = (fire.dies_at + world.dice.ticks(self.fuel.burn_ticks)).min(longest);
        }
        let fuel = items::counted(&world.content, self.item.into());
        world.tell(player, text!["You add ", fuel, " to ", world.things[id].the_name(), "."]);
        Ok(())
    }
}

impl Activity for Tending {
    fn label(&self) -> Text {
        text!["tending a fire"]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        let chance = self.fuel.success.chance(world.players[player].boosted(Skill::Firemaking), self.fuel.level);
        match self.check(world, player)? {
            Some(fire) => self.feed(world, player, fire)?,
            None if world.dice.chance(chance) => self.light(world, player)?,
            None => {
                tell_routine(world, player, "The spark dies.");
                return Ok(Next::After(world.dice.ticks(self.fuel.ticks)));
            }
        }
        xp::award(world, player, Skill::Firemaking, self.fuel.xp);
        self.left -= 1;
        if self.left == 0 {
            return Ok(Next::Done);
        }
        self.check(world, player)?;
        Ok(Next::After(world.dice.ticks(self.fuel.ticks)))
    }
}

/// Puts a saved fire in its room.
fn kindle(world: &mut World, row: u64) -> Option<ThingId> {
    let fire = world.shared.fires[&row];
    let Some(object) = world.content.get(fire.object).cloned() else {
        world.shared.fires.remove(&row);
        return None;
    };
    let place = Place { room: fire.room, owner: fire.home_of };
    let id = things::add(world, place, Form::Object(Some(fire.object), object));
    crate::place::note_change(world, place);
    world.skilling.fires.insert(id, row);
    world.at(fire.dies_at, move |world| burn_down(world, id, row));
    Some(id)
}

pub fn restore(world: &mut World) {
    for row in world.shared.fires.keys().copied().collect::<Vec<_>>() {
        kindle(world, row);
    }
}

fn burn_down(world: &mut World, id: ThingId, row: u64) {
    let fire = world.shared.fires[&row];
    if fire.dies_at > world.now {
        return world.at(fire.dies_at, move |world| burn_down(world, id, row));
    }
    world.skilling.fires.remove(&id);
    world.shared.fires.remove(&row);
    let Some(thing) = world.things.get(id) else { return };
    let (place, news) = (thing.place, text![thing.the_name(), " burns out."].capitalized());
    things::remove(world, id);
    world.tell_room(place, &news);
    fire.leaves.into_iter().for_each(|ash| ground::put(world, place, ash.into(), fire.lit_by, 0));
}
