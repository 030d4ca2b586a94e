//! What each job and item would cost the character now, in ticks.

use rustc_hash::FxHashMap;
use thoi_audit::{Activity, Character, Goods, Pace};
use thoi_content::*;

use crate::bot::Bot;
use crate::jobs::{Job, JobId, Work};
use crate::routes::{Distances, ambush};

/// The slots that a load may fill, leaving some for tools.
const LOAD_SLOTS: f64 = 24.0;
/// The longest that the bot plans to stay at one job, and the walk to it from the last.
const STAY_TICKS: f64 = 1500.0;
const TRIP_TICKS: f64 = 60.0;
/// No chain of recipes is longer.
const LONGEST_CHAIN: usize = 7;

/// A job that the character can do now.
#[derive(Clone)]
pub struct Prospect {
    pub job: JobId,
    pub pace: Pace,
    /// The hitpoints that a go is likely to cost.
    pub harm: f64,
    /// The goes between two trips to the bank.
    pub load: f64,
    /// The ticks for a go, with its share of the walking.
    ticks: f64,
}

#[derive(Default)]
pub struct Plan {
    pub owned: FxHashMap<ItemId, u32>,
    /// The cheapest way to get each item, and the ticks for one.
    pub sources: FxHashMap<ItemId, (Prospect, f64)>,
    /// The cheapest food, and the ticks for a hitpoint.
    pub food: Option<(ItemId, f64)>,
    from_here: Distances,
    from_banks: Distances,
}

/// The slots that these goods take for each go, leaving out what stacks.
pub fn bulk(content: &Content, goods: &Goods) -> f64 {
    goods.iter().filter(|(item, _)| !content[*item].stackable).map(|(_, quantity)| quantity).sum()
}

impl Plan {
    pub fn owns(&self, item: ItemId) -> u32 {
        self.owned.get(&item).copied().unwrap_or(0)
    }

    /// The ticks for each of so many. What is already owned is free.
    pub fn price(&self, item: ItemId, wanted: f64) -> Option<f64> {
        if f64::from(self.owns(item)) >= wanted { Some(0.0) } else { self.sources.get(&item).map(|(_, ticks)| *ticks) }
    }

    pub fn reaches(&self, room: RoomId) -> bool {
        self.from_here.steps_to(room).is_some()
    }

    pub fn reaches_any(&self, rooms: &[RoomId]) -> bool {
        rooms.iter().any(|&room| self.reaches(room))
    }
}

