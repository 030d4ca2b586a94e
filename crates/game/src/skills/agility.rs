//! Obstacles, shortcuts and laps.

use std::collections::BTreeMap;
use std::sync::Arc;

use thoi_content::{CourseId, Deed, ObjectId, Obstacle};

use super::{site, suffer, tell_routine, xp};
use crate::activity::{self, Activity, Next};
use crate::combat::flee;
use crate::commands::args::{skip_word, split_word};
use crate::place::things::{self, Thing, ThingId};
use crate::place::{movement, parse_direction};
use crate::prelude::*;
use crate::script::{condition, using};
use crate::{happening, items, phrase};

/// Laps finished, by course.
pub type Laps = BTreeMap<CourseId, u32>;

/// The course being run, and how many of its obstacles have been taken in order.
pub type Run = Option<(CourseId, usize)>;

/// Stands for any verb that a builder gives an obstacle. It gets the whole line.
const OWN_VERB: Command = Command::active(&["climb"], |world, player, line| {
    let (verb, args) = split_word(line);
    tackle(world, player, &verb.to_lowercase(), args)
});

fn obstacle(thing: &Thing) -> Option<&Arc<Obstacle>> {
    thing.object()?.obstacle.as_ref()
}

fn takes_verb(thing: &Thing, verb: &str) -> bool {
    obstacle(thing).is_some_and(|obstacle| obstacle.verb == verb)
}

/// Reads `over the wall` as the wall, and `up` as nothing in particular.
fn named(args: &str) -> &str {
    let fillers = ["across", "along", "down", "in", "into", "off", "on", "onto", "over", "through", "under", "up"];
    Some(skip_word(args, &fillers)).filter(|rest| parse_direction(rest).is_none()).unwrap_or_default()
}

/// The row for a line whose verb is that of an obstacle here. A command of the same name keeps
/// the lines that are about something else.
pub fn claim(world: &World, player: PlayerId, verb: &str, args: &str) -> Option<&'static Command> {
    let suits = |thing: &Thing| takes_verb(thing, verb);
    // Every line comes here, so the verb is tried first: whether a thing exists for a player may take a condition.
    let mut here = world.rooms[world.players[player].place()].things.iter();
    here.find(|&&id| suits(&world.things[id]) && things::within_reach(world, player, id).is_some())?;
    let is_command = world.commands.named(verb, world.role(player)).is_some();
    (!is_command || !matches!(things::find(world, player, named(args), suits), Ok(None))).then_some(&OWN_VERB)
}

pub fn tackle(world: &mut World, player: PlayerId, verb: &str, args: &str) -> Outcome {
    let typed = named(args);
    let is_next = |thing: &Thing| thing.object_id().is_some() && thing.object_id() == next_obstacle(world, player);
    let id = site::choose(world, player, typed, verb, |thing| takes_verb(thing, verb), is_next).map_err(|refusal| {
        let other = things::find(world, player, typed, |thing| obstacle(thing).is_some() && !thing.is_hidden());
        match other.ok().flatten().and_then(|id| way_over(&world.things[id])) {
            Some(way) if refusal.ambiguity.is_none() => refusal![refusal.text, " Try ", way, "."],
            _ => refusal,
        }
    })?;
    begin(world, player, id)
}

fn way_over(thing: &Thing) -> Option<Text> {
    Some(command(&format!("{} {}", obstacle(thing)?.verb, thing.plain_name())))
}

/// For `look`: the level while it is out of reach, and the verb unless the builder wrote the line.
pub(super) fn state(world: &World, player: PlayerId, thing: &Thing) -> Option<Text> {
    let obstacle = obstacle(thing)?;
    let verb = link(format!("{} {}", obstacle.verb, thing.plain_name()), Role::Command.paint(&obstacle.verb));
    let beyond = world.players[player].boosted(Skill::Agility) < obstacle.level;
    (beyond || thing.inroom_description().is_none())
        .then(|| text![verb, beyond.then(|| text![" at Agility ", obstacle.level])])
}

