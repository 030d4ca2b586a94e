//! Accounts and characters for the bots, written as save files.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::world::write_file;
use crate::script::bot_name;

const SKILLS: &str = "agility assassin attack construction cooking crafting defense farming firemaking fishing \
    fletching hacking hitpoints mining pharmacy ranged scavenging science smithing strength technology thieving \
    woodcutting";
const LEVEL_99_XP: u32 = 13_034_431;
const MATERIALS: &str = "inventory: {load_grit: 1000000}\n";

/// What a character has besides a name and a room, as YAML.
pub struct Kit(String);

impl Kit {
    pub fn newcomer() -> Self {
        Self(format!("hitpoints: 10\n{MATERIALS}"))
    }

    /// Strong enough that a fight is over in a few blows.
    pub fn regular() -> Self {
        Self(format!("{}skills: {{attack: 100000, strength: 100000}}\n", Self::newcomer().0))
    }

    /// Level 99 in everything, with every room seen and every item in the bank.
    pub fn maxed(last_room: usize, items: &[String]) -> Self {
        let skills: String = SKILLS.split(' ').map(|skill| format!("  {skill}: {LEVEL_99_XP}\n")).collect();
        let bank: String = items.iter().map(|item| format!("  {item}: 1000\n")).collect();
        Self(format!("hitpoints: 99\n{MATERIALS}seen: 1-{last_room}\nskills:\n{skills}bank:\n{bank}"))
    }
}

pub fn account_file(data: &Path, bot: usize) -> PathBuf {
    file(data, "accounts", bot)
}

pub fn write_account(data: &Path, bot: usize, hash: &str, role: &str) -> Result<()> {
    let name = bot_name(bot);
    let parts =
        format!("name: {name}\npassword_hash: {hash}\nrole: {role}\ncharacters: [{name}]\nlast_played: {name}\n");
    write_save(&account_file(data, bot), &parts)
}

pub fn write_character(data: &Path, bot: usize, room: usize, kit: &Kit) -> Result<()> {
    let (name, id) = (bot_name(bot), bot + 1);
    write_save(
        &file(data, "characters", bot),
        &format!("id: {id}\nname: {name}\nowner: {name}\nroom: {room}\n{}", kit.0),
    )
}

fn file(data: &Path, shelf: &str, bot: usize) -> PathBuf {
    data.join(format!("players/{shelf}/{}.yaml", bot_name(bot).to_lowercase()))
}

fn write_save(path: &Path, parts: &str) -> Result<()> {
    write_file(path, &format!("format: 1\n{parts}last_record: 0\n"))
}
