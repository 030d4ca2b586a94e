//! Rules for mobs, bosses and handlers.

use super::{Rules, rewards};
use crate::*;

/// Keeps every roll of the combat formulas far from overflowing.
const STRONGEST: u32 = 1_000_000;

impl Rules for Mob {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
        problems.positive("hitpoints", self.hitpoints);
        for skill in Skill::FIGHTING.into_iter().chain([Skill::Hitpoints]) {
            let level = self.level(skill);
            problems.require(
                level <= STRONGEST,
                skill.key(),
                format_args!("{level} is too high"),
                "the most is 1000000",
            );
        }
        problems.pace("speed", self.speed);
        problems.outside_gather("drops", &self.drops);
        problems.outside_gather("always_drops", &self.always_drops);
        if let Some(task) = &self.task {
            problems.at(["task"]).levels("requirements", &task.requirements);
            problems.unused(!self.is_task(), "task", "without `kind: task`");
        }
        if let Some(target) = &self.assassin {
            problems.at(["assassin"]).level("level", target.level);
        }
        problems.unused(self.aggressive && self.is_task(), "aggressive", "for a task, which never strikes");
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.behavior(content, self);
        rewards::in_triggers(content, &self.triggers, problems);
        if let Some(target) = &self.assassin {
            problems.at(["assassin"]).wearable(content, "equipment", &target.equipment);
        }
    }
}

impl Rules for Boss {
    fn validate(&self, problems: &mut Problems) {
        problems.filled("phases", &self.phases);
        for (position, [before, phase]) in (1..).zip(self.phases.array_windows()) {
            let hint = "list phases from full health down, each with a lower `at_percent`";
            let falls = phase.at_percent < before.at_percent;
            problems.entry("phases", position).require(falls, "at_percent", "this phase is out of order", hint);
        }
    }
}

impl Rules for Phase {
    fn validate(&self, problems: &mut Problems) {
        problems.percent("at_percent", self.at_percent);
        problems.pace("speed", self.speed);
        problems.positive("special_every", self.special_every);
    }
}

impl Rules for Special {
    fn validate(&self, problems: &mut Problems) {
        problems.pace("delay", self.delay);
    }
}

impl Rules for Answer {
    fn validate(&self, problems: &mut Problems) {
        self.verb.iter().for_each(|verb| problems.verb(verb));
        if let Self { verb: None, hide: false, tech: None, style: None, condition: None } = self {
            problems.error("nothing answers this attack").hint("give a `verb`, `hide`, `tech`, `style` or `condition`");
        }
    }
}

impl Rules for Handler {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
        problems.filled("contracts", &self.contracts);
        for (position, contract) in self.contracts.iter().enumerate() {
            let mut problems = problems.entry("contracts", position);
            problems.positive("count", contract.count.min);
            problems.positive("weight", contract.weight);
        }
        for (position, reward) in self.rewards.iter().enumerate() {
            let mut problems = problems.entry("rewards", position);
            problems.positive("quantity", reward.quantity);
            problems.positive("cost", reward.cost);
            let is_first = self.rewards.iter().position(|other| other.item == reward.item) == Some(position);
            let message = format_args!("`{}` is a reward twice", reward.item);
            problems.require(is_first, "item", message, "keep one: players choose a reward by its name");
        }
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        for (position, Contract { mob, .. }) in self.contracts.iter().enumerate() {
            let killable = content.get(*mob).is_none_or(|mob| mob.attackable && !mob.is_task());
            let hint = "name a creature that can be attacked";
            problems.entry("contracts", position).require(
                killable,
                "mob",
                format_args!("`{mob}` can't be killed"),
                hint,
            );
        }
    }
}
