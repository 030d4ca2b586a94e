//! Doing a job on the spot, against the clock.

use thoi_audit::{Activity, Character, Method};
use thoi_content::*;

use crate::bot::{Bot, Goal, Setback};
use crate::jobs::{Job, Work};
use crate::log::Sample;
use crate::plan::{Prospect, bulk};

/// The bot looks for something better after this long or this many goes, whichever is later.
const STINT_TICKS: f64 = 3000.0;
const STINT_GOES: f64 = 40.0;

impl<'a> Bot<'a> {
    /// Goes to the job and works at it until the goal is met or the character can't go on.
    pub(crate) fn stint(&mut self, prospect: &Prospect, goal: Goal) -> Result<(), Setback> {
        let job = &self.jobs[prospect.job];
        let sites = self.best_sites(job);
        if job.sites.is_some() {
            self.go_to(&sites).map_err(|why| self.shun(prospect.job, &why))?;
        }
        while prospect.harm > 0.0 && !self.mend() && !self.player.senses().is_under_attack() {
            self.player.wait(self.rules.regeneration_ticks);
        }
        let method = match (job.work, goal) {
            (Work::Train(method), _) => method,
            (_, Goal::Own(item, count)) => return self.run_errand(prospect, item, count),
            _ => return Err(self.shun(prospect.job, "it gives no XP")),
        };
        let timed = self.timed_methods(job, method, goal);
        let (xp_before, rates_before) = (Skill::ALL.map(|it| self.player.xp(it)), self.rates(&timed));
        if let (Activity::Grow(crop), Owner::Item(seed)) = (method.activity, job.subject) {
            self.sow_everywhere(crop, seed, &sites, goal)?;
        }
        let began = self.player.now();
        let outcome = self.keep_at(prospect, &sites, goal);
        let (ticks, rates_after) = (self.player.now() - began, self.rates(&timed));
        if method.skill == Skill::Scavenging {
            self.identify_scrap()?;
        }
        for ((method, before), after) in timed.into_iter().zip(rates_before).zip(rates_after) {
            let Some(rate) = before.map(|before| (before + after.filter(|&rate| rate > 0.0).unwrap_or(before)) / 2.0)
            else {
                continue;
            };
            let xp = self.player.xp(method.skill).saturating_sub(xp_before[method.skill as usize]).as_f64();
            self.log.add(method, Sample { ticks, xp, expected_xp: rate * ticks as f64 });
        }
        outcome.map_err(|why| self.shun(prospect.job, &why))
    }

    /// The safe sites with the most of the job's subject.
    fn best_sites(&self, job: &Job) -> Vec<RoomId> {
        let count = |&room: &RoomId| self.placements(job.subject, room).count();
        let most = self.safe_sites(job).map(|room| count(&room)).max();
        self.safe_sites(job).filter(|room| Some(count(room)) == most).collect()
    }

    /// For each of a mob or object that a room lists, the rooms that it wanders to.
    fn placements(&self, subject: Owner, room: RoomId) -> impl Iterator<Item = &'a [RoomId]> + use<'a> {
        let room = &self.content[room];
        let mobs = room.mobs.iter().filter(move |it| Owner::Mob(it.id) == subject).map(|it| &*it.wander_rooms);
        let objects = room.objects.iter().filter(move |it| it.id().map(Owner::Object) == Some(subject));
        mobs.chain(objects.map(|it| &*it.wander_rooms))
    }

    /// The audit's methods that this stint puts to the test. A fight is several at once.
    fn timed_methods(&mut self, job: &Job, method: &'a Method<'a>, goal: Goal) -> Vec<&'a Method<'a>> {
        if job.foe().is_none() {
            return vec![method];
        }
        let styled = self.take_stance(method, goal);
        if !matches!(method.activity, Activity::Fight(..)) {
            return vec![method];
        }
        let is_trained =
            |skill| [styled, Skill::Hitpoints].contains(&skill) || skill == method.skill && skill != Skill::Attack;
        let same_mob = self.jobs.iter().filter(|other| other.subject == job.subject).filter_map(Job::method);
        let mut timed: Vec<_> =
            same_mob.filter(|it| matches!(it.activity, Activity::Fight(..)) && is_trained(it.skill)).collect();
        timed.sort_by_key(|method| method.skill);
        timed.dedup_by_key(|method| method.skill);
        timed
    }

