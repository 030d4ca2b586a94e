//! Quests and their stages.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::number;
use crate::{Condition, CourseId, Effects, ItemId, Markup, MobId, ObjectId, RoomId};

/// What a stage's `next` says to end the quest.
pub const QUEST_DONE: &str = "done";

/// A story in stages.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// The title.
    pub name: String,
    /// What the journal shows before it is begun: what it is about and where to start.
    pub description: Option<Markup>,
    /// Who may begin it.
    pub requirements: Option<Box<Condition>>,
    /// It begins by itself once its requirements hold.
    #[serde(default)]
    pub auto_start: bool,
    /// A player may skip it. It then counts as done, with no rewards.
    #[serde(default)]
    pub skippable: bool,
    /// What skipping it does.
    pub on_skip: Option<Effects>,
    /// The stages, in order. It begins at the first.
    pub stages: Vec<Stage>,
    /// What finishing it does.
    #[serde(default)]
    pub rewards: Effects,
    /// What the journal shows once it is done.
    pub epilogue: Option<Markup>,
}

impl Quest {
    /// The place of a stage in `stages`.
    pub fn stage_index(&self, id: &str) -> Option<usize> {
        self.stages.iter().position(|stage| stage.id == id)
    }

    /// The stage that follows when the one at `index` is met; `None` when the quest is then done.
    pub fn after(&self, index: usize) -> Option<usize> {
        match &self.stages.get(index)?.next {
            Some(next) => self.stage_index(next),
            None => Some(index + 1).filter(|&next| next < self.stages.len()),
        }
    }
}

/// One step of a quest. With no `goals` and no `until`, only an effect moves it on.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// The name that conditions, effects and saves know it by.
    pub id: String,
    /// What to do next. It is announced, and shown in the journal.
    pub journal: Markup,
    /// What happens on reaching this stage.
    pub action: Option<Effects>,
    /// Things to do during this stage. When all are done and `until` holds, the quest moves on.
    #[serde(default)]
    pub goals: Vec<Goal>,
    /// What must hold for the quest to move on by itself.
    pub until: Option<Box<Condition>>,
    /// The later stage that it moves on to, or `done`; the one below if left out.
    pub next: Option<String>,
}

impl Stage {
    pub fn advances_itself(&self) -> bool {
        !self.goals.is_empty() || self.until.is_some()
    }
}

/// Something that a player did, which a goal can count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Kill(MobId),
    Gather(ItemId),
    Make(ItemId),
    Equip(ItemId),
    /// Won a terminal's game.
    Hack(ObjectId),
    /// Played a terminal's game to its end, won or lost.
    Play(ObjectId),
    Enter(RoomId),
    Lap(CourseId),
    /// Typed a command, known by its full name.
    Command(String),
}

/// Something to do a number of times.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "GoalEntry")]
#[schemars(with = "GoalEntry")]
pub struct Goal {
    pub deed: Deed,
    pub count: u32,
}

/// One thing to do, and how often.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct GoalEntry {
    /// Kill this mob, or finish this task.
    kill: Option<MobId>,
    /// Get this item by gathering, stealing, harvesting or a `use` with no inputs.
    gather: Option<ItemId>,
    /// Make this item by a recipe, a rig, a mod or a `use` with inputs.
    make: Option<ItemId>,
    /// Put on this item.
    equip: Option<ItemId>,
    /// Win at this terminal.
    hack: Option<ObjectId>,
    /// Play this terminal's game to its end, win or lose.
    play: Option<ObjectId>,
    /// Go into this room.
    enter: Option<RoomId>,
    /// Run a lap of this course.
    lap: Option<CourseId>,
    /// Type this command. Give its full name.
    command: Option<String>,
    /// How many times.
    #[serde(default = "number::<1>")]
    count: u32,
}

impl TryFrom<GoalEntry> for Goal {
    type Error = &'static str;

    fn try_from(entry: GoalEntry) -> Result<Self, Self::Error> {
        let deeds = [
            entry.kill.map(Deed::Kill),
            entry.gather.map(Deed::Gather),
            entry.make.map(Deed::Make),
            entry.equip.map(Deed::Equip),
            entry.hack.map(Deed::Hack),
            entry.play.map(Deed::Play),
            entry.enter.map(Deed::Enter),
            entry.lap.map(Deed::Lap),
            entry.command.map(Deed::Command),
        ];
        let mut deeds = deeds.into_iter().flatten();
        match (deeds.next(), deeds.next()) {
            (Some(deed), None) => Ok(Self { deed, count: entry.count }),
            _ => Err(
                "a goal names exactly one thing to do\ngive one of `kill`, `gather`, `make`, `equip`, `hack`, `play`, `enter`, `lap` or `command`",
            ),
        }
    }
}
