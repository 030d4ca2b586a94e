//! How fast each skill trains, for a player who works without pause with their materials at hand.

mod farming;
mod fighting;
mod working;

use std::cell::OnceCell;

use thoi_content::*;

use crate::Options;
use crate::fact::Fact;
use crate::progress::Progress;
use crate::report::{Band, Ladder};
use crate::ways::Method;
pub use farming::Patches;
use fighting::Kit;
pub use fighting::merit;

const BAND: u32 = 10;
const MS_AN_HOUR: f64 = 3_600_000.0;
/// A command runs on the tick after the last action ends, even if it was typed ahead.
const COMMAND_TICKS: f64 = 1.0;

/// What a method's rate is worked out from.
#[derive(Clone, Copy)]
pub enum Activity<'a> {
    /// Its pace depends on something that the audit doesn't time.
    Untimed,
    Steady {
        xp: Xp,
        ticks: Ticks,
    },
    Gather(&'a Gather, Site),
    Steal(&'a Steal, Site),
    Hack(&'a Terminal),
    Make(&'a Recipe),
    Use(&'a Station),
    Grow(&'a Crop),
    Shortcut(&'a Obstacle),
    Lap(&'a Course),
    Fight(&'a Mob, Site),
    Task(&'a Mob, Site, Xp),
    Blast(ModuleId, &'a Mob, Site),
}

/// The best place to find an object or a mob.
#[derive(Clone, Copy)]
pub struct Site {
    /// The most of it in one room.
    pub together: usize,
}

impl Site {
    /// The time from using one up to using up the next, working them in turn.
    fn cycle(self, work: f64, respawn: Ticks) -> f64 {
        work.max((work + respawn.as_f64()) / self.together as f64)
    }
}

/// The averages for one go at a method: a success, a kill, a shot, a lap or a planting.
#[derive(Clone, Copy)]
pub struct Pace {
    pub xp: f64,
    pub ticks: f64,
}

impl Pace {
    pub fn xp_a_tick(self) -> f64 {
        self.xp / self.ticks
    }

    /// For a go that may fail, and gives nothing if it does.
    fn attempted(xp: Xp, ticks: Ticks, chance: f64) -> Self {
        Self { xp: xp.as_f64() * chance, ticks: ticks.as_f64() }
    }
}

/// Someone in particular, to work out rates for.
pub struct Character<'a> {
    pub levels: [u32; Skill::COUNT],
    /// Their tools, and what they wear.
    pub gear: Vec<ItemId>,
    pub can_reach: &'a dyn Fn(RoomId) -> bool,
}

/// A player at one level of one skill.
pub struct Trainee<'a> {
    content: &'a Content,
    options: &'a Options,
    progress: &'a Progress<'a>,
    skill: Skill,
    level: u32,
    /// Without one, every level matches this skill's and the gear is the best that can be had.
    character: Option<&'a Character<'a>>,
    kits: OnceCell<Vec<Kit>>,
}

impl<'a> Trainee<'a> {
    fn at(level: u32, skill: Skill, options: &'a Options, progress: &'a Progress) -> Self {
        Self { content: progress.ways.content, options, progress, skill, level, character: None, kits: OnceCell::new() }
    }

    pub fn like(character: &'a Character, skill: Skill, options: &'a Options, progress: &'a Progress) -> Self {
        Self { character: Some(character), ..Self::at(character.levels[skill as usize], skill, options, progress) }
    }

    /// For a method of this skill. `None` if it isn't timed, or is a fight that the player wouldn't take on.
    pub fn pace(&self, method: &Method) -> Option<Pace> {
        Some(match method.activity {
            Activity::Untimed => return None,
            Activity::Steady { xp, ticks } => Pace::attempted(xp, ticks, 1.0),
            Activity::Gather(gather, site) => self.gather(gather, site),
            Activity::Steal(steal, site) => self.steal(steal, site),
            Activity::Hack(terminal) => self.hack(terminal),
            Activity::Make(recipe) => Pace::attempted(recipe.xp, recipe.ticks, 1.0 - recipe.failure_chance(self.level)),
            Activity::Use(station) => {
                Pace::attempted(station.xp, station.ticks, self.chance(station.success, station.level))
            }
            Activity::Grow(crop) => self.grow(crop),
            Activity::Shortcut(obstacle) => {
                Pace { xp: obstacle.xp.as_f64(), ticks: self.crossing(obstacle) + self.options.move_ticks }
            }
            Activity::Lap(course) => self.lap(course),
            Activity::Fight(mob, site) => self.fight(mob, site)?,
            Activity::Task(mob, site, xp) => self.task(mob, site, xp)?,
            Activity::Blast(module, mob, site) => self.blast(&self.content[module], mob, site)?,
        })
    }

    /// The XP an hour of the best method, and its label.
    fn best(&self) -> Option<(f64, &'a str)> {
        let methods = self.progress.ways.methods.iter();
        let open = methods.filter(|method| method.skill == self.skill && self.progress.holds(method.when));
        let rates = open.filter_map(|method| {
            Some((self.pace(method)?.xp_a_tick() * self.ticks_in(MS_AN_HOUR), method.label.as_str()))
        });
        rates.filter(|(rate, _)| rate.is_normal()).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn reaches(&self, room: RoomId) -> bool {
        self.character.map_or_else(|| self.progress.has(&Fact::Room(room)), |it| (it.can_reach)(room))
    }

    fn level_in(&self, skill: Skill) -> u32 {
        self.character.map_or(self.level.max(skill.starting_level()), |it| it.levels[skill as usize])
    }

    fn ticks_in(&self, milliseconds: f64) -> f64 {
        milliseconds / f64::from(self.options.tick_ms)
    }

    fn chance(&self, success: Option<Success>, required: u32) -> f64 {
        success.map_or(1.0, |success| success.chance(self.level, required))
    }

    /// Whether the player has the item, or could have it by now, and has the levels for it.
    fn can_use(&self, id: ItemId) -> bool {
        self.character.map_or_else(|| self.progress.has(&Fact::Usable(id)), |it| it.gear.contains(&id))
            && self.content[id].levels_needed().all(|(skill, level)| level <= self.level_in(skill))
    }
}

pub fn ladder(options: &Options, everything: &Progress, skill: Skill) -> Ladder {
    let mut ladder = Ladder { skill, hours_to_50: None, hours_to_99: Some(0.0), bands: Vec::new() };
    let mut progress = Progress::new(everything.ways);
    for level in skill.starting_level()..MAX_LEVEL {
        progress.advance(|other| if other == skill { level } else { MAX_LEVEL });
        let trainee = Trainee::at(level, skill, options, &progress);
        let best = trainee.best().filter(|_| progress.level(skill) == level);
        if level == 50 {
            ladder.hours_to_50 = ladder.hours_to_99;
        }
        let xp = xp_for(level + 1).saturating_sub(xp_for(level)).as_f64();
        ladder.hours_to_99 = ladder.hours_to_99.zip(best).map(|(hours, (rate, _))| hours + xp / rate);
        if level == 1 || level % BAND == 0 {
            let next = everything.open_unlocks(skill).find(|unlock| unlock.level > level);
            ladder.bands.push(Band {
                level,
                xp_per_hour: best.map(|(rate, _)| rate.round() as u64),
                method: best.map(|(_, label)| label.into()),
                next_unlock_level: next.map(|unlock| unlock.level),
                next_unlock: next.map(|unlock| format!("{} {}", unlock.kind.verb(), unlock.name)),
            });
        }
    }
    ladder
}
