//! The bot, and its choice of what to train.

use thoi_audit::{Character, Options, Progress, Trainee, Ways};
use thoi_content::*;
use thoi_game::Rules;

use crate::jobs::{self, Job, JobId};
use crate::plan::{Plan, Prospect};
use crate::player::TICK_MS;
use crate::routes::Map;
use crate::{Log, Player};

/// Each round takes every skill up this many levels, so that they can supply one another.
const LEVELS_A_ROUND: usize = 5;
/// Gatherers come before the skills that use what they gather. Contracts train the melee skills too.
const ORDER: [Skill; Skill::COUNT] = {
    use Skill::*;
    [
        Thieving,
        Fishing,
        Cooking,
        Mining,
        Smithing,
        Woodcutting,
        Firemaking,
        Fletching,
        Construction,
        Scavenging,
        Assassin,
        Technology,
        Attack,
        Strength,
        Defense,
        Ranged,
        Science,
        Hitpoints,
        Crafting,
        Farming,
        Pharmacy,
        Agility,
        Hacking,
    ]
};
/// How many tries in a row may end with no XP before the skill counts as untrainable.
const PATIENCE: u32 = 60;
const SHUN_TICKS: u64 = 3000;

/// Why the bot had to drop what it was doing and plan again.
pub type Setback = String;

/// What the bot is working towards.
#[derive(Clone, Copy)]
pub enum Goal {
    Xp(Skill, Xp),
    Own(ItemId, u32),
}

pub struct Bot<'a> {
    pub player: &'a mut Player,
    pub content: &'a Content,
    pub rules: Rules,
    pub options: Options,
    pub progress: Progress<'a>,
    pub jobs: &'a [Job<'a>],
    /// For each job, the tick before which it isn't worth another try.
    pub shunned: Vec<u64>,
    pub banks: Vec<RoomId>,
    /// Each with what it heals.
    pub foods: Vec<(ItemId, u32)>,
    pub map: Map,
    /// The combat and Agility levels that the map was drawn for.
    pub map_levels: (u32, u32),
    pub plan: Plan,
    /// The items being fetched, each needed for the one before.
    pub fetching: Vec<ItemId>,
    pub log: Log,
}

/// Takes every skill to a level, and returns how that went. `after_round` is told of each level on the way.
///
/// # Errors
/// If some skill can't be trained. The error has the log so far.
pub fn train(player: &mut Player, level: u32, mut after_round: impl FnMut(u32, &Log)) -> Result<Log, String> {
    let (content, rules) = (&*player.content(), Rules::default());
    let start_rooms = vec![rules.start_room, rules.respawn_room];
    let options = Options { start_rooms, move_ticks: rules.move_ticks.as_f64(), tick_ms: TICK_MS };
    let ways = Ways::of(content, &options.start_rooms);
    let jobs = jobs::all(content, &ways);
    let booths = content.all::<Object>().filter(|(_, object)| object.bank);
    let mut bot = Bot {
        content,
        rules,
        options,
        progress: Progress::new(&ways),
        jobs: &jobs,
        shunned: vec![0; jobs.len()],
        banks: booths.flat_map(|(id, _)| content.rooms_with_object(id)).copied().collect(),
        foods: content.all::<Item>().filter_map(|(id, item)| Some((id, item.food.as_ref()?.heal))).collect(),
        map: Map::for_player(content, player),
        map_levels: (0, 0),
        plan: Plan::default(),
        fetching: Vec::new(),
        log: Log::default(),
        player,
    };
    for line in ["toggle brief on", "toggle danger_warning off", "toggle prompt off", "toggle tinymap off"] {
        bot.player.types(line);
    }
    for round in (0..level).step_by(LEVELS_A_ROUND).skip(1).chain([level]) {
        bot.search_for_doors();
        ORDER.into_iter().try_for_each(|skill| bot.train(skill, round)).map_err(|why| format!("{:#}{why}", bot.log))?;
        after_round(round, &bot.log);
    }
    Ok(bot.log)
}

impl<'a> Bot<'a> {
    fn train(&mut self, skill: Skill, level: u32) -> Result<(), String> {
        let mut fruitless = 0;
        while self.player.level(skill) < level {
            let (began, before) = (self.player.now(), self.player.xp(skill));
            if let Err(setback) = self.train_once(skill, Goal::Xp(skill, xp_for(level))) {
                self.log.setbacks.push(setback);
                // Shops restock and wounds heal meanwhile.
                self.player.wait(fruitless * fruitless);
            }
            self.log.spent[skill as usize] += self.player.now() - began;
            fruitless = if self.player.xp(skill) > before { 0 } else { fruitless + 1 };
            if fruitless > PATIENCE {
                let last: Vec<_> = self.log.setbacks.iter().rev().take(8).map(String::as_str).collect();
                return Err(format!("stuck at {skill} {}:\n{}", self.player.level(skill), last.join("\n")));
            }
        }
        Ok(())
    }

    fn train_once(&mut self, skill: Skill, goal: Goal) -> Result<(), Setback> {
        self.replan();
        if skill.category() == SkillCategory::Combat {
            self.improve_outfit(skill)?;
        }
        let prospect = match skill {
            Skill::Assassin => self.take_contract()?,
            _ => self.best_for(skill, |_| true).ok_or_else(|| format!("no way to train {skill}"))?,
        };
        self.work(&prospect, goal)
    }

    /// The job that gives the most XP for its whole cost.
    pub(crate) fn best_for(&self, skill: Skill, wanted: impl Fn(&Job) -> bool) -> Option<Prospect> {
        let prospects = self.prospects(|job| job.method().is_some_and(|method| method.skill == skill) && wanted(job));
        let rated = prospects.into_iter().filter_map(|it| Some((it.pace.xp / self.cost(&it)?, it)));
        rated.filter(|(rate, _)| *rate > 0.0).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, prospect)| prospect)
    }

    pub(crate) fn levels(&self) -> [u32; Skill::COUNT] {
        Skill::ALL.map(|skill| self.player.level(skill))
    }

    pub(crate) fn trainee<'s>(&'s self, character: &'s Character, skill: Skill) -> Trainee<'s> {
        Trainee::like(character, skill, &self.options, &self.progress)
    }

    pub(crate) fn can_use(&self, item: ItemId) -> bool {
        self.content[item].levels_needed().all(|(skill, level)| self.player.level(skill) >= level)
    }

    pub(crate) fn is_met(&self, goal: Goal) -> bool {
        match goal {
            Goal::Xp(skill, xp) => self.player.xp(skill) >= xp,
            Goal::Own(item, count) => self.player.owns(item) >= count,
        }
    }

    /// Gives a job up for a while.
    pub(crate) fn shun(&mut self, job: JobId, why: &str) -> Setback {
        self.shunned[job] = self.player.now() + SHUN_TICKS;
        format!("{}: {why}", self.jobs[job].label)
    }

    /// Eats if hurt. False if the character is hurt and has nothing to eat.
    pub(crate) fn mend(&mut self) -> bool {
        if self.player.hitpoints() * 2 > self.player.level(Skill::Hitpoints) {
            return true;
        }
        let meal = self.player.senses().carried().find(|&(item, _)| self.content[item].food.is_some());
        meal.inspect(|&(item, _)| self.player.types(&format!("eat {}", self.content[item].name))).is_some()
    }
}
