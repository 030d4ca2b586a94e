//! What is saved of a character.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thoi_ports::Shelf;

use super::settings::Settings;
use crate::account::AccountId;
use crate::items::container::Container;
use crate::items::equipment::Equipment;
use crate::prelude::*;
use crate::save::document;
use crate::script::flags::Flags;
use crate::skills::xp::Skills;

/// Permanent, and not reused when a name is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CharacterId(pub u64);

impl fmt::Display for CharacterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for CharacterId {
    type Err = std::num::ParseIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        digits.parse().map(Self)
    }
}

document! {
    pub struct Sheet {
        required {
            id: CharacterId,
            name: Name,
            /// The account that may play this character.
            owner: Name,
            room: RoomId,
            hitpoints: u32,
        }
        optional {
            assassin: crate::combat::assassin::Career,
            bank: Container,
            /// The points of the battery that are spent.
            battery_used: f64,
            /// Levels added or taken away for now.
            boosts: std::collections::BTreeMap<Skill, i32>,
            combat: crate::combat::Record,
            contacts: crate::social::Contacts,
            description: Option<PlayerText>,
            equipment: Equipment,
            flags: Flags,
            hacking: crate::hacking::Records,
            inventory: Container,
            quests: crate::script::quests::Journal,
            scene: crate::script::scenes::Scene,
            laps: crate::skills::agility::Laps,
            plots: crate::skills::farming::Plots,
            settings: Settings,
            skills: Skills,
            /// What is in the cupboards at home.
            stored: Container,
            loadouts: crate::economy::Loadouts,
            seen: crate::map::Seen,
            symbols: crate::map::Marks,
            /// Whose home `room` is in, if it is a room of a home.
            visiting: Option<CharacterId>,
        }
    }
}

impl Sheet {
    pub fn starting(world: &mut World, name: Name, account: AccountId) -> Self {
        // Starting from the time keeps ids apart when files are copied between servers.
        let id = CharacterId(world.shared.next_id("character", world.unix_ms * 1000));
        let owner = world.accounts[account].name.clone();
        let hitpoints = Skills::default().level(Skill::Hitpoints);
        Self::new(name.doc(Shelf::Characters), id, name, owner, world.rules.start_room, hitpoints)
    }

    /// Catches the slips of copying a file by hand, which would give two characters one identity.
    pub fn checked(self, world: &World, account: AccountId) -> Result<Self, String> {
        let twin = world.shared.roster.get(&self.id).filter(|listing| listing.name.key() != self.name.key());
        if self.name.doc(Shelf::Characters) != self.doc {
            Err(format!("{}: `name` does not match the file's name", self.doc))
        } else if self.owner.key() != world.accounts[account].name.key() {
            Err(format!("{}: `owner` is another account", self.doc))
        } else if let Some(twin) = twin {
            Err(format!("{}: `id` is already that of {}", self.doc, twin.name))
        } else {
            Ok(self)
        }
    }

    pub fn place(&self) -> Place {
        Place { room: *self.room, owner: *self.visiting }
    }

    pub fn level(&self, skill: Skill) -> u32 {
        self.skills.level(skill)
    }

    /// The level with any boost or drain.
    pub fn boosted(&self, skill: Skill) -> u32 {
        self.level(skill).saturating_add_signed(self.boosts.get(&skill).copied().unwrap_or(0))
    }

    pub fn credits(&self) -> u32 {
        self.inventory.count(ItemId::credits())
    }

    /// How many of an item are carried or worn.
    pub fn count_held(&self, item: ItemId) -> u32 {
        self.inventory.count(item).saturating_add(self.equipment.count(item))
    }

    pub fn max_hitpoints(&self) -> u32 {
        self.level(Skill::Hitpoints)
    }
}
