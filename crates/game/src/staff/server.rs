//! Admin commands that concern the server itself.

use crate::boundary::{Reply, Request};
use crate::prelude::*;

const DEFAULT_WARNING_SECONDS: u32 = 30;
const REMINDER_SECONDS: [u32; 3] = [300, 60, 10];

pub fn shutdown(world: &mut World, _: PlayerId, args: &str) -> Outcome {
    if args.eq_ignore_ascii_case("cancel") {
        world.stops_at.take().ok_or_else(|| refusal!["No shutdown has been ordered."])?;
        super::announce(world, text!["The server will not stop after all."]);
        return Ok(());
    }
    let Ok(seconds) = (if args.is_empty() { Ok(DEFAULT_WARNING_SECONDS) } else { args.parse() }) else {
        refuse!["Give a number of seconds, or cancel."];
    };
    let due = world.now + world.ticks_in(seconds);
    world.stops_at = Some(due);
    let warn = move |world: &mut World| {
        if world.stops_at == Some(due) {
            super::announce(world, text!["The server stops in ", world.time_until(due), ". Everything will be saved."]);
        }
    };
    warn(world);
    for left in REMINDER_SECONDS.into_iter().filter(|&left| left < seconds) {
        world.at(world.now + world.ticks_in(seconds - left), warn);
    }
    world.at(due, move |world| world.host.requests.extend((world.stops_at == Some(due)).then_some(Request::Stop)));
    Ok(())
}

pub fn tickstats(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    world.host.ask(Request::TickStats, move |world, reply| {
        if let Reply::Report(report) = reply {
            world.tell(player, report);
        }
    });
    Ok(())
}
