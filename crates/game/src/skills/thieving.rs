//! Robbing pockets, stalls and locked containers.

use std::sync::Arc;

use thoi_content::{Steal, Ticks};

use super::{loot, site, suffer, tools, xp};
use crate::activity::{self, Activity, Next};
use crate::items::drops::{self, SubRolls};
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;
use crate::script::{condition, using};
use crate::{combat, items, phrase};

pub fn steal(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let typed = site::split(args, &["from"]).1.unwrap_or(args);
    rob(world, player, typed, "steal from", |_| true)
}

pub fn pickpocket(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    rob(world, player, args, "pickpocket", |thing| thing.mob().is_some())
}

fn rob(world: &mut World, player: PlayerId, typed: &str, verb: &str, suits: fn(&Thing) -> bool) -> Outcome {
    let able = |thing: &Thing| thing.steal().is_some_and(|block| require_means(world, player, block).is_ok());
    let id = site::choose(world, player, typed, verb, |thing| thing.steal().is_some() && suits(thing), able)?;
    begin(world, player, id)
}

pub(super) fn begin(world: &mut World, player: PlayerId, mark: ThingId) -> Outcome {
    let thing = &world.things[mark];
    let Some(block) = thing.steal().cloned() else { refuse!["There is nothing there to steal."] };
    let theft = Theft { mark, name: thing.name(), block };
    theft.check(world, player)?;
    let opening = match using::guard_of(world, player, mark) {
        Some(guard) => {
            text!["You edge toward ", thing.the_name(), ", though ", world.things[guard].the_name(), " is watching."]
        }
        None if thing.mob().is_some() => text!["You fall in behind ", thing.the_name(), "."],
        None if theft.block.tool_type.is_some() => text!["You set to work on ", thing.the_name(), "."],
        None => text!["You edge toward ", thing.the_name(), "."],
    };
    world.tell(player, opening);
    let delay = world.dice.ticks(theft.block.ticks);
    activity::start(world, player, theft, delay);
    Ok(())
}

fn require_means(world: &World, player: PlayerId, block: &Steal) -> Outcome {
    let (allowed, blocked) = (block.condition.as_deref(), block.blocked_message.as_ref());
    condition::require(world, player, allowed, blocked, "You see no chance of that just now.")?;
    xp::require(world, player, Skill::Thieving, block.level, "get away with that")?;
    tools::require(world, player, block.tool_type.as_deref()).map(drop)
}

struct Theft {
    mark: ThingId,
    name: Text,
    block: Arc<Steal>,
}

impl Theft {
    fn check(&self, world: &World, player: PlayerId) -> Outcome {
        let mark = site::still_here(world, player, self.mark, &self.name)?;
        require_means(world, player, &self.block)?;
        if mark.mob().is_some() && combat::is_engaged(world, self.mark) {
            refuse![mark.the_name().capitalized(), " won't hold still in the middle of a fight."];
        }
        site::require_stocked(world, mark)?;
        loot::require_room(world, player, &self.block.drops)
    }

    fn fail(&self, world: &mut World, player: PlayerId, guard: Option<ThingId>) {
        let mark = &world.things[self.mark];
        let news = match (guard, &self.block.fail_message) {
            (Some(guard), _) => text![world.things[guard].the_name(), " catches you at it."].capitalized(),
            (None, Some(message)) => text![message],
            (None, None) if mark.mob().is_some() => text![mark.the_name(), " catches your wrist."].capitalized(),
            (None, None) => text!["You fumble it, painfully."],
        };
        let seen = text![*world.players[player].name, " is caught robbing ", mark.the_name(), "."];
        world.tell_onlookers(player, &seen);
        suffer(world, player, news, self.block.damage);
        if self.block.stun_ticks > Ticks::ZERO {
            world.tell(player, "You are stunned.");
            let delay = world.dice.ticks(self.block.stun_ticks);
            activity::start(world, player, Stunned, delay);
        }
        guard.into_iter().for_each(|guard| combat::provoke(world, guard, player));
    }
}

impl Activity for Theft {
    fn label(&self) -> Text {
        text!["standing very close to ", phrase::the(self.name.clone())]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        self.check(world, player)?;
        let block = &self.block;
        let guard = using::guard_of(world, player, self.mark);
        let chance = block.success.chance(world.players[player].boosted(Skill::Thieving), block.level);
        if guard.is_some() || !world.dice.chance(chance) {
            self.fail(world, player, guard);
            return Ok(Next::Done);
        }
        let haul = drops::roll(&world.content, &mut world.dice, &block.drops, SubRolls::Copies);
        let taken =
            if haul.is_empty() { text!["nothing worth having"] } else { items::listed(&world.content, haul.clone()) };
        world.tell(player, text!["You steal ", taken, "."]);
        haul.into_iter().for_each(|stack| loot::collect(world, player, stack));
        xp::award(world, player, Skill::Thieving, block.xp);
        if block.respawn_ticks > Ticks::ZERO {
            things::exhaust(world, self.mark, block.respawn_ticks);
        }
        self.check(world, player)?;
        Ok(Next::After(world.dice.ticks(block.ticks)))
    }
}

struct Stunned;

impl Activity for Stunned {
    fn label(&self) -> Text {
        text!["stunned"]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        world.tell(player, "Your head clears.");
        Ok(Next::Done)
    }

    fn holds_queue(&self) -> bool {
        true
    }
}
