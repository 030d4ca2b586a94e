//! Actions that take time and repeat: mining, fighting, cooking.

use crate::guard;
use crate::prelude::*;

pub trait Activity {
    /// Completes "Ada is here, ...": "mining a copper rock".
    fn label(&self) -> Text;

    /// One attempt. The world has moved on since the last, so it checks everything again.
    /// A refusal ends the activity, and says why it stopped.
    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next>;

    /// True for something that the player can't break off, such as a leap or a stun: typed
    /// commands wait for it, as they do for a step.
    fn holds_queue(&self) -> bool {
        false
    }

    /// True for a way out of the room, which a mob's hit stops as it does a step.
    fn leads_away(&self) -> bool {
        false
    }
}

pub enum Next {
    After(u32),
    Done,
}

/// What one player is doing.
#[derive(Default)]
pub struct Action {
    current: Option<Box<dyn Activity>>,
    /// When the next step is.
    pub due: Tick,
    serial: u64,
}

impl Action {
    pub fn label(&self) -> Option<Text> {
        Some(self.current.as_ref()?.label())
    }

    pub fn is_idle(&self) -> bool {
        self.current.is_none()
    }

    pub fn holds_queue(&self) -> bool {
        self.current.as_ref().is_some_and(|activity| activity.holds_queue())
    }

    pub fn leads_away(&self) -> bool {
        self.current.as_ref().is_some_and(|activity| activity.leads_away())
    }

    /// Changes whenever an activity starts or stops, so a stale timer can be told from a live one.
    pub fn serial(&self) -> u64 {
        self.serial
    }
}

/// Replaces the current activity. With no delay, the first step is on this very tick.
pub fn start(world: &mut World, player: PlayerId, activity: impl Activity + 'static, delay: u32) {
    stop(world, player);
    schedule(world, player, Box::new(activity), delay);
}

pub fn stop(world: &mut World, player: PlayerId) {
    let action = &mut world.players[player].action;
    action.current = None;
    action.serial += 1;
}

/// Stops by the player's own choice, which is not always theirs to make.
pub fn abandon(world: &mut World, player: PlayerId) {
    if !world.players[player].action.holds_queue() {
        stop(world, player);
    }
}

fn schedule(world: &mut World, player: PlayerId, activity: Box<dyn Activity>, delay: u32) {
    let action = &mut world.players[player].action;
    (action.current, action.due) = (Some(activity), world.now + delay);
    world.actions.add(action.due, (player, action.serial));
}

/// A tick phase.
pub fn run_due(world: &mut World) {
    for (player, serial) in world.actions.take_due(world.now) {
        let live = world.players.get_mut(player).filter(|player| player.action.serial == serial);
        let Some(mut activity) = live.and_then(|player| player.action.current.take()) else { continue };
        guard::attempt(world, player, |world| {
            let next = activity.step(world, player);
            // The step itself may have stopped or replaced the activity, as a teleport does.
            if world.players[player].action.serial == serial {
                match next {
                    Ok(Next::After(delay)) => schedule(world, player, activity, delay.max(1)),
                    _ => stop(world, player),
                }
            }
            next.map(drop)
        });
    }
}
