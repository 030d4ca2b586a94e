//! Sizing up an opponent.

use thoi_content::AttackType;

use super::arms::{self, Arms};
use super::opponent::Opponent;
use super::strike::Assault;
use super::{attack, blow, foe, lines};
use crate::place::things::ThingId;
use crate::prelude::*;

pub struct TargetHealth<'a> {
    pub name: &'a str,
    pub level: u32,
    pub hitpoints: u32,
    pub most: u32,
}

/// Whom the player is attacking or working on, if anyone.
pub fn target_health(world: &World, player: PlayerId) -> Option<TargetHealth<'_>> {
    let target = attack::current_target(world, player)?;
    let (name, level) = match target {
        Opponent::Mob(id) => (world.things[id].plain_name(), foe::kind(world, id).combat_level()),
        Opponent::Player(other) => (world.players[other].name.as_str(), super::level_of(&world.players[other])),
    };
    let (hitpoints, most) = target.health(world);
    Some(TargetHealth { name, level, hitpoints, most })
}

/// A few words for `look` on a mob's level and health.
pub fn mob_state(world: &World, id: ThingId) -> Option<Text> {
    let thing = &world.things[id];
    let mob = thing.mob().filter(|mob| mob.attackable)?;
    let hurt = thing.hitpoints < mob.hitpoints;
    if mob.is_task() {
        let progress = hurt.then(|| text![", ", lines::percent_done(thing.hitpoints, mob.hitpoints), "% done"]);
        return Some(text!["a job", progress]);
    }
    let health = hurt.then(|| text![", ", thing.hitpoints, " of ", mob.hitpoints, " hp"]);
    let enemy = foe::enemies(world, id).iter().find_map(|&enemy| world.players.get(enemy));
    Some(text!["level ", mob.combat_level(), health, enemy.map(|enemy| text![", fighting ", *enemy.name])])
}

fn odds_line(chance: f64, max_hit: u32) -> Text {
    text![(chance * 100.0).round() as u32, "% of the time, for up to ", max_hit, "."]
}

/// Roughly how many ticks it takes to do this much damage.
fn ticks_to_deal(damage: u32, chance: f64, max_hit: u32, speed: f64) -> f64 {
    f64::from(damage) * speed / (chance * f64::from(max_hit) / 2.0).max(1e-9)
}

pub fn consider(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let target = attack::find_target(world, player, args, "size up")?;
    let (arms, (hitpoints, most)) = (Arms::in_hand(world, player), target.health(world));
    let mut view = target.name(world).capitalized();
    let id = match target {
        Opponent::Mob(id) => id,
        Opponent::Player(other) => {
            let (theirs, own) = (super::level_of(&world.players[other]), super::level_of(&world.players[player]));
            view.push(text![
                " is combat level ",
                theirs,
                ", to your ",
                own,
                ", with ",
                hitpoints,
                " of ",
                most,
                " hp."
            ]);
            world.tell(player, view);
            return Ok(());
        }
    };
    let (mob, (chance, max_hit)) = (foe::kind(world, id), blow::odds(world, player, target, &arms));
    view.push(text![" (", mob_state(world, id), ")"]);
    view.line("You would hit ").push(odds_line(chance, max_hit));
    view.push(soft_spots(world, id));
    if !mob.is_task() {
        let assault = Assault::of(world, id);
        let (its_chance, kind) = (assault.chance_against(world, player), assault.attack_type);
        let its_max = arms::after_protection(world, player, kind, assault.max_hit);
        view.line(text!["Its ", kind.name(), " attack would hit ", odds_line(its_chance, its_max)]);
        let to_win = ticks_to_deal(hitpoints, chance, max_hit, arms.speed.as_f64());
        let to_lose = ticks_to_deal(*world.players[player].hitpoints, its_chance, its_max, assault.speed.as_f64());
        view.line(match to_lose / to_win {
            _ if mob.boss.is_some() => Role::Warning.paint("It has worse in store than that. Heed its warnings."),
            3.0.. => Role::Good.paint("It should give you no trouble."),
            1.4.. => Role::Good.paint("You should win."),
            0.7.. => Role::Warning.paint("It could go either way. Bring food."),
            _ => Role::Bad.paint("It would very likely kill you."),
        });
    }
    world.tell(player, view);
    Ok(())
}

/// The attack types that it defends worst against, unless they are all alike.
fn soft_spots(world: &World, id: ThingId) -> Option<Text> {
    let rolls = foe::rolls(world, id);
    let least = AttackType::ALL.into_iter().map(|kind| rolls.defense(kind)).min()?;
    let best: Vec<_> = AttackType::ALL.into_iter().filter(|&kind| rolls.defense(kind) == least).collect();
    let names = Text::list(best.iter().map(|kind| kind.name()), "or");
    (best.len() < AttackType::ALL.len()).then(|| text![" Best against it: ", names, "."])
}
