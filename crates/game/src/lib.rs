//! The simulation: state, commands, skills, combat, views and the tick.
//!
//! It does no I/O. The host feeds a [`Game`] with [`Event`]s and carries out each [`Batch`].

mod account;
mod activity;
mod boundary;
pub mod building;
mod clock;
mod combat;
mod commands;
mod config;
mod dice;
mod economy;
mod feed;
mod game;
mod guard;
mod hacking;
mod happening;
mod help;
mod host;
mod items;
mod lobby;
mod map;
mod name;
mod pages;
mod phrase;
mod place;
mod player;
mod prelude;
mod recording;
mod refusal;
mod save;
pub mod scenario;
mod script;
mod session;
mod skills;
mod social;
mod staff;
mod target;
pub mod testing;
mod tick;
mod world;

pub use account::StaffRole;
pub use boundary::{AdminOrder, Batch, Boot, Event, Password, Reply, Request, Severity, Ticket};
pub use config::{Display, Limits, Rules};
pub use game::Game;
pub use recording::{Replayed, replay};

/// Every name of every command.
pub fn command_names() -> impl Iterator<Item = &'static str> {
    commands::all().flat_map(|row| row.names).copied()
}
