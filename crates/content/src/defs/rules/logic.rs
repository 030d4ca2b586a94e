//! Rules for conditions, effects and the things that set effects off.

use super::{Rules, rewards};
use crate::*;

impl Condition {
    fn tests_nothing(&self) -> bool {
        let Self {
            flag: None, player_flag: None, min_credits: None, quest_available: None, quest_active: None, ..
        } = self
        else {
            return false;
        };
        let lists = [
            self.has_item.len(),
            self.wearing.len(),
            self.in_room.len(),
            self.quest_done.len(),
            self.all_of.len(),
            self.any_of.len(),
        ];
        let maps = [self.skills.len(), self.quest_stage.len(), self.quest_reached.len()];
        lists.into_iter().chain(maps).all(|entries| entries == 0)
    }
}

impl Rules for Condition {
    fn validate(&self, problems: &mut Problems) {
        let flags = self.flag.iter().chain(&self.player_flag).count();
        if self.value.is_some() {
            let hint = "put it beside one `flag` or one `player_flag`; join several with `all_of`";
            problems.require(flags == 1, "value", "`value` needs exactly one flag to compare with", hint);
        } else if self.tests_nothing() {
            problems.error("this condition tests nothing").hint("add a test such as `has_item:`, or remove it");
        }
        problems.levels("skills", &self.skills);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.stages(content, "quest_stage", &self.quest_stage);
        problems.stages(content, "quest_reached", &self.quest_reached);
        problems.wearable(content, "wearing", &self.wearing);
    }
}

impl Effects {
    /// The first field that does more than print and set flags.
    pub(super) fn first_active_field(&self) -> Option<&'static str> {
        let fields = [
            ("take_item", !self.take_item.is_empty()),
            ("give_item", !self.give_item.is_empty()),
            ("take_credits", self.take_credits > 0),
            ("give_credits", self.give_credits > 0),
            ("give_xp", !self.give_xp.is_empty()),
            ("heal", self.heal > 0),
            ("damage", self.damage > 0),
            ("start_quest", self.start_quest.is_some()),
            ("quest_stage", !self.quest_stage.is_empty()),
            ("finish_quest", self.finish_quest.is_some()),
            ("teleport", self.teleport.is_some()),
        ];
        fields.into_iter().find_map(|(field, given)| given.then_some(field))
    }
}

impl Rules for Effects {
    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.stages(content, "quest_stage", &self.quest_stage);
    }
}

impl Rules for Items {
    fn validate(&self, problems: &mut Problems) {
        for count in self {
            problems.require(count.quantity > 0, count.item.as_str(), "a quantity can't be 0", "make it at least 1");
        }
    }
}

impl Rules for Success {
    fn validate(&self, problems: &mut Problems) {
        problems.chance("base", self.base);
        problems.chance("per_level", self.per_level);
        problems.chance("cap", self.cap);
        let possible = self.cap != 0.0 && (self.base != 0.0 || self.per_level != 0.0);
        problems.require(possible, "base", "this can never succeed", "raise `base` and `cap` above 0");
    }
}

impl Rules for Toggle {
    fn validate(&self, problems: &mut Problems) {
        problems.filled("cases", &self.cases);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        rewards::in_cases(content, "cases", &self.cases, problems);
    }
}

impl Rules for UseInteraction {}

impl Rules for Trigger {
    fn validate(&self, problems: &mut Problems) {
        use TriggerEvent::*;
        let fields = [
            (Said, "said", "phrases", !self.phrases.is_empty()),
            (Given, "given", "item", self.item.is_some()),
            (Killed, "killed", "mob", self.mob.is_some()),
            (Timer, "timer", "every", self.every.is_some()),
        ];
        for (event, name, field, given) in fields {
            if event != self.event {
                problems.unused(given, field, &format!("unless the event is `{name}`"));
            } else if !given && event != Killed {
                let message = format!("a `{name}` trigger needs `{field}`");
                problems.at(["event"]).error(message).code(Code::MissingField).hint(format!("add `{field}:`"));
            }
        }
        let audible = self.phrases.iter().all(|phrase| phrase.contains(char::is_alphanumeric));
        problems.require(audible, "phrases", "a phrase has no words in it", "punctuation is not heard: write words");
        problems.pace("every", self.every);
    }
}
