//! What each level of each skill opens up.

use super::groups::Groups;
use super::owner::each_owned_part;
use crate::parts::Part;
use crate::*;

/// What a player can newly do with the thing unlocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnlockKind {
    Gather(Skill),
    Identify,
    Steal,
    Hack,
    Make(RecipeType),
    Plant,
    Burn,
    Course,
    Shortcut,
    Station,
    Tech,
    Salvage,
    Module,
    Target,
    Handler,
    Task,
    Tool,
    Equip,
    Quest,
}

impl UnlockKind {
    /// Reads well before the name: "smelt" bronze bar.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Gather(Skill::Mining) => "mine",
            Self::Gather(Skill::Woodcutting) => "chop",
            Self::Gather(Skill::Fishing) => "fish",
            Self::Gather(Skill::Scavenging) => "scavenge",
            Self::Gather(_) => "gather from",
            Self::Identify => "identify at",
            Self::Steal => "steal from",
            Self::Hack => "jack into",
            Self::Make(kind) => kind.verb(),
            Self::Plant => "plant",
            Self::Burn => "burn",
            Self::Course => "run",
            Self::Shortcut => "cross",
            Self::Station | Self::Tool => "use",
            Self::Tech => "switch on",
            Self::Salvage => "salvage",
            Self::Module => "trigger",
            Self::Target => "hunt",
            Self::Handler => "take contracts from",
            Self::Task => "work on",
            Self::Equip => "equip",
            Self::Quest => "begin",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unlock {
    pub level: u32,
    pub kind: UnlockKind,
    pub name: String,
    pub owner: Owner,
}

#[derive(Default)]
pub(super) struct Unlocks(Groups<Skill, Unlock>);

impl Unlocks {
    pub(super) fn build(content: &Content) -> Self {
        let mut by_skill = Groups::default();
        each_owned_part(content, |owner, part| {
            gates(content, owner, part, &mut |skill, level, kind| {
                let name = owner.name(content).into();
                by_skill.add(skill, Unlock { level, kind, name, owner });
            });
        });
        by_skill.tidy();
        Self(by_skill)
    }
}

/// Reports each level that `part` asks for.
fn gates(content: &Content, owner: Owner, part: Part, gate: &mut dyn FnMut(Skill, u32, UnlockKind)) {
    use UnlockKind as Kind;
    match part {
        Part::Gather(gather) => gate(gather.skill, gather.level, Kind::Gather(gather.skill)),
        Part::Rig(rig) => gate(Skill::Scavenging, rig.level, Kind::Identify),
        Part::Steal(steal) => gate(Skill::Thieving, steal.level, Kind::Steal),
        Part::Terminal(terminal) => gate(Skill::Hacking, terminal.level, Kind::Hack),
        Part::Recipe(recipe) => gate(recipe.skill(), recipe.level, Kind::Make(recipe.kind)),
        Part::Crop(crop) => gate(Skill::Farming, crop.level, Kind::Plant),
        Part::Firemaking(fuel) => gate(Skill::Firemaking, fuel.level, Kind::Burn),
        Part::Course(course) => gate(Skill::Agility, content.course_level(course), Kind::Course),
        Part::Obstacle(obstacle) if matches!(owner, Owner::Object(id) if content.course_of(id).is_none()) => {
            gate(Skill::Agility, obstacle.level, Kind::Shortcut);
        }
        Part::Station(Station { skill: Some(skill), level, .. }) => gate(*skill, *level, Kind::Station),
        Part::Tech(tech) => gate(Skill::Technology, tech.level, Kind::Tech),
        Part::Salvage(salvage) => gate(Skill::Technology, salvage.level, Kind::Salvage),
        Part::Module(module) => gate(Skill::Science, module.level, Kind::Module),
        Part::Handler(handler) => gate(Skill::Assassin, handler.level, Kind::Handler),
        Part::Mob(mob) => {
            if let Some(target) = &mob.assassin {
                gate(Skill::Assassin, target.level, Kind::Target);
            }
            for (&skill, &level) in mob.task.iter().flat_map(|task| &task.requirements) {
                gate(skill, level, Kind::Task);
            }
        }
        Part::Item(item) => {
            for (skill, level) in item.levels_needed() {
                let as_tool = item.tool_type.is_some() && skill.category() != SkillCategory::Combat;
                gate(skill, level, if as_tool { Kind::Tool } else { Kind::Equip });
            }
        }
        Part::Quest(quest) => {
            let requirements = quest.requirements.iter().filter(|condition| !condition.not);
            for (&skill, &level) in requirements.flat_map(|condition| &condition.skills) {
                gate(skill, level, Kind::Quest);
            }
        }
        _ => {}
    }
}

impl Content {
    /// In level order.
    pub fn unlocks(&self, skill: Skill) -> &[Unlock] {
        self.index.unlocks.0.get(&skill)
    }

    /// The level that a whole lap needs.
    pub fn course_level(&self, course: &Course) -> u32 {
        let obstacles = course.obstacles.iter().filter_map(|&id| self[id].obstacle.as_ref());
        obstacles.map(|obstacle| obstacle.level).max().unwrap_or(1)
    }
}
