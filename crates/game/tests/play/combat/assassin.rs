use thoi_content::Xp;

use super::*;

const OFFICE: &str = "
# mobs/clerk.yaml
name: clerk
attackable: false
handler:
  contracts: [{mob: rat, count: 2}, {mob: slug, count: 9, weight: 1000}]
  points: 10
  skip_cost: 10
  block_cost: 20
  rewards: [{item: salt, quantity: 2, cost: 5}]
# mobs/chief.yaml
name: chief
attackable: false
handler: {combat_level: 40, contracts: [{mob: ogre, count: 1}]}
talk: {start: hello, nodes: {hello: {message: 'Yes?', options: [{text: Nothing., end: true}]}}}
# mobs/mouse.yaml
{name: mouse, hitpoints: 2, max_hit: 0, stats: {defense: -64}, assassin: {counts_as: rat}}
# mobs/slug.yaml
name: slug
hitpoints: 3
max_hit: 0
stats: {defense: -64}
assassin: {level: 30, equipment: gloves, finishing_item: salt}
# items/gloves.yaml
{name: gloves, equip_slot: hands}
# items/salt.yaml
{name: salt, stackable: true}";

fn finish_contract(world: &mut TestWorld, ada: SessionId) -> String {
    world.run(ada, "contract new");
    world.ticks(30).send(ada, "kill rat").until(ada, "1 rat to go.");
    world.send(ada, "kill mouse").until(ada, "Contract done!")
}

#[test]
fn a_contract_gives_xp_by_hitpoints_and_points_by_streak() {
    let mut world = arena("mobs: [clerk, rat, mouse]", OFFICE);
    let ada = veteran(&mut world, "Ada");
    world.send(ada, "kill rat").until(ada, "dead");
    assert_has!(world.run(ada, "talk to clerk"), "1. Take a contract");
    assert_has!(world.run(ada, "1"), "Your contract: kill 2 rats. Try Pit.");
    assert_has!(finish_contract(&mut world, ada), "1 in a row, and earns 10 points.");
    assert_eq!(world.xp(ada, Skill::Assassin), Xp::whole(3 + 2));
    let tenth = (2..=10).map(|_| finish_contract(&mut world, ada)).last().expect("there were nine");
    assert_has!(tenth, "10 in a row, and earns 50 points.");
    world.restart();
    let ada = world.join("Ada");
    assert_has!(world.run(ada, "contract"), "Streak: 10. Points: 140.");
}

#[test]
fn points_buy_skips_blocks_and_gear_and_abandoning_ends_the_streak() {
    let mut world = arena("mobs: [clerk, rat, mouse]", OFFICE);
    let ada = veteran(&mut world, "Ada");
    world.run(ada, "contract new");
    assert_has!(world.run(ada, "contract skip"), "That costs 10 points, and you have 0.");
    (0..4).for_each(|_| drop(finish_contract(&mut world, ada)));
    for (line, reply) in [
        ("contract new", "2 rats"),
        ("contract skip", "30 points left"),
        ("contract new", "2 rats"),
        ("contract block", "10 points left"),
        ("contract new", "There is no work here"),
        ("contract unblock rat", "rats again"),
        ("contract rewards", "for 5 points"),
        ("1", "5 points left"),
        ("contract new", "2 rats"),
        ("contract abandon", "lose your streak?"),
        ("y", "your streak is over"),
        ("s", "Clinic"),
        ("contract", "Streak: 0. Points: 5."),
        ("contract new", "You need a handler"),
    ] {
        assert_has!(world.run(ada, line), reply);
    }
    assert_eq!(world.count(ada, "salt"), 2);
}

#[test]
fn a_handler_with_a_conversation_still_deals_and_wants_a_combat_level() {
    let mut world = arena("mobs: [chief]", OFFICE);
    let ada = enter(&mut world, "Ada");
    assert_has!(world.run(ada, "talk chief"), "Yes?", "2. About contracts.");
    world.run(ada, "2");
    assert_has!(world.run(ada, "1"), "You need combat level 40");
}

#[test]
fn a_shared_kill_splits_the_contracts_xp() {
    let mut world = arena("mobs: [clerk, rat]\nmulti_combat: true", OFFICE);
    let (ada, bob) = (enter(&mut world, "Ada"), enter(&mut world, "Bob"));
    for session in [ada, bob] {
        world.run(session, "contract new");
    }
    world.send(ada, "kill rat").send(bob, "kill rat").until(ada, "dead");
    assert_eq!((world.xp(ada, Skill::Assassin), world.xp(bob, Skill::Assassin)), (Xp::whole(2), Xp::whole(1)));
}

#[test]
fn some_mobs_need_a_level_equipment_and_a_finishing_blow() {
    let mut world = arena("mobs: [slug]", OFFICE);
    let ada = veteran(&mut world, "Ada");
    world.set_level(ada, Skill::Strength, 99);
    assert_has!(world.run(ada, "kill slug"), "You need Assassin level 30");
    world.set_level(ada, Skill::Assassin, 30);
    assert_has!(world.run(ada, "kill slug"), "You need some gloves equipped");
    equip(&mut world, ada, "gloves", 1);
    let text = world.send(ada, "kill slug").ticks(40).text(ada);
    assert_eq!((hits(&text, "the slug").iter().sum::<u32>(), text.matches("The slug won't die.").count()), (2, 1));
    world.give(ada, "salt", 2);
    world.until(ada, "The slug is dead.");
    assert_eq!(world.count(ada, "salt"), 1);
}
