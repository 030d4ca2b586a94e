//! One tick of the world, as phases in a fixed order.

use crate::commands::queue;
use crate::place::movement;
use crate::player::presence;
use crate::prelude::*;
use crate::{activity, combat, happening, lobby};

type Phase = (&'static str, fn(&mut World));

/// The order settles every race within a tick. ARCHITECTURE.md says why it is this one.
const PHASES: &[Phase] = &[
    ("logins", lobby::time_out),
    ("timers", run_timers),
    ("free commands", queue::run_free),
    ("active commands", queue::run_active),
    ("walks", movement::finish_steps),
    ("actions", activity::run_due),
    ("mobs", combat::strike::run_due),
    ("hazards", combat::hazard::run_due),
    ("deaths", combat::death::run),
    ("quests", crate::script::quests::review_changed),
    ("shared depletion", crate::skills::depletion::run),
    ("waiting commands", queue::run_released),
    ("crowds", movement::sum_up_crowds),
    ("logouts", presence::log_out),
];

pub fn run(world: &mut World, unix_ms: u64, phase_ended: &mut dyn FnMut(&'static str)) {
    (world.now, world.unix_ms) = (world.now + 1, unix_ms);
    for (name, phase) in PHASES {
        phase(world);
        happening::settle(world);
        phase_ended(name);
    }
}

fn run_timers(world: &mut World) {
    for timer in world.timers.take_due(world.now) {
        timer(world);
    }
}
