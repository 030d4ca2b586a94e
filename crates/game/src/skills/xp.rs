//! XP, levels and the one way of awarding them.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thoi_content::{level_for, xp_for};

use crate::happening::{self, Happening};
use crate::player::settings::Toggle;
use crate::prelude::*;

const MOST_UNLOCKS_TOLD: usize = 6;

#[derive(Clone, PartialEq)]
pub struct Skills {
    xp: [Xp; Skill::COUNT],
    /// Follows from `xp`, and is read far more often than it changes.
    levels: [u8; Skill::COUNT],
}

impl Default for Skills {
    fn default() -> Self {
        let levels = Skill::ALL.map(Skill::starting_level);
        Self { xp: levels.map(xp_for), levels: levels.map(|level| level as u8) }
    }
}

impl Skills {
    pub fn xp(&self, skill: Skill) -> Xp {
        self.xp[skill as usize]
    }

    pub fn level(&self, skill: Skill) -> u32 {
        self.levels[skill as usize].into()
    }

    pub fn total_level(&self) -> u32 {
        self.levels.into_iter().map(u32::from).sum()
    }

    pub fn total_xp(&self) -> Xp {
        self.xp.into_iter().fold(Xp::ZERO, |total, xp| total + xp)
    }

    fn set(&mut self, skill: Skill, xp: Xp) {
        self.xp[skill as usize] = xp.min(Xp::MAX);
        self.levels[skill as usize] = level_for(xp) as u8;
    }
}

/// Untrained skills are left out of the file.
impl Serialize for Skills {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let trained = Skill::ALL.into_iter().filter(|&skill| self.xp(skill) != xp_for(skill.starting_level()));
        serializer.collect_map(trained.map(|skill| (skill.key(), self.xp(skill))))
    }
}

impl<'de> Deserialize<'de> for Skills {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut skills = Self::default();
        BTreeMap::deserialize(deserializer)?.into_iter().for_each(|(skill, xp)| skills.set(skill, xp));
        Ok(skills)
    }
}

/// For each skill trained since logging in: when its first XP came, and how much has come since.
#[derive(Default)]
pub struct Progress(Vec<(Skill, Tick, Xp)>);

impl Progress {
    fn add(&mut self, skill: Skill, now: Tick, xp: Xp) {
        match self.0.iter_mut().find(|(each, ..)| *each == skill) {
            Some((.., since_first)) => *since_first += xp,
            None => self.0.push((skill, now, Xp::ZERO)),
        }
    }
}

pub fn per_hour(world: &World, player: PlayerId, skill: Skill) -> Option<u64> {
    let &(_, first, gained) = world.players[player].progress.0.iter().find(|(each, ..)| *each == skill)?;
    Some(gained.scaled(world.ticks_in(3600).into(), world.now.since(first)).points()).filter(|&rate| rate > 0)
}

pub fn award(world: &mut World, player: PlayerId, skill: Skill, xp: Xp) {
    award_all(world, player, [(skill, xp)]);
}

/// Several gains at once share one line.
pub fn award_all(world: &mut World, player: PlayerId, gains: impl IntoIterator<Item = (Skill, Xp)>) {
    let settings = &world.players[player].settings;
    let shown = settings.is_on(Toggle::XpDrops) && !settings.is_on(Toggle::Brief);
    let (mut drops, mut risen) = (String::new(), Vec::new());
    for (skill, xp) in gains.into_iter().filter(|&(_, xp)| xp > Xp::ZERO) {
        let skills = &mut world.players.edit(player).skills;
        let (before, total) = (skills.level(skill), skills.xp(skill) + xp);
        skills.set(skill, total);
        risen.extend((skills.level(skill) > before).then_some((skill, before)));
        world.players[player].progress.add(skill, world.now, xp);
        if shown {
            let comma = if drops.is_empty() { "" } else { ", " };
            write!(drops, "{comma}+{xp} {skill}").expect("a string takes anything");
        }
    }
    if !drops.is_empty() {
        world.tell(player, Role::Xp.paint(drops + " XP"));
    }
    risen.into_iter().for_each(|(skill, before)| celebrate(world, player, skill, before));
}

fn celebrate(world: &mut World, player: PlayerId, skill: Skill, before: u32) {
    let level = world.players[player].level(skill);
    happening::note(world, player, Happening::NewLevel);
    if skill == Skill::Hitpoints {
        crate::combat::health::heal(world, player, level - before);
    }
    let mut news = text![Role::LevelUp.paint(text!["Your ", skill.name(), " is now level ", level, "!"])];
    let unlocks = world.content.unlocks(skill).iter().filter(|unlock| (before + 1..=level).contains(&unlock.level));
    let mut unlocks: Vec<_> = unlocks.map(|unlock| text![unlock.kind.verb(), " ", unlock.name]).collect();
    if unlocks.len() > MOST_UNLOCKS_TOLD {
        unlocks.truncate(MOST_UNLOCKS_TOLD);
        unlocks.push(text!["more: see ", command(&format!("skills {}", skill.key()))]);
    }
    if !unlocks.is_empty() {
        news.line(text!["New to you: ", Text::list(unlocks, "and"), "."]);
    }
    world.tell(player, news);
    world.tell_onlookers(player, &text![*world.players[player].name, " reaches ", skill.name(), " level ", level, "."]);
    if level == thoi_content::MAX_LEVEL {
        super::capes::bestow(world, player, skill);
    }
}

/// Puts a skill at the very start of a level, up or down, with no announcement.
pub fn set_level(world: &mut World, player: PlayerId, skill: Skill, level: u32) {
    let sheet = world.players.edit(player);
    sheet.skills.set(skill, xp_for(level));
    if skill == Skill::Hitpoints {
        *sheet.hitpoints = sheet.max_hitpoints();
    }
    happening::note(world, player, Happening::NewLevel);
}

/// Boosts count. `deed` reads after "to": "mine that".
pub fn require(world: &World, player: PlayerId, skill: Skill, level: u32, deed: impl Piece) -> Outcome {
    compare(world.players[player].boosted(skill), skill, level, deed)
}

pub fn require_unboosted(world: &World, player: PlayerId, skill: Skill, level: u32, deed: impl Piece) -> Outcome {
    compare(world.players[player].level(skill), skill, level, deed)
}

fn compare(has: u32, skill: Skill, needs: u32, deed: impl Piece) -> Outcome {
    if has < needs {
        refuse!["You need ", skill.name(), " level ", needs, " to ", deed, ". Yours is ", has, "."];
    }
    Ok(())
}
