use thoi_audit::Ladder;
use thoi_content::Skill;

use crate::audited;

fn ladder(skill: Skill, changes: &[(&str, &str)]) -> Ladder {
    audited(changes).skills.swap_remove(skill as usize)
}

fn first_rate(skill: Skill, changes: &[(&str, &str)]) -> u64 {
    ladder(skill, changes).bands[0].xp_per_hour.unwrap()
}

/// An hour is 6,000 ticks. At level 1 half of the swings succeed, each of 5 ticks.
#[test]
fn gathering_follows_the_tool_the_odds_and_the_wait_for_a_respawn() {
    assert_eq!(first_rate(Skill::Mining, &[]), 6000 / 10 * 10);
    let rock = "{name: rock, gather: {skill: mining, xp: 10, tool_type: pickaxe, respawn_ticks: 30, drops: [{item: ore, depletes: true}]}}";
    assert_eq!(first_rate(Skill::Mining, &[("objects/rock", rock)]), 6000 / 40 * 10);
    let two_rocks = ("rooms/2", "{name: Pit, exits: {east: 3}, objects: [rock, rock]}");
    assert_eq!(first_rate(Skill::Mining, &[("objects/rock", rock), two_rocks]), 6000 / 20 * 10);
}

#[test]
fn a_drop_of_nothing_earns_nothing() {
    let rock = "{name: rock, gather: {skill: mining, xp: 10, tool_type: pickaxe, drops: [ore, {nothing: true}]}}";
    assert_eq!(first_rate(Skill::Mining, &[("objects/rock", rock)]), 6000 / 10 * 5);
}

#[test]
fn a_method_counts_only_once_its_materials_can_be_had() {
    let blade = ("items/blade", "{name: blade, craft: {type: smith, level: 10, xp: 60, inputs: steel}}");
    let steel = ("items/steel", "{name: steel, craft: {type: smelt, level: 25, inputs: ore}}");
    let smithing = ladder(Skill::Smithing, &[blade, steel]);
    let rates: Vec<_> = smithing.bands[..4].iter().map(|band| band.xp_per_hour.unwrap()).collect();
    assert_eq!(rates, [12_000, 12_000, 12_000, 120_000]);
    insta::assert_snapshot!(smithing.to_string());
    let json = serde_json::to_value(&smithing.bands[1]).unwrap().to_string();
    assert_eq!(
        json,
        r#"{"level":10,"xp_per_hour":12000,"method":"smith bar","next_unlock_level":25,"next_unlock":"smelt steel"}"#
    );
}

/// Level 1 rolls 12 x 64 against 10 x 64, and hits for 1 every 4 ticks.
#[test]
fn fighting_follows_the_combat_formulas_and_spares_the_weak_from_giants() {
    let pit = ("rooms/2", "{name: Pit, exits: {east: 3}, objects: [rock], mobs: [rat, giant]}");
    let mobs = [
        pit,
        ("mobs/rat", "{name: rat, hitpoints: 3, respawn_ticks: 0}"),
        ("mobs/giant", "{name: giant, hitpoints: 90, defense: 0, respawn_ticks: 0}"),
    ];
    let attack = ladder(Skill::Attack, &mobs);
    let hit_chance = 1.0 - 642.0 / (2.0 * 769.0_f64);
    assert_eq!(attack.bands[0].xp_per_hour, Some((1500.0 * hit_chance * 4.0).round() as u64));
    assert_eq!([0, 5].map(|band| attack.bands[band].method.as_deref()), [Some("fight rat"), Some("fight giant")]);
    assert_eq!(ladder(Skill::Ranged, &mobs).bands[0].method.as_deref(), Some("use ranged drill"));
}

#[test]
fn thieving_counts_stuns_and_farming_counts_patches() {
    let stall = ("objects/thieving", "{name: stall, steal: {xp: 7, ticks: 3, stun_ticks: 8, drops: [ore]}}");
    assert_eq!(first_rate(Skill::Thieving, &[stall]), 6000 * 7 / 15);
    let seed = (
        "items/ore",
        "{name: ore, value: 10, farming: {patch: bed, grow_minutes: 6, produce: ore, plant_xp: 4, harvest_xp: 2}}",
    );
    assert_eq!(
        first_rate(Skill::Farming, &[seed, ("objects/farming", "{name: bed, patch: {type: bed}}")]),
        10 * (4 + 3 * 2)
    );
}

/// A round of two beds is 2 steps of 2.5 ticks, and 3 commands and 60 picks of 2 ticks at each.
#[test]
fn a_quick_crop_is_held_back_by_the_round_of_its_patches() {
    let seed = "{name: ore, value: 10, farming: {patch: bed, grow_minutes: 2, produce: ore, quantity: 60, plant_xp: 191, harvest_xp: 1}}";
    let pit = ("rooms/2", "{name: Pit, exits: {east: 3}, objects: [rock, farming]}");
    let farm = [("items/ore", seed), ("objects/farming", "{name: bed, patch: {type: bed}}"), pit];
    assert_eq!(first_rate(Skill::Farming, &farm), 6000 * 2 * (191 + 60) / (5 + 2 * 123));
}

#[test]
fn hacking_counts_bonuses() {
    let terminal = "{name: box, terminal: {game: code_breaker, win_xp: 30, lose_xp: 0, bonus_xp: 10}}";
    assert_eq!(first_rate(Skill::Hacking, &[("objects/hacking", terminal)]), 120 * (30 + 7 * 10));
}
