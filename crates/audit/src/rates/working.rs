//! The pace of the skills that involve no fighting.

use thoi_content::*;

use super::{COMMAND_TICKS, Pace, Site, Trainee};
use crate::fact::Fact;

impl Trainee<'_> {
    pub(super) fn gather(&self, gather: &Gather, site: Site) -> Pace {
        let tools = gather.tool_type.iter().flat_map(|kind| self.content.tools_of_type(kind));
        let speeds = tools
            .filter(|&&tool| self.can_use(tool))
            .map(|&tool| self.content[tool].tool_speed.unwrap_or(gather.ticks));
        let attempt = speeds.map(Ticks::as_f64).reduce(f64::min).unwrap_or(gather.ticks.as_f64());
        let success = attempt / gather.success.chance(self.level, gather.level);
        let drops: Vec<_> =
            gather.drops.iter().filter(|drop| drop.level.is_none_or(|level| level <= self.level)).collect();
        let weighted =
            |of: &dyn Fn(&DropEntry) -> f64| drops.iter().map(|drop| of(drop) * f64::from(drop.weight)).sum::<f64>();
        let average = |of: &dyn Fn(&DropEntry) -> f64| weighted(of) / weighted(&|_| 1.0);
        let xp = average(&|drop| gather.xp_for(drop).as_f64()) + self.rig_xp(&drops);
        let by_drops = success / average(&|drop| drop.depletes.into());
        let work = gather.deplete_timer.map_or(by_drops, |timer| by_drops.min(timer.as_f64() + success));
        let busy = if work.is_finite() { work / site.cycle(work, gather.respawn_ticks) } else { 1.0 };
        Pace { xp, ticks: success / busy }
    }

    /// What the best rig adds for the scrap in one pick.
    fn rig_xp(&self, drops: &[&DropEntry]) -> f64 {
        if self.skill != Skill::Scavenging {
            return 0.0;
        }
        let rigs = self.content.all::<Object>().filter_map(|(id, object)| Some((id, object.rig.as_ref()?)));
        let open = rigs.filter(|(id, rig)| {
            rig.level <= self.level
                && self.progress.has(&Fact::Object(*id))
                && self.content.rooms_with_object(*id).iter().any(|&room| self.reaches(room))
        });
        let best = open.map(|(_, rig)| rig.xp).max().unwrap_or_default();
        let pick = self.progress.ways.average_pick(drops.iter().copied());
        pick.iter()
            .map(|&(item, quantity)| quantity * f64::from(self.content[item].scrap_grade.unwrap_or(0)) * best.as_f64())
            .sum()
    }

    pub(super) fn steal(&self, steal: &Steal, site: Site) -> Pace {
        let chance = steal.success.chance(self.level, steal.level);
        let success = (steal.ticks.as_f64() + (1.0 - chance) * (steal.stun_ticks.as_f64() + COMMAND_TICKS)) / chance;
        Pace { xp: steal.xp.as_f64(), ticks: site.cycle(success, steal.respawn_ticks) }
    }

    /// The share of wins, the bonuses a win and the seconds a game are about those of `thoi_minigames::players`.
    pub(super) fn hack(&self, terminal: &Terminal) -> Pace {
        let (wins, bonuses, seconds) = match terminal.game {
            TerminalGame::RogueAi => (0.82, 0.0, 37.0),
            TerminalGame::CodeBreaker => (1.0, 7.0, 30.0),
            TerminalGame::SignalBluff => (0.54, 0.25, 87.0),
            TerminalGame::MarketExploit => (0.85, 2.8, 67.0),
            TerminalGame::DataAssembly => (0.75, 1.3, 41.0),
            TerminalGame::LogicGates => (1.0, 2.5, 105.0),
            TerminalGame::NumberMaze => (1.0, 2.5, 110.0),
        };
        let prize = f64::from(terminal.win_xp) + bonuses * f64::from(terminal.bonus_xp);
        let xp = wins * prize + (1.0 - wins) * f64::from(terminal.lose_xp);
        Pace { xp: xp * f64::from(100 + self.level - terminal.level) / 100.0, ticks: self.ticks_in(seconds * 1000.0) }
    }

    /// The ticks to get over an obstacle, counting falls.
    pub(super) fn crossing(&self, obstacle: &Obstacle) -> f64 {
        (obstacle.ticks.as_f64() + COMMAND_TICKS) / self.chance(obstacle.success, obstacle.level)
    }

    /// For one try at a lap. A fall off the course ends it, a step from the start. An obstacle that
    /// doesn't end at the next one is followed by a step too.
    pub(super) fn lap(&self, course: &Course) -> Pace {
        let (mut xp, mut ticks, mut still_on) = (0.0, 0.0, 1.0);
        for (&id, &next) in course.obstacles.iter().zip(course.obstacles.iter().cycle().skip(1)) {
            let Some(obstacle) = &self.content[id].obstacle else { continue };
            let end = obstacle.to.or(self.content.rooms_with_object(id).first().copied());
            let joins = end.is_some_and(|room| self.content.rooms_with_object(next).contains(&room));
            let stays_on = obstacle.fall_to.map_or(1.0, |_| self.chance(obstacle.success, obstacle.level));
            let steps = if joins { 1.0 - stays_on } else { 1.0 };
            ticks += still_on * (stays_on * self.crossing(obstacle) + steps * self.options.move_ticks);
            still_on *= stays_on;
            xp += still_on * obstacle.xp.as_f64();
        }
        Pace { xp: xp + still_on * course.lap_xp.as_f64(), ticks }
    }
}
