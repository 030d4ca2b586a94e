//! Getting what a job needs, and carrying it there.

use thoi_audit::Activity;
use thoi_content::*;

use crate::bot::{Bot, Goal, Setback};
use crate::jobs::{Job, Work};
use crate::plan::{Prospect, bulk};

/// How many loads' worth of materials are got at a time.
const LOADS_AHEAD: f64 = 4.0;
const SPARE_SHOTS: f64 = 40.0;
const MOST_MEALS: f64 = 18.0;

impl Bot<'_> {
    /// Does a job until the goal is met or its materials are used up, getting them first.
    pub(crate) fn work(&mut self, prospect: &Prospect, goal: Goal) -> Result<(), Setback> {
        let job = &self.jobs[prospect.job];
        let loads = if matches!(job.work, Work::Buy(_)) { 1.0 } else { LOADS_AHEAD };
        let goes = self.goes_left(prospect, goal).min(prospect.load * loads);
        let mut kit: Vec<_> =
            job.tools.iter().map(|kind| Ok((self.get_tool(kind)?, 1))).collect::<Result<_, Setback>>()?;
        for &(item, each) in &job.inputs {
            // Half of a shop's stock may be enough to get on with.
            let got = self.obtain(item, (each * goes).ceil() as u32);
            got.or_else(|setback| if f64::from(self.player.owns(item)) >= each * 5.0 { Ok(()) } else { Err(setback) })?;
        }
        let outfit = self.outfit_for(job, prospect.pace.ticks * goes)?;
        kit.extend(self.get_food(prospect.harm * goes.min(prospect.load)));
        for _ in 0..loads as u32 {
            let affordable = job.inputs.iter().map(|&(item, each)| (f64::from(self.player.owns(item)) / each).floor());
            let goes = affordable.fold(prospect.load.min(self.goes_left(prospect, goal)), f64::min);
            if goes < 1.0 || self.is_met(goal) || kit.iter().any(|&(item, _)| self.player.owns(item) == 0) {
                break;
            }
            self.pack(job, goes, &kit, &outfit)?;
            self.stint(prospect, goal)?;
            if self.lacks_contract(job) {
                break;
            }
        }
        Ok(())
    }

    /// With enough to spare to finish a fight, or a round of the patches.
    fn goes_left(&self, prospect: &Prospect, goal: Goal) -> f64 {
        let job = &self.jobs[prospect.job];
        let goes = match goal {
            Goal::Xp(skill, xp) => xp.saturating_sub(self.player.xp(skill)).as_f64() / prospect.pace.xp,
            Goal::Own(wanted, count) => {
                let each: f64 = job.outputs.iter().filter(|(item, _)| *item == wanted).map(|(_, each)| each).sum();
                f64::from(count.saturating_sub(self.player.owns(wanted))) / each
            }
        };
        match job.activity() {
            Some(Activity::Blast(..)) => goes.ceil() + SPARE_SHOTS,
            Some(Activity::Grow(_)) => goes.ceil() + self.safe_sites(job).count() as f64,
            _ => goes.ceil(),
        }
    }

    /// Works until the character owns so many.
    pub(crate) fn obtain(&mut self, item: ItemId, count: u32) -> Result<(), Setback> {
        const MOST_IDLE_TRIES: u32 = 5;
        let mut idle_tries = 0;
        while self.player.owns(item) < count {
            let (source, _) = self.plan.sources.get(&item).cloned().ok_or_else(|| format!("no source of {item}"))?;
            if self.shunned[source.job] > self.player.now() {
                self.replan();
                continue;
            }
            if self.fetching.contains(&item) || idle_tries > MOST_IDLE_TRIES {
                return Err(self.shun(source.job, "it gets nowhere"));
            }
            let before = self.player.owns(item);
            // Credits are wanted often, and a little at a time.
            let goal = Goal::Own(item, if item == ItemId::credits() { count + count / 2 + 100 } else { count });
            self.fetching.push(item);
            let outcome = self.work(&source, goal);
            self.fetching.pop();
            outcome?;
            idle_tries = if self.player.owns(item) > before { 0 } else { idle_tries + 1 };
            if self.shunned[source.job] > self.player.now() && self.player.owns(item) < count {
                return Err(format!("{}: sold out", self.jobs[source.job].label));
            }
        }
        Ok(())
    }

    /// The ticks that the bot will spend on one better tool or piece of gear.
    pub(crate) fn budget(&self) -> f64 {
        f64::from(200 + self.player.level(Skill::Hitpoints).pow(2))
    }

    /// The fastest that is worth its price. While fetching other things, any that is owned will do.
    fn get_tool(&mut self, kind: &str) -> Result<ItemId, Setback> {
        let budget = if self.fetching.is_empty() { self.budget() } else { 0.0 };
        let usable = self.content.tools_of_type(kind).iter().filter(|&&tool| self.can_use(tool));
        let priced = usable.filter_map(|&tool| {
            let price = if self.player.owns(tool) > 0 { 0.0 } else { self.plan.sources.get(&tool)?.1 };
            Some((tool, [price.max(budget), self.content[tool].tool_speed.map_or(0.0, Ticks::as_f64), price]))
        });
        let best = priced.min_by(|a, b| a.1.partial_cmp(&b.1).expect("prices are numbers"));
        let (tool, _) = best.ok_or_else(|| format!("no {kind} to be had"))?;
        self.obtain(tool, 1).map(|()| tool)
    }

    /// Meals to make up for this much harm, or as many as can be had.
    fn get_food(&mut self, harm: f64) -> Option<(ItemId, u32)> {
        let (cheapest, _) = self.plan.food.filter(|_| harm > 0.0)?;
        let meals = |heal: u32| (harm * 1.3 / f64::from(heal) + 2.0).min(MOST_MEALS) as u32;
        let wanted = meals(self.content[cheapest].food.as_ref()?.heal);
        let is_fetching_food = self.fetching.iter().any(|&item| self.content[item].food.is_some());
        if self.player.owns(cheapest) < wanted && !is_fetching_food {
            let setback = self.obtain(cheapest, wanted * LOADS_AHEAD as u32).err();
            self.log.setbacks.extend(setback);
        }
        let owned = self.foods.iter().map(|&(item, heal)| (item, heal, self.player.owns(item).min(meals(heal))));
        let (item, _, count) =
            owned.max_by_key(|&(item, heal, count)| (item == cheapest && count > 0, heal * count))?;
        (count > 0).then_some((item, count))
    }

    /// Goes by way of a bank, unless the character already has what it takes and room to work.
    fn pack(&mut self, job: &Job, goes: f64, kit: &[(ItemId, u32)], outfit: &[ItemId]) -> Result<(), Setback> {
        let materials = job.inputs.iter().map(|&(item, each)| (item, (each * goes).ceil() as u32));
        let wanted: Vec<_> = kit.iter().copied().chain(materials).collect();
        let growth = (bulk(self.content, &job.outputs) - bulk(self.content, &job.inputs)) * goes;
        let room = match job.activity() {
            Some(Activity::Grow(crop)) => crop.quantity.max.into(),
            _ if job.foe().is_some() => 4.0,
            _ => growth.clamp(2.0, 14.0),
        };
        let is_dressed = outfit.iter().all(|&item| {
            self.player.wears(item) == self.player.owns(item)
                || self.player.wears(item) > 0 && !self.content[item].stackable
        });
        let has = |&(item, count): &(ItemId, u32)| self.player.carries(item) + self.player.wears(item) >= count;
        if is_dressed && f64::from(self.player.free_slots()) >= room && wanted.iter().all(has) {
            return Ok(());
        }
        self.go_to(&self.banks.clone())?;
        self.player.types("deposit all");
        if !is_dressed {
            self.player.types("deposit worn");
            for &item in outfit {
                self.withdraw(item, if self.content[item].stackable { u32::MAX } else { 1 });
                self.player.types(&format!("wear {}", self.content[item].name));
            }
        }
        self.eat_in_stock(kit);
        wanted.into_iter().for_each(|(item, count)| self.withdraw(item, count));
        Ok(())
    }

    /// Eats at the bank, where food takes no room.
    fn eat_in_stock(&mut self, kit: &[(ItemId, u32)]) {
        for &(item, _) in kit {
            let Some(food) = &self.content[item].food else { continue };
            let meals = (self.player.level(Skill::Hitpoints) - self.player.hitpoints()) / food.heal.max(1);
            self.withdraw(item, meals);
            for _ in 0..self.player.carries(item) {
                self.player.types(&format!("eat {}", self.content[item].name));
                self.player.wait(2);
            }
        }
    }

    /// Until the character has so many with them, if the bank has that many.
    fn withdraw(&mut self, item: ItemId, count: u32) {
        let with_them = self.player.carries(item) + self.player.wears(item);
        if let short @ 1.. = count.min(self.player.owns(item)).saturating_sub(with_them) {
            self.player.types(&format!("withdraw {short} {}", self.content[item].name));
        }
    }
}
