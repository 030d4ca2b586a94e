//! What moderators, builders and admins can do.

mod cheats;
mod moderation;
pub mod orders;
mod reports;
mod server;

pub use reports::Report;

use crate::account::StaffRole::{self, Admin, Builder, Moderator};
use crate::name::split_leading;
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command::instant(&["goto"], cheats::goto).staff(Builder).help("building"),
    Command::immediate(&["report", "bug", "typo"], reports::report).spelled_out(),
    Command::instant(&["reports"], reports::reports).staff(Moderator).help("moderating"),
    Command::instant(&["kick"], moderation::kick).staff(Moderator).help("moderating"),
    Command::instant(&["mute"], moderation::mute).staff(Moderator).help("moderating"),
    Command::instant(&["unmute"], moderation::unmute).staff(Moderator).help("moderating"),
    Command::instant(&["ban"], moderation::ban).staff(Moderator).help("moderating"),
    Command::instant(&["unban"], moderation::unban).staff(Moderator).help("moderating"),
    Command::instant(&["broadcast"], moderation::broadcast).staff(Moderator).help("moderating"),
    Command::instant(&["grant"], moderation::grant).staff(Admin).help("admin"),
    Command::instant(&["summon"], cheats::summon).staff(Admin).help("admin"),
    Command::instant(&["heal"], cheats::heal).staff(Admin).help("admin"),
    Command::instant(&["shutdown"], server::shutdown).staff(Admin).help("admin"),
    Command::instant(&["tickstats"], server::tickstats).staff(Admin).help("admin"),
    Command::instant(&["record"], crate::recording::record).staff(Admin).help("admin"),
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

/// An online player's name at the front of a line, and the rest.
fn online<'a>(world: &World, line: &'a str) -> Outcome<(PlayerId, &'a str)> {
    split_leading(line, |key| world.players.find(key)).ok_or_else(|| refusal!["Nobody of that name is online."])
}

fn announce(world: &mut World, news: Text) {
    world.tell_each(&world.players.ids(), &Role::Warning.paint(text!["Announcement: ", news]).into());
}
