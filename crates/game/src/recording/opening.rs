//! The state in which a recording begins.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use thoi_ports::{Client, DocId, Document, SessionId};

use super::{Recording, Stage};
use crate::account::Account;
use crate::boundary::Boot;
use crate::config::{Display, Limits, Rules};
use crate::place::survival;
use crate::player::{Sheet, presence};
use crate::prelude::*;
use crate::{game, lobby, save, session};

/// A recording that is forgotten must not fill the disk.
const LONGEST_SECONDS: u32 = 3600;
const SETTLED: &str = "An admin is recording play, to look into a fault. Whatever you were doing has stopped.";

#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    pub version: String,
    rules: Rules,
    limits: Limits,
    display: Display,
    tick_ms: u32,
    seed: [u8; 32],
    unix_ms: u64,
    /// The host and the store carry on counting from these.
    last_record: u64,
    last_ticket: u64,
    world: BTreeMap<String, Document>,
    pub seats: Vec<Seat>,
    pub root_rooms: Vec<RoomId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seat {
    session: SessionId,
    client: Client,
    pub account: (DocId, Document),
    character: (DocId, Document),
}

/// Sees off everyone who can't be carried over, and saves what a clean stop would.
pub fn wind_down(world: &mut World) {
    for link in world.sessions.links() {
        if world.sessions[link].step.is_some() {
            world.sessions.write(link, "The server was interrupted. Please connect again.");
            session::close(world, link);
        }
    }
    for player in world.players.ids() {
        match world.players[player].link {
            Some(_) => world.tell(player, Role::Warning.paint(SETTLED)),
            None => presence::leave(world, player),
        }
    }
    survival::preserve(world);
    save::note_clock(world);
}

impl Opening {
    /// Call after `wind_down` and a flush.
    pub fn of(world: &mut World) -> Self {
        let seat = |(_, body): (_, &crate::player::Player)| {
            let (session, account) = (&world.sessions[body.link?], &world.accounts[body.account]);
            Some(Seat {
                session: session.id,
                client: session.client.clone(),
                account: (account.doc.clone(), account.parts()),
                character: (body.doc.clone(), body.parts()),
            })
        };
        Self {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            seats: world.players.iter().filter_map(seat).collect(),
            rules: world.rules.clone(),
            limits: world.limits.clone(),
            display: world.display.clone(),
            tick_ms: world.tick_ms,
            seed: world.secrets.0.random(),
            unix_ms: world.unix_ms,
            last_record: world.saves.last_record,
            last_ticket: world.host.last_ticket,
            world: world.shared.documents(),
            root_rooms: world.content.files().root_rooms.clone(),
        }
    }

    pub fn open(self, content: Arc<Content>, secret_seed: [u8; 32]) -> Result<World, String> {
        let Self { rules, limits, display, tick_ms, seed, unix_ms, world, .. } = self;
        let mut world =
            game::start(Boot { content, rules, limits, display, tick_ms, seed, secret_seed, unix_ms, world })?;
        // The last record may not be on disk yet, and any view could show it.
        (world.saves.last_record, world.saves.flags_changed_in) = (self.last_record, self.last_record);
        world.host.last_ticket = self.last_ticket;
        for Seat { session, client, account, character } in self.seats {
            let link = session::add(&mut world, session, client);
            let account = match world.accounts.find(&account.0) {
                Some(id) => id,
                None => world.accounts.admit(Account::read(account.0, account.1)?),
            };
            lobby::attach(&mut world, link, account);
            presence::enter(&mut world, link, Sheet::read(character.0, character.1)?, presence::Arrival::Returning);
        }
        world.recording = Recording { stage: Stage::On, running: true, lines: Vec::new() };
        world.at(world.now + world.ticks_in(LONGEST_SECONDS), |world| world.recording.stage = Stage::Off);
        Ok(world)
    }
}
