//! What moderators, builders and admins can do.

mod cheats;
pub mod orders;

use crate::account::StaffRole::{self, Admin, Builder};
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command::instant(&["goto"], cheats::goto).staff(Builder).help("building"),
    Command::instant(&["spawn"], cheats::spawn).staff(Admin).help("admin"),
    Command::instant(&["setlevel"], cheats::setlevel).staff(Admin).help("admin"),
];

/// Tells everyone online who has at least this role.
pub fn tell_staff(world: &mut World, least: StaffRole, news: &Text) {
    for player in world.players.ids() {
        if world.role(player) >= least {
            world.tell(player, news);
        }
    }
}
