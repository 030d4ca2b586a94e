//! The game, played through the commands that players type.

mod items;
mod skills;
mod support;
