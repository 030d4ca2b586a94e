//! What players read of each blow. Brief mode shortens hits and leaves out misses.

use thoi_content::{AttackType, Markup};
use thoi_text::bar;

use super::arms::Arms;
use super::opponent::Opponent;
use crate::dice::Dice;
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

fn any<'a, T>(dice: &mut Dice, choices: &'a [T]) -> &'a T {
    &choices[dice.between(1, choices.len() as u32) as usize - 1]
}

fn is_brief(world: &World, player: PlayerId) -> bool {
    world.players[player].settings.is_on(Toggle::Brief)
}

/// Ends a line with someone's health.
fn push_gauge(world: &World, reader: PlayerId, of: Opponent, line: &mut Text) {
    let ((now, most), layout) = (of.health(world), world.layout(reader));
    if layout.reader {
        line.push(format_args!(" {now} of {most} left."));
        return;
    }
    if !is_brief(world, reader) {
        line.push(' ').push(bar(now.into(), most.into(), GAUGE_CELLS, layout));
    }
    line.push(' ').push(now).push('/').push(most);
}

/// `hit` is `None` for a miss.
pub fn tell_blow(world: &mut World, player: PlayerId, target: Opponent, arms: &Arms, hit: Option<u32>) {
    let mut line = match hit {
        _ if !is_brief(world, player) => blow_in_full(target.name(world), &mut world.dice, arms, hit),
        Some(damage) => text!["Hit ", Role::DamageDealt.paint(damage), "."],
        None => return,
    };
    if hit.is_some() {
        push_gauge(world, player, target, &mut line);
    }
    tell_firing(world, player, arms);
    world.tell(player, line);
}

fn blow_in_full(name: Text, dice: &mut Dice, arms: &Arms, hit: Option<u32>) -> Text {
    match (hit, &arms.module) {
        (None, Some(module)) => text!["Your ", module.name, " misses ", name, "."],
        (None, None) => {
            let [before, after] = any(dice, MISSES);
            text![before, name, after]
        }
        (Some(0), Some(module)) => text!["Your ", module.name, " takes hold of ", name, "."],
        (Some(damage), Some(module)) => {
            text!["Your ", module.name, " hits ", name, " for ", Role::DamageDealt.paint(damage), "."]
        }
        (Some(damage), None) => {
            let [verb, _] = any(dice, verbs(arms.attack_type));
            text!["You ", verb, " ", name, " for ", Role::DamageDealt.paint(damage), "."]
        }
    }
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
        (0, false) => text![any(&mut world.dice, SETBACKS), job.name(world), "."],
        (_, true) => share,
        (_, false) => {
            let filling =
                (!layout.reader).then(|| text![bar((most - left).into(), most.into(), GAUGE_CELLS, layout), " "]);
            text![any(&mut world.dice, HEADWAY), job.name(world), ". ", filling, share]
        }
    };
    world.tell(player, line);
}

pub fn percent_done(left: u32, most: u32) -> u64 {
    u64::from(most.saturating_sub(left)) * 100 / u64::from(most.max(1))
}

pub fn tell_struck(world: &mut World, player: PlayerId, attacker: Opponent, attack_type: AttackType, damage: u32) {
    let brief = is_brief(world, player);
    if damage == 0 && brief {
        return;
    }
    let mut line = attacker.name(world).capitalized();
    if damage == 0 {
        line.push(any(&mut world.dice, ESCAPES));
        return world.tell(player, line);
    }
    let mob = match attacker {
        Opponent::Mob(id) => world.things[id].mob().filter(|mob| !mob.attack_verbs.is_empty()),
        Opponent::Player(_) => None,
    };
    let verb = match mob {
        Some(mob) => any(&mut world.dice, &mob.attack_verbs).as_str(),
        None => any(&mut world.dice, verbs(attack_type))[1],
    };
    if brief {
        line.push(": ")
    } else {
        line.push(' ').push(verb).push(" you for ")
    };
    tell_damage(world, player, line, damage);
}

/// Damage from a hazard or an announced attack, in the builder's words if there are any.
pub fn tell_harm(world: &mut World, player: PlayerId, message: Option<&Markup>, usual: impl Piece, damage: u32) {
    let line = message.map_or_else(|| text![usual, " You take "], |message| text![message, " You take "]);
    tell_damage(world, player, line, damage);
}

/// Ends the line with the damage and what is left: in words, so that it can't be taken for the other side's gauge.
fn tell_damage(world: &mut World, player: PlayerId, mut line: Text, damage: u32) {
    let (now, most) = Opponent::Player(player).health(world);
    let role = if now * 4 <= most { Role::Bad } else { Role::Dim };
    line.push(Role::DamageTaken.paint(damage)).push('.').push(role.paint(format_args!(" You have {now} of {most}.")));
    world.tell(player, line);
}
