use thoi_game::testing::TestWorld;
use thoi_game::{assert_has, assert_lacks};
use thoi_ports::SessionId;

pub const MARKET: &str = "
# rooms/1.yaml
name: Market
exits: {east: 2}
mobs: [trader]
objects: [booth]
# rooms/2.yaml
name: Arcade
exits: {west: 1}
mobs: [trader, smith]
# objects/booth.yaml
name: booth
bank: true
exchange: true
# mobs/trader.yaml
name: trader
shop: {items: [{id: wire, stock: 5, restock_ticks: 100}]}
# mobs/smith.yaml
name: Smith Rusk
shop: {buys_anything: false, items: [{id: dagger, stock: 1}, wire]}
# items/wire.yaml
name: wire
stackable: true
value: 10
# items/dagger.yaml
name: dagger
value: 100
equip_slot: weapon
# items/badge.yaml
name: badge
tradeable: false
# items/nest.yaml
name: nest
search_table: finds
# drops/finds.yaml
entries: [{table: metal, quantity: 3}]
# drops/metal.yaml
entries: [wire, dagger]
";

fn market() -> (TestWorld, SessionId, SessionId) {
    let mut world = TestWorld::new(MARKET);
    let (ada, bob) = (world.join("Ada"), world.join("Bob Two"));
    [ada, bob].into_iter().for_each(|each| world.give(each, "credits", 1000));
    (world, ada, bob)
}

fn stock(world: &mut TestWorld, who: SessionId, item: &str) -> Option<String> {
    let list = world.run(who, "list");
    Some(list.lines().find(|line| line.starts_with(item))?.rsplit("  ").next()?.trim().to_owned())
}

#[test]
fn a_shop_prices_each_unit_in_turn_down_to_a_tenth() {
    let (mut world, ada, _) = market();
    world.give(ada, "dagger", 15);
    assert_has!(world.run(ada, "sell 3 daggers"), "for 111 credits");
    assert_has!(
        world.run(ada, "sell all dagger"),
        &format!("for {} credits", 31 + 28 + 25 + 22 + 19 + 16 + 13 + 5 * 10)
    );
    world.give(ada, "wire", 4_000_000_000);
    assert_has!(world.run(ada, "value all wire"), "4,000,000,002 credits");
}

#[test]
fn stock_moves_one_step_toward_its_target_from_both_sides() {
    let (mut world, ada, _) = market();
    assert_has!(world.run(ada, "buy 9 wire"), "You buy 5 wire for 50 credits. That is all there is in stock.");
    assert_has!(world.run(ada, "buy wire"), "out of stock");
    assert_eq!(stock(world.ticks(98), ada, "wire").unwrap(), "out of stock");
    assert_eq!(stock(world.tick(), ada, "wire").unwrap(), "1");
    assert_eq!(stock(world.ticks(900), ada, "wire").unwrap(), "5");
    world.give(ada, "dagger", 1);
    world.run(ada, "sell 5 wire");
    world.run(ada, "sell dagger");
    world.crash();
    world.edit("# mobs/trader.yaml\nname: old trader\nshop: {items: [{id: wire, stock: 5, restock_ticks: 100}]}");
    let ada = world.join("Ada");
    assert_eq!(stock(world.ticks(200), ada, "wire").unwrap(), "8");
    assert_eq!(stock(&mut world, ada, "dagger").unwrap(), "1");
    assert_eq!(stock(world.ticks(800), ada, "dagger"), None);
}

#[test]
fn several_shops_ask_which_unless_only_one_will_do() {
    let (mut world, ada, _) = market();
    world.run(ada, "east");
    assert_has!(world.run(ada, "buy 2 wire"), "Which shop?", "2. Smith Rusk");
    assert_has!(world.run(ada, "2"), "You buy 2 wire");
    assert_has!(world.run(ada, "buy dagger"), "You buy a dagger for 100 credits.");
    world.give(ada, "nest", 1);
    assert_has!(world.run(ada, "sell nest to smith rusk"), "Smith Rusk doesn't buy nests.");
}

#[test]
fn a_refused_purchase_costs_nothing() {
    let (mut world, ada, _) = market();
    world.give(ada, "badge", 28);
    assert_has!(world.run(ada, "buy wire"), "Your inventory is full.");
    assert_has!(world.run(ada, "sell badge"), "can't be traded");
    assert_has!(world.run(ada, "sell credits"), "doesn't buy");
    for amount in ["0", "-3", "9999999999999"] {
        assert_lacks!(world.run(ada, &format!("buy {amount} wire")), "You buy");
    }
    assert_eq!(world.count(ada, "credits"), 1000);
}

#[test]
fn the_bank_stacks_searches_and_keeps_loadouts() {
    let (mut world, ada, _) = market();
    world.give(ada, "dagger", 20);
    world.give(ada, "wire", 7);
    world.run(ada, "wield dagger");
    world.run(ada, "loadout save Knives");
    assert_has!(world.run(ada, "bank all"), "It is empty.");
    assert_has!(world.run(ada, "bank"), "It is empty.", "3. Take the loadout knives");
    assert_has!(world.run(ada, "1"), "You deposit 19 daggers and 7 wire.");
    world.run(ada, "deposit worn");
    assert_lacks!(world.run(ada, "bank search dag"), "wire");
    world.run(ada, "withdraw 2 wire");
    world.run(ada, "drop all wire");
    assert_has!(world.run(ada, "loadout knives"), "You wield the dagger.", "It is short of 2 wire.");
    assert_eq!((world.count(ada, "dagger"), world.count(ada, "wire"), world.count(ada, "credits")), (19, 5, 1000));
    world.run(ada, "east");
    assert_has!(world.run(ada, "deposit all"), "no bank booth");
}

