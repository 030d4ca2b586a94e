//! How far a character has got with each quest.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thoi_content::{QUEST_DONE, Quest, QuestId};

use crate::prelude::*;

/// Later is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A place in the quest's `stages`.
    At(usize),
    Done,
}

impl Standing {
    pub fn named(quest: &Quest, stage: &str) -> Option<Self> {
        if stage == QUEST_DONE { Some(Self::Done) } else { quest.stage_index(stage).map(Self::At) }
    }
}

/// The quests that have been begun. An entry outlives its quest's file.
#[derive(Default, Serialize, Deserialize)]
pub struct Journal(BTreeMap<QuestId, Entry>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    stage: String,
    /// Where the stage came in the list, in case a builder renames or removes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    /// How often each of the stage's goals has been done.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    counts: Vec<u32>,
}

impl Entry {
    fn standing(&self, quest: Option<&Quest>) -> Option<Standing> {
        let Some(quest) = quest else { return (self.stage == QUEST_DONE).then_some(Standing::Done) };
        let nearest = || Some(Standing::At(self.position.unwrap_or(0).min(quest.stages.len().checked_sub(1)?)));
        Standing::named(quest, &self.stage).or_else(nearest)
    }
}

impl Journal {
    /// `None` if the quest has not been begun.
    pub fn standing(&self, content: &Content, id: QuestId) -> Option<Standing> {
        self.0.get(&id)?.standing(content.get(id).map(|quest| &**quest))
    }

    pub fn begun<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (QuestId, &'a Quest, Standing)> {
        self.0.iter().filter_map(|(&id, entry)| {
            let quest = &**content.get(id)?;
            Some((id, quest, entry.standing(Some(quest))?))
        })
    }

    /// Each quest in progress, with the place of its present stage.
    pub fn active<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (QuestId, &'a Quest, usize)> {
        self.begun(content).filter_map(|(id, quest, standing)| match standing {
            Standing::At(index) => Some((id, quest, index)),
            Standing::Done => None,
        })
    }

    /// Records a standing, with no announcement and no action.
    pub fn set(&mut self, content: &Content, id: QuestId, standing: Standing) {
        let (stage, position) = match standing {
            Standing::At(index) => (content[id].stages[index].id.clone(), Some(index)),
            Standing::Done => (QUEST_DONE.to_owned(), None),
        };
        self.0.insert(id, Entry { stage, position, counts: Vec::new() });
    }

    pub fn forget(&mut self, id: QuestId) {
        self.0.remove(&id);
    }

    /// For builders. It reads after "the quest is".
    pub fn describe(&self, content: &Content, id: QuestId) -> String {
        match self.standing(content, id) {
            None => "not begun".to_owned(),
            Some(Standing::At(index)) => format!("at stage {}", content[id].stages[index].id),
            Some(Standing::Done) => QUEST_DONE.to_owned(),
        }
    }

    pub fn count(&self, id: QuestId, goal: usize) -> u32 {
        self.0.get(&id).and_then(|entry| entry.counts.get(goal)).copied().unwrap_or(0)
    }

    pub(super) fn set_count(&mut self, id: QuestId, goal: usize, count: u32) {
        if let Some(Entry { counts, .. }) = self.0.get_mut(&id) {
            counts.resize(counts.len().max(goal + 1), 0);
            counts[goal] = count;
        }
    }
}
