//! Ends each session's output with its prompt, and says which record it must wait for.

use thoi_ports::{Frame, Output, RecordNumber};

use super::{LinkId, Session, Sessions};
use crate::player::prompt;
use crate::prelude::*;

/// Takes every answer, and the news of this many sessions. Call after `save::take_record`.
pub fn take_outputs(world: &mut World, news: usize) -> Vec<Output> {
    let Sessions { answered, with_news, .. } = &mut world.sessions;
    let links: Vec<_> = answered.drain(..).chain(with_news.drain(..news.min(with_news.len()))).collect();
    links.into_iter().filter_map(|link| take_output(world, link)).collect()
}

fn take_output(world: &mut World, link: LinkId) -> Option<Output> {
    let urgency = world.sessions.links.get_mut(link)?.outbox.urgency.take()?;
    let data = crate::feed::changes(world, link);
    world.sessions[link].outbox.frames.extend(data);
    if std::mem::take(&mut world.sessions[link].outbox.wants_prompt) {
        add_prompt(world, link);
    }
    let after = record_shown(world, &world.sessions[link]);
    let Session { id, outbox, .. } = &mut world.sessions[link];
    outbox.sees_far = false;
    let output = Output { session: *id, after, urgency, frames: std::mem::take(&mut outbox.frames) };
    if outbox.closed {
        world.sessions.links.remove(link);
    }
    Some(output)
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
    let mut rendered = String::new();
    profile.render_prompt(&prompt, &mut rendered);
    outbox.frames.push(Frame::Prompt(rendered));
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
