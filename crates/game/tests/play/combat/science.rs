use thoi_content::Xp;

use super::*;

const MODS: &str = "
# items/deck.yaml
{name: deck, equip_slot: weapon, weapon_type: deck, attack_type: science, speed: 3}
# items/dynamo.yaml
{name: dynamo, equip_slot: shield, supplies: cell}
# items/ore.yaml
{name: ore}
# items/bar.yaml
{name: bar, craft: {type: smelt, station: furnace, level: 5, xp: 7, inputs: {ore: 2}, failure: {chance: 1}}}
# objects/furnace.yaml
{name: furnace, station_type: furnace}
# items/ring.yaml
{name: ring}
# items/live_ring.yaml
{name: live band}
# modules/zap_storm.yaml
{name: Zap Storm, type: combat, level: 50, max_hit: 9, cost: {cell: 2}}
# modules/stall.yaml
{name: Stall, type: combat, stun_ticks: 10, weakens: {strength: 50}}
# modules/tune.yaml
{name: Tune Up, type: enchant, xp: 9, cost: cell, converts: [{inputs: ring, outputs: live_ring}]}
# modules/coil.yaml
{name: Coil, type: processing, xp: 3, cost: cell, station: furnace}
# modules/pawn.yaml
{name: Pawn, type: processing, cost: cell, sell_percent: 40}
# modules/focus.yaml
{name: Focus, type: utility, cost: cell, stim: {boosts: {mining: 3}}}
# modules/bake.yaml
{name: Bake, type: utility, cost: cell, action: {take_item: ore, give_item: bun}}
# mobs/mule.yaml
{name: mule, hitpoints: 500, strength: 51, attack_verbs: kicks, stats: {defense: -64}}";

fn scientist(pit: &str) -> (TestWorld, SessionId) {
    let mut world = arena(pit, MODS);
    let ada = enter(&mut world, "Ada");
    world.run(ada, "toggle auto_retaliate off");
    world.give(ada, "cell", 3);
    (world, ada)
}

#[test]
fn without_a_deck_each_shot_is_queued_by_hand_and_waits_its_turn() {
    let (mut world, ada) = scientist("mobs: [dummy]");
    assert_has!(world.run(ada, "autotrigger zap"), "You need a deck");
    assert_has!(world.run(ada, "trigger zap storm dummy"), "You need Science level 50");
    world.send(ada, "trigger zap at dummy").send(ada, "trigger zap").send(ada, "trigger zap dummy");
    assert_eq!(ticks_of_hits(&mut world, ada, "the dummy", 30, |_, _| {}), [1, 6, 11]);
    assert_eq!(world.xp(ada, Skill::Science), Xp::whole(3 * (5 + 2)));
    assert_has!(world.run(ada, "trigger zap dummy"), "You are short of charges for Zap.");
}

#[test]
fn a_deck_fires_its_mod_at_its_own_speed_until_the_charges_run_out() {
    let (mut world, ada) = scientist("mobs: [dummy]");
    equip(&mut world, ada, "deck", 1);
    assert_has!(world.run(ada, "autotrigger recall"), "Only a combat mod");
    assert_has!(world.run(ada, "autotrigger zap"), "Your deck fires Zap every round.");
    world.send(ada, "kill dummy");
    assert_eq!(ticks_of_hits(&mut world, ada, "hits the dummy", 20, |_, _| {}), [1, 4, 7]);
    equip(&mut world, ada, "dynamo", 1);
    assert_has!(world.run(ada, "kill dummy"), "Your Zap hits");
    world.run(ada, "autotrigger off");
    let text = world.ticks(3).text(ada);
    assert_lacks!(text, "Zap");
    assert_eq!(hits(&text, "the dummy"), [1]);
}

#[test]
fn a_mod_can_stun_and_weaken_and_neither_stacks() {
    let (mut world, ada) = scientist("mobs: [mule]");
    assert_has!(world.run(ada, "consider mule"), "for up to 6.");
    world.send(ada, "trigger stall mule").send(ada, "trigger stall mule");
    let struck = |text: &str| text.lines().any(|line| line.starts_with("The mule"));
    let text = world.ticks(10).text(ada);
    assert_eq!((text.matches("takes hold of the mule").count(), struck(&text)), (2, false));
    assert!(struck(&world.tick().text(ada)));
    assert_lacks!(world.run(ada, "consider mule"), "for up to 6.", "for up to 0.");
}

#[test]
fn enchanting_and_processing_turn_items_into_others() {
    let (mut world, ada) = scientist("");
    assert_has!(world.run(ada, "trigger tune"), "You carry nothing of the kind");
    for (item, quantity) in [("ring", 1), ("ore", 3), ("dagger", 1)] {
        world.give(ada, item, quantity);
    }
    assert_has!(world.run(ada, "trigger tune up on ring"), "It turns a ring into a live band.");
    assert_has!(world.run(ada, "trigger coil ore"), "You need Smithing level 5");
    world.set_level(ada, Skill::Smithing, 5);
    assert_has!(world.run(ada, "trigger coil bar"), "into a bar.", "+3 Science, +7 Smithing");
    assert_has!(world.run(ada, "trigger coil"), "You need 2 ores, and have 1.");
    assert_has!(world.run(ada, "trigger pawn"), "on what?");
    assert_has!(world.run(ada, "trigger pawn dagger"), "It turns a dagger into 20 credits.");
    assert_eq!(["cell", "credits", "dagger"].map(|item| world.count(ada, item)), [0, 20, 0]);
}

#[test]
fn utility_and_transport_mods_do_their_job_or_cost_nothing() {
    let (mut world, ada) = scientist("");
    assert_has!(world.run(ada, "trigger bake"), "You need");
    assert_eq!(world.count(ada, "cell"), 3);
    world.give(ada, "ore", 1);
    world.run(ada, "trigger bake");
    assert_has!(world.run(ada, "trigger focus"), "Your Mining is 4 for now.");
    world.run(ada, "trigger recall");
    assert_eq!((world.room(ada), world.count(ada, "bun"), world.count(ada, "cell")), (1, 1, 0));
}

#[test]
fn mods_lists_what_is_in_reach_and_explains_one() {
    let (mut world, ada) = scientist("");
    let list = world.run(ada, "mods");
    assert_has!(list, "Combat", "Utility", "Transport", "Enchant", "Processing", "Next: Zap Storm, at level 50.");
    assert_has!(world.run(ada, "module zap storm"), "It costs 2 cells", "up to 9");
    assert_lacks!(world.run(ada, "mods combat"), "Recall");
    assert_has!(world.run(ada, "trigger nonsense"), "There is no such mod.");
}
