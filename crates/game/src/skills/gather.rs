//! Mining, woodcutting, fishing and scavenging.

use std::sync::Arc;

use thoi_content::{DropEntry, Gather, Ticks};

use super::{depletion, loot, site, tell_routine, tools, xp};
use crate::activity::{self, Activity, Next};
use crate::commands::args::{Amount, leading_amount, skip_word};
use crate::items::drops::{self, SubRolls};
use crate::items::{self, Transfer};
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;
use crate::script::{condition, using};
use crate::{phrase, target};

struct Wording {
    verb: &'static str,
    doing: &'static str,
    gain: &'static str,
    miss: &'static str,
    spent: &'static str,
}

fn wording(skill: Option<Skill>) -> Wording {
    let [verb, doing, gain, miss, spent] = match skill {
        Some(Skill::Mining) => ["mine", "mining", "mine", "You chip off only grit.", "is worked out"],
        Some(Skill::Woodcutting) => ["chop", "chopping", "cut", "You deepen the notch.", "comes down"],
        Some(Skill::Fishing) => ["fish", "fishing", "catch", "Nothing bites.", "is fished out"],
        Some(Skill::Scavenging) => ["scavenge", "scavenging", "pull out", "That piece won't shift.", "is picked clean"],
        _ => ["gather from", "working", "gather", "Nothing comes of that try.", "is used up"],
    };
    Wording { verb, doing, gain, miss, spent }
}

pub(super) fn spent_news(thing: &Thing, skill: Skill) -> Text {
    text![thing.the_name(), " ", wording(Some(skill)).spent, "."].capitalized()
}

/// With no skill, anything that can be gathered from will do.
pub fn gather(world: &mut World, player: PlayerId, skill: Option<Skill>, args: &str) -> Outcome {
    let (amount, typed) = leading_amount(args)?;
    let typed = skip_word(typed, &["at", "in", "from", "for", "down"]);
    let content = &world.content;
    let block =
        |thing: &Thing| content.gather(thing).filter(|block| skill.is_none_or(|skill| block.skill == skill)).cloned();
    let able = |thing: &Thing| block(thing).is_some_and(|block| require_means(world, player, &block).is_ok());
    // `mine ore` names what comes out of the rock.
    let yields = |thing: &Thing| {
        let named = |drop: &DropEntry| drop.item.is_some_and(|item| target::fits(typed, &content[item].name));
        !(typed.is_empty() && thing.is_hidden()) && block(thing).is_some_and(|block| block.drops.iter().any(named))
    };
    let verb = wording(skill).verb;
    let id = site::choose(world, player, typed, verb, |thing| block(thing).is_some(), able).or_else(|refusal| {
        let mut offering = things::around(world, player).filter(|(_, thing)| yields(thing));
        let Some((_, first)) = offering.next().filter(|_| refusal.ambiguity.is_none()) else { return Err(refusal) };
        let best = offering.map(|(_, thing)| thing).fold(first, |best, other| if able(best) { best } else { other });
        things::require(world, player, best.plain_name(), verb, yields)
    })?;
    begin(world, player, id, amount)
}

pub(super) fn begin(world: &mut World, player: PlayerId, id: ThingId, amount: Option<Amount>) -> Outcome {
    let thing = &world.things[id];
    let Some(block) = world.content.gather(thing).cloned() else { refuse!["There is nothing to be had from that."] };
    let job = Gathering {
        source: id,
        name: thing.name(),
        block,
        missed: false,
        wanted: amount.map(|amount| amount.of(u32::MAX)),
    };
    let tool = job.check(world, player)?;
    if amount.is_none() {
        site::require_stocked(world, thing)?;
    }
    let with = tool.map(|tool| text![" with your ", items::name(&world.content, tool)]);
    match &job.block.start_message {
        Some(message) => world.tell(player, message),
        None => world.tell(player, text!["You start ", job.label(), with, "."]),
    }
    world.tell_onlookers(player, &text![*world.players[player].name, " starts ", job.label(), "."]);
    let (block, delay) = (Arc::clone(&job.block), world.dice.ticks(job.pace(&world.content, tool)));
    activity::start(world, player, job, delay);
    depletion::join(world, player, id, &block, amount.is_some());
    Ok(())
}

