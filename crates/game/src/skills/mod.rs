//! The skills other than combat and hacking, and the XP that all of them share.

mod views;
pub mod xp;

use crate::prelude::*;
use crate::target::{self, Candidate};

pub const COMMANDS: &[Command] = &[Command::instant(&["skills", "skill"], views::skills).local().preferred()];

/// The skill that a word means.
pub fn parse(typed: &str) -> Outcome<Skill> {
    let typed = typed.to_lowercase().replace("defence", "defense");
    let skills = Skill::ALL.map(|skill| Candidate { thing: skill, name: skill.name(), aliases: &[] });
    target::pick(&typed, skills)?.ok_or_else(|| refusal!["There is no such skill. ", command("skills"), " lists them."])
}
