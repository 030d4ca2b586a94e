//! Mobs' attacks.

use thoi_content::{AttackType, Ticks, formulas};

use super::lock::{self, LockKind};
use super::opponent::{self, Opponent};
use super::{arms, attack, boss, cover, flee, foe, health, lines};
use crate::guard;
use crate::place::things::ThingId;
use crate::prelude::*;

/// How a mob attacks just now.
pub struct Assault {
    pub attack_type: AttackType,
    pub speed: Ticks,
    pub max_hit: u32,
    roll: u64,
}

impl Assault {
    pub fn of(world: &World, id: ThingId) -> Self {
        let (mob, phase, rolls) = (foe::kind(world, id), boss::phase(world, id), foe::rolls(world, id));
        let attack_type = phase.and_then(|phase| phase.attack_type).unwrap_or(mob.attack_type);
        let max_hit = phase.and_then(|phase| phase.max_hit).or(mob.max_hit);
        Self {
            attack_type,
            speed: phase.and_then(|phase| phase.speed).unwrap_or(mob.speed),
            max_hit: max_hit.unwrap_or_else(|| rolls.max_hit(attack_type)),
            roll: rolls.attack(attack_type),
        }
    }

    pub fn chance_against(&self, world: &World, player: PlayerId) -> f64 {
        formulas::hit_chance(self.roll, arms::defense_roll(world, player, self.attack_type))
    }
}

/// A tick phase. It follows steps and players' attacks, so a mob that dies or is left behind does not strike.
pub fn run_due(world: &mut World) {
    let now = world.now;
    for id in world.fights.strikes.take_due(now) {
        if world.fights.foes.get_mut(&id).and_then(|foe| foe.due.take_if(|due| *due <= now)).is_none() {
            continue;
        }
        if !world.things.contains_key(id) {
            boss::end_fight(world, id);
            world.fights.foes.remove(&id);
            continue;
        }
        if !fight_on(world, id) {
            foe::keep_enemies(world, id, |_, _| false);
        }
    }
}

/// False if the fight is over: its enemies have all left the world, or its turn panicked.
fn fight_on(world: &mut World, id: ThingId) -> bool {
    let Some(&player) = foe::enemies(world, id).iter().find(|&&enemy| world.players.get(enemy).is_some()) else {
        return false;
    };
    let mut finished = false;
    guard::attempt(world, player, |world| {
        foe::keep_enemies(world, id, |world, enemy| foe::can_fight(world, id, enemy));
        if foe::is_engaged(world, id) {
            let wait = take_turn(world, id);
            foe::strike_at(world, id, world.now + wait);
        }
        finished = true;
        Ok(())
    });
    finished
}

/// Returns the ticks until its next turn.
fn take_turn(world: &mut World, id: ThingId) -> u32 {
    let now = world.now;
    if boss::land_special(world, id) {
        let ticks = world.dice.ticks(Assault::of(world, id).speed);
        foe::state(world, id).tempo.spend(now, ticks);
    }
    if let wait @ 1.. = foe::state(world, id).tempo.wait(now) {
        return wait;
    }
    boss::advance_phases(world, id);
    if let Some(delay) = boss::announce_special(world, id) {
        return delay;
    }
    let assault = Assault::of(world, id);
    let ticks = world.dice.ticks(assault.speed);
    foe::state(world, id).tempo.spend(now, ticks);
    if let Some(player) = victim(world, id, &assault) {
        let landed = world.dice.chance(assault.chance_against(world, player));
        let rolled = if landed { world.dice.between(0, assault.max_hit) } else { 0 };
        let damage = arms::after_protection(world, player, assault.attack_type, rolled);
        land(world, id, player, damage, |world, damage| {
            lines::tell_struck(world, player, Opponent::Mob(id), assault.attack_type, damage);
        });
    }
    ticks
}

fn victim(world: &mut World, id: ThingId, assault: &Assault) -> Option<PlayerId> {
    let mut standing = foe::enemies(world, id).iter().copied().filter(|&enemy| *world.players[enemy].hitpoints > 0);
    let first = standing.clone().next()?;
    let in_reach = standing.find(|&enemy| !assault.attack_type.is_melee() || !cover::shelters(world, enemy));
    in_reach.or_else(|| boss::drive_out(world, id, first).then_some(first))
}

/// Does a mob's damage to a player. `report` is given the damage done, once it has been.
pub(super) fn land(
    world: &mut World,
    id: ThingId,
    player: PlayerId,
    damage: u32,
    report: impl FnOnce(&mut World, u32),
) {
    let damage = damage.min(*world.players[player].hitpoints);
    health::hurt(world, player, damage);
    report(world, damage);
    lock::engage(world, player, LockKind::Fight);
    opponent::stake(world, player, Opponent::Mob(id), damage);
    if damage > 0 {
        flee::cut_off(world, player);
    }
    attack::retaliate(world, player, Opponent::Mob(id));
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crate::place::things::Form;
    use crate::prelude::*;
    use crate::testing::TestWorld;
    use crate::{assert_has, assert_lacks};

    const PIT: &str = "
# rooms/1.yaml
name: Pit
mobs: [rat]
objects: [{name: crate}]
triggers: [{event: said, phrases: hello, action: {damage: 1000}}]
# mobs/rat.yaml
{name: rat, hitpoints: 100, max_hit: 0, speed: 3}
# techs/retribution.yaml
{name: Retribution, category: utility, drain: 1}";

    /// Ada, in a fight with a rat that a bug has turned into a crate.
    fn broken_fight() -> (TestWorld, thoi_ports::SessionId) {
        let mut test = TestWorld::new(PIT);
        let ada = test.join("Ada");
        for line in ["toggle auto_retaliate off", "tech retribution", "kill rat", "stop"] {
            test.run(ada, line);
        }
        test.tick();
        let (world, _) = test.internals(ada);
        let object = world.things.values().find_map(|thing| thing.object()).map(Arc::clone).expect("there is a crate");
        world.things.values_mut().for_each(|thing| thing.form = Form::Object(None, Arc::clone(&object)));
        (test, ada)
    }

    #[test]
    fn a_panic_in_a_mobs_turn_ends_only_its_fight() {
        let (mut test, ada) = broken_fight();
        assert_eq!(test.ticks(20).text(ada).matches("nothing was lost").count(), 1);
        assert_has!(test.run(ada, "flee"), "You aren't in a fight.");
    }

    #[test]
    fn a_panic_in_retribution_leaves_nobody_without_hitpoints() {
        let (mut test, ada) = broken_fight();
        assert_has!(test.send(ada, "say hello").tick().text(ada), "Something went wrong", "You wake");
        assert_lacks!(test.ticks(20).text(ada), "Something went wrong");
        assert_eq!(test.hitpoints(ada), test.level(ada, Skill::Hitpoints));
    }
}