pub(super) fn begin(world: &mut World, player: PlayerId, id: ThingId) -> Outcome {
    let thing = &world.things[id];
    let Some(obstacle) = obstacle(thing).cloned() else { refuse!["That is no obstacle."] };
    let (allowed, blocked) = (obstacle.condition.as_deref(), obstacle.blocked_message.as_ref());
    condition::require(world, player, allowed, blocked, "You can't get over that just now.")?;
    using::require_unguarded(world, player, id)?;
    xp::require(world, player, Skill::Agility, obstacle.level, text!["take on ", thing.the_name()])?;
    if obstacle.to.is_some_and(|room| !world.content.has(room)) {
        refuse!["That leads nowhere just now."];
    }
    let (name, crossing) = (thing.the_name(), Crossing { object: thing.object_id(), name: thing.name(), obstacle });
    tell_routine(world, player, text!["You size up ", name, "."]);
    if crossing.leads_away() {
        flee::break_away(world, player, text!["by ", name]);
    }
    let delay = world.dice.ticks(crossing.obstacle.ticks);
    activity::start(world, player, crossing, delay);
    Ok(())
}

struct Crossing {
    object: Option<ObjectId>,
    name: Text,
    obstacle: Arc<Obstacle>,
}

impl Crossing {
    fn carry(&self, world: &mut World, player: PlayerId, room: Option<RoomId>, leaving: &str, arriving: &str) {
        if let Some(room) = room.filter(|&room| world.content.has(room)) {
            let leaving = format!(" {leaving} {}.", phrase::the(self.name.clone()));
            movement::travel(world, player, movement::destination(world, player, room), &leaving, arriving);
        }
    }
}

impl Activity for Crossing {
    fn label(&self) -> Text {
        text!["tackling ", phrase::the(self.name.clone())]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        let (obstacle, name) = (&self.obstacle, phrase::the(self.name.clone()));
        let level = world.players[player].boosted(Skill::Agility);
        if obstacle.success.is_some_and(|success| !world.dice.chance(success.chance(level, obstacle.level))) {
            let news =
                obstacle.fail_message.as_ref().map_or_else(|| text!["You fall from ", name, "."], |own| text![own]);
            suffer(world, player, news, obstacle.damage);
            if obstacle.fall_to.is_some() {
                world.players[player].run = None;
            }
            self.carry(world, player, obstacle.fall_to, "falls from", " lands in a heap.");
            return Ok(Next::Done);
        }
        world.tell(
            player,
            obstacle.message.as_ref().map_or_else(|| text!["You get past ", name, "."], |own| text![own]),
        );
        self.carry(world, player, obstacle.to, "leaves by way of", " arrives, out of breath.");
        xp::award(world, player, Skill::Agility, obstacle.xp);
        if let Some((course, position)) = self.object.and_then(|object| world.content.course_of(object)) {
            advance(world, player, course, position);
        }
        Ok(Next::Done)
    }

    fn holds_queue(&self) -> bool {
        true
    }

    fn leads_away(&self) -> bool {
        self.obstacle.to.is_some()
    }
}

fn next_obstacle(world: &World, player: PlayerId) -> Option<ObjectId> {
    let (course, taken) = world.players[player].run?;
    world.content.get(course)?.obstacles.get(taken).copied()
}

fn advance(world: &mut World, player: PlayerId, id: CourseId, position: usize) {
    let Some(course) = world.content.get(id).cloned() else { return };
    let in_order = position == 0 || world.players[player].run == Some((id, position));
    let finished = position + 1 == course.obstacles.len();
    world.players[player].run = (in_order && !finished).then_some((id, position + 1));
    if !finished {
        return;
    }
    if !in_order {
        return world.tell(player, "That was no whole lap. For the bonus, take every obstacle in order.");
    }
    let laps = world.players.edit(player).laps.entry(id).or_default();
    *laps = laps.saturating_add(1);
    let news = text!["You finish lap ", Grouped((*laps).into()), " of ", phrase::the(text![course.name]), "."];
    world.tell(player, Role::Good.paint(news));
    xp::award(world, player, Skill::Agility, course.lap_xp);
    if let Some(token) = course.token.filter(|_| world.dice.one_in(course.token_chance)) {
        let tokens = Stack::new(token, world.dice.between(course.token_quantity.min, course.token_quantity.max));
        world.tell(player, text!["The lap earns you ", items::counted(&world.content, tokens), "."]);
        items::receive(world, player, tokens);
    }
    happening::note_deed(world, player, Deed::Lap(id), 1);
}
