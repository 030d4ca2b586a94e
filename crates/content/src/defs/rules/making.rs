//! Rules for recipes, stations, farming and fires.

use super::{Rules, rewards};
use crate::index::Vocabulary;
use crate::*;

impl Rules for Recipe {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
        problems.filled("inputs", &self.inputs);
        problems.pace("ticks", self.ticks);
        problems.positive("quantity", self.quantity);
        if let Some(failure) = &self.failure {
            let mut problems = problems.at(["failure"]);
            problems.chance("chance", failure.chance);
            let falls = failure.stops_at.is_none_or(|stop| stop > self.level);
            problems.require(
                falls,
                "stops_at",
                "failure must stop above the recipe's level",
                "raise it, or remove `failure`",
            );
        }
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.known(content, "tools", &self.tools, Vocabulary::LentTools);
        problems.known(content, "station", &self.station, Vocabulary::Stations);
    }
}

impl Rules for Station {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
        problems.pace("ticks", self.ticks);
        if self.skill.is_none() {
            problems.unused(self.xp > Xp::ZERO, "xp", "without a `skill`");
            problems.unused(self.level > 1, "level", "without a `skill`");
        }
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        rewards::in_action(content, &self.inputs, self.condition.as_deref(), self.action.as_ref(), problems);
    }
}

impl Rules for Crop {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
        problems.positive("seeds", self.seeds);
        problems.positive("grow_minutes", self.grow_minutes);
        problems.positive("quantity", self.quantity.max);
        problems.chance("disease_chance", self.disease_chance);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.known(content, "patch", [&self.patch], Vocabulary::Patches);
    }
}

impl Rules for Patch {
    fn check(&self, content: &Content, problems: &mut Problems) {
        for (field, tool) in
            [("plant_tool", &self.plant_tool), ("water_tool", &self.water_tool), ("harvest_tool", &self.harvest_tool)]
        {
            problems.known(content, field, tool, Vocabulary::Tools);
        }
    }
}

impl Rules for Compost {
    fn validate(&self, problems: &mut Problems) {
        problems.percent("protection_percent", self.protection_percent);
    }
}

impl Rules for Firemaking {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
        problems.pace("ticks", self.ticks);
        problems.pace("burn_ticks", self.burn_ticks);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.known(content, "tool_type", &self.tool_type, Vocabulary::Tools);
    }
}
