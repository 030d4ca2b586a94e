use crate::{gaps, subjects};

fn bar(value: u32, recipe: &str) -> String {
    format!("{{name: bar, value: {value}, craft: {{type: smith, xp: 6, {recipe}}}}}")
}

#[test]
fn making_bought_goods_into_dearer_ones_is_a_loop_from_the_first_credit() {
    assert_eq!(subjects(&[("items/bar", &bar(27, "inputs: ore"))]), "");
    assert_eq!(
        gaps(&[("items/bar", &bar(28, "inputs: ore"))]),
        [
            "money-loop: a loop makes 1.0 credits each time round: buy `ore` from `trader`, then smith `bar`, then sell `bar` to `trader`"
        ]
    );
}

#[test]
fn batches_byproducts_and_failures_all_count() {
    assert_eq!(subjects(&[("items/bar", &bar(25, "inputs: ore, quantity: 2"))]), "bar");
    assert_eq!(subjects(&[("items/bar", &bar(25, "inputs: ore, quantity: 2, failure: {chance: 0.5}"))]), "");
    assert!(subjects(&[("items/bar", &bar(25, "inputs: ore, byproducts: ore"))]).contains("bar"));
}

#[test]
fn goods_that_must_be_worked_for_make_no_loop_unless_they_multiply() {
    let trader = ("mobs/trader", "{name: trader, shop: {}, behavior: chat}");
    let bar = bar(1000, "inputs: ore");
    assert_eq!(subjects(&[trader, ("items/bar", &bar)]), "");
    let ore = ("items/ore", "{name: ore, value: 10, craft: {type: smelt, inputs: bar, quantity: 2}}");
    assert!(subjects(&[trader, ("items/bar", &bar), ore]).contains("bar"));
}

#[test]
fn a_loop_can_run_through_a_mod_a_box_or_a_bargain() {
    let recycler = ("modules/melt", "{name: Melt, type: processing, sell_percent: 60}");
    assert_eq!(subjects(&[recycler]), "bar");
    let ore = ("items/ore", "{name: ore, value: 10, search_table: loot}");
    let loot = |credits| format!("entries: [{{item: credits, quantity: {credits}}}, {{nothing: true}}]");
    assert_eq!(subjects(&[ore, ("drops/loot", &loot(20))]), "");
    assert_eq!(subjects(&[ore, ("drops/loot", &loot(21))]), "ore");
    let anvil = (
        "objects/anvil",
        "{name: anvil, station_type: anvil, use_interactions: [{item: ore, action: {take_item: ore, give_credits: 11}}]}",
    );
    assert_eq!(subjects(&[anvil]), "ore");
}

#[test]
fn a_station_or_a_mod_and_its_action_are_one_trade() {
    let station =
        |block: String| subjects(&[("objects/anvil", &format!("{{name: a, station_type: anvil, use: {block}}}"))]);
    let buyer = |pay| station(format!("{{inputs: ore, action: {{give_credits: {pay}}}}}"));
    assert_eq!([buyer(10), buyer(11)], ["", "ore"]);
    let seller = |fee| station(format!("{{outputs: bar, action: {{take_credits: {fee}}}}}"));
    assert_eq!([seller(10), seller(9)], ["", "bar"]);
    let mint = |pay| format!("{{name: Mint, type: utility, cost: ore, action: {{give_credits: {pay}}}}}");
    assert_eq!([10, 11].map(|pay| subjects(&[("modules/mint", &mint(pay))])), ["", "ore"]);
}
