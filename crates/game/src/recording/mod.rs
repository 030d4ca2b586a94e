//! Recording a stretch of play, so that `replay` can run it again.
//!
//! Timers and actions are closures and can't be written down. So a recording begins by rebuilding
//! the game from what a restart would keep, with the players still connected, and a replay begins
//! the same way. After that, the same events give the same game.

mod entry;
mod opening;
mod recorder;
mod replay;

pub use recorder::Recorder;
pub use replay::{Replayed, replay};

use thoi_ports::SessionId;

use crate::lobby::masking;
use crate::prelude::*;
use crate::session::LinkId;

#[derive(Default)]
pub struct Recording {
    pub stage: Stage,
    /// Stays true after a stop, until the flush that ends the file.
    running: bool,
    /// The lines that the current event has used, less any passwords.
    pub lines: Vec<(SessionId, String)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Off,
    /// It begins at the first flush at which the host owes no answer.
    Ordered,
    On,
}

pub fn record(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    match (args.to_ascii_lowercase().as_str(), world.recording.stage) {
        ("", Stage::Off) if world.stops_at.is_some() => {
            refuse!["The server is about to stop. Type ", command("shutdown cancel"), " first."]
        }
        ("", Stage::Off) => world.recording.stage = Stage::Ordered,
        ("", _) => refuse!["Play is being recorded already. ", command("record stop"), " ends that."],
        ("stop", Stage::Off) => refuse!["Nothing is being recorded."],
        ("stop", _) => world.recording.stage = Stage::Off,
        _ => refuse![command("record"), " begins a recording, and ", command("record stop"), " ends it."],
    }
    if args.is_empty() {
        world.tell(player, "The recording is about to begin.");
    }
    Ok(())
}

/// Call as a line is used, which is the first moment at which it is known to be a password or not.
pub fn note_line(world: &mut World, link: LinkId, line: &str) {
    if world.recording.running {
        let masked = masking::line(world, link, line);
        world.recording.lines.push((world.sessions[link].id, masked));
    }
}
