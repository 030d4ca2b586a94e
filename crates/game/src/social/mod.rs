//! Company: talking, friends, mail, parties and hiscores.

mod channels;
mod contacts;
pub mod hiscores;
mod mail;
pub mod party;
mod speech;
mod who;

pub use channels::Channels;
pub use contacts::{Contacts, ignores};
pub use mail::Letter;
pub use speech::require_voice;

use self::channels::Channel;
use crate::happening::Happening;
use crate::player::CharacterId;
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command::immediate(&["say"], speech::say).local(),
    Command::immediate(&["emote", "me"], speech::emote).help("say").local(),
    Command::immediate(&["tell", "whisper"], speech::tell),
    Command::immediate(&["reply"], speech::reply).help("tell"),
    Command::immediate(&["chat"], |world, player, args| channels::speak(world, player, Channel::Chat, args)),
    Command::immediate(&["newbie"], |world, player, args| channels::speak(world, player, Channel::Newbie, args))
        .help("chat"),
    Command::instant(&["who"], who::who),
    Command::instant(&["friends", "friend"], contacts::friends),
    Command::instant(&["ignore"], contacts::ignore).help("friends").spelled_out(),
    Command::instant(&["unignore"], contacts::unignore).help("friends"),
    Command::instant(&["mail"], mail::mail),
    Command::instant(&["party"], party::party),
    Command::immediate(&["psay", "p"], party::speak).help("party"),
    Command::instant(&["hiscores", "highscores"], hiscores::hiscores),
];

/// One player's part in conversations. It lasts until logout.
#[derive(Default)]
pub struct Company {
    reply_to: Option<CharacterId>,
    /// Each message on a channel pushes this later. Too far ahead, and the player must wait.
    channel_debt: Tick,
    party: Option<party::PartyId>,
    follows: bool,
}

pub fn listen(world: &mut World, player: PlayerId, happening: &Happening) {
    match happening {
        Happening::LoggedIn(_) => {
            contacts::tell_friends(world, player, " has logged in.");
            mail::mention_unread(world, player);
            hiscores::update(world, player);
        }
        // Keeping up with every drop of XP would double what the journal takes.
        Happening::NewLevel => hiscores::update(world, player),
        _ => {}
    }
}

/// Call as a player leaves the world.
pub fn part(world: &mut World, player: PlayerId) {
    party::leave(world, player);
    contacts::tell_friends(world, player, " has logged out.");
    hiscores::update(world, player);
}

/// Splits the longest character's name off the front of a line, online or not.
fn addressee<'a>(world: &World, line: &'a str) -> Outcome<(CharacterId, &'a str)> {
    crate::name::split_leading(line, |key| world.roster.find(key))
        .ok_or_else(|| refusal!["There is no character of that name. ", command("who"), " lists those online."])
}

fn name_of(world: &World, character: CharacterId) -> Option<&Name> {
    Some(&world.shared.roster.get(&character)?.name)
}
