//! Fights, jobs on the combat engine, and contracts.

use thoi_audit::{Activity, Method, Pace};
use thoi_content::formulas::{MobRolls, PlayerRolls, hit_chance};
use thoi_content::*;

use crate::bot::{Bot, Goal, Setback};
use crate::jobs::Job;
use crate::plan::Prospect;

const MELEE: [(Skill, CombatStyle); 3] = [
    (Skill::Attack, CombatStyle::Accurate),
    (Skill::Strength, CombatStyle::Aggressive),
    (Skill::Defense, CombatStyle::Defensive),
];

impl Bot<'_> {
    /// The hitpoints that a go is likely to cost. `None` if the mob hits too hard to keep up with by eating.
    pub(crate) fn harm_from(&self, mob: &Mob, pace: Pace, outfit: &[ItemId]) -> Option<f64> {
        if mob.is_task() {
            return Some(0.0);
        }
        let mut stats = Stats::default();
        outfit.iter().for_each(|&item| stats += self.content[item].stats);
        let own =
            PlayerRolls { level: |it| self.player.level(it), tech_percent: |_| 0, style: CombatStyle::Accurate, stats };
        let theirs = MobRolls { level: |skill| mob.level(skill), stats: mob.stats };
        let hardest = mob.max_hit.unwrap_or(theirs.max_hit(mob.attack_type));
        let chance = hit_chance(theirs.attack(mob.attack_type), own.defense(mob.attack_type));
        let harm = pace.ticks / mob.speed.as_f64() * chance * f64::from(hardest) / 2.0;
        (hardest * 4 <= self.player.level(Skill::Hitpoints)).then_some(harm)
    }

    /// The job for the character's contract, from the most senior handler who has work that they can do.
    pub(crate) fn take_contract(&mut self) -> Result<Prospect, Setback> {
        let hunt = |bot: &Self, mob| bot.best_for(Skill::Assassin, |job| job.subject == Owner::Mob(mob));
        if let Some(prospect) = self.player.senses().contract().and_then(|mob| hunt(self, mob)) {
            return Ok(prospect);
        }
        let hunts = self.prospects(|job| job.method().is_some_and(|method| method.skill == Skill::Assassin));
        let rate = |contract: &Contract| {
            let hunt = hunts.iter().find(|hunt| self.jobs[hunt.job].subject == Owner::Mob(contract.mob))?;
            Some(hunt.pace.xp / self.cost(hunt)?)
        };
        let own_level = self.player.combat_level();
        let handlers = self.content.all::<Mob>().filter_map(|(id, mob)| {
            let handler = mob.handler.as_ref().filter(|it| it.combat_level <= own_level)?;
            let is_open = handler.level <= self.player.level(Skill::Assassin)
                && self.plan.reaches_any(self.content.rooms_with_mob(id));
            let rates: Vec<_> = handler.contracts.iter().filter_map(rate).collect();
            (is_open && !rates.is_empty()).then(|| (id, rates.iter().sum::<f64>() / (rates.len() + 1) as f64))
        });
        let (handler, _) = handlers.max_by(|a, b| a.1.total_cmp(&b.1)).ok_or("no handler has work")?;
        self.go_to(self.content.rooms_with_mob(handler))?;
        for _ in 0..20 {
            if self.player.senses().contract().is_some() {
                self.player.types("contract abandon");
                self.player.types("y");
            }
            self.player.types("contract new");
            if let Some(prospect) = self.player.senses().contract().and_then(|mob| hunt(self, mob)) {
                return Ok(prospect);
            }
        }
        Err(format!("no contract suits: {}", self.player.screen()))
    }

    /// Whether the job is a hunt, and the contract for it is over.
    pub(crate) fn lacks_contract(&self, job: &Job) -> bool {
        job.method().is_some_and(|method| method.skill == Skill::Assassin && !job.foe().is_some_and(Mob::is_task))
            && self.player.senses().contract().map(Owner::Mob) != Some(job.subject)
    }

    /// Sets the style, and returns the skill that it trains: the goal's, or else the lowest melee skill.
    pub(crate) fn take_stance(&mut self, method: &Method, goal: Goal) -> Skill {
        let is_wanted = |skill| matches!(goal, Goal::Xp(wanted, _) if wanted == skill);
        let (skill, style) = match method.skill {
            Skill::Ranged | Skill::Science => (method.skill, CombatStyle::Accurate),
            _ => MELEE.into_iter().min_by_key(|&(it, _)| (!is_wanted(it), self.player.xp(it))).unwrap_or(MELEE[0]),
        };
        self.player.types(&format!("style {}", style.name()));
        match method.activity {
            Activity::Blast(module, ..) => self.player.types(&format!("autotrigger {module}")),
            _ => self.player.types("autotrigger off"),
        }
        skill
    }

    /// One kill, with the looting after it.
    pub(crate) fn fight(&mut self, mob: &Mob, goal: Goal) {
        self.player.types(&format!("attack {}", mob.name));
        self.wait_while(|_| true);
        let trains_technology = matches!(goal, Goal::Xp(Skill::Technology, _));
        let can_salvage = |item: ItemId| {
            let level = self.content[item].salvage.as_ref().map(|salvage| salvage.level);
            trains_technology && level.is_some_and(|level| level <= self.player.level(Skill::Technology))
        };
        let mut loot: Vec<_> = self.player.senses().on_the_ground().collect();
        loot.retain(|&item| matches!(goal, Goal::Own(wanted, _) if wanted == item) || can_salvage(item));
        let has_components = loot.iter().any(|&item| can_salvage(item));
        loot.sort();
        loot.dedup();
        for item in loot {
            self.player.types(&format!("get all {}", self.content[item].name));
        }
        if has_components {
            self.player.types("salvage");
            self.wait_while(|_| true);
        }
    }
}
