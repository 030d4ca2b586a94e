//! From a typed line to the function that carries it out.

mod alias;
pub mod args;
pub mod menu;
pub mod queue;
mod route;
mod table;

pub use table::{Class, Command, CommandTable};

/// The command table: each feature's rows. Their order means nothing.
const ROWS: &[&[Command]] = &[
    alias::COMMANDS,
    queue::COMMANDS,
    crate::building::COMMANDS,
    crate::combat::COMMANDS,
    crate::economy::COMMANDS,
    crate::hacking::COMMANDS,
    crate::help::COMMANDS,
    crate::items::COMMANDS,
    crate::lobby::COMMANDS,
    crate::map::COMMANDS,
    crate::place::COMMANDS,
    crate::player::COMMANDS,
    crate::script::COMMANDS,
    crate::skills::COMMANDS,
    crate::social::COMMANDS,
    crate::staff::COMMANDS,
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    ROWS.iter().copied().flatten()
}
