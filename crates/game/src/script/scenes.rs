//! A room's `on_enter` steps. They wait while the player has no link, and end if the player leaves.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thoi_content::{Deed, Room};

use super::{condition, flags};
use crate::happening::Happening;
use crate::player::presence::Arrival;
use crate::prelude::*;

/// The steps that are still to play, as places in the room's `on_enter`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Scene(Vec<usize>);

/// A scene's part that lasts until logout.
#[derive(Default)]
pub struct Playing {
    /// The room as it was when the scene began.
    room: Option<Arc<Room>>,
    /// Tells the live timer from older ones.
    serial: u64,
}

/// A listener.
pub fn react(world: &mut World, player: PlayerId, happening: &Happening) {
    match happening {
        Happening::Did(Deed::Enter(room), _) if *room == *world.players[player].room => begin(world, player),
        Happening::LoggedIn(Arrival::FirstTime) => begin(world, player),
        Happening::LoggedIn(Arrival::Returning) | Happening::Reconnected => play(world, player, false),
        _ => {}
    }
}

fn begin(world: &mut World, player: PlayerId) {
    let steps = world.content[*world.players[player].room].on_enter.iter().enumerate();
    let playing = steps.filter(|(_, step)| condition::allows(world, player, step.condition.as_deref()));
    let scene = Scene(playing.map(|(position, _)| position).collect());
    if !(scene.0.is_empty() && world.players[player].scene.0.is_empty()) {
        *world.players.edit(player).scene = scene;
    }
    world.players[player].playing.room = None;
    play(world, player, false);
}

/// Plays steps up to the next wait. With `waited`, the first one's wait is over.
fn play(world: &mut World, player: PlayerId, mut waited: bool) {
    let body = &mut world.players[player];
    body.playing.serial += 1;
    let Some(current) = world.content.get(*body.room).filter(|_| !body.scene.0.is_empty() && body.link.is_some())
    else {
        return;
    };
    let room = Arc::clone(body.playing.room.get_or_insert_with(|| Arc::clone(current)));
    let serial = body.playing.serial;
    while let Some(&position) = world.players[player].scene.0.first() {
        if let Some(step) = room.on_enter.get(position) {
            if !std::mem::take(&mut waited) && step.delay.as_f64() > 0.0 {
                let due = world.now + world.dice.ticks(step.delay);
                return world.at(due, move |world| {
                    if world.players.get(player).is_some_and(|body| body.playing.serial == serial) {
                        play(world, player, true);
                    }
                });
            }
            world.tell(player, &step.message);
            flags::set_all(world, player, &step.set_flags, &step.set_player_flags);
        }
        world.players.edit(player).scene.0.remove(0);
    }
}
