use thoi_content::{Skill, Xp};
use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};

use super::{equipped, finish};

const GARDEN: &str = "
# rooms/1.yaml
name: Garden
objects: [bed, herb_bed]
# objects/bed.yaml
name: bean row
patch: {type: vegetable, plant_tool: trowel, water_tool: can}
# objects/herb_bed.yaml
name: herb patch
patch: {type: herb}
# items/bean_seed.yaml
name: bean seed
stackable: true
farming: {patch: vegetable, seeds: 2, grow_minutes: 10, produce: bean, quantity: 3, plant_xp: 4, harvest_xp: 2}
# items/mint_seed.yaml
name: mint seed
farming: {patch: herb, grow_minutes: 10, produce: mint, disease_chance: 1}
# items/bean.yaml
name: bean
# items/mint.yaml
name: mint
# items/trowel.yaml
name: trowel
tool_type: trowel
# items/can.yaml
name: watering can
tool_type: can
# items/muck.yaml
name: muck
compost: {extra_yield: 2, protection_percent: 100, xp: 1}
# items/cure.yaml
name: plant cure
cures_crops: true
";

#[test]
fn a_crop_is_its_planters_own_and_grows_while_the_server_is_down() {
    let mut world = TestWorld::new(GARDEN);
    let (ada, bob) = (equipped(&mut world, "Ada", &[("bean_seed", 4), ("can", 1)]), world.join("Bob"));
    assert_has!(world.run(ada, "plant"), "You need a trowel");
    world.give(ada, "trowel", 1);
    assert_has!(world.run(ada, "plant bean"), "You plant 2 bean seeds in the bean row. It will be ripe in 10 minutes.");
    assert_has!(world.run(ada, "plant bean"), "You already have beans");
    assert_has!(world.run(ada, "water"), "You water the bean row.");
    assert_has!(world.run(ada, "harvest beans"), "Not yet.");
    assert_has!(world.run(bob, "inspect"), "The bean row is empty.");
    world.pass_seconds(600);
    world.crash();
    let ada = world.join_with("Ada", TestWorld::client());
    assert_has!(world.text(ada), "bean row (beans, ripe)", "You have 1 crop to see to");
    assert_has!(finish(&mut world, ada, "harvest"), "the bean row is clear");
    assert_eq!((world.count(ada, "bean"), world.xp(ada, Skill::Farming)), (3, Xp::whole(10)));
}

#[test]
fn disease_stops_a_crop_half_way_until_it_is_cured() {
    let mut world = TestWorld::new(GARDEN);
    let ada = equipped(&mut world, "Ada", &[("mint_seed", 1)]);
    assert_has!(world.run(ada, "plant mint in bean row"), "It needs a herb patch.");
    world.run(ada, "plant mint");
    assert_has!(world.run(ada, "cure herb"), "Your crop is healthy.");
    world.pass_seconds(86_400);
    assert_has!(world.run(ada, "harvest mint"), "diseased");
    assert_has!(world.run(ada, "cure"), "You carry nothing that cures crops.");
    world.give(ada, "cure", 1);
    assert_has!(world.run(ada, "cure"), "ripe in 5 minutes");
    world.pass_seconds(300);
    assert_has!(world.tick().run(ada, "inspect all"), "mint", "Garden", "ripe");
}

#[test]
fn compost_protects_and_adds_and_a_full_inventory_loses_none_of_it() {
    let mut world = TestWorld::new(GARDEN);
    let ada = equipped(&mut world, "Ada", &[("mint_seed", 1), ("muck", 2), ("bean", 25)]);
    world.run(ada, "use muck on herb patch");
    assert_has!(world.run(ada, "compost herb"), "has had its compost");
    world.run(ada, "use mint seed on herb patch");
    world.pass_seconds(600);
    assert_has!(finish(&mut world, ada, "harvest"), "Your inventory is full.");
    world.run(ada, "drop all bean");
    finish(&mut world, ada, "harvest");
    assert_eq!(world.count(ada, "mint"), 5);
    assert_lacks!(world.run(ada, "inspect herb"), "muck");
}

#[test]
fn uprooting_asks_first() {
    let mut world = TestWorld::new(GARDEN);
    let ada = equipped(&mut world, "Ada", &[("mint_seed", 1)]);
    world.run(ada, "plant");
    assert_has!(world.run(ada, "uproot"), "Dig up your");
    world.run(ada, "no");
    assert_has!(world.run(ada, "inspect all"), "mint");
    world.run(ada, "uproot");
    world.run(ada, "y");
    assert_has!(world.run(ada, "inspect all"), "You have nothing planted.");
}

#[test]
fn the_seed_or_the_patch_can_be_left_out_before_a_joining_word() {
    let mut world = TestWorld::new(GARDEN);
    let ada = equipped(&mut world, "Ada", &[("mint_seed", 1), ("muck", 2)]);
    assert_has!(world.run(ada, "plant in herb patch"), "You plant a mint seed in the herb patch.");
    world.run(ada, "compost bean row");
    assert_has!(world.run(ada, "compost with muck"), "into the herb patch.");
}
