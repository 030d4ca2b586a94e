//! What happens when a connection opens, speaks or closes.

use thoi_ports::{Client, Frame, SessionEvent, SessionId};

use super::{LinkId, Session, appearance};
use crate::commands;
use crate::feed;
use crate::lobby::{self, Step, automatic};
use crate::player::presence;
use crate::player::settings::Settings;
use crate::prelude::*;

/// Enough for a script that logs in and starts playing without waiting.
const MAX_TYPED_AHEAD: usize = 32;

pub fn handle(world: &mut World, id: SessionId, event: SessionEvent) {
    match (world.sessions.link_of(id), event) {
        (None, SessionEvent::Opened(client)) => {
            let link = add(world, id, client);
            lobby::greet(world, link);
        }
        (Some(link), SessionEvent::Changed(client)) => {
            world.sessions[link].client = client;
            appearance::restyle(world, link);
        }
        (Some(link), SessionEvent::Line(line)) => take_line(world, link, line),
        (Some(link), SessionEvent::LineTooLong(limit)) => {
            let refusal = text!["That line was longer than ", limit, " bytes, so none of it was used."];
            world.sessions.write(link, refusal);
        }
        (Some(link), SessionEvent::Data { name, body }) => take_data(world, link, &name, &body),
        (Some(link), SessionEvent::Closed) => {
            automatic::let_token_lapse(world, link);
            close(world, link);
        }
        _ => {}
    }
    if let Some(link) = world.sessions.link_of(id) {
        world.sessions.hurry(link);
    }
}

fn take_data(world: &mut World, link: LinkId, name: &str, body: &serde_json::Value) {
    match name.to_ascii_lowercase().as_str() {
        "core.refresh" if matches!(world.sessions[link].step, Some(Step::First)) => automatic::offer(world, link),
        "core.refresh" => feed::refresh(world, link),
        "char.items.inv" => feed::resend_inventory(world, link),
        "char.login.credentials" => automatic::with_credentials(world, link, body),
        automatic::RESUME => automatic::with_token(world, link, body),
        _ => {}
    }
}

pub fn add(world: &mut World, id: SessionId, client: Client) -> LinkId {
    let (profile, layout) = appearance::of(&client, &Settings::default(), client.screen_reader, &world.theme);
    let link = world.sessions.links.insert(Session {
        id,
        client,
        account: None,
        player: None,
        step: None,
        typed_ahead: Default::default(),
        reader_choice: None,
        profile,
        layout,
        sent: None,
        token: None,
        owes_login_result: false,
        outbox: Default::default(),
    });
    world.sessions.by_id.insert(id, link);
    link
}

fn take_line(world: &mut World, link: LinkId, line: String) {
    if !matches!(world.sessions[link].step, Some(Step::Waiting)) {
        crate::recording::note_line(world, link, &line);
    }
    let session = &mut world.sessions[link];
    match (&session.step, session.player) {
        (Some(Step::Waiting), _) if session.typed_ahead.len() < MAX_TYPED_AHEAD => {
            session.typed_ahead.push_back(line);
        }
        (Some(Step::Waiting), _) => world.sessions.write(link, "Still checking. That line was not used."),
        (Some(_), _) => lobby::answer(world, link, &line),
        (None, Some(player)) => commands::queue::submit(world, player, line),
        (None, None) => {}
    }
}

/// Takes the lines that were held back while the session waited for the host.
pub fn take_typed_ahead(world: &mut World, link: LinkId) {
    while world.sessions.get(link).is_some_and(|session| !matches!(session.step, Some(Step::Waiting))) {
        let Some(line) = world.sessions[link].typed_ahead.pop_front() else { return };
        take_line(world, link, line);
    }
}

/// Hangs up after what has been written. A character stays in the world, without a link.
pub fn close(world: &mut World, link: LinkId) {
    if world.sessions.get(link).is_none() {
        return;
    }
    automatic::revoke_token(world, link);
    let session = &mut world.sessions[link];
    let (id, account, player) = (session.id, session.account.take(), session.player.take());
    session.step = None;
    session.outbox.closed = true;
    if std::mem::take(&mut session.outbox.hiding_input) {
        world.sessions.send(link, Frame::HideInput(false));
    }
    world.sessions.send(link, Frame::Close);
    world.sessions.hurry(link);
    world.sessions.by_id.remove(&id);
    if let Some(account) = account {
        world.accounts.let_go(account);
    }
    if let Some(player) = player {
        presence::lose_link(world, player);
    }
}