impl Bot<'_> {
    pub(crate) fn replan(&mut self) {
        let levels = self.levels();
        self.progress.advance(|skill| levels[skill as usize]);
        self.redraw_map();
        self.plan = Plan {
            from_here: self.map.explore(&[self.player.senses().room()], |_| false).0,
            from_banks: self.map.explore(&self.banks, |_| false).0,
            ..Plan::default()
        };
        self.player.possessions().for_each(|(item, count)| *self.plan.owned.entry(item).or_default() += count);
        let producers = self.prospects(|job| !job.outputs.is_empty());
        for _ in 0..LONGEST_CHAIN {
            let cheapened = producers.iter().filter(|prospect| self.offer(prospect)).count();
            self.plan.food = self.cheapest_food();
            if cheapened == 0 {
                break;
            }
        }
    }

    /// Makes the job the source of whatever it gives most cheaply so far. False if that is nothing.
    fn offer(&mut self, prospect: &Prospect) -> bool {
        let job = &self.jobs[prospect.job];
        let Some(cost) = self.cost(prospect) else { return false };
        let mut cheapened = false;
        for &(item, quantity) in &job.outputs {
            let is_cheaper = self.plan.sources.get(&item).is_none_or(|(_, best)| cost / quantity < best * 0.99);
            if is_cheaper && !self.is_circular(job, item) {
                self.plan.sources.insert(item, (prospect.clone(), cost / quantity));
                cheapened = true;
            }
        }
        cheapened
    }

    /// A first tool is bought and not made, with credits that were earned without it.
    fn is_circular(&self, job: &Job, output: ItemId) -> bool {
        let lacks = |kind: &str| self.content.tools_of_type(kind).iter().all(|&tool| self.plan.owns(tool) == 0);
        match self.content[output].tool_type.as_deref() {
            Some(kind) => job.method().is_some() && lacks(kind),
            None => output == ItemId::credits() && job.tools.iter().any(|kind| lacks(kind)),
        }
    }

    fn cheapest_food(&self) -> Option<(ItemId, f64)> {
        // A meal takes a slot, which is worth about this many ticks of walking to the bank.
        const SLOT_TICKS: f64 = 8.0;
        let meals = self.foods.iter().filter_map(|&(item, heal)| {
            Some((item, (self.plan.price(item, LOAD_SLOTS)? + SLOT_TICKS) / f64::from(heal)))
        });
        meals.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The ticks for one go, with everything that it uses up. `None` if something can't be had.
    pub(crate) fn cost(&self, prospect: &Prospect) -> Option<f64> {
        let job = &self.jobs[prospect.job];
        let can_get = |&tool: &ItemId| self.plan.price(tool, 1.0).is_some() && self.can_use(tool);
        if !job.tools.iter().all(|kind| self.content.tools_of_type(kind).iter().any(can_get)) {
            return None;
        }
        let price = |&(item, each): &(ItemId, f64)| match self.plan.sources.get(&item) {
            Some((_, ticks)) if item == ItemId::credits() => Some(ticks * each),
            _ => Some(self.plan.price(item, each * prospect.load)? * each),
        };
        let healing = self.plan.food.map_or(self.rules.regeneration_ticks.into(), |(_, ticks)| ticks);
        Some(prospect.ticks + prospect.harm * healing + job.inputs.iter().map(price).sum::<Option<f64>>()?)
    }

    /// Those of the wanted jobs that the audit finds open and the bot finds safe.
    pub(crate) fn prospects(&self, wanted: impl Fn(&Job) -> bool) -> Vec<Prospect> {
        let now = self.player.now();
        let mut by_skill: [Vec<JobId>; Skill::COUNT] = Default::default();
        let mut prospects = Vec::new();
        for (id, job) in self.jobs.iter().enumerate().filter(|&(id, job)| wanted(job) && self.shunned[id] <= now) {
            let errand = |ticks| self.prospect(id, Pace { xp: 0.0, ticks }, &[]);
            match job.work {
                Work::Train(method) if self.progress.holds(method.when) => by_skill[method.skill as usize].push(id),
                Work::Train(_) => {}
                Work::Buy(_) => prospects.extend(errand(0.0)),
                Work::PickUp(spawn) => {
                    prospects.extend(errand(spawn.respawn_ticks.as_f64() / f64::from(spawn.quantity)))
                }
            }
        }
        for (skill, ids) in Skill::ALL.into_iter().zip(by_skill).filter(|(_, ids)| !ids.is_empty()) {
            let fights = ids.iter().any(|&id| self.jobs[id].foe().is_some());
            let outfit = if fights { self.outfit(skill, 0.0) } else { Vec::new() };
            let tools = self.plan.owned.keys().filter(|&&item| self.content[item].tool_speed.is_some());
            let tools = tools.filter(|&&tool| self.content[tool].equip_slot.is_none() || !fights);
            let (gear, can_reach) = (tools.chain(&outfit).copied().collect(), &|room| self.plan.reaches(room));
            let character = Character { levels: self.levels(), gear, can_reach };
            let trainee = self.trainee(&character, skill);
            let paced = ids.into_iter().filter_map(|id| Some((id, trainee.pace(self.jobs[id].method()?)?)));
            prospects.extend(paced.filter_map(|(id, pace)| self.prospect(id, pace, &outfit)));
        }
        prospects
    }

    fn prospect(&self, id: JobId, pace: Pace, outfit: &[ItemId]) -> Option<Prospect> {
        let job = &self.jobs[id];
        let steps = match job.sites {
            Some(_) => self.safe_sites(job).filter_map(|room| self.plan.from_banks.steps_to(room)).min()?,
            None => 0,
        };
        let harm = self.harm(job, pace, outfit).filter(|_| self.player.senses().meets(job.condition))?;
        let meals = harm / f64::from(self.player.level(Skill::Hitpoints) / 4);
        let (most, kept) = match (job.work, job.activity()) {
            (Work::Buy(line), _) => (line.stock.into(), bulk(self.content, &job.outputs)),
            (_, Some(Activity::Grow(_))) => (LOAD_SLOTS, 0.0),
            _ if job.foe().is_some() => (STAY_TICKS / pace.ticks, 0.0),
            _ => (STAY_TICKS / pace.ticks, bulk(self.content, &job.outputs)),
        };
        let load = (LOAD_SLOTS / (bulk(self.content, &job.inputs).max(kept) + meals)).min(most).floor().max(1.0);
        let walking = TRIP_TICKS + 2.0 * f64::from(steps) * self.options.move_ticks;
        Some(Prospect { job: id, pace, harm, load, ticks: pace.ticks + walking / load })
    }

    /// The job's sites that are in reach, and where nothing but its own foe would attack.
    pub(crate) fn safe_sites(&self, job: &Job) -> impl Iterator<Item = RoomId> {
        let own_level = self.player.combat_level();
        let is_safe = move |room: &RoomId| {
            let only_foe = || self.content[*room].mobs.iter().all(|placed| Owner::Mob(placed.id) == job.subject);
            ambush(self.content, own_level, &self.content[*room]).is_none() || job.foe().is_some() && only_foe()
        };
        job.sites.iter().flatten().copied().filter(|&room| self.plan.reaches(room)).filter(is_safe)
    }

    /// `None` if the job is too risky.
    fn harm(&self, job: &Job, pace: Pace, outfit: &[ItemId]) -> Option<f64> {
        let falls = |success: Success, skill, level| 1.0 / success.chance(self.player.level(skill), level) - 1.0;
        match (job.foe(), job.activity()) {
            (Some(mob), _) => self.harm_from(mob, pace, outfit),
            (_, Some(Activity::Steal(steal, _))) => {
                let guards = |&room: &RoomId, guard: MobId| self.content.rooms_with_mob(guard).contains(&room);
                let is_guarded = matches!(job.subject, Owner::Object(id) if self.content[id].guard_mob
                    .is_some_and(|guard| job.sites.iter().flatten().any(|room| guards(room, guard))));
                let is_deadly = steal.damage.max * 2 >= self.player.level(Skill::Hitpoints);
                (!is_guarded && !is_deadly)
                    .then(|| falls(steal.success, Skill::Thieving, steal.level) * steal.damage.mean())
            }
            (_, Some(Activity::Lap(course))) => {
                let is_in_reach = |&id: &ObjectId| self.plan.reaches_any(self.content.rooms_with_object(id));
                let obstacles = course.obstacles.iter().filter_map(|&id| self.content[id].obstacle.as_ref());
                let harms =
                    obstacles.filter_map(|it| Some(falls(it.success?, Skill::Agility, it.level) * it.damage.mean()));
                course.obstacles.iter().all(is_in_reach).then(|| harms.sum())
            }
            _ => Some(0.0),
        }
    }
}
