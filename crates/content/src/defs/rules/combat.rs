//! Rules for hazards, mods, techs and components.

use super::{Rules, rewards};
use crate::index::Vocabulary;
use crate::*;

impl Rules for Hazard {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
        problems.pace("speed", self.speed);
    }
}

impl Rules for Module {
    fn validate(&self, problems: &mut Problems) {
        use ModuleType::*;
        problems.name(&self.name);
        problems.level("level", self.level);
        problems.pace("ticks", self.ticks);
        problems.percent("leech_percent", self.leech_percent);
        problems.fighting_skills("weakens", self.weakens.keys());
        problems.percent("sell_percent", self.sell_percent);
        let fields: [(_, _, &[ModuleType]); _] = [
            ("max_hit", self.max_hit > 0, &[Combat]),
            ("weakens", !self.weakens.is_empty(), &[Combat]),
            ("stun_ticks", self.stun_ticks > Ticks::ZERO, &[Combat]),
            ("leech_percent", self.leech_percent > 0, &[Combat]),
            ("teleport", self.teleport.is_some(), &[Transport]),
            ("stim", self.stim.is_some(), &[Utility]),
            ("action", self.action.is_some(), &[Utility]),
            ("converts", !self.converts.is_empty(), &[Enchant, Processing]),
            ("station", self.station.is_some(), &[Processing]),
            ("sell_percent", self.sell_percent.is_some(), &[Processing]),
        ];
        let (own, others): (Vec<_>, Vec<_>) = fields.into_iter().partition(|(_, _, kinds)| kinds.contains(&self.kind));
        others.into_iter().for_each(|(field, given, _)| problems.unused(given, field, "in this type of mod"));
        let names: Vec<_> = own.iter().map(|&(field, ..)| field).collect();
        let hint = format!("give it `{}`", names.join("` or `"));
        problems.require(own.iter().any(|&(_, given, _)| given), "type", "this mod does nothing", &hint);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.known(content, "station", &self.station, Vocabulary::Stations);
        rewards::in_action(content, &self.cost, self.condition.as_deref(), self.action.as_ref(), problems);
    }
}

impl Rules for Conversion {
    fn validate(&self, problems: &mut Problems) {
        problems.filled("inputs", &self.inputs);
        problems.filled("outputs", &self.outputs);
    }
}

impl Rules for Tech {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
        problems.level("level", self.level);
        problems.require(self.drain >= 0.0, "drain", "a drain can't be negative", "make it 0 or more");
        problems.positive("regeneration", self.regeneration);
        problems.percent("leech_percent", self.leech_percent);
        problems.fighting_skills("boosts", self.boosts.keys());
        problems.fighting_skills("weakens", self.weakens.keys());
        for (skill, &boost) in &self.boosts {
            problems.at(["boosts"]).percent(skill.key(), boost);
        }
    }
}

impl Rules for Salvage {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
    }
}
