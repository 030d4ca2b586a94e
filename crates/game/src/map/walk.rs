//! `walk`: many steps for one command.

use std::collections::VecDeque;

use thoi_content::{Direction, Room};

use super::route_in_words;
use super::routes::Reach;
use crate::commands::args::skip_word;
use crate::commands::queue;
use crate::place::{movement, parse_direction};
use crate::prelude::*;
use crate::{phrase, target};

/// A walk's latest step, and the steps after it.
pub struct Walk {
    from: RoomId,
    direction: Direction,
    to: RoomId,
    rest: VecDeque<Direction>,
    /// False if it stopped at a question, and waits to be asked for again.
    under_way: bool,
}

/// Rooms on the way are named and not described.
pub fn is_passing_through(world: &World, player: PlayerId) -> bool {
    let body = &world.players[player];
    let goes_on = |walk: &Walk| walk.under_way && walk.to == *body.room && !walk.rest.is_empty();
    body.walk.as_ref().is_some_and(goes_on) && queue::is_waiting(world, player)
}

pub fn walk(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let typed = skip_word(args, &["to"]).to_lowercase();
    if typed.is_empty() {
        return resume(world, player);
    }
    let longest = (world.rules.walk_steps + world.players[player].boosted(Skill::Agility)) as usize;
    // A landmark such as "den" could be read as a route.
    let is_landmark = world.content.landmarks(&typed).next().is_some_and(|(name, _)| name == typed);
    let steps = match parse_route(&typed, longest + 1).filter(|_| !is_landmark) {
        Some(steps) => steps,
        None => find_route(world, player, &typed)?,
    };
    if steps.len() > longest {
        refuse![
            "That is more than ",
            longest,
            " steps, the most for one walk at your Agility level. Go part of the way."
        ];
    }
    if steps.len() > 1 {
        world.tell(player, text!["You set off: ", route_in_words(&steps), "."]);
    }
    step(world, player, steps.into())
}

fn resume(world: &mut World, player: PlayerId) -> Outcome {
    let here = *world.players[player].room;
    match world.players[player].walk.take() {
        Some(walk) if walk.to == here && !walk.rest.is_empty() => step(world, player, walk.rest),
        // It was stopped in the middle of a step.
        Some(mut walk) if walk.from == here && movement::open_exit(world, player, here, walk.direction).is_ok() => {
            walk.rest.push_front(walk.direction);
            step(world, player, walk.rest)
        }
        Some(walk) if !walk.rest.is_empty() => refuse!["Your walk has been cut short."],
        _ => refuse!["Walk where? Name a place that you have seen, as in walk bank, or a route, as in walk 3n2e."],
    }
}

/// Each step queues a bare `walk` for the next, so `stop` and typing ahead work as they do for any steps.
fn step(world: &mut World, player: PlayerId, mut steps: VecDeque<Direction>) -> Outcome {
    let Some(direction) = steps.pop_front() else { refuse!["You are already there."] };
    let from = *world.players[player].room;
    let to = movement::open_exit(world, player, from, direction)?.room;
    movement::go(world, player, direction)?;
    let under_way = world.players[player].step.is_some();
    match (steps.is_empty(), under_way) {
        (true, _) => {}
        (false, true) => queue::put_first(world, player, "walk"),
        (false, false) => {
            world.tell(player, text!["If you go on, ", command("walk"), " takes up the rest of the way."])
        }
    }
    world.players[player].walk = Some(Walk { from, direction, to, rest: steps, under_way });
    Ok(())
}

/// Reads `3n2e`, `3 north, 2 east` or `n n e`. Steps past `most` are left off.
fn parse_route(typed: &str, most: usize) -> Option<Vec<Direction>> {
    let (mut rest, mut steps) = (typed, Vec::new());
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let after = after.trim_start();
        let word =
            Direction::ALL.into_iter().map(Direction::name).find(|name| after.starts_with(name)).or(after.get(..1))?;
        let count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(most) };
        steps.extend(std::iter::repeat_n(parse_direction(word)?, count.min(most - steps.len())));
        rest = after[word.len()..].trim_start_matches([' ', ',']);
    }
    Some(steps).filter(|steps| !steps.is_empty())
}

/// The nearest match, by a way that keeps out of danger if there is one.
fn find_route(world: &World, player: PlayerId, typed: &str) -> Outcome<Vec<Direction>> {
    let (content, seen) = (&world.content, &world.players[player].seen);
    let tests: [&dyn Fn(RoomId) -> bool; 3] = [
        &|room| room.as_str() == typed || content[room].landmarks.iter().any(|name| name.to_lowercase() == typed),
        &|room| content[room].landmarks.iter().any(|name| target::fits(typed, name)),
        &|room| seen.contains(room) && target::fits(typed, &content[room].name),
    ];
    let is_safe = |room: &Room| room.hazard.is_none() && !room.pvp;
    let safely = Reach::explore(world, player, usize::MAX, is_safe);
    let anyhow = std::cell::LazyCell::new(|| Reach::explore(world, player, usize::MAX, |_| true));
    for is_meant in tests {
        let route = |reach: &Reach| Some(reach.route_to(reach.0.iter().find(|end| is_meant(end.room))?));
        if let Some(steps) = route(&safely).or_else(|| route(&anyhow)) {
            return Ok(steps);
        }
    }
    let landmarks = safely.0.iter().flat_map(|reached| &content[reached.room].landmarks).map(String::as_str);
    let hint =
        phrase::nearest(typed, landmarks).map(|near| text![" Did you mean ", command(&format!("walk {near}")), "?"]);
    let hint = hint.unwrap_or_else(|| text![" Name a room that you have been in, or a nearby landmark."]);
    refuse!["You know no way from here to \"", typed, "\".", hint]
}
