//! Fighting, damage and death.

pub mod health;

use serde::{Deserialize, Serialize};

use crate::place::things::ThingId;
use crate::player::Sheet;
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[];

/// A player's part in fights. It lasts until logout.
#[derive(Default)]
pub struct Fighter {
    locked_until: Tick,
}

/// How a player has chosen to fight.
#[derive(Default, Serialize, Deserialize)]
pub struct Preferences {}

pub fn level_of(sheet: &Sheet) -> u32 {
    let level = |skill| sheet.level(skill);
    let offence =
        (level(Skill::Attack) + level(Skill::Strength)).max(3 * level(Skill::Ranged).max(level(Skill::Science)) / 2);
    (10 * (level(Skill::Defense) + level(Skill::Hitpoints) + level(Skill::Technology) / 2) + 13 * offence) / 40
}

/// `deed` reads after "can't": "quit".
pub fn require_unlocked(world: &World, player: PlayerId, deed: &str) -> Outcome {
    let until = world.players[player].fighter.locked_until;
    if until > world.now {
        refuse![
            "You can't ",
            deed,
            " so soon after a fight. Stay out of harm's way for ",
            world.time_until(until),
            "."
        ];
    }
    Ok(())
}

/// A fight with a player bars dropping, giving, selling and banking.
pub fn require_free_to_part(_world: &World, _player: PlayerId) -> Outcome {
    Ok(())
}

/// Whether a mob is too busy fighting to wander.
pub fn is_engaged(_world: &World, _mob: ThingId) -> bool {
    false
}

/// A mob has walked or respawned into its room.
pub fn mob_arrived(_world: &mut World, _mob: ThingId) {}

/// A few words for `look` on a mob's level and health.
pub fn mob_state(_world: &World, _mob: ThingId) -> Option<Text> {
    None
}

/// Sets a mob on a player, as when a guard sees a theft.
pub fn provoke(_world: &mut World, _mob: ThingId, _player: PlayerId) {}
