//! Staff commands that bend the rules of play.

use thoi_content::MAX_LEVEL;

use super::online;
use crate::commands::args::{Amount, any_amount, split_word};
use crate::items::{self, Transfer};
use crate::place::movement;
use crate::prelude::*;
use crate::skills::{self, xp};

pub fn goto(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let place = match (world.content.find(args), world.players.find(&args.to_lowercase())) {
        (Some(room), _) => movement::destination(world, player, room),
        (None, Some(other)) => world.players[other].place(),
        (None, None) => refuse!["Give the number of a room, or the name of a player who is online."],
    };
    movement::teleport(world, player, place);
    Ok(())
}

pub fn spawn(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (amount, typed) = any_amount(args)?;
    let item = items::any_item(&world.content, typed)?;
    let quantity = match amount {
        Some(Amount::All) => items::room_for(world, player, item).max(1),
        Some(Amount::Count(count)) => count,
        None => 1,
    };
    Transfer::new().give(player, Stack::new(item, quantity)).commit(world)?;
    world.tell(player, text!["You now also have ", items::counted(&world.content, Stack::new(item, quantity)), "."]);
    Ok(())
}

pub fn setlevel(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (skill, level) = split_word(args);
    let Ok(level @ 1..=MAX_LEVEL) = level.parse() else {
        refuse!["Give a skill, or all, and a level from 1 to ", MAX_LEVEL, ": setlevel mining 30"];
    };
    let skills = if skill.eq_ignore_ascii_case("all") { Skill::ALL.to_vec() } else { vec![skills::parse(skill)?] };
    skills.iter().for_each(|&skill| xp::set_level(world, player, skill, level));
    let which = if let [only] = skills[..] { only.name() } else { "Every skill" };
    world.tell(player, text![which, " is now level ", level, "."]);
    Ok(())
}

pub fn summon(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (other, _) = online(world, args)?;
    world.tell(other, text![*world.players[player].name, " summons you."]);
    movement::teleport(world, other, world.players[player].place());
    Ok(())
}

pub fn heal(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let patient = if args.is_empty() { player } else { online(world, args)?.0 };
    crate::combat::health::heal(world, patient, u32::MAX);
    world.tell(patient, "You are healed.");
    if patient != player {
        world.tell(player, text![*world.players[patient].name, " is healed."]);
    }
    Ok(())
}
