//! Rules for gathering, thieving, hacking and agility.

use super::Rules;
use crate::index::Vocabulary;
use crate::*;

impl Rules for Gather {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
        problems.pace("ticks", self.ticks);
        problems.pace("deplete_timer", self.deplete_timer);
        problems.positive("nest_chance", self.nest_chance);
        problems.filled("drops", &self.drops);
        let in_reach =
            self.drops.is_empty() || self.drops.iter().any(|drop| drop.level.is_none_or(|level| level <= self.level));
        let message = format_args!("no drop can be had at level {}", self.level);
        problems.require(in_reach, "drops", message, "lower a drop's `level`, or raise the block's");
        problems.unused(self.nest_item.is_some() && self.nest_chance.is_none(), "nest_item", "without a `nest_chance`");
        problems.unused(self.nest_chance.is_some() && self.nest_item.is_none(), "nest_chance", "without a `nest_item`");
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.known(content, "tool_type", &self.tool_type, Vocabulary::Tools);
    }
}

impl Rules for Rig {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
        problems.positive("extra_every", self.extra_every);
    }
}

impl Rules for Steal {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
        problems.pace("ticks", self.ticks);
        problems.filled("drops", &self.drops);
        problems.outside_gather("drops", &self.drops);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.known(content, "tool_type", &self.tool_type, Vocabulary::Tools);
    }
}

impl Rules for Terminal {
    fn validate(&self, problems: &mut Problems) {
        problems.level("level", self.level);
    }
}

impl Rules for Obstacle {
    fn validate(&self, problems: &mut Problems) {
        problems.verb(&self.verb);
        problems.level("level", self.level);
        problems.pace("ticks", self.ticks);
        problems.unused(
            self.fall_to.is_some() && self.success.is_none(),
            "fall_to",
            "without a `success`, as nobody falls",
        );
    }
}

impl Rules for Course {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
        problems.filled("obstacles", &self.obstacles);
        problems.positive("token_chance", self.token_chance);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        for (position, &id) in self.obstacles.iter().enumerate() {
            let mut problems = problems.entry("obstacles", position);
            if content.get(id).is_some_and(|object| object.obstacle.is_none()) {
                problems.error(format!("`{id}` is not an obstacle")).hint("give that object an `obstacle:` block");
            } else if let Some((course, place)) = content.course_of(id)
                && (place != position || !std::ptr::eq(&content[course], self))
            {
                let message = format!("`{id}` is already obstacle {} of the course `{course}`", place + 1);
                problems.error(message).hint("an obstacle has one place in one course: make a copy of it");
            }
        }
    }
}
