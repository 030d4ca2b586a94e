//! The rules that many fields share.

use std::fmt::Display;

use crate::index::Vocabulary;
use crate::*;

impl Problems<'_> {
    /// Reports an error at `field` unless `holds`.
    pub(super) fn require(&mut self, holds: bool, field: &str, message: impl Display, hint: &str) {
        if !holds {
            self.at([field]).error(message.to_string()).hint(hint);
        }
    }

    /// Warns that `field` does nothing, if it was `given`.
    pub(super) fn unused(&mut self, given: bool, field: &str, when: &str) {
        if given {
            self.at([field]).warning(format!("`{field}` does nothing {when}")).hint("remove it");
        }
    }

    pub(super) fn within<N: PartialOrd + Display>(&mut self, field: &str, value: N, least: N, most: N, what: &str) {
        if value < least || value > most {
            self.at([field]).error(format!("{value} is not {what}")).hint(format!("it must be from {least} to {most}"));
        }
    }

    pub(super) fn level(&mut self, field: &str, level: impl Into<Option<u32>>) {
        level.into().into_iter().for_each(|level| self.within(field, level, 1, MAX_LEVEL, "a level"));
    }

    pub(super) fn levels(&mut self, field: &str, levels: &Levels) {
        for (skill, &level) in levels {
            self.at([field]).level(skill.key(), level);
        }
    }

    pub(super) fn chance(&mut self, field: &str, chance: f64) {
        self.within(field, chance, 0.0, 1.0, "a chance");
    }

    pub(super) fn percent(&mut self, field: &str, percent: impl Into<Option<u32>>) {
        percent.into().into_iter().for_each(|percent| self.within(field, percent, 0, 100, "a percentage"));
    }

    pub(super) fn positive(&mut self, field: &str, count: impl Into<Option<u32>>) {
        self.require(count.into() != Some(0), field, format_args!("`{field}` can't be 0"), "make it at least 1");
    }

    /// A time that something repeats at.
    pub(super) fn pace(&mut self, field: &str, ticks: impl Into<Option<Ticks>>) {
        let slow_enough = ticks.into().is_none_or(|ticks| ticks.whole() >= 1);
        self.require(slow_enough, field, format_args!("`{field}` can't be less than a tick"), "make it at least 1");
    }

    pub(super) fn filled<T>(&mut self, field: &str, entries: &[T]) {
        self.require(!entries.is_empty(), field, format_args!("`{field}` is empty"), "give it at least one entry");
    }

    pub(super) fn name(&mut self, name: &str) {
        self.require(!name.trim().is_empty(), "name", "this name is empty", "write what it is called");
        let one_line = !name.contains(char::is_control);
        self.require(one_line, "name", "a name must be one line of plain text", "write it on the same line as `name:`");
        if name.contains("{/}") {
            self.at(["name"]).warning("markup in a name is shown as it is").hint("colour a name with `color:`");
        }
    }

    /// A word that players type as a command.
    pub(super) fn verb(&mut self, verb: &str) {
        let typable = !verb.is_empty() && verb.chars().all(char::is_lowercase);
        self.require(
            typable,
            "verb",
            format_args!("`{verb}` is not a verb"),
            "write one word in lower case, such as `vault`",
        );
    }

    /// Skills that mobs have levels in.
    pub(super) fn fighting_skills<'s>(&mut self, field: &str, skills: impl IntoIterator<Item = &'s Skill>) {
        for skill in skills.into_iter().filter(|skill| !Skill::FIGHTING.contains(skill)) {
            let message = format!("`{}` is not a fighting level", skill.key());
            self.entry(field, skill.key()).error(message).suggest(skill.key(), Skill::FIGHTING.map(Skill::key));
        }
    }

    /// Made-up type names, which something in the world must answer to.
    pub(super) fn known<'w>(
        &mut self,
        content: &Content,
        field: &str,
        words: impl IntoIterator<Item = &'w String>,
        vocabulary: Vocabulary,
    ) {
        for (position, word) in words.into_iter().enumerate() {
            let known = content.vocabulary(vocabulary);
            if known.contains(&word.as_str()) {
                continue;
            }
            let (holder, key) = match vocabulary {
                Vocabulary::Tools | Vocabulary::LentTools => ("item", "tool_type"),
                Vocabulary::Stations => ("object", "station_type"),
                Vocabulary::Patches => ("patch", "type"),
                Vocabulary::Spots => ("home room", "spots"),
            };
            let hint = match suggest::closest(word, known) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("give some {holder} `{key}: {word}`"),
            };
            let message = format!("no {holder} has `{key}: {word}`");
            self.entry(field, position).error(message).code(Code::Dangling).hint(hint);
        }
    }

    pub(super) fn stages(&mut self, content: &Content, field: &str, stages: &QuestStages) {
        for (&id, stage) in stages {
            if let Some(quest) = content.get(id).filter(|quest| quest.stage_index(stage).is_none()) {
                let known = quest.stages.iter().map(|stage| stage.id.as_str());
                let message = format!("the quest `{id}` has no stage `{stage}`");
                self.entry(field, id).error(message).code(Code::Dangling).suggest(stage, known);
            }
        }
    }

    /// Warns of the fields that only a `gather` block reads.
    pub(super) fn outside_gather(&mut self, list: &str, entries: &[DropEntry]) {
        for (position, entry) in entries.iter().enumerate() {
            let fields = [("level", entry.level.is_some()), ("xp", entry.xp.is_some()), ("depletes", entry.depletes)];
            for (field, given) in fields.into_iter().filter(|&(_, given)| given) {
                self.entry(list, position).unused(given, field, "outside a `gather` block");
            }
        }
    }

    /// Warns of a behaviour that the owner's own block hides.
    pub(super) fn behavior(&mut self, content: &Content, owner: &impl Behaves) {
        let blocks = owner.blocks();
        let (field, overridden) = match blocks.behavior.and_then(|id| content.get(id)).map(|behavior| &**behavior) {
            Some(Behavior::Gather(_)) => ("gather", blocks.gather.is_some()),
            Some(Behavior::Use(_)) => ("use", blocks.station.is_some()),
            Some(Behavior::Talk(_)) => ("talk", blocks.talk.is_some()),
            Some(Behavior::Toggle(_)) => ("toggle", blocks.toggle.is_some()),
            None => return,
        };
        self.unused(overridden, "behavior", &format!("beside this file's own `{field}`"));
    }

    /// Items that must be wearable.
    pub(super) fn wearable(&mut self, content: &Content, field: &str, items: &[ItemId]) {
        for (position, &id) in items.iter().enumerate() {
            if content.get(id).is_some_and(|item| item.equip_slot.is_none()) {
                self.entry(field, position)
                    .error(format!("`{id}` can't be worn"))
                    .hint("give that item an `equip_slot`");
            }
        }
    }
}
