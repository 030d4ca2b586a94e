//! Bosses' phases, summons and announced attacks.

use std::sync::Arc;

use thoi_content::{Answer, Mob, Phase};

use super::{arms, cover, foe, lines, strike};
use crate::place::things::{self, Form, ThingId};
use crate::prelude::*;
use crate::script::condition;

#[derive(Default)]
pub struct BossFight {
    /// The latest phase to have begun. Healing does not take it back.
    phase: Option<usize>,
    attacks: u32,
    specials: usize,
    summons: Vec<ThingId>,
    coming: Option<Coming>,
}

/// An announced attack, with the definition that announced it.
struct Coming {
    mob: Arc<Mob>,
    phase: usize,
    special: usize,
    lands_at: Tick,
}

/// A word that answers an announced attack.
pub struct Cue {
    boss: ThingId,
    verb: String,
    until: Tick,
    typed: bool,
}

fn phases(mob: &Mob) -> &[Phase] {
    mob.boss.as_ref().map_or(&[], |boss| &boss.phases)
}

pub(super) fn phase(world: &World, id: ThingId) -> Option<&Phase> {
    let (mob, hitpoints) = (foe::kind(world, id), world.things[id].hitpoints);
    let by_health = mob.boss.as_ref()?.phase_at(hitpoints, mob.hitpoints);
    phases(mob).get(world.fights.foes.get(&id).and_then(|foe| foe.boss.phase).max(by_health)?)
}

/// Begins each phase that the boss's health has come down to. A fresh fight begins only the latest.
pub(super) fn advance_phases(world: &mut World, id: ThingId) {
    let (mob, thing) = (foe::kind(world, id), &world.things[id]);
    let Some(latest) = mob.boss.as_ref().and_then(|boss| boss.phase_at(thing.hitpoints, mob.hitpoints)) else { return };
    let (mob, place) = (Arc::clone(mob), thing.place);
    let foe = foe::state(world, id);
    // Summons that could summon might never stop.
    let may_summon = !foe.summoned;
    for index in foe.boss.phase.map_or(latest, |begun| begun + 1)..=latest {
        let (fight, phase) = (&mut foe::state(world, id).boss, &phases(&mob)[index]);
        (fight.phase, fight.attacks, fight.specials) = (Some(index), 0, 0);
        if let Some(message) = &phase.message {
            world.tell_room(place, &Role::Warning.paint(message).into());
        }
        for &kind in phase.summon.iter().filter(|_| may_summon) {
            let Some(definition) = world.content.get(kind).cloned() else { continue };
            let summon = things::add(world, place, Form::Mob(kind, definition));
            foe::state(world, summon).summoned = true;
            foe::state(world, id).boss.summons.push(summon);
            let enemies = foe::enemies(world, id).to_vec();
            if let Some(&enemy) = world.dice.pick(&enemies) {
                foe::provoke(world, summon, enemy);
            }
        }
    }
}

/// Sends its summons away, and forgets any attack that was coming.
pub(super) fn end_fight(world: &mut World, id: ThingId) {
    for summon in std::mem::take(&mut foe::state(world, id).boss).summons {
        world.fights.foes.remove(&summon);
        if let Some(thing) = world.things.get(summon) {
            world.tell_room(thing.place, &text![thing.the_name(), " withdraws."].capitalized());
            things::remove(world, summon);
        }
    }
}

