//! Everything at once, in any order.

use proptest::prelude::*;

use super::*;

const CAST: &str = "
# hazards/gas.yaml
{name: gas, speed: 3, max_hit: 3}
# techs/retribution.yaml
{name: Retribution, category: utility, drain: 1}
# mobs/wolf.yaml
{name: wolf, hitpoints: 8, attack: 30, max_hit: 4, aggressive: true, respawn_ticks: 1}
# mobs/heap.yaml
{name: heap, kind: task, hitpoints: 5, respawn_ticks: 2}
# mobs/warden.yaml
name: warden
hitpoints: 12
respawn_ticks: 3
boss:
  phases:
    - {summon: wolf, special_every: 1, specials: [{warning: Look out!, delay: 2, damage: 6, answer: {verb: duck}}]}
    - {at_percent: 50, summon: [warden, heap]}";

const PITS: [&str; 3] = [
    "mobs: [wolf, warden, heap]\npvp: true\nhazard: gas",
    "mobs: [wolf, wolf, warden]\npvp: true\nmulti_combat: true",
    "",
];

const LINES: &[&str] = &[
    "kill wolf",
    "kill warden",
    "kill 2.warden",
    "kill ada",
    "kill bob",
    "kill",
    "work",
    "flee",
    "north",
    "north",
    "north",
    "south",
    "hide",
    "duck",
    "stop",
    "tech retribution",
    "trigger zap",
    "trigger recall",
    "consider",
    "look",
    "get all",
    "wear all",
    "eat",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_tick_ends_in_a_fault_or_with_a_player_left_at_no_hitpoints(
        seed: u64,
        moves in prop::collection::vec((0..3usize, prop::sample::select(LINES), 0..60usize), 200),
    ) {
        let mut world = seeded_arena(seed, PITS[0], CAST);
        let names = ["Ada", "Bob", "Cyd"];
        let mut players = names.map(|name| enter(&mut world, name));
        for session in players {
            world.run(session, "toggle danger_warning off");
            [Skill::Strength, Skill::Technology].into_iter().for_each(|skill| world.set_level(session, skill, 30));
            world.give(session, "cell", 20);
            world.give(session, "dagger", 1);
        }
        for (who, line, upset) in moves {
            if let Some(pit) = PITS.get(upset) {
                world.edit(&format!("# rooms/2.yaml\nname: Pit\nexits: {{south: 1}}\nobjects: [crate]\n{pit}"));
            } else if upset == PITS.len() {
                world.restart();
                players = names.map(|name| world.join(name));
            }
            world.send(players[who], line).tick();
            for session in players {
                prop_assert!(!world.text(session).contains("Something went wrong"));
                prop_assert!(world.hitpoints(session) > 0);
            }
        }
    }
}
