//! What builders write in YAML to make the world react: flags, conditions, effects, and all that
//! sets them off.

pub mod condition;
pub mod effects;
pub mod flags;
pub mod quests;
pub mod scenes;
mod talk;
pub mod triggers;
pub mod using;

use crate::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command::instant(&["quests", "quest", "journal"], quests::view::quests).preferred(),
    Command::active(&["talk", "speak", "ask"], talk::talk),
    Command::active(&["pull"], |world, player, args| using::work(world, player, args, "pull")).help("use"),
    Command::active(&["push", "press"], |world, player, args| using::work(world, player, args, "push")).help("use"),
    Command::active(&["use"], using::use_),
];