    /// The XP a tick that the audit expects of the character, with the gear and tools that they have on them.
    fn rates(&self, methods: &[&Method]) -> Vec<Option<f64>> {
        let tools = self.player.senses().carried().filter(|&(item, _)| self.content[item].tool_speed.is_some());
        let gear = self.player.senses().worn().chain(tools).map(|(item, _)| item).collect();
        let character = Character { levels: self.levels(), gear, can_reach: &|room| self.plan.reaches(room) };
        methods.iter().map(|it| Some(self.trainee(&character, it.skill).pace(it)?.xp_a_tick())).collect()
    }

    fn keep_at(&mut self, prospect: &Prospect, sites: &[RoomId], goal: Goal) -> Result<(), Setback> {
        let (job, pace) = (&self.jobs[prospect.job], prospect.pace.ticks);
        let ends = self.player.now() + STINT_TICKS.max(pace * STINT_GOES) as u64;
        let fruits = |bot: &Self| (bot.player.free_slots(), Skill::ALL.map(|skill| bot.player.xp(skill)));
        let (mut last, mut last_at) = (fruits(self), self.player.now());
        while !self.is_met(goal) && self.player.now() < ends && self.can_go_on(prospect, goal) {
            let began = self.player.now();
            self.take_a_turn(job, sites, goal)?;
            if self.player.now() == began {
                self.player.wait(1);
            }
            if fruits(self) != last {
                (last, last_at) = (fruits(self), self.player.now());
            } else if (self.player.now() - last_at) as f64 > 200.0 + pace * 30.0 {
                return Err(format!(
                    "nothing came of it in room {}: {}",
                    self.player.senses().room(),
                    self.player.screen()
                ));
            }
        }
        match job.activity() {
            Some(Activity::Grow(crop)) => self.harvest_the_rest(crop, sites, goal),
            _ => Ok(()),
        }
    }

    fn can_go_on(&mut self, prospect: &Prospect, goal: Goal) -> bool {
        let job = &self.jobs[prospect.job];
        let is_fit = prospect.harm == 0.0 || self.mend();
        let fills_up = match job.activity() {
            Some(Activity::Grow(_)) => false,
            _ if job.foe().is_some() => matches!(goal, Goal::Own(..) | Goal::Xp(Skill::Technology, _)),
            _ => job.inputs.is_empty() || bulk(self.content, &job.outputs) > bulk(self.content, &job.inputs),
        };
        let is_out_of_ammo = job.method().is_some_and(|method| method.skill == Skill::Ranged)
            && !self.player.senses().worn().any(|(item, _)| self.content[item].stackable);
        is_fit
            && !(fills_up && self.player.free_slots() == 0 || is_out_of_ammo || self.lacks_contract(job))
            && job.inputs.iter().all(|&(item, each)| f64::from(self.player.carries(item)) >= each)
    }

    fn take_a_turn(&mut self, job: &Job, sites: &[RoomId], goal: Goal) -> Result<(), Setback> {
        let name = job.subject.name(self.content);
        let line = match (job.activity(), job.subject) {
            (Some(Activity::Lap(course)), _) => return self.run_lap(course),
            (Some(Activity::Grow(crop)), _) => return self.tend(crop, Some(name), sites, goal),
            (Some(Activity::Make(recipe)), _) => format!("{} all {name}", recipe.kind.verb()),
            (_, Owner::Item(_)) => format!("burn all {name}"),
            (_, Owner::Module(id)) => {
                let target = self.content[id].converts.first().and_then(|conversion| conversion.inputs.first());
                format!("trigger {id} {}", target.map_or("", |input| &self.content[input.item].name))
            }
            (activity, _) => match (activity, self.find(job.subject, sites)?) {
                (_, None) => return Ok(()),
                (Some(Activity::Gather(..)), _) => format!("gather all {name}"),
                (Some(Activity::Steal(..)), Some(nth)) => format!("steal {nth}.{name}"),
                (Some(Activity::Hack(terminal)), _) => {
                    self.player.types(&format!("jack {name}"));
                    if self.player.is_jacked_in() {
                        self.player.solve(terminal.game);
                    }
                    return Ok(());
                }
                _ => match job.foe() {
                    Some(mob) => {
                        self.fight(mob, goal);
                        return Ok(());
                    }
                    None => format!("use {name}"),
                },
            },
        };
        self.player.types(&line);
        if self.player.senses().has_menu() {
            self.player.types("1");
        }
        self.wait_while(|bot| !bot.is_met(goal));
        Ok(())
    }

