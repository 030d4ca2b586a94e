//! All the state of a running game. Features are functions over it, in their own modules.

use std::sync::Arc;

use thoi_text::Theme;

use crate::account::{Accounts, StaffRole};
use crate::boundary::{Boot, Request};
use crate::clock::Agenda;
use crate::commands::CommandTable;
use crate::commands::queue::Backlog;
use crate::config::{Display, Limits, Rules};
use crate::dice::Dice;
use crate::happening::Happenings;
use crate::host::Host;
use crate::lobby::Lobby;
use crate::place::Rooms;
use crate::place::movement::Traffic;
use crate::place::things::Things;
use crate::player::Players;
use crate::player::roster::Roster;
use crate::prelude::*;
use crate::save::{self, Loads, Saves, Shared};
use crate::session::Sessions;

type Timer = Box<dyn FnOnce(&mut World)>;

/// Declares `World`. The fields after `empty` start at their defaults with each run.
macro_rules! world {
    (given { $($(#[$given_meta:meta])* $given:ident: $given_type:ty,)* } empty { $($empty:ident: $empty_type:ty,)* }) => {
        pub struct World {
            $($(#[$given_meta])* pub $given: $given_type,)*
            $(pub $empty: $empty_type,)*
        }

        struct Given {
            $($given: $given_type,)*
        }

        impl From<Given> for World {
            fn from(given: Given) -> Self {
                Self { $($given: given.$given,)* $($empty: Default::default(),)* }
            }
        }
    };
}

world! {
    given {
        content: Arc<Content>,
        rules: Rules,
        limits: Limits,
        display: Display,
        theme: Arc<Theme>,
        tick_ms: u32,
        now: Tick,
        /// The wall clock at the start of this tick.
        unix_ms: u64,
        dice: Dice,
        /// For tokens, which must stay unguessable even in a seeded game.
        secrets: Dice,
        shared: Shared,
        roster: Roster,
    }
    empty {
        accounts: Accounts,
        actions: Agenda<(PlayerId, u64)>,
        backdrops: crate::map::Backdrops,
        backlog: Backlog,
        building: crate::building::History,
        channels: crate::social::Channels,
        commands: CommandTable,
        fights: crate::combat::Fights,
        happenings: Happenings,
        host: Host,
        loads: Loads,
        lobby: Lobby,
        logouts: Agenda<PlayerId>,
        order_book: crate::economy::OrderBook,
        parties: crate::social::party::Parties,
        players: Players,
        quests: crate::script::quests::Quests,
        recording: crate::recording::Recording,
        rooms: Rooms,
        saves: Saves,
        sessions: Sessions,
        skilling: crate::skills::Skilling,
        stops_at: Option<Tick>,
        things: Things,
        timers: Agenda<Timer>,
        traffic: Traffic,
        trigger_timers: crate::script::triggers::RunningTimers,
    }
}

impl World {
    /// Fails, naming the file, if the saved state of the world can't be read.
    pub fn new(boot: Boot) -> Result<Self, String> {
        let shared = Shared::read(boot.world)?;
        Ok(Self::from(Given {
            content: boot.content,
            rules: boot.rules,
            limits: boot.limits,
            theme: Arc::new(boot.display.colors.clone()),
            display: boot.display,
            tick_ms: boot.tick_ms,
            now: save::saved_clock(&shared),
            unix_ms: boot.unix_ms,
            dice: Dice::new(boot.seed),
            secrets: Dice::new(boot.secret_seed),
            roster: Roster::of(&shared),
            shared,
        }))
    }

    /// Runs `then` in the timer phase of that tick. Timers are never cancelled and never saved,
    /// so `then` must check that it still applies.
    pub fn at(&mut self, due: Tick, then: impl FnOnce(&mut World) + 'static) {
        self.timers.add(due, Box::new(then));
    }

    /// Differs after any change to saved state.
    pub fn writes(&self) -> u64 {
        self.players.writes() + self.accounts.writes() + self.shared.writes()
    }

    pub fn log(&mut self, severity: Severity, message: String) {
        self.host.requests.push(Request::Log(severity, message));
    }

    pub fn role(&self, player: PlayerId) -> StaffRole {
        *self.accounts[self.players[player].account].role
    }

    /// The character, if it is in the world.
    pub fn online(&self, character: crate::player::CharacterId) -> Option<PlayerId> {
        self.players.find(&self.shared.roster.get(&character)?.name.key())
    }

    pub fn unix_seconds(&self) -> u64 {
        self.unix_ms / 1000
    }

    /// How long ago a moment of the wall clock was, in words.
    pub fn time_since(&self, unix_seconds: u64) -> String {
        crate::phrase::duration(self.unix_seconds().saturating_sub(unix_seconds))
    }

    pub fn ticks_in(&self, seconds: u32) -> u32 {
        (u64::from(seconds) * 1000).div_ceil(self.tick_ms.into()).try_into().unwrap_or(u32::MAX)
    }

    /// How long it is until a tick, in words.
    pub fn time_until(&self, due: Tick) -> String {
        crate::phrase::duration(due.since(self.now).saturating_mul(self.tick_ms.into()).div_ceil(1000))
    }
}