/// What the player must bring. Returns the tool that will be used.
fn require_means(world: &World, player: PlayerId, block: &Gather) -> Outcome<Option<ItemId>> {
    let (allowed, blocked) = (block.condition.as_deref(), block.blocked_message.as_ref());
    condition::require(world, player, allowed, blocked, "You can't work that just now.")?;
    xp::require(world, player, block.skill, block.level, format_args!("{} that", wording(Some(block.skill)).verb))?;
    let tool = tools::require(world, player, block.tool_type.as_deref())?;
    block.bait.map_or(Ok(()), |bait| tools::require_supply(world, player, bait.into()))?;
    Ok(tool)
}

struct Gathering {
    source: ThingId,
    name: Text,
    block: Arc<Gather>,
    /// The last attempt failed. A run of failures is mentioned once.
    missed: bool,
    /// Successes to go. With a number, an exhausted source is waited for, or swapped for its twin.
    wanted: Option<u32>,
}

impl Gathering {
    fn check(&self, world: &World, player: PlayerId) -> Outcome<Option<ItemId>> {
        site::still_here(world, player, self.source, &self.name)?;
        using::require_unguarded(world, player, self.source)?;
        let tool = require_means(world, player, &self.block)?;
        loot::require_room(world, player, &self.block.drops)?;
        Ok(tool)
    }

    fn pace(&self, content: &Content, tool: Option<ItemId>) -> Ticks {
        tool.and_then(|tool| content[tool].tool_speed).unwrap_or(self.block.ticks)
    }

    /// False if there is nothing to work on yet.
    fn find_stock(&mut self, world: &mut World, player: PlayerId) -> Outcome<bool> {
        let source = &world.things[self.source];
        if self.wanted.is_none() {
            return site::require_stocked(world, source).map(|()| true);
        }
        if source.empty_until.is_some() {
            let is_twin = |other: &Thing| other.object_id().is_some() && other.object_id() == source.object_id();
            let ready = things::around(world, player).find(|(_, other)| is_twin(other) && other.empty_until.is_none());
            let Some((twin, _)) = ready else { return Ok(false) };
            self.source = twin;
        }
        depletion::join(world, player, self.source, &self.block, true);
        Ok(true)
    }

    /// Returns whether the source gave out.
    fn succeed(&self, world: &mut World, player: PlayerId, level: u32) -> Outcome<bool> {
        let block = &self.block;
        let in_reach = |drop: &DropEntry| if drop.level.is_none_or(|needed| needed <= level) { drop.weight } else { 0 };
        let Some(drop) = world.dice.weighted(&block.drops, in_reach) else { return Ok(false) };
        let found = drops::resolve(&world.content, &mut world.dice, drop, SubRolls::Copies);
        Transfer::new().take_all(player, block.bait).commit(world)?;
        let words = wording(Some(block.skill));
        if found.is_empty() {
            tell_routine(world, player, words.miss);
        } else {
            world.tell(player, text!["You ", words.gain, " ", items::listed(&world.content, found.clone()), "."]);
        }
        found.into_iter().for_each(|stack| loot::collect(world, player, stack));
        if let Some(nest) = block.nest_item.filter(|_| world.dice.one_in(block.nest_chance.unwrap_or(0))) {
            let find = items::counted(&world.content, nest.into());
            world.tell(player, text![Role::Good.paint("A lucky find:"), " ", find, "."]);
            loot::collect(world, player, nest.into());
        }
        xp::award(world, player, block.skill, block.xp_for(drop));
        if drop.depletes {
            depletion::exhaust(world, self.source, block, Some(player));
        } else {
            depletion::note_success(world, self.source);
        }
        Ok(drop.depletes)
    }
}

impl Activity for Gathering {
    fn label(&self) -> Text {
        text![wording(Some(self.block.skill)).doing, " ", phrase::the(self.name.clone())]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        let tool = self.check(world, player)?;
        let level = world.players[player].boosted(self.block.skill);
        if self.find_stock(world, player)? {
            let missed = !world.dice.chance(self.block.success.chance(level, self.block.level));
            let missed_before = std::mem::replace(&mut self.missed, missed);
            if !missed {
                let gave_out = self.succeed(world, player, level)?;
                self.wanted = self.wanted.map(|wanted| wanted - 1);
                match self.wanted {
                    Some(0) => refuse!["That is as many as you wanted."],
                    None if gave_out => return Ok(Next::Done),
                    _ => self.check(world, player)?,
                };
            } else if !missed_before {
                tell_routine(world, player, wording(Some(self.block.skill)).miss);
            }
        }
        Ok(Next::After(world.dice.ticks(self.pace(&world.content, tool))))
    }
}