    /// Lets the character's action run, eating as need be, and breaks it off if there is a reason to.
    pub(crate) fn wait_while(&mut self, is_wanted: impl Fn(&Self) -> bool) {
        while !self.player.is_idle() {
            let is_losing = !self.mend() && self.player.senses().is_under_attack();
            if is_losing || !is_wanted(self) {
                self.player.types("stop");
                return;
            }
            self.player.wait(1);
        }
    }

    /// Which of its kind here is ready, counting from 1. With none in sight, it looks where they wander.
    fn find(&mut self, subject: Owner, sites: &[RoomId]) -> Result<Option<usize>, Setback> {
        let here = self.player.senses().room();
        let seen: Vec<_> = self.player.senses().things().filter(|&(owner, _)| owner == subject).collect();
        if seen.is_empty() {
            let home =
                sites.iter().find(|&&site| site == here || self.placements(subject, site).any(|it| it.contains(&here)));
            let mut haunts: Vec<_> = home
                .into_iter()
                .flat_map(|&site| self.placements(subject, site).flatten().copied().chain([site]))
                .collect();
            haunts.sort();
            haunts.dedup();
            haunts.retain(|&room| self.plan.reaches(room));
            let next = haunts.iter().find(|&&room| room > here).or(haunts.first());
            self.go_to(next.map_or(sites, std::slice::from_ref))?;
        }
        Ok(seen.iter().position(|&(_, is_ready)| is_ready).map(|at| at + 1))
    }

    fn run_errand(&mut self, prospect: &Prospect, item: ItemId, count: u32) -> Result<(), Setback> {
        let (job, before) = (&self.jobs[prospect.job], self.player.owns(item));
        let (short, name) = (count.saturating_sub(before), &self.content[item].name);
        let refills_in = match job.work {
            Work::Buy(line) => {
                self.player.types(&format!("buy {short} {name} from {}", job.subject.name(self.content)));
                let restock = line.restock_ticks.unwrap_or(self.rules.shop_default_restock);
                u64::from(restock.whole()) * u64::from(line.stock.div_ceil(2))
            }
            _ => {
                self.player.types(&format!("get {short} {name}"));
                prospect.pace.ticks as u64
            }
        };
        let screen = self.player.screen().to_owned();
        if screen.contains("stock") || matches!(job.work, Work::PickUp(_)) {
            self.shunned[prospect.job] = self.player.now() + refills_in;
        } else if self.player.owns(item) == before {
            return Err(self.shun(prospect.job, &screen));
        }
        Ok(())
    }

    fn run_lap(&mut self, course: &Course) -> Result<(), Setback> {
        for &id in &course.obstacles {
            let Some(obstacle) = &self.content[id].obstacle else { continue };
            let before = self.player.xp(Skill::Agility);
            self.go_to(self.content.rooms_with_object(id))?;
            while self.mend() {
                let began = self.player.now();
                self.player.types(&format!("{} {}", obstacle.verb, self.content[id].name));
                if self.player.xp(Skill::Agility) > before
                    || obstacle.fall_to.is_some()
                    || self.player.now() <= began + 1
                {
                    break;
                }
            }
            if self.player.xp(Skill::Agility) == before {
                break;
            }
        }
        Ok(())
    }

    /// At the rig that pays best.
    fn identify_scrap(&mut self) -> Result<(), Setback> {
        let rigs = self.content.all::<Object>().filter_map(|(id, object)| Some((id, object.rig.as_ref()?)));
        let is_in_reach = |id| self.plan.reaches_any(self.content.rooms_with_object(id));
        let open = rigs.filter(|&(id, rig)| rig.level <= self.player.level(Skill::Scavenging) && is_in_reach(id));
        if let Some((id, _)) = open.max_by_key(|(_, rig)| rig.xp).filter(|_| self.fetching.is_empty()) {
            self.go_to(self.content.rooms_with_object(id))?;
            self.player.types(&format!("identify {}", self.content[id].name));
        }
        Ok(())
    }
}
