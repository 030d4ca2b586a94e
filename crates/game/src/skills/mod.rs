//! The skills other than combat and hacking, and the XP that all of them share.

pub mod agility;
mod capes;
pub mod depletion;
pub mod farming;
pub mod firemaking;
mod gather;
pub mod home;
mod identify;
mod loot;
mod making;
mod site;
mod thieving;
mod tools;
pub mod using;
mod views;
pub mod xp;

use thoi_content::{Amount, Items, RecipeType};

use self::agility::tackle;
use self::gather::gather;
use self::making::make;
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
    Command::active(&["cook"], |w, p, args| make(w, p, Some(RecipeType::Cook), args)).help("cooking"),
    Command::active(&["smelt"], |w, p, args| make(w, p, Some(RecipeType::Smelt), args)).help("smithing"),
    Command::active(&["smith"], |w, p, args| make(w, p, Some(RecipeType::Smith), args)).help("smithing"),
    Command::active(&["craft"], |w, p, args| make(w, p, Some(RecipeType::Craft), args)).help("crafting"),
    Command::active(&["fletch"], |w, p, args| make(w, p, Some(RecipeType::Fletch), args)).help("fletching"),
    Command::active(&["clean"], |w, p, args| make(w, p, Some(RecipeType::Clean), args)).help("pharmacy"),
    Command::active(&["mix"], |w, p, args| make(w, p, Some(RecipeType::Mix), args)).help("pharmacy"),
    Command::active(&["build"], |w, p, args| make(w, p, Some(RecipeType::Build), args)).help("construction"),
    Command::active(&["make"], |w, p, args| make(w, p, None, args)).help("making"),
    Command::active(&["plant"], farming::plant).help("farming"),
    Command::active(&["water"], farming::water).help("farming"),
    Command::active(&["compost"], farming::compost).help("farming"),
    Command::active(&["cure"], farming::cure).help("farming"),
    Command::active(&["harvest"], farming::harvest).help("farming"),
    Command::active(&["uproot"], farming::uproot).help("farming").spelled_out(),
    Command::instant(&["inspect"], farming::inspect).help("farming").local(),
    Command::free(&["home"], home::home),
    Command::active(&["visit"], home::visiting::visit).help("home"),
    Command::active(&["store"], home::storage::store).help("home"),
    Command::active(&["retrieve"], home::storage::retrieve).help("home"),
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
    furnished: home::furnishing::Furnished,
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
    firemaking::state(world, id)
        .or_else(|| farming::state(world, player, thing))
        .or_else(|| agility::state(world, player, thing))
}

/// For a line that changes nothing, which brief mode leaves out.
fn tell_routine(world: &mut World, player: PlayerId, line: impl Piece) {
    if !world.players[player].settings.is_on(Toggle::Brief) {
        world.tell(player, Role::Dim.paint(line));
    }
}

/// Between the rounds of an action: says which of its inputs has run out.
fn require_more(world: &World, player: PlayerId, inputs: &Items) -> Outcome {
    let held = |item| world.players[player].inventory.count(item);
    let Some(short) = inputs.iter().find(|input| held(input.item) < input.quantity) else { return Ok(()) };
    let name = crate::items::plural_name(&world.content, short.item);
    match held(short.item) {
        0 => refuse!["You have run out of ", name, "."],
        _ => refuse!["You haven't enough ", name, " for another."],
    }
}

/// Tells of a mishap, and deals its damage.
fn suffer(world: &mut World, player: PlayerId, news: Text, damage: Amount) {
    let damage = world.dice.between(damage.min, damage.max);
    let cost = text![" You lose ", crate::phrase::count(damage, "hitpoint"), "."];
    world.tell(player, text![news, (damage > 0).then(|| Role::DamageTaken.paint(cost))]);
    health::hurt(world, player, damage);
}