/// If this turn is a special's: warns the room, and returns the ticks until it lands.
pub(super) fn announce_special(world: &mut World, id: ThingId) -> Option<u32> {
    let phase = world.fights.foes.get(&id)?.boss.phase?;
    let mob = Arc::clone(foe::kind(world, id));
    let Phase { specials, special_every, .. } = phases(&mob).get(phase)?;
    let fight = &mut foe::state(world, id).boss;
    fight.attacks += 1;
    if specials.is_empty() || fight.attacks < *special_every {
        return None;
    }
    let index = fight.specials % specials.len();
    (fight.attacks, fight.specials) = (0, index + 1);
    let (special, place, now) = (&specials[index], world.things[id].place, world.now);
    let delay = world.dice.ticks(special.delay);
    let hint = special.answer.verb.as_ref().map(|verb| text![" (", command(verb), ")"]);
    world.tell_room(place, &text![Role::Warning.paint(&special.warning), hint]);
    if let Some(verb) = &special.answer.verb {
        for &player in &world.rooms[place].players {
            let cues = &mut world.players[player].fighter.cues;
            cues.retain(|cue| cue.boss != id && cue.until >= now);
            cues.push(Cue { boss: id, verb: verb.clone(), until: now + delay, typed: false });
        }
    }
    foe::state(world, id).boss.coming =
        Some(Coming { mob: Arc::clone(&mob), phase, special: index, lands_at: now + delay });
    Some(delay)
}

/// False if none was due.
pub(super) fn land_special(world: &mut World, id: ThingId) -> bool {
    let now = world.now;
    let Some(coming) = foe::state(world, id).boss.coming.take_if(|coming| coming.lands_at <= now) else { return false };
    let special = &phases(&coming.mob)[coming.phase].specials[coming.special];
    for player in foe::enemies(world, id).to_vec() {
        let avoided = has_answered(world, player, id, &special.answer);
        let damage = if avoided { 0 } else { world.dice.between(special.damage.min, special.damage.max) };
        strike::land(world, id, player, damage, |world, damage| match (avoided, &special.avoid_message) {
            (true, Some(message)) => world.tell(player, Role::Good.paint(message)),
            (true, None) => world.tell(player, Role::Good.paint("It passes you by.")),
            (false, _) => {
                lines::tell_harm(world, player, special.hit_message.as_ref(), "It catches you squarely.", damage)
            }
        });
    }
    true
}

fn has_answered(world: &World, player: PlayerId, boss: ThingId, answer: &Answer) -> bool {
    let fighter = &world.players[player].fighter;
    fighter.cues.iter().any(|cue| cue.boss == boss && cue.typed && cue.until == world.now)
        || answer.hide && cover::shelters(world, player)
        || answer.tech.is_some_and(|wanted| fighter.techs.ids().any(|tech| tech == wanted))
        || answer.style.is_some_and(|style| style == arms::style_of(world, player))
        || answer.condition.as_ref().is_some_and(|condition| condition::holds(world, player, condition))
}

/// A boss that can't reach a player behind cover drives them out. False for any other mob.
pub(super) fn drive_out(world: &mut World, id: ThingId, player: PlayerId) -> bool {
    let Some(boss) = &foe::kind(world, id).boss else { return false };
    let line = match &boss.cover_message {
        Some(message) => text![message],
        None => text![world.things[id].the_name(), " drives you out of cover."].capitalized(),
    };
    world.players[player].fighter.cover = None;
    world.tell(player, Role::Warning.paint(line));
    true
}

impl Cue {
    fn is_met_by(&self, line: &str, now: Tick) -> bool {
        self.until > now && self.verb.eq_ignore_ascii_case(line)
    }
}

/// It gets the whole line, and never waits behind other commands.
static ANSWER: Command = Command::immediate(&["answer"], answer);

/// The command to run, if this line answers an attack that is coming at the player.
pub fn claim(world: &World, player: PlayerId, line: &str) -> Option<&'static Command> {
    world.players[player].fighter.cues.iter().any(|cue| cue.is_met_by(line, world.now)).then_some(&ANSWER)
}

fn answer(world: &mut World, player: PlayerId, line: &str) -> Outcome {
    for cue in &mut world.players[player].fighter.cues {
        cue.typed |= cue.is_met_by(line, world.now);
    }
    world.tell(player, text!["You get ready to ", line.to_lowercase(), "."]);
    Ok(())
}
