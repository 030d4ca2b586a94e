//! How far a player can get.

use thoi_content::{MAX_LEVEL, Owner, Skill, Unlock, level_for, xp_for};

use crate::fact::Fact;
use crate::logic::{Claim, Proof};
use crate::ways::Ways;

pub struct Progress<'a> {
    pub(crate) ways: &'a Ways<'a>,
    proof: Proof<'a>,
    levels: [u32; Skill::COUNT],
}

impl<'a> Progress<'a> {
    pub fn new(ways: &'a Ways) -> Self {
        Self { ways, proof: Proof::new(&ways.logic), levels: [0; Skill::COUNT] }
    }

    pub(crate) fn to_the_end(ways: &'a Ways) -> Self {
        let mut progress = Self::new(ways);
        progress.advance(|_| MAX_LEVEL);
        progress
    }

    /// Does everything that can be done without passing a `limit` in any skill.
    pub fn advance(&mut self, limit: impl Fn(Skill) -> u32) {
        let mut before = None;
        while before.replace(self.levels) != Some(self.levels) {
            for skill in Skill::ALL {
                self.raise(skill, self.attainable(skill).min(limit(skill)));
            }
        }
    }

    fn attainable(&self, skill: Skill) -> u32 {
        if self.has(&Fact::Training(skill)) {
            return MAX_LEVEL;
        }
        let earned = self.ways.prizes.iter().filter(|prize| prize.skill == skill && self.holds(prize.when));
        level_for(earned.fold(xp_for(skill.starting_level()), |total, prize| total + prize.xp))
    }

    fn raise(&mut self, skill: Skill, to: u32) {
        for level in self.level(skill) + 1..=to {
            self.levels[skill as usize] = level;
            if let Some(claim) = self.ways.logic.find(&Fact::Level(skill, level)) {
                self.proof.assume(claim);
            }
        }
    }

    pub(crate) fn level(&self, skill: Skill) -> u32 {
        self.levels[skill as usize]
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.proof.holds(claim)
    }

    pub(crate) fn has(&self, fact: &Fact) -> bool {
        self.ways.logic.find(fact).is_some_and(|claim| self.holds(claim))
    }

    /// The unlocks that a player can really get to, in level order.
    pub(crate) fn open_unlocks(&self, skill: Skill) -> impl Iterator<Item = &Unlock> {
        self.ways.content.unlocks(skill).iter().filter(|unlock| {
            self.has(&match unlock.owner {
                Owner::Item(id) => Fact::Item(id),
                Owner::Object(id) => Fact::Object(id),
                Owner::Mob(id) => Fact::Mob(id),
                Owner::Module(id) => Fact::Module(id),
                Owner::Course(id) => Fact::Lap(id),
                Owner::Quest(id) => Fact::Begun(id),
                Owner::Room(id) => Fact::Room(id),
                Owner::Tech(_) | Owner::Hazard(_) => return true,
            })
        })
    }

    /// Why a fact never comes true, as a clause.
    pub(crate) fn why_not(&self, fact: &Fact) -> String {
        const MOST_NAMED: usize = 5;
        let (chain, is_dead_end) =
            self.ways.logic.find(fact).map_or((vec![fact], true), |claim| self.proof.obstacles(claim));
        // A supply is beside the point for an item that can't be had even once.
        let simplest = |fact: &Fact| match *fact {
            Fact::Supply(item) if !self.has(&Fact::Item(item)) => Fact::Item(item),
            _ => fact.clone(),
        };
        let chain: Vec<_> = chain.into_iter().map(simplest).collect();
        let ending = match chain.last() {
            Some(last) if is_dead_end => last.dead_end(),
            _ => "every way to that is shut",
        };
        let mut names: Vec<_> = chain.iter().map(ToString::to_string).collect();
        names.dedup();
        let mut names = names.split_off(1);
        if names.len() > MOST_NAMED {
            names.splice(2..names.len() - 2, ["more".into()]);
        }
        if names.is_empty() {
            ending.into()
        } else {
            format!("the shortest way needs {}, and {ending}", names.join(", which needs "))
        }
    }
}
