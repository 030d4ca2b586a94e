//! The world that ships, played by typed commands. docs/progression.md has the method and the results.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use thoi_bot::{Log, Milestones, Player, follow_journal, train};
use thoi_content::{Content, Loader, Options, Skill};

const TICKS_A_MINUTE: u64 = 100;

static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data");
    Loader::new(Options::default()).load_dir(&data).content
});

fn after_the_tutorial(seed: u64) -> (Player, Milestones) {
    let mut player = Player::new(Arc::clone(&SHIPPED), seed);
    let tutorial = SHIPPED.find("tutorial").expect("there is a tutorial");
    let milestones = follow_journal(&mut player, tutorial).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
    (player, milestones)
}

/// How far the bot's XP an hour may be from the audit's. Crops come in a few large lots.
fn margin(skill: Skill) -> f64 {
    if skill == Skill::Farming { 0.35 } else { 0.2 }
}

fn setting(name: &str, default: u32) -> u32 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

#[test]
fn a_newcomer_gains_a_level_in_two_minutes_and_tries_everything_in_ten() {
    for seed in 0..40 {
        let (_, first) = after_the_tutorial(seed);
        let within = |minutes: u64, tick: Option<u64>| tick.is_some_and(|tick| tick <= minutes * TICKS_A_MINUTE);
        assert!(within(2, first.gained_a_level), "seed {seed}: {first:?}");
        for tick in [first.gathered, first.made, first.equipped, first.fought, first.hacked] {
            assert!(within(10, tick), "seed {seed}: {first:?}");
        }
    }
}

#[test]
fn a_bot_trains_every_skill_at_the_audits_rates() {
    let level = setting("THOI_BOT_LEVEL", 30);
    let (mut player, _) = after_the_tutorial(setting("THOI_BOT_SEED", 1).into());
    let report = |level, log: &Log| println!("Level {level} after {:.0} hours", log.hours());
    let log = train(&mut player, level, report).unwrap_or_else(|why| panic!("{why}"));
    println!("{log:#}{} lines typed", player.lines_typed);
    assert_eq!(player.inconsistency(), None);
    for skill in Skill::ALL {
        assert!(player.level(skill) >= level, "{skill}");
        assert!((log.total(skill).agreement() - 1.0).abs() <= margin(skill), "{skill}: {}", log.total(skill));
    }
}
