//! `attack` and `work`: choosing a target, and keeping at it.

use super::arms::Arms;
use super::opponent::{self, Opponent};
use super::science::Mod;
use super::{assassin, blow, cover, foe};
use crate::activity::{self, Activity, Next};
use crate::commands::args::skip_word;
use crate::commands::queue;
use crate::hacking;
use crate::place::things::{self, Thing};
use crate::player::settings::Toggle;
use crate::prelude::*;
use crate::script::condition;
use crate::skills::xp;
use crate::target::{self, Candidate};

struct Fight {
    target: Opponent,
    label: Text,
    /// A mod to fire by hand, in place of the next attack.
    shot: Option<Mod>,
    repeats: bool,
}

impl Activity for Fight {
    fn label(&self) -> Text {
        self.label.clone()
    }

    /// Shots typed ahead each get their turn, and don't replace one another.
    fn holds_queue(&self) -> bool {
        self.shot.is_some()
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        if !self.target.is_beside(world, player) {
            return Ok(Next::Done);
        }
        if let wait @ 1.. = world.players[player].fighter.tempo.wait(world.now) {
            return Ok(Next::After(wait));
        }
        let arms = arms_for(world, player, self.shot.take());
        require_attackable(world, player, self.target, &arms)?;
        arms.discharge(world, player)?;
        let ticks = world.dice.ticks(arms.speed);
        world.players[player].fighter.tempo.spend(world.now, ticks);
        blow::deal(world, player, self.target, &arms);
        Ok(if self.repeats && self.target.is_beside(world, player) { Next::After(ticks) } else { Next::Done })
    }
}

fn arms_for(world: &World, player: PlayerId, shot: Option<Mod>) -> Arms {
    shot.map_or_else(|| Arms::in_hand(world, player), |module| Arms::firing(world, player, module))
}

/// Whom the player is attacking, or what they are working on.
pub fn current_target(world: &World, player: PlayerId) -> Option<Opponent> {
    let body = &world.players[player];
    let (target, serial) = body.fighter.target?;
    (serial == body.action.serial() && target.is_beside(world, player)).then_some(target)
}

pub fn attack(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    begin(world, player, find_target(world, player, args, "attack")?, None)
}

pub fn work(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let is_job = |thing: &Thing| thing.mob().is_some_and(|mob| mob.is_task() && mob.attackable);
    let job = things::require(world, player, skip_word(args, &["on", "at"]), "work on", is_job)?;
    begin(world, player, Opponent::Mob(job), None)
}

/// With no words, it is whoever the player is fighting. Among twins, one that is theirs or free comes first.
pub fn find_target(world: &World, player: PlayerId, typed: &str, verb: &str) -> Outcome<Opponent> {
    let current = current_target(world, player);
    let attacker = || foe::attackers(world, player).next().map(Opponent::Mob);
    if let Some(target) = typed.is_empty().then(|| current.or_else(attacker)).flatten() {
        return Ok(target);
    }
    let attackable = |thing: &Thing| thing.mob().is_some_and(|mob| mob.attackable);
    let mut mobs: Vec<_> = things::around(world, player).filter(|(_, thing)| attackable(thing)).collect();
    if !typed.contains(|c: char| c.is_ascii_digit()) {
        mobs.sort_by_key(|&(id, _)| {
            let mob = Opponent::Mob(id);
            (current != Some(mob), !foe::is_after(world, id, player), !opponent::are_free(world, player, mob))
        });
    }
    let mobs = mobs.into_iter().map(|(id, thing)| thing.candidate(Opponent::Mob(id)));
    if let Some(mob) = target::pick(typed, mobs)? {
        return Ok(mob);
    }
    // A player is only ever attacked by name, and never in place of a mob that the words fit.
    let present = world.rooms[world.players[player].place()].players.iter();
    let others = present.filter(|&&other| other != player && !typed.is_empty()).map(|&other| Candidate {
        thing: Opponent::Player(other),
        name: world.players[other].name.as_str(),
        aliases: &[],
    });
    match target::pick(typed, others)? {
        Some(other) => Ok(other),
        None => things::require(world, player, typed, verb, attackable).map(Opponent::Mob),
    }
}

/// Starts attacking or, given a mod, fires it once and then goes back to any fight with that target.
pub fn begin(world: &mut World, player: PlayerId, target: Opponent, shot: Option<Mod>) -> Outcome {
    require_attackable(world, player, target, &arms_for(world, player, shot.clone()))?;
    let (name, already) = (target.name(world), current_target(world, player) == Some(target));
    let [own, others] =
        if target.is_task(world) { ["set to work on ", " sets to work on "] } else { ["attack ", " attacks "] };
    if shot.is_none() {
        world.tell(player, text!["You ", if already { "keep at " } else { own }, name, "."]);
    }
    if !already {
        world.tell_onlookers(player, &text![*world.players[player].name, others, name, "."]);
    }
    start(world, player, target, already || shot.is_none(), shot);
    Ok(())
}

fn start(world: &mut World, player: PlayerId, target: Opponent, repeats: bool, shot: Option<Mod>) {
    let label = text![if target.is_task(world) { "working on " } else { "fighting " }, target.name(world)];
    let wait = world.players[player].fighter.tempo.wait(world.now);
    activity::start(world, player, Fight { target, label, shot, repeats }, wait);
    let body = &mut world.players[player];
    body.fighter.target = Some((target, body.action.serial()));
}

/// Turns on an attacker, unless the player is fighting already or has something else in mind.
pub fn retaliate(world: &mut World, player: PlayerId, attacker: Opponent) {
    let body = &world.players[player];
    let fighting = current_target(world, player).is_some_and(|target| !target.is_task(world));
    let busy = fighting || queue::is_waiting(world, player) || hacking::is_jacked_in(world, player);
    if busy || *body.hitpoints == 0 || !body.settings.is_on(Toggle::AutoRetaliate) {
        return;
    }
    let arms = Arms::in_hand(world, player);
    let gives_up_cover = arms.attack_type.is_melee() && cover::shelters(world, player);
    if !gives_up_cover && require_attackable(world, player, attacker, &arms).is_ok() {
        start(world, player, attacker, true, None);
    }
}

fn require_attackable(world: &World, player: PlayerId, target: Opponent, arms: &Arms) -> Outcome {
    match target {
        Opponent::Player(_) if !world.content[*world.players[player].room].pvp => {
            refuse!["Players can't fight each other here. ", command("help pvp"), " says where they can."]
        }
        Opponent::Player(_) => {}
        Opponent::Mob(id) => {
            let mob = foe::kind(world, id);
            if !mob.attackable {
                refuse!["You can't attack ", target.name(world), "."];
            }
            let (condition, message) = (mob.condition.as_deref(), mob.blocked_message.as_ref());
            condition::require(world, player, condition, message, "That is none of your business just now.")?;
            for (&skill, &level) in mob.task.iter().flat_map(|task| &task.requirements) {
                xp::require(world, player, skill, level, "do that job")?;
            }
            assassin::require_equipped_for(world, player, id)?;
        }
    }
    if !opponent::are_free(world, player, target) {
        match Opponent::Player(player).rival(world, target) {
            Some(rival) => {
                refuse!["You are already fighting ", rival.name(world), ". Finish that, or ", command("flee"), "."]
            }
            None => refuse!["Someone else is fighting ", target.name(world), ", and fights here are one against one."],
        }
    }
    arms.require_loaded(world, player)
}
