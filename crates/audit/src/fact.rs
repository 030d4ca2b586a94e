//! Things that can come true for a player.

use std::fmt;

use thoi_content::{AttackType, CourseId, ItemId, MobId, ModuleId, ObjectId, QuestId, RoomId, Skill};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Room(RoomId),
    /// Standing next to a room of one's home that may not be built yet.
    Doorway(RoomId),
    Object(ObjectId),
    /// In a room with the object, whether or not it shows itself.
    Near(ObjectId),
    Mob(MobId),
    Module(ModuleId),
    /// Has had the item at least once.
    Item(ItemId),
    /// Can get any number of the item.
    Supply(ItemId),
    /// Has had the item, and has the levels for it.
    Usable(ItemId),
    Tool(String),
    LentTool(String),
    Station(String),
    Patch(String),
    Spot(String),
    Level(Skill, u32),
    /// Can earn any amount of XP in the skill.
    Training(Skill),
    /// The flag has held this value or, for `None`, any truthy one.
    Flag {
        of_player: bool,
        name: String,
        value: Option<String>,
    },
    /// Meets its requirements.
    Eligible(QuestId),
    Begun(QuestId),
    Stage(QuestId, String),
    /// At this stage or a later one.
    Reached(QuestId, String),
    Finished(QuestId),
    /// Finished or skipped.
    Done(QuestId),
    /// Has a weapon that attacks this way, and any ammo for it.
    Armed(AttackType),
    Killed(MobId),
    Gathered(ItemId),
    Made(ItemId),
    Hacked(ObjectId),
    Crossed(ObjectId),
    Lap(CourseId),
    /// Has earned Assassin points.
    Points,
}

impl Fact {
    /// How to say that no rule at all leads to this.
    pub fn dead_end(&self) -> &'static str {
        match self {
            Self::Room(_) | Self::Doorway(_) => "nothing leads there",
            Self::Object(_) | Self::Near(_) | Self::Mob(_) => "no room holds it",
            Self::Item(_) => "nothing provides it",
            Self::Supply(_) => "nothing provides it again and again",
            Self::Training(_) => "nothing repeatable gives that XP",
            Self::Flag { .. } => "nothing sets it",
            Self::Begun(_) => "nothing starts it",
            Self::Stage(..) | Self::Reached(..) => "nothing moves the quest there",
            Self::Finished(_) | Self::Done(_) => "nothing finishes it",
            _ => "nothing allows that",
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Room(id) => write!(f, "room {id}"),
            Self::Doorway(id) => write!(f, "a way into room {id}"),
            Self::Object(id) | Self::Near(id) => write!(f, "object `{id}`"),
            Self::Mob(id) => write!(f, "mob `{id}`"),
            Self::Module(id) => write!(f, "mod `{id}`"),
            Self::Item(id) | Self::Usable(id) => write!(f, "item `{id}`"),
            Self::Supply(id) => write!(f, "a supply of `{id}`"),
            Self::Tool(kind) | Self::LentTool(kind) => write!(f, "a `{kind}` tool"),
            Self::Station(kind) => write!(f, "a `{kind}` station"),
            Self::Patch(kind) => write!(f, "a `{kind}` patch"),
            Self::Spot(kind) => write!(f, "a `{kind}` spot at home"),
            Self::Level(skill, level) => write!(f, "{skill} {level}"),
            Self::Training(skill) => write!(f, "{skill} training"),
            Self::Flag { of_player, name, value } => {
                write!(f, "{} flag `{name}`", if *of_player { "player" } else { "world" })?;
                value.iter().try_for_each(|value| write!(f, " set to {value}"))
            }
            Self::Eligible(id) => write!(f, "the requirements of quest `{id}`"),
            Self::Begun(id) => write!(f, "the start of quest `{id}`"),
            Self::Stage(id, stage) | Self::Reached(id, stage) => write!(f, "stage `{stage}` of quest `{id}`"),
            Self::Finished(id) | Self::Done(id) => write!(f, "the end of quest `{id}`"),
            Self::Armed(kind) => write!(f, "a {} weapon", kind.name()),
            Self::Killed(id) => write!(f, "killing `{id}`"),
            Self::Gathered(id) => write!(f, "gathering `{id}`"),
            Self::Made(id) => write!(f, "making `{id}`"),
            Self::Hacked(id) => write!(f, "hacking `{id}`"),
            Self::Crossed(id) => write!(f, "crossing `{id}`"),
            Self::Lap(id) => write!(f, "a lap of `{id}`"),
            Self::Points => f.write_str("Assassin points"),
        }
    }
}
