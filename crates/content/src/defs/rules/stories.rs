//! Rules for dialogue, quests, help and tests.

use rustc_hash::FxHashSet;

use super::{Rules, rewards};
use crate::*;

impl Rules for Talk {
    fn validate(&self, problems: &mut Problems) {
        self.require_node(&self.start, &mut problems.at(["start"]));
        for (name, node) in &self.nodes {
            for (position, option) in node.options.iter().enumerate() {
                if let Some(goto) = &option.goto {
                    self.require_node(goto, &mut problems.entry("nodes", name).entry("options", position).at(["goto"]));
                }
            }
        }
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        rewards::in_talk(content, self, problems);
        let options = self.nodes.values().flat_map(|node| &node.options);
        let entered: FxHashSet<_> = options.filter_map(|option| option.goto.as_ref()).chain([&self.start]).collect();
        for name in self.nodes.keys().filter(|name| !entered.contains(name)) {
            let hint = format!("give an option `goto: {name}`, or remove the node");
            problems
                .entry("nodes", name)
                .warning(format!("no option leads to the node `{name}`"))
                .code(Code::Unreachable)
                .hint(hint);
        }
    }
}

impl Talk {
    fn require_node(&self, name: &str, problems: &mut Problems) {
        if !self.nodes.contains_key(name) {
            let known = self.nodes.keys().map(String::as_str);
            problems.error(format!("this conversation has no node `{name}`")).code(Code::Dangling).suggest(name, known);
        }
    }
}

impl Rules for TalkOption {
    fn validate(&self, problems: &mut Problems) {
        if self.goto.is_some() == self.end {
            problems.error("an option either leads on or ends").hint("give it one of `goto:` and `end: true`");
        }
    }
}

impl Rules for Quest {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
        problems.filled("stages", &self.stages);
        problems.unused(self.on_skip.is_some() && !self.skippable, "on_skip", "without `skippable: true`");
        for (position, stage) in self.stages.iter().enumerate() {
            let mut problems = problems.entry("stages", position);
            let free = stage.id != QUEST_DONE && self.stage_index(&stage.id) == Some(position);
            problems.require(
                free,
                "id",
                format_args!("the stage id `{}` is taken", stage.id),
                "give each stage its own, and none `done`",
            );
            if let Some(next) = stage.next.as_ref().filter(|next| *next != QUEST_DONE)
                && self.stage_index(next).is_none_or(|next| next <= position)
            {
                let later = self.stages[position + 1..].iter().map(|stage| stage.id.as_str()).chain([QUEST_DONE]);
                problems
                    .at(["next"])
                    .error(format!("there is no later stage `{next}`"))
                    .code(Code::Dangling)
                    .suggest(next, later);
            }
        }
    }
}

impl Rules for Stage {
    fn validate(&self, problems: &mut Problems) {
        problems.unused(self.next.is_some() && !self.advances_itself(), "next", "without `goals` or `until`");
        for (position, goal) in self.goals.iter().enumerate() {
            problems.entry("goals", position).positive("count", goal.count);
        }
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        for (position, goal) in self.goals.iter().enumerate() {
            let (id, field) = match &goal.deed {
                Deed::Hack(id) | Deed::Play(id) if content.get(*id).is_some_and(|object| object.terminal.is_none()) => {
                    (id.as_str(), "terminal")
                }
                Deed::Equip(id) if content.get(*id).is_some_and(|item| item.equip_slot.is_none()) => {
                    (id.as_str(), "equip_slot")
                }
                _ => continue,
            };
            let message = format!("this goal can't be met, as `{id}` has no `{field}`");
            problems.entry("goals", position).error(message).hint("name something else, or add that field");
        }
    }
}

impl Rules for Help {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
    }
}

impl Rules for Scenario {
    fn validate(&self, problems: &mut Problems) {
        problems.filled("steps", &self.steps);
    }
}

impl Rules for ScenarioCharacter {
    fn validate(&self, problems: &mut Problems) {
        problems.levels("skills", &self.skills);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.stages(content, "quest_stage", &self.quest_stage);
        problems.wearable(content, "equipment", &self.equipment);
    }
}

impl Rules for ScenarioStep {
    fn validate(&self, problems: &mut Problems) {
        for (field, texts) in [("expect", &self.expect), ("reject", &self.reject)] {
            let visible = texts.iter().all(|text| !text.trim().is_empty());
            problems.require(visible, field, "empty text matches everything", "write the words to look for");
        }
    }
}
