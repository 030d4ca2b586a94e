//! What players read of each blow. Brief mode shortens hits and leaves out misses.

use thoi_content::{AttackType, Markup};
use thoi_text::bar;

use super::arms::Arms;
use super::foe;
use super::opponent::Opponent;
use crate::place::things::ThingId;
use crate::player::settings::Toggle;
use crate::prelude::*;

const GAUGE_CELLS: usize = 10;

/// What goes before and after the other side's name.
const MISSES: &[[&str; 2]] =
    &[["You miss ", "."], ["You just miss ", "."], ["You misjudge ", ", and miss."], ["You go for ", ", and miss."]];
const ESCAPES: &[&str] = &[" misses you.", " just misses you.", " fails to hurt you.", " goes for you, and misses."];
const SETBACKS: &[&str] = &["You make no headway with ", "You get nowhere with ", "You lose your grip on "];
const HEADWAY: &[&str] = &["You make headway with ", "You labor at ", "You get on with "];

/// Each verb for "you", and for anyone else.
fn verbs(attack_type: AttackType) -> &'static [[&'static str; 2]] {
    match attack_type {
        AttackType::Stab => &[["stab", "stabs"], ["jab", "jabs"], ["spike", "spikes"]],
        AttackType::Slash => &[["slash", "slashes"], ["cut", "cuts"], ["gash", "gashes"]],
        AttackType::Crush => &[["hit", "hits"], ["thump", "thumps"], ["batter", "batters"]],
        AttackType::Ranged => &[["shoot", "shoots"], ["wing", "wings"], ["pierce", "pierces"]],
        AttackType::Science => &[["jolt", "jolts"], ["scorch", "scorches"], ["sear", "sears"]],
    }
}

fn any<'a, T>(world: &mut World, choices: &'a [T]) -> &'a T {
    &choices[world.dice.between(1, choices.len() as u32) as usize - 1]
}

fn is_brief(world: &World, player: PlayerId) -> bool {
    world.players[player].settings.is_on(Toggle::Brief)
}

/// Someone's health, to end a line with.
fn gauge(world: &World, reader: PlayerId, of: Opponent) -> Text {
    let ((now, most), layout) = (of.health(world), world.layout(reader));
    match layout.reader {
        true => text![" ", now, " of ", most, " left."],
        false if is_brief(world, reader) => text![" ", now, "/", most],
        false => text![" ", bar(now.into(), most.into(), GAUGE_CELLS, layout), " ", now, "/", most],
    }
}

/// `hit` is `None` for a miss.
pub fn tell_blow(world: &mut World, player: PlayerId, target: Opponent, arms: &Arms, hit: Option<u32>) {
    let (name, module) = (target.name(world), arms.module.as_ref());
    let line = match (hit, module) {
        (None, _) if is_brief(world, player) => return,
        (Some(damage), _) if is_brief(world, player) => text!["Hit ", Role::DamageDealt.paint(damage), "."],
        (None, Some(module)) => text!["Your ", module.name, " misses ", name, "."],
        (None, None) => {
            let [before, after] = any(world, MISSES);
            text![before, name, after]
        }
        (Some(0), Some(module)) => text!["Your ", module.name, " takes hold of ", name, "."],
        (Some(damage), Some(module)) => {
            text!["Your ", module.name, " hits ", name, " for ", Role::DamageDealt.paint(damage), "."]
        }
        (Some(damage), None) => {
            let [verb, _] = any(world, verbs(arms.attack_type));
            text!["You ", verb, " ", name, " for ", Role::DamageDealt.paint(damage), "."]
        }
    };
    tell_firing(world, player, arms);
    world.tell(player, text![line, hit.map(|_| gauge(world, player, target))]);
}

fn tell_firing(world: &mut World, player: PlayerId, arms: &Arms) {
    let message = arms.module.as_ref().and_then(|module| module.message.as_ref());
    if let Some(message) = message.filter(|_| !is_brief(world, player)) {
        world.tell(player, message);
    }
}

/// A job's bar fills as its hitpoints go down.
pub fn tell_work(world: &mut World, player: PlayerId, id: ThingId, arms: &Arms, done: u32) {
    let (job, layout) = (Opponent::Mob(id), world.layout(player));
    let (left, most) = job.health(world);
    let share = text![percent_done(left, most), "% done."];
    tell_firing(world, player, arms);
    let line = match (done, is_brief(world, player)) {
        (0, true) => return,
        (0, false) => text![any(world, SETBACKS), job.name(world), "."],
        (_, true) => share,
        (_, false) => {
            let filling =
                (!layout.reader).then(|| text![bar((most - left).into(), most.into(), GAUGE_CELLS, layout), " "]);
            text![any(world, HEADWAY), job.name(world), ". ", filling, share]
        }
    };
    world.tell(player, line);
}

pub fn percent_done(left: u32, most: u32) -> u64 {
    u64::from(most.saturating_sub(left)) * 100 / u64::from(most.max(1))
}

pub fn tell_struck(world: &mut World, player: PlayerId, attacker: Opponent, attack_type: AttackType, damage: u32) {
    let (name, brief) = (attacker.name(world).capitalized(), is_brief(world, player));
    if damage == 0 {
        if !brief {
            let line = text![name, any(world, ESCAPES)];
            world.tell(player, line);
        }
        return;
    }
    let mob = match attacker {
        Opponent::Mob(id) => Some(foe::kind(world, id)).filter(|mob| !mob.attack_verbs.is_empty()).cloned(),
        Opponent::Player(_) => None,
    };
    let verb = match &mob {
        Some(mob) => any(world, &mob.attack_verbs).as_str(),
        None => any(world, verbs(attack_type))[1],
    };
    let damage = Role::DamageTaken.paint(damage);
    let line = if brief { text![name, ": ", damage, "."] } else { text![name, " ", verb, " you for ", damage, "."] };
    world.tell(player, text![line, own_health(world, player)]);
}

/// Damage from a hazard or an announced attack, in the builder's words if there are any.
pub fn tell_harm(world: &mut World, player: PlayerId, message: Option<&Markup>, usual: Text, damage: u32) {
    let what = message.map_or(usual, |message| text![message]);
    world.tell(player, text![what, " You take ", Role::DamageTaken.paint(damage), ".", own_health(world, player)]);
}

/// In words, so that it can't be taken for the other side's gauge.
fn own_health(world: &World, player: PlayerId) -> Text {
    let (now, most) = Opponent::Player(player).health(world);
    let role = if now * 4 <= most { Role::Bad } else { Role::Dim };
    role.paint(text![" You have ", now, " of ", most, "."]).into()
}
