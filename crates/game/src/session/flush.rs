//! Ends each session's output with its prompt, and says which record it must wait for.

use thoi_ports::{Frame, Output, RecordNumber};

use super::{LinkId, Session};
use crate::player::prompt;
use crate::prelude::*;

/// Call after `save::take_record`.
pub fn take_outputs(world: &mut World) -> Vec<Output> {
    let links = std::mem::take(&mut world.sessions.with_output);
    links.into_iter().map(|link| take_output(world, link)).collect()
}

fn take_output(world: &mut World, link: LinkId) -> Output {
    let data = crate::feed::changes(world, link);
    world.sessions[link].outbox.frames.extend(data);
    if std::mem::take(&mut world.sessions[link].outbox.wants_prompt) {
        add_prompt(world, link);
    }
    let after = record_shown(world, &world.sessions[link]);
    let Session { id, outbox, .. } = &mut world.sessions[link];
    (outbox.listed, outbox.sees_far) = (false, false);
    let output = Output { session: *id, after, frames: std::mem::take(&mut outbox.frames) };
    if outbox.closed {
        world.sessions.links.remove(link);
    }
    output
}

fn add_prompt(world: &mut World, link: LinkId) {
    let session = &world.sessions[link];
    let prompt = match (&session.step, session.player) {
        (Some(step), _) => step.prompt(),
        (None, Some(player)) => Some(prompt::of(world, player)),
        (None, None) => None,
    };
    let Some(prompt) = prompt else { return };
    let secret = session.step.as_ref().is_some_and(|step| step.is_secret());
    let Session { outbox, profile, .. } = &mut world.sessions[link];
    if std::mem::replace(&mut outbox.hiding_input, secret) != secret {
        outbox.frames.push(Frame::HideInput(secret));
    }
    let mut rendered = String::with_capacity(64);
    if outbox.at_prompt && profile.format != thoi_text::Format::Json {
        rendered.push_str("\r\n");
    }
    profile.render_prompt(&prompt, &mut rendered);
    outbox.frames.push(Frame::Prompt(rendered));
    outbox.at_prompt = !prompt.is_empty();
}

/// The newest record whose changes the output could give away.
fn record_shown(world: &World, session: &Session) -> RecordNumber {
    let last = world.saves.last_record;
    match session.player {
        Some(player) if !session.outbox.sees_far => {
            let room = &world.rooms[world.players[player].place()];
            room.changed_in.max(world.saves.flags_changed_in).min(last)
        }
        _ => last,
    }
}
