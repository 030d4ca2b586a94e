//! How fast each skill trains, for a player who works without pause with their materials at hand.

mod fighting;
mod working;

use thoi_content::*;

use crate::Options;
use crate::fact::Fact;
use crate::gaps::open_unlocks;
use crate::progress::Progress;
use crate::report::{Band, Ladder};
use fighting::Fighter;

const BAND: u32 = 10;
const MS_AN_HOUR: f64 = 3_600_000.0;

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
    Blast(&'a Module),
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

/// A player at one level of one skill.
struct Trainee<'a> {
    content: &'a Content,
    options: &'a Options,
    progress: &'a Progress<'a>,
    skill: Skill,
    level: u32,
}

impl Trainee<'_> {
    /// The XP an hour of the best method, and its label.
    fn best(&self) -> Option<(f64, &str)> {
        let fighter = std::cell::LazyCell::new(|| Fighter::equip(self));
        let xp_a_tick = |activity| match activity {
            Activity::Untimed => None,
            Activity::Steady { xp, ticks } => Some(xp.as_f64() / ticks.as_f64()),
            Activity::Gather(gather, site) => Some(self.gather(gather, site)),
            Activity::Steal(steal, site) => Some(self.steal(steal, site)),
            Activity::Hack(terminal) => Some(self.hack(terminal)),
            Activity::Make(recipe) => {
                Some(recipe.xp.as_f64() * (1.0 - recipe.failure_chance(self.level)) / recipe.ticks.as_f64())
            }
            Activity::Use(station) => {
                Some(station.xp.as_f64() * self.chance(station.success, station.level) / station.ticks.as_f64())
            }
            Activity::Grow(crop) => Some(self.grow(crop)),
            Activity::Shortcut(obstacle) => {
                Some(obstacle.xp.as_f64() / (self.crossing(obstacle) + self.options.move_ticks))
            }
            Activity::Lap(course) => Some(self.lap(course)),
            Activity::Fight(mob, site) => fighter.fight(mob, site),
            Activity::Task(mob, site, xp) => fighter.task(mob, site, xp),
            Activity::Blast(module) => fighter.blast(module),
        };
        let open = self
            .progress
            .ways
            .methods
            .iter()
            .filter(|method| method.skill == self.skill && self.progress.holds(method.when));
        let rates = open.filter_map(|method| {
            Some((xp_a_tick(method.activity)? * self.ticks_in(MS_AN_HOUR), method.label.as_str()))
        });
        rates.filter(|(rate, _)| rate.is_normal()).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn ticks_in(&self, milliseconds: f64) -> f64 {
        milliseconds / f64::from(self.options.tick_ms)
    }

    fn chance(&self, success: Option<Success>, required: u32) -> f64 {
        success.map_or(1.0, |success| success.chance(self.level, required))
    }

    /// Whether the item can be had by now, and asks for no higher level than this in any skill.
    fn can_use(&self, id: ItemId) -> bool {
        self.content[id].levels_needed().all(|(_, level)| level <= self.level) && self.progress.has(&Fact::Usable(id))
    }
}

pub fn ladder(content: &Content, options: &Options, everything: &Progress, skill: Skill) -> Ladder {
    let mut ladder = Ladder { skill, hours_to_50: None, hours_to_99: Some(0.0), bands: Vec::new() };
    let mut progress = Progress::new(everything.ways);
    for level in skill.starting_level()..MAX_LEVEL {
        progress.advance(|other| if other == skill { level } else { MAX_LEVEL });
        let trainee = Trainee { content, options, progress: &progress, skill, level };
        let best = trainee.best().filter(|_| progress.level(skill) == level);
        if level == 50 {
            ladder.hours_to_50 = ladder.hours_to_99;
        }
        let xp = xp_for(level + 1).saturating_sub(xp_for(level)).as_f64();
        ladder.hours_to_99 = ladder.hours_to_99.zip(best).map(|(hours, (rate, _))| hours + xp / rate);
        if level == 1 || level % BAND == 0 {
            let next = open_unlocks(content, everything, skill).find(|unlock| unlock.level > level);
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
