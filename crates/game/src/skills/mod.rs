//! The skills other than combat and hacking, and the XP that all of them share.

pub mod agility;
mod capes;
pub mod depletion;
mod firemaking;
mod gather;
mod identify;
mod loot;
mod site;
mod thieving;
mod tools;
mod views;
pub mod xp;

use thoi_content::Amount;

use self::agility::tackle;
use self::gather::gather;
use crate::combat::health;
use crate::place::things::ThingId;
use crate::player::settings::Toggle;
use crate::prelude::*;
use crate::target::{self, Candidate};

pub const COMMANDS: &[Command] = &[
    Command::instant(&["skills", "skill"], views::skills).local().preferred(),
    Command::active(&["mine"], |w, p, args| gather(w, p, Some(Skill::Mining), args)).help("mining"),
    Command::active(&["chop", "cut"], |w, p, args| gather(w, p, Some(Skill::Woodcutting), args)).help("woodcutting"),
    Command::active(&["fish"], |w, p, args| gather(w, p, Some(Skill::Fishing), args)).help("fishing"),
    Command::active(&["scavenge"], |w, p, args| gather(w, p, Some(Skill::Scavenging), args)).help("scavenging"),
    Command::active(&["gather"], |w, p, args| gather(w, p, None, args)).help("gathering"),
    Command::active(&["identify"], identify::identify).help("scavenging"),
    Command::active(&["steal"], thieving::steal).help("thieving"),
    Command::active(&["pickpocket"], thieving::pickpocket).help("thieving"),
    Command::active(&["burn", "light"], firemaking::burn).help("firemaking"),
    Command::active(&["stoke"], firemaking::stoke).help("firemaking"),
    Command::active(&["climb"], |w, p, args| tackle(w, p, "climb", args)).help("agility"),
    Command::active(&["vault"], |w, p, args| tackle(w, p, "vault", args)).help("agility"),
    Command::active(&["balance"], |w, p, args| tackle(w, p, "balance", args)).help("agility"),
];

/// What the skills keep track of in the world. None of it is saved.
#[derive(Default)]
pub struct Skilling {
    fires: firemaking::Fires,
    worked: depletion::Worked,
}

/// The skill that a word means.
pub fn parse(typed: &str) -> Outcome<Skill> {
    let typed = typed.to_lowercase().replace("defence", "defense");
    let skills = Skill::ALL.map(|skill| Candidate { thing: skill, name: skill.name(), aliases: &[] });
    target::pick(&typed, skills)?.ok_or_else(|| refusal!["There is no such skill. ", command("skills"), " lists them."])
}

/// A few words for `look` on a fire, a patch or an obstacle.
pub fn thing_state(world: &World, player: PlayerId, id: ThingId) -> Option<Text> {
    let thing = &world.things[id];
    firemaking::state(world, id).or_else(|| agility::state(world, player, thing))
}

/// For a line that changes nothing, which brief mode leaves out.
fn tell_routine(world: &mut World, player: PlayerId, line: impl Piece) {
    if !world.players[player].settings.is_on(Toggle::Brief) {
        world.tell(player, Role::Dim.paint(line));
    }
}

/// Tells of a mishap, and deals its damage.
fn suffer(world: &mut World, player: PlayerId, news: Text, damage: Amount) {
    let damage = world.dice.between(damage.min, damage.max);
    let cost = text![" You lose ", crate::phrase::count(damage, "hitpoint"), "."];
    world.tell(player, text![news, (damage > 0).then(|| Role::DamageTaken.paint(cost))]);
    health::hurt(world, player, damage);
}