#[test]
fn a_gift_needs_room_and_an_item_that_can_be_traded() {
    let (mut world, ada, bob) = market();
    world.give(ada, "dagger", 2);
    world.give(ada, "badge", 1);
    world.give(bob, "nest", 27);
    assert_has!(world.run(ada, "give badge to bob two"), "can't be traded");
    assert_has!(world.run(ada, "give 2 daggers to bob"), "Bob Two's inventory is too full");
    assert_has!(world.run(ada, "give dagger bob"), "You give a dagger to Bob Two.");
    world.run(ada, "east");
    assert_has!(world.run(ada, "give dagger to smith rusk"), "Smith Rusk");
    assert_eq!((world.count(ada, "dagger"), world.count(bob, "dagger")), (1, 1));
}

fn accepted_trade() -> (TestWorld, SessionId, SessionId) {
    let (mut world, ada, bob) = market();
    world.give(ada, "dagger", 1);
    let lines = [
        (ada, "bob two"),
        (bob, "ada"),
        (ada, "offer dagger"),
        (bob, "offer 80 credits"),
        (ada, "accept"),
        (bob, "accept"),
    ];
    lines.into_iter().for_each(|(who, line)| _ = world.run(who, &format!("trade {line}")));
    (world, ada, bob)
}

#[test]
fn a_trade_takes_two_confirmations_and_any_change_resets_them() {
    let (mut world, ada, bob) = accepted_trade();
    world.send(bob, "trade remove 79 credits").send(ada, "trade confirm").tick();
    assert_has!(world.text(ada), "Bob Two gives: 1 credit.", "must first");
    for line in ["trade accept", "trade confirm"] {
        assert_eq!(world.count(ada, "dagger"), 1);
        world.send(ada, line).send(bob, line).tick();
    }
    assert_eq!((world.count(ada, "credits"), world.count(bob, "dagger")), (1001, 1));
}

#[test]
fn what_is_no_longer_carried_can_be_taken_out_of_an_offer() {
    for line in ["trade remove 80 credits", "trade remove all"] {
        let (mut world, _, bob) = accepted_trade();
        world.run(bob, "drop all credits");
        assert_has!(world.run(bob, "trade remove dagger"), "haven't offered");
        assert_has!(world.run(bob, line), "You give: nothing.");
    }
}

#[test]
fn a_partner_who_leaves_or_drops_the_goods_gets_nothing() {
    for escape in ["east", "quit", "drop all credits"] {
        let (mut world, ada, bob) = accepted_trade();
        world.run(bob, "trade confirm");
        world.run(bob, escape);
        assert_lacks!(world.run(ada, "trade confirm"), "The trade is done");
        assert_eq!((world.count(ada, "dagger"), world.count(ada, "credits")), (1, 1000));
    }
}

#[test]
fn an_offer_fills_while_its_owner_is_away_at_the_older_price() {
    let (mut world, ada, _) = market();
    world.give(ada, "dagger", 5);
    world.run(ada, "exchange sell all dagger at 50");
    world.crash();
    let bob = world.join("Bob Two");
    assert_has!(world.run(bob, "exchange buy 3 dagger at 70 each"), "is filled");
    assert_has!(world.run(bob, "exchange collect"), "60 credits", "3 daggers");
    assert_has!(world.run(bob, "price dagger"), "Best offer to sell: 2 at 50 credits.", "today");
    assert_has!(world.run(bob, "exchange buy 4b dagger at 4b"), "more than anyone can carry");
    let ada = world.join_with("Ada", TestWorld::client());
    assert_has!(world.text(ada), "waiting for you");
    assert_has!(world.run(ada, "exchange cancel 1"), "150 credits", "2 daggers");
    assert_eq!((world.count(ada, "credits"), world.count(bob, "credits")), (1150, 850));
}

#[test]
fn searching_gives_copies_of_one_sub_roll() {
    let (mut world, ada, _) = market();
    world.give(ada, "nest", 8);
    for _ in 0..8 {
        let found = world.run(ada, "search nest");
        assert!(found.contains("find 3 wire.") || found.contains("find 3 daggers."), "{found}");
    }
}

#[test]
fn source_and_uses_follow_the_data() {
    let (mut world, ada, _) = market();
    assert_has!(world.run(ada, "source dagger"), "Sold by: Smith Rusk, at Arcade.", "Found in: nest.");
    world.edit("# items/fuse.yaml\nname: fuse\ncraft: {type: craft, level: 7, inputs: {wire: 2}}");
    assert_has!(world.run(ada, "uses wire"), "Goes into: fuse (Crafting 7).");
    assert_has!(world.run(ada, "source fuse"), "Made with craft from 2 wire (Crafting 7).");
}
