//! Fires that players light, feed and share.

use std::collections::BTreeMap;
use std::sync::Arc;

use thoi_content::Firemaking;

use super::{tell_routine, tools, xp};
use crate::activity::{self, Activity, Next};
use crate::commands::args::{Amount, any_amount, skip_word, split_around};
use crate::items::{self, Transfer, ground};
use crate::place::things::{self, Form, Thing, ThingId};
use crate::player::CharacterId;
use crate::prelude::*;

pub type Fires = BTreeMap<ThingId, Fire>;

pub struct Fire {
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
    let args = if names_fire { "" } else { split_around(args, &["with"]).1.unwrap_or(args) };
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
    world.skilling.fires.get(&id).map(|fire| text![world.time_until(fire.dies_at), " left"])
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
        let Some(object) = world.content.get(self.fuel.fire).cloned() else { refuse!["That won't burn just now."] };
        Transfer::new().take(player, self.item).commit(world)?;
        let (place, lit_by) = (world.players[player].place(), *world.players[player].id);
        let id = things::add(world, place, Form::Object(Some(self.fuel.fire), object));
        let dies_at = world.now + world.dice.ticks(self.fuel.burn_ticks);
        world.skilling.fires.insert(id, Fire { dies_at, leaves: self.fuel.leaves, lit_by });
        world.at(dies_at, move |world| burn_down(world, id));
        let fire = world.things[id].a_name();
        world.tell(player, text!["The wood catches, and you have ", fire, "."]);
        world.tell_others(player, &text![*world.players[player].name, " lights ", fire, "."]);
        Ok(())
    }

    fn feed(&self, world: &mut World, player: PlayerId, id: ThingId) -> Outcome {
        Transfer::new().take(player, self.item).commit(world)?;
        if let Some(fire) = world.skilling.fires.get_mut(&id) {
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

fn burn_down(world: &mut World, id: ThingId) {
    if let Some(fire) = world.skilling.fires.get(&id).filter(|fire| fire.dies_at > world.now) {
        return world.at(fire.dies_at, move |world| burn_down(world, id));
    }
    let (Some(fire), Some(thing)) = (world.skilling.fires.remove(&id), world.things.get(id)) else { return };
    let (place, news) = (thing.place, text![thing.the_name(), " burns out."].capitalized());
    things::remove(world, id);
    world.tell_room(place, &news);
    fire.leaves.into_iter().for_each(|ash| ground::put(world, place, ash.into(), fire.lit_by, 0));
}
