use thoi_content::Xp;
use thoi_ports::Frame;

use super::*;

const TECHS: &str = "
# techs/grip.yaml
{name: Grip, category: boost, drain: 10, boosts: {strength: 15}}
# techs/frenzy.yaml
{name: Frenzy, category: combo, level: 50, drain: 100, boosts: {strength: 5, attack: 5}}
# techs/protect_melee.yaml
{name: Crumple Field, category: protection, drain: 1}
# techs/protect_ranged.yaml
{name: Deflector, category: protection, drain: 1}
# techs/clot.yaml
{name: Clot, category: utility, drain: 1, regeneration: 5}
# techs/leech.yaml
{name: Leech, category: utility, drain: 1, leech_percent: 100, weakens: {defense: 50}}
# techs/tag.yaml
{name: Tag, category: utility, drain: 1, keep_items: 1}
# techs/retribution.yaml
{name: Retribution, category: utility, drain: 1}
# items/coil.yaml
{name: coil, equip_slot: ring, stats: {technology: 200}}
# items/chip.yaml
{name: chip, salvage: {xp: 10}}
# items/thorn.yaml
{name: thorn, use: {action: {damage: 50}}}
# items/jolt.yaml
{name: jolt, potion: {battery: 1}}
# objects/socket.yaml
{name: socket, recharger: {}}
# mobs/mule.yaml
{name: mule, hitpoints: 5000, defense: 100, attack: 1000000, max_hit: 10, speed: 1}
# mobs/viper.yaml
{name: viper, attack: 1000000, max_hit: 1000000, aggressive: true}
# rooms/3.yaml
{name: Shed, objects: [socket]}";

#[test]
fn a_battery_drains_at_the_techs_rate_and_gear_halves_that_at_most() {
    for (ring, lasts) in [(0, 20), (1, 40)] {
        let mut world = arena("", TECHS);
        let ada = enter(&mut world, "Ada");
        world.set_level(ada, Skill::Technology, 2);
        equip(&mut world, ada, "coil", ring);
        world.send(ada, "tech grip").tick();
        let prompted = |frame: &Frame| matches!(frame, Frame::Prompt(prompt) if prompt.contains("2/2 bat>"));
        assert!(world.frames(ada).iter().any(prompted));
        assert_has!(world.ticks(lasts - 1).run(ada, "score"), "Battery: 1 of 2");
        assert_has!(world.tick().text(ada), "Your battery is flat.", "Your techs switch off.");
        assert_has!(world.run(ada, "tech grip"), "recharge");
    }
}

#[test]
fn flicking_a_tech_costs_its_ticks_and_the_charge_is_saved_until_recharged() {
    let mut world = arena("", TECHS);
    let ada = veteran(&mut world, "Ada");
    for _ in 0..10 {
        world.run(ada, "tech frenzy");
    }
    world.crash();
    let ada = world.join("Ada");
    world.give(ada, "jolt", 1);
    assert_has!(world.run(ada, "drink jolt"), "Battery: 95 of 99.");
    assert_has!(world.run(ada, "recharge"), "no charging station here");
    world.teleport(ada, 3);
    assert_has!(world.run(ada, "use socket"), "Battery: 99 of 99.");
}

#[test]
fn techs_need_their_level_exclude_their_like_and_go_off_on_reconnecting() {
    let mut world = arena("", TECHS);
    let ada = enter(&mut world, "Ada");
    assert_has!(world.run(ada, "tech"), "Grip", "Next: Frenzy, at level 50.");
    assert_has!(world.run(ada, "tech frenzy"), "You need Technology level 50");
    world.set_level(ada, Skill::Technology, 99);
    world.set_level(ada, Skill::Strength, 99);
    assert_has!(world.run(ada, "tech deflector"), "Deflector is on.");
    assert_has!(world.run(ada, "tech protect melee"), "Crumple Field is on, in place of Deflector.");
    world.run(ada, "tech frenzy on");
    assert_has!(world.run(ada, "tech grip"), "Grip is on, in place of Frenzy.");
    world.edit("# rooms/2.yaml\nname: Pit\nmobs: [dummy]");
    assert_has!(world.run(ada, "consider dummy"), "for up to 12.");
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "tech off"), "You have no techs on.");
    assert_has!(world.run(ada, "consider dummy"), "for up to 11.");
}

#[test]
fn protection_takes_two_fifths_off_its_own_kind_only() {
    for (tech, worst) in [("crumple", 6), ("deflector", 10)] {
        let mut world = arena("mobs: [mule]", TECHS);
        let ada = veteran(&mut world, "Ada");
        world.run(ada, &format!("tech {tech}"));
        world.run(ada, "kill mule");
        let taken = (0..100).map(|_| {
            world.set_level(ada, Skill::Hitpoints, 99);
            99 - world.tick().hitpoints(ada)
        });
        assert_eq!(taken.max(), Some(worst));
    }
}

#[test]
fn utility_techs_mend_leech_and_weaken() {
    let mut world = arena("mobs: [mule]", TECHS);
    let ada = veteran(&mut world, "Ada");
    world.give(ada, "thorn", 1);
    world.run(ada, "tech clot");
    world.run(ada, "use thorn");
    assert_eq!(world.ticks(100).hitpoints(ada), 49 + 5);

    world.edit("# mobs/mule.yaml\n{name: mule, hitpoints: 5000, defense: 100, max_hit: 0}");
    world.run(ada, "tech off");
    world.run(ada, "tech leech");
    assert_has!(world.run(ada, "consider mule"), "You would hit 50%");
    let dealt: u32 = hits(&world.send(ada, "kill mule").ticks(40).text(ada), "the mule").iter().sum();
    assert_eq!(world.hitpoints(ada), 54 + dealt);
    assert_has!(world.run(ada, "consider mule"), "You would hit 96%");
}

#[test]
fn at_death_retribution_strikes_back_a_tag_keeps_more_and_all_go_off() {
    let mut world = arena("mobs: [viper]", TECHS);
    let ada = world.join("Ada");
    world.set_level(ada, Skill::Technology, 40);
    world.give(ada, "bun", 6);
    world.run(ada, "tech retribution");
    world.run(ada, "tech tag");
    world.teleport(ada, 2);
    assert_has!(world.tick().text(ada), "burns the viper", "The viper is dead.", "You have died.", "techs switch off");
    assert_eq!(world.count(ada, "bun"), 4);
}

#[test]
fn salvage_trains_technology_and_a_station_doubles_it() {
    let mut world = arena("", TECHS);
    let ada = enter(&mut world, "Ada");
    world.give(ada, "chip", 5);
    world.send(ada, "salvage 2 chip").ticks(10);
    assert_eq!((world.xp(ada, Skill::Technology), world.count(ada, "chip")), (Xp::whole(20), 3));
    world.teleport(ada, 3);
    world.send(ada, "use chip on socket").ticks(10);
    assert_eq!(world.xp(ada, Skill::Technology), Xp::whole(80));
    assert_has!(world.run(ada, "salvage"), "You have nothing to salvage.");
}
