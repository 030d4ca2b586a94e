//! Entering and leaving the world. Every way out goes through `leave`.

use thoi_ports::Transport;

use super::settings::Toggle;
use super::{Sheet, roster};
use crate::boundary::Request;
use crate::commands::queue;
use crate::happening::{self, Happening};
use crate::lobby::automatic;
use crate::place::look;
use crate::place::movement::{self, Passage};
use crate::prelude::*;
use crate::session::{self, LinkId};
use crate::{combat, hacking};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    FirstTime,
    Returning,
}

pub fn enter(world: &mut World, link: LinkId, sheet: Sheet, arrival: Arrival) {
    let Some(account) = world.sessions[link].account else { return };
    world.accounts.hold(account);
    let player = world.players.insert(sheet, account);
    roster::enrol(world, player);
    let place = world.players[player].place();
    let place = if world.content.has(place.room) { place } else { world.rules.respawn_room.into() };
    let place = crate::skills::home::visiting::admit(world, *world.players[player].id, place);
    movement::put(world, player, place);
    attach(world, link, player);

    let name = world.players[player].name.clone();
    world.log(Severity::Info, format!("{name} entered from {}", world.sessions[link].client.address));
    movement::announce(world, player, Passage::Coming, " has arrived.");
    let welcome = match arrival {
        Arrival::FirstTime => text!["\nWelcome, ", name, ". If you are ever lost, type ", command("help"), ".\n"],
        Arrival::Returning => text!["\nWelcome back, ", name, ".\n"],
    };
    world.tell(player, welcome);
    mention_color(world, link, player);
    look::show_room(world, player);
    happening::note(world, player, Happening::LoggedIn(arrival));
    happening::settle(world);
}

/// A character has one body: a second login closes the first link.
pub fn take_over(world: &mut World, link: LinkId, player: PlayerId) {
    if let Some(old) = world.players[player].link {
        world.tell(player, "This character has been taken over by another login.");
        session::close(world, old);
    }
    attach(world, link, player);
    world.tell(player, text!["\nYou take up ", *world.players[player].name, " where you left off.\n"]);
    look::show_room(world, player);
    happening::note(world, player, Happening::Reconnected);
    happening::settle(world);
}

fn attach(world: &mut World, link: LinkId, player: PlayerId) {
    let session = &mut world.sessions[link];
    (session.player, session.step) = (Some(player), None);
    let reader = session.reader_choice.unwrap_or(session.client.screen_reader);
    let body = &mut world.players[player];
    (body.link, body.leaves_at) = (Some(link), None);
    let (account, name) = (body.account, body.name.clone());
    // Only what was typed overrides a saved choice. A client's report is just the first default.
    let chosen = body.settings.chosen(Toggle::ScreenReader);
    if reader && (chosen.is_none() || session.reader_choice.is_some() && chosen == Some(false)) {
        super::settings::set(world, player, Toggle::ScreenReader, true);
    }
    if world.accounts[account].last_played.as_ref() != Some(&name) {
        *world.accounts.edit(account).last_played = Some(name);
    }
    session::restyle(world, link);
    automatic::report(world, link, Ok(()));
    automatic::issue_token(world, link);
}

fn mention_color(world: &mut World, link: LinkId, player: PlayerId) {
    let session = &world.sessions[link];
    let undecided = session.client.color.or(world.players[player].settings.color).is_none();
    if undecided && !session.layout.reader && session.client.transport != Transport::WebSocket {
        world.tell(player, "Your client did not say whether it shows colour. To try it, type: color on\n");
    }
}

/// The body stays for the disconnect timer, so dropping a link escapes nothing.
pub fn lose_link(world: &mut World, player: PlayerId) {
    let leaves_at = world.now + world.rules.disconnect_ticks;
    let body = &mut world.players[player];
    (body.link, body.leaves_at) = (None, Some(leaves_at));
    world.logouts.add(leaves_at, player);
    queue::clear(world, player);
    hacking::sever(world, player);
}

pub fn quit(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    combat::require_unlocked(world, player, "quit")?;
    queue::clear(world, player);
    leave_soon(world, player);
    Ok(())
}

/// Has a player leave at the end of the tick, or once the combat lock allows.
pub fn leave_soon(world: &mut World, player: PlayerId) {
    world.players[player].leaves_at = Some(world.now);
    world.logouts.add(world.now, player);
}

/// A tick phase. It follows combat, so a blow on the same tick keeps the player here.
pub fn log_out(world: &mut World) {
    for player in world.logouts.take_due(world.now) {
        let Some(body) = world.players.get(player) else { continue };
        if body.leaves_at.is_none_or(|due| due > world.now) {
            continue;
        }
        match combat::require_unlocked(world, player, "quit") {
            Ok(()) => {
                world.tell(player, "Everything is saved. Goodbye.");
                leave(world, player);
            }
            Err(_) if body.link.is_none() => world.logouts.add(world.now + 1, player),
            Err(refusal) => {
                world.players[player].leaves_at = None;
                world.tell(player, refusal.text);
            }
        }
    }
}

pub fn leave(world: &mut World, player: PlayerId) {
    if let Some(link) = world.players[player].link {
        session::close(world, link);
    }
    let name = world.players[player].name.clone();
    movement::announce(world, player, Passage::Going, " has left the world.");
    world.log(Severity::Info, format!("{name} left"));
    crate::economy::call_off_trade(world, player);
    crate::social::part(world, player);
    movement::lift(world, player);
    world.accounts.let_go(world.players[player].account);
    if let Some(mut sheet) = world.players.remove(player) {
        sheet.collect(&mut world.saves.pending);
        world.host.requests.push(Request::Release(sheet.doc));
    }
}

/// After a reload: moves those whose room is gone.
pub fn rescue_stranded(world: &mut World, _older: &Content) {
    for player in world.players.ids() {
        let (room, refuge) = (*world.players[player].room, world.rules.respawn_room);
        if !world.content.has(room) && room != refuge {
            world.tell(player, "The place you were in is gone.");
            movement::teleport(world, player, refuge.into());
        }
    }
}
