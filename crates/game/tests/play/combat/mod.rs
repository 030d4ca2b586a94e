//! Fights, played in one small arena.

mod assassin;
mod bosses;
mod brawl;
mod content;
mod dangers;
mod death;
mod melee;
mod races;
mod science;
mod supplies;
mod techs;

use thoi_content::{Skill, Ticks};
use thoi_game::testing::{Setup, TestWorld};
use thoi_game::{Rules, assert_has, assert_lacks};
use thoi_ports::SessionId;

/// Room 1 is where the dead wake. A `defense` bonus of -64 is all but always hit, and an Attack of
/// 1000000 all but always hits.
const ARENA: &str = "
# rooms/1.yaml
name: Clinic
exits: {north: 2}
# rooms/2.yaml
name: Pit
exits: {south: 1}
objects: [crate]
# objects/crate.yaml
name: crate
safespot: true
# mobs/rat.yaml
name: rat
hitpoints: 3
max_hit: 0
stats: {defense: -64}
respawn_ticks: 20
always_drops: [tail]
# mobs/dummy.yaml
name: dummy
hitpoints: 100000
max_hit: 0
stats: {defense: -64}
# mobs/ogre.yaml
name: ogre
hitpoints: 1000
attack: 1000000
max_hit: 1000000
stats: {defense: -64}
# items/tail.yaml
name: tail
# items/dagger.yaml
name: dagger
equip_slot: weapon
attack_type: stab
speed: 2
value: 50
# items/maul.yaml
name: maul
equip_slot: weapon
speed: 7
value: 40
# items/bow.yaml
name: bow
equip_slot: weapon
weapon_type: bow
attack_type: ranged
speed: 4
value: 30
# items/arrow.yaml
name: arrow
equip_slot: ammo
stackable: true
ammo_for: bow
# items/bun.yaml
name: bun
food: {heal: 4}
# items/cell.yaml
name: cell
stackable: true
# modules/zap.yaml
name: Zap
type: combat
max_hit: 1
xp: 5
cost: cell
# modules/recall.yaml
name: Recall
type: transport
teleport: 1
cost: cell
";

fn setup(seed: u64) -> Setup {
    Setup { seed, rules: Rules { move_ticks: Ticks::new(2.0), ..Rules::default() }, ..Setup::default() }
}

/// The arena, with more lines for the Pit's file, and then any more files.
fn seeded_arena(seed: u64, pit: &str, files: &str) -> TestWorld {
    let arena = ARENA.replace("objects: [crate]\n", &format!("objects: [crate]\n{pit}\n"));
    TestWorld::with_setup(&format!("{arena}{files}"), setup(seed))
}

fn arena(pit: &str, files: &str) -> TestWorld {
    seeded_arena(0, pit, files)
}

/// A new character, standing in the Pit.
fn enter(world: &mut TestWorld, name: &str) -> SessionId {
    let session = world.join(name);
    world.teleport(session, 2);
    session
}

/// As `enter`, for one who all but always hits.
fn veteran(world: &mut TestWorld, name: &str) -> SessionId {
    let session = enter(world, name);
    for skill in [Skill::Attack, Skill::Ranged, Skill::Science, Skill::Hitpoints, Skill::Technology] {
        world.set_level(session, skill, 99);
    }
    session
}

fn equip(world: &mut TestWorld, session: SessionId, item: &str, quantity: u32) {
    world.give(session, item, quantity);
    world.run(session, &format!("wear {item}"));
}

/// The damage of each hit on or by `whom`, from lines such as "You jab the rat for 2."
fn hits(text: &str, whom: &str) -> Vec<u32> {
    let marker = format!(" {whom} for ");
    text.lines().filter_map(|line| line.split_once(&marker)?.1.split_once('.')?.0.parse().ok()).collect()
}

/// The ticks, counted from 1, on which the player hits `whom`. `each_tick` may type something first.
fn ticks_of_hits(
    world: &mut TestWorld,
    session: SessionId,
    whom: &str,
    ticks: u32,
    mut each_tick: impl FnMut(&mut TestWorld, u32),
) -> Vec<u32> {
    let mut landed = Vec::new();
    for tick in 1..=ticks {
        each_tick(world, tick);
        landed.extend(hits(&world.tick().text(session), whom).iter().map(|_| tick));
    }
    landed
}
