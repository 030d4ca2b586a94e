//! Fighting, damage and death. Weapons, mods, jobs and hazards all run on this one engine.

mod arms;
pub mod assassin;
mod attack;
pub mod battery;
mod blow;
pub mod boss;
mod catalog;
mod consume;
mod cover;
pub mod death;
mod fighter;
pub mod flee;
pub mod foe;
pub mod hazard;
pub mod health;
mod kill;
mod lines;
mod lock;
mod opponent;
mod salvage;
mod science;
mod stim;
pub mod strike;
mod tech;
mod views;

pub use cover::cover_label;
pub use fighter::{Fighter, Record};
pub use foe::{is_engaged, mob_arrived, provoke};
pub use lock::{require_free_to_part, require_unlocked};
pub use views::{mob_state, target_health};

use rustc_hash::{FxHashMap, FxHashSet};
use thoi_content::{Deed, formulas};

use crate::clock::Agenda;
use crate::happening::Happening;
use crate::place::things::ThingId;
use crate::player::Sheet;
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command::active(&["attack", "kill", "k"], attack::attack).preferred(),
    Command::active(&["work"], attack::work),
    Command::active(&["flee"], flee::flee),
    Command::free(&["style"], arms::style),
    Command::instant(&["consider"], views::consider).local(),
    Command::free(&["eat"], consume::eat),
    Command::free(&["drink"], consume::drink).help("eat"),
    Command::free(&["hide"], cover::hide),
    Command::free(&["unhide"], cover::unhide).help("hide"),
    Command::free(&["tech", "techs"], tech::tech),
    Command::active(&["recharge"], battery::recharge).help("tech"),
    Command::active(&["salvage"], salvage::salvage),
    Command::active(&["trigger"], science::trigger),
    Command::free(&["autotrigger"], science::autotrigger).help("trigger"),
    Command::instant(&["mods", "modules", "module"], science::mods).help("trigger").local(),
    Command::instant(&["contract"], assassin::contract),
];

/// Everything that is going on. Nothing here is ever scanned: the agendas say what is due.
#[derive(Default)]
pub struct Fights {
    foes: FxHashMap<ThingId, foe::Foe>,
    strikes: Agenda<ThingId>,
    hazard_rolls: Agenda<Place>,
    /// The places that have an entry in `hazard_rolls`.
    hazards_awake: FxHashSet<Place>,
    /// Those who have run out of hitpoints, and where.
    dying: Vec<(PlayerId, Place)>,
}

pub fn level_of(sheet: &Sheet) -> u32 {
    formulas::combat_level(|skill| sheet.level(skill))
}

pub fn listen(world: &mut World, player: PlayerId, happening: &Happening) {
    match *happening {
        Happening::LoggedIn(_) => {
            lock::resume(world, player);
            health::resume(world, player);
            stim::resume(world, player);
            meet_dangers(world, player);
        }
        Happening::Reconnected => tech::switch_all_off(world, player),
        Happening::Left(place) => {
            let fighter = &mut world.players[player].fighter;
            (fighter.cover, fighter.claim) = (None, None);
            foe::lose_sight_of(world, player, place);
        }
        Happening::Did(Deed::Enter(_), _) => meet_dangers(world, player),
        _ => {}
    }
}

fn meet_dangers(world: &mut World, player: PlayerId) {
    hazard::wake(world, world.players[player].place());
    foe::notice(world, player);
}
