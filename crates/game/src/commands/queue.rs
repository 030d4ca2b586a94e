//! When each typed line runs.

use std::collections::VecDeque;

use super::route::{self, Route};
use super::{Class, alias};
use crate::place::movement;
use crate::player::settings::Toggle;
use crate::prelude::*;
use crate::{activity, hacking};

pub const COMMANDS: &[Command] = &[Command::immediate(&["stop"], stop), Command::active(&["again"], again)];

struct Entry {
    line: String,
    arrival: u64,
    /// Aliases are expanded when a line's turn comes, as a hack may have begun by then.
    expanded: bool,
    /// It carries on from an earlier command, which is the one that `again` should repeat.
    continues: bool,
}

/// One player's waiting lines.
#[derive(Default)]
pub struct Queue {
    entries: VecDeque<Entry>,
    listed: bool,
    /// How many lines have run between ticks, and since which tick.
    run_since: (usize, Tick),
    last_action: Option<String>,
}

/// The players who have lines waiting.
#[derive(Default)]
pub struct Backlog {
    players: Vec<PlayerId>,
    arrivals: u64,
}

pub fn submit(world: &mut World, player: PlayerId, line: String) {
    if is_waiting(world, player)
        && let Some(line) = jumps_queue(world, player, &line)
    {
        return route::run(world, player, route::route(world, player, &line), &line);
    }
    let limit = world.limits.queued_commands;
    if world.players[player].queue.entries.len() >= limit {
        let advice = text![
            "You have ",
            limit,
            " commands waiting, so that one was not used. ",
            command("stop"),
            " clears them."
        ];
        return world.tell(player, advice);
    }
    world.backlog.arrivals += 1;
    let entry = Entry { line, arrival: world.backlog.arrivals, expanded: false, continues: false };
    world.players[player].queue.entries.push_back(entry);
    run_instant(world, player);

    let waiting = &mut world.players[player];
    let Some(last) = waiting.queue.entries.back() else { return };
    let notice = waiting.settings.is_on(Toggle::ShowQueuedCmds).then(|| text!["Queued: ", last.line]);
    if !std::mem::replace(&mut waiting.queue.listed, true) {
        world.backlog.players.push(player);
    }
    if let Some(notice) = notice {
        world.tell(player, Role::Dim.paint(notice));
    }
}

/// The line as it should run now, if it is one that never waits.
fn jumps_queue(world: &mut World, player: PlayerId, line: &str) -> Option<String> {
    if hacking::is_jacked_in(world, player) {
        return None;
    }
    let line = match alias::expand(world, player, line).ok()? {
        Some(mut lines) if lines.len() == 1 => lines.pop()?,
        Some(_) => return None,
        None => line.to_owned(),
    };
    let immediate = route::route(world, player, &line).class() == Class::Immediate;
    (immediate && spend_line(world, player)).then_some(line)
}

/// False once the player has had their share of this tick.
fn spend_line(world: &mut World, player: PlayerId) -> bool {
    let limit = world.limits.lines_per_tick;
    let (count, since) = &mut world.players[player].queue.run_since;
    if *since != world.now {
        (*count, *since) = (0, world.now);
    }
    *count += 1;
    let count = *count;
    if count == limit + 1 {
        world.tell(player, text!["That is more than ", limit, " lines in one tick, so the rest will wait."]);
    }
    count <= limit
}

/// Whether a line typed now would have to wait its turn.
pub fn is_waiting(world: &World, player: PlayerId) -> bool {
    !world.players[player].queue.entries.is_empty() || is_busy(world, player)
}

fn is_busy(world: &World, player: PlayerId) -> bool {
    let player = &world.players[player];
    player.step.is_some() || player.action.holds_queue()
}

/// Runs the first waiting line if `allowed` lets its class run. False if it must wait.
fn run_first(world: &mut World, player: PlayerId, allowed: impl Fn(Class) -> bool) -> bool {
    let Some(entry) = world.players[player].queue.entries.pop_front() else { return false };
    if !entry.expanded && !hacking::is_jacked_in(world, player) {
        match alias::expand(world, player, &entry.line) {
            Ok(None) => {}
            Ok(Some(lines)) => {
                let entries = &mut world.players[player].queue.entries;
                for line in lines.into_iter().rev() {
                    entries.push_front(Entry { line, arrival: entry.arrival, expanded: true, continues: false });
                }
                return run_first(world, player, allowed);
            }
            Err(refusal) => {
                world.tell(player, refusal.text);
                return true;
            }
        }
    }
    let route = route::route(world, player, &entry.line);
    let class = route.class();
    let ready = allowed(class) && (matches!(class, Class::Immediate | Class::Free) || !is_busy(world, player));
    if !ready || (class != Class::Active && !spend_line(world, player)) {
        world.players[player].queue.entries.push_front(entry);
        return false;
    }
    if matches!(route, Route::Command(row, _) if class == Class::Active && row.name() != "again" && !entry.continues) {
        world.players[player].queue.last_action = Some(entry.line.clone());
    }
    route::run(world, player, route, &entry.line);
    true
}

fn run_instant(world: &mut World, player: PlayerId) {
    while run_first(world, player, |class| matches!(class, Class::Immediate | Class::Instant)) {}
}

/// A tick phase.
pub fn run_free(world: &mut World) {
    for player in waiting_players(world) {
        while run_first(world, player, |class| class != Class::Active) {}
    }
}

/// A tick phase. The first to ask goes first.
pub fn run_active(world: &mut World) {
    for player in waiting_players(world) {
        if run_first(world, player, |class| class == Class::Active) {
            run_instant(world, player);
        }
    }
}

/// A tick phase: shows what was waiting only for a step or an action to end.
pub fn run_released(world: &mut World) {
    for player in waiting_players(world) {
        run_instant(world, player);
    }
}

fn waiting_players(world: &mut World) -> Vec<PlayerId> {
    let mut waiting = Vec::with_capacity(world.backlog.players.len());
    world.backlog.players.retain(|&id| {
        let Some(player) = world.players.get_mut(id) else { return false };
        waiting.extend(player.queue.entries.front().map(|entry| (entry.arrival, id)));
        player.queue.listed = !player.queue.entries.is_empty();
        player.queue.listed
    });
    waiting.sort_unstable();
    waiting.into_iter().map(|(_, id)| id).collect()
}

/// Has a line run next, ahead of all that was typed. Only a queued command can call this.
pub fn put_first(world: &mut World, player: PlayerId, line: &str) {
    let entry = Entry { line: line.to_owned(), arrival: world.backlog.arrivals, expanded: true, continues: true };
    world.players[player].queue.entries.push_front(entry);
}

pub fn clear(world: &mut World, player: PlayerId) {
    world.players[player].queue.entries.clear();
}

fn stop(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let stopping = &world.players[player];
    if stopping.queue.entries.is_empty() && stopping.step.is_none() && stopping.action.is_idle() {
        refuse!["You aren't doing anything."];
    }
    clear(world, player);
    movement::halt(world, player);
    activity::abandon(world, player);
    world.tell(player, "You stop.");
    Ok(())
}

fn again(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let Some(line) = world.players[player].queue.last_action.clone() else {
        refuse!["You haven't done anything to repeat yet."];
    };
    route::carry_out(world, player, route::route(world, player, &line), &line)
}
