use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};

const YARD: &str = "
# rooms/1.yaml
name: Yard
spawns: [{id: wire, quantity: 2, respawn_ticks: 10}]
# items/wire.yaml
name: wire
stackable: true
# items/copper_ore.yaml
name: copper ore
# items/tin_ore.yaml
name: tin ore
# items/badge.yaml
name: badge
tradeable: false
# items/dagger.yaml
name: dagger
equip_slot: weapon
value: 10
# items/maul.yaml
name: maul
equip_slot: weapon
two_handed: true
value: 50
requirements: {attack: 5}
# items/lid.yaml
name: lid
equip_slot: shield
value: 5
";

#[test]
fn a_spawn_refills_and_never_grows_past_its_quantity() {
    let mut world = TestWorld::new(YARD);
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "pick up 1 wire"), "You pick up some wire.");
    assert_has!(world.run(ada, "look"), "On the ground: some wire.");
    world.ticks(100);
    assert_has!(world.run(ada, "look"), "On the ground: 2 wire.");
}

#[test]
fn the_first_to_ask_gets_a_contested_item() {
    let mut world = TestWorld::new(YARD);
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    world.send(bob, "get wire").send(ada, "get wire").tick();
    assert_eq!((world.count(ada, "wire"), world.count(bob, "wire")), (0, 2));
}

#[test]
fn each_drop_has_its_own_timer_which_survives_a_crash() {
    let mut world = TestWorld::new(YARD);
    let ada = world.join("Ada");
    world.give(ada, "tin_ore", 2);
    world.run(ada, "drop tin");
    world.ticks(499).run(ada, "drop tin");
    world.crash();
    let ada = world.join("Ada");
    world.run(ada, "toggle despawn");
    assert_has!(world.run(ada, "look"), "gone in 5 minutes", "gone in 10 minutes");
    assert_eq!(world.ticks(500).run(ada, "look").matches("tin ore").count(), 1);
    assert_lacks!(world.ticks(500).run(ada, "look"), "tin ore");
}

#[test]
fn a_full_inventory_takes_only_what_fits() {
    let mut world = TestWorld::new(YARD);
    let ada = world.join("Ada");
    world.give(ada, "tin_ore", 5);
    world.run(ada, "drop all");
    world.give(ada, "copper_ore", 26);
    assert_has!(world.run(ada, "get all tin"), "2 tin ore", "no room for the rest");
    assert_has!(world.run(ada, "get tin"), "Your inventory is full.");
    assert_has!(world.run(ada, "look"), "3 tin ore");
}

#[test]
fn bad_amounts_are_refused_and_nothing_moves() {
    let mut world = TestWorld::new(YARD);
    let ada = world.join("Ada");
    world.give(ada, "wire", 5000);
    for amount in ["0", "-1", "1.5", "99999999999"] {
        assert_lacks!(world.run(ada, &format!("drop {amount} wire")), "You drop");
    }
    assert_has!(world.run(ada, "drop 2k wire"), "You drop 2,000 wire.");
    assert_eq!(world.count(ada, "wire"), 3000);
}

#[test]
fn an_ambiguous_name_offers_a_menu() {
    let mut world = TestWorld::new(YARD);
    let ada = world.join("Ada");
    world.give(ada, "copper_ore", 1);
    world.give(ada, "tin_ore", 1);
    assert_has!(world.run(ada, "drop ore"), "Which one?", "2. tin ore");
    assert_has!(world.run(ada, "2"), "You drop some tin ore.");
}

#[test]
fn what_cannot_be_traded_cannot_be_picked_up_by_another() {
    let mut world = TestWorld::new(YARD);
    let (ada, bob) = (world.join("Ada"), world.join("Bob"));
    world.give(ada, "badge", 1);
    world.run(ada, "drop badge");
    assert_has!(world.ticks(900).run(bob, "get badge"), "someone else's");
    assert_has!(world.run(ada, "get badge"), "You pick up a badge.");
}

#[test]
fn wear_all_takes_the_most_valuable_usable_items() {
    let mut world = TestWorld::new(YARD);
    let ada = world.join("Ada");
    ["dagger", "maul", "lid"].into_iter().for_each(|item| world.give(ada, item, 1));
    assert_has!(world.run(ada, "wield maul"), "You need Attack level 5");
    assert_has!(world.run(ada, "wear all"), "You wield the dagger.", "You put on the lid.");
    world.set_level(ada, thoi_content::Skill::Attack, 5);
    assert_has!(world.run(ada, "wear all"), "You wield the maul, in place of the dagger and the lid.");
    world.run(ada, "remove all");
    assert_eq!(["dagger", "maul", "lid"].map(|item| world.count(ada, item)), [1; 3]);
}

#[test]
fn use_names_the_verb_that_an_item_takes() {
    let mut world = TestWorld::new(YARD);
    let ada = world.join("Ada");
    for (item, advice) in [("lid", "Try wear lid."), ("badge", "Try look badge.")] {
        world.give(ada, item, 1);
        assert_has!(world.run(ada, &format!("use {item}")), advice);
    }
}

#[test]
fn an_item_whose_file_is_gone_is_kept_until_it_returns() {
    let mut world = TestWorld::new(YARD);
    let ada = world.join("Ada");
    world.give(ada, "tin_ore", 3);
    world.edit("# items/tin_ore.yaml");
    assert_lacks!(world.run(ada, "drop all"), "You drop");
    world.restart();
    world.edit("# items/tin_ore.yaml\nname: tin ore");
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "inventory"), "3 tin ore");
}
