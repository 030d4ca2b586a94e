//! Sources that run out, and the timer that everyone working one shares.

use std::collections::BTreeMap;
use std::sync::Arc;

use thoi_content::Gather;

use super::gather;
use crate::activity;
use crate::place::things::{self, ThingId};
use crate::prelude::*;

/// Only sources that are being worked, or are still recovering from it.
pub type Worked = BTreeMap<ThingId, Wear>;

pub struct Wear {
    block: Arc<Gather>,
    timer: u32,
    ticks_worked: u32,
    workers: BTreeMap<PlayerId, Worker>,
    /// A success has come since the timer ran out.
    giving_out: bool,
}

struct Worker {
    /// That of the action, so that whatever ends the action also ends the work.
    serial: u64,
    /// Waits for the source to come back.
    persistent: bool,
}

/// Counts the player's current action as work on the source.
pub fn join(world: &mut World, player: PlayerId, source: ThingId, block: &Arc<Gather>, persistent: bool) {
    let Some(timer) = block.deplete_timer.filter(|_| world.things[source].empty_until.is_none()) else { return };
    let wear = world.skilling.worked.entry(source).or_insert_with(|| Wear {
        block: Arc::clone(block),
        timer: world.dice.ticks(timer),
        ticks_worked: 0,
        workers: BTreeMap::new(),
        giving_out: false,
    });
    wear.workers.insert(player, Worker { serial: world.players[player].action.serial(), persistent });
}

pub fn note_success(world: &mut World, source: ThingId) {
    if let Some(wear) = world.skilling.worked.get_mut(&source) {
        wear.giving_out |= wear.ticks_worked >= wear.timer;
    }
}

fn is_at_work(world: &World, player: PlayerId, worker: &Worker) -> bool {
    world.players.get(player).is_some_and(|body| body.action.serial() == worker.serial)
}

/// Empties a source now, and tells whoever that stops. `taker` got the last of it.
pub fn exhaust(world: &mut World, source: ThingId, block: &Gather, taker: Option<PlayerId>) {
    let mut workers = world.skilling.worked.remove(&source).map(|wear| wear.workers).unwrap_or_default();
    workers.retain(|&player, worker| is_at_work(world, player, worker));
    things::exhaust(world, source, block.respawn_ticks);
    let news = gather::spent_news(&world.things[source], block.skill);
    taker.into_iter().for_each(|player| world.tell(player, &news));
    for (player, worker) in workers.into_iter().filter(|&(player, _)| Some(player) != taker) {
        world.tell(player, &news);
        if !worker.persistent {
            activity::stop(world, player);
        }
    }
}

/// A tick phase. It follows the actions, so all of this tick's gatherers have been served.
pub fn run(world: &mut World) {
    let mut worked = std::mem::take(&mut world.skilling.worked);
    let mut spent = Vec::new();
    worked.retain(|&source, wear| {
        wear.workers.retain(|&player, worker| is_at_work(world, player, worker));
        wear.ticks_worked = match wear.workers.is_empty() {
            true => wear.ticks_worked.saturating_sub(1),
            false => (wear.ticks_worked + 1).min(wear.timer),
        };
        let exists = world.things.contains_key(source);
        spent.extend((exists && wear.giving_out).then(|| (source, Arc::clone(&wear.block))));
        exists && wear.ticks_worked > 0
    });
    world.skilling.worked = worked;
    spent.into_iter().for_each(|(source, block)| exhaust(world, source, &block, None));
}
