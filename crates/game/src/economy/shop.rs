//! `list`, `buy`, `sell` and `value`.

use super::stock::Counter;
use super::{as_quantity, credits, require_tradeable};
use crate::commands::args::{Amount, any_amount, split_around};
use crate::commands::menu::Menu;
use crate::items::{self, Transfer};
use crate::place::things::{self, Thing};
use crate::prelude::*;
use crate::{combat, phrase};

fn counter_of(thing: &Thing) -> Option<Counter> {
    let shop = thing.mob()?.shop.clone()?;
    let key = thing.key().or(thing.mob_id().map(|id| id.to_string()))?;
    Some(Counter { key, shop, keeper: thing.the_name() })
}

/// Finds the shop that is meant. With several and no name, it prefers the only one that `deals`
/// accepts, and otherwise asks, offering `line` again with each keeper's name after it.
fn find_shop(
    world: &mut World,
    player: PlayerId,
    named: Option<&str>,
    line: &str,
    deals: impl Fn(&World, &Counter) -> bool,
) -> Outcome<Counter> {
    let mut shops: Vec<_> =
        things::around(world, player).filter_map(|(id, thing)| Some((id, counter_of(thing)?))).collect();
    if let Some(name) = named.filter(|name| !name.is_empty()) {
        let meant = things::require(world, player, name, "shop with", |thing| counter_of(thing).is_some())?;
        shops.retain(|(id, _)| *id == meant);
    }
    if shops.iter().any(|(_, counter)| deals(world, counter)) {
        shops.retain(|(_, counter)| deals(world, counter));
    }
    if shops.len() <= 1 {
        return shops.pop().map(|(_, counter)| counter).ok_or_else(|| refusal!["There is no shop here."]);
    }
    let mut menu = Menu::new("Which shop?");
    for (at, (id, _)) in shops.iter().enumerate() {
        let name = world.things[*id].plain_name();
        let twins = shops[..at].iter().filter(|(other, _)| world.things[*other].plain_name() == name).count();
        menu.command(
            world.things[*id].name(),
            if twins == 0 { format!("{line} {name}") } else { format!("{line} {}.{name}", twins + 1) },
        );
    }
    refuse![menu.open(world, player)]
}

pub fn list(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let counter = find_shop(world, player, Some(args), "list", |_, _| true)?;
    let content = &world.content;
    let mut table = Table::new(&["Item", "Price", "Stock"]);
    for Stack { item, quantity } in counter.wares(world) {
        let name = link(format!("buy {}", content[item].name), items::name(content, item));
        let stock = if quantity == 0 { text!["out of stock"] } else { text![Grouped(quantity.into())] };
        table.row([text![name], text![Grouped(counter.asking_price(content, item).into())], stock]);
    }
    let mut view = text![counter.keeper.clone().capitalized()];
    match table.is_empty() {
        true => view.push(" has nothing to sell just now."),
        false => view.push(" sells:").line(table.render(world.layout(player))),
    };
    let purse = Stack::new(counter.shop.currency, world.players[player].inventory.count(counter.shop.currency));
    view.line(text![
        "Prices are in ",
        phrase::plural(&content[purse.item].name),
        ". You have ",
        Grouped(purse.quantity.into()),
        "."
    ]);
    world.tell(player, view);
    Ok(())
}

pub fn buy(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    combat::require_free_to_part(world, player)?;
    let (wanted, keeper) = split_around(args, &["from"]);
    let (amount, typed) = any_amount(wanted)?;
    let ware = |world: &World, counter: &Counter| items::pick(&world.content, typed, counter.wares(world));
    let has_it = |world: &World, counter: &Counter| !matches!(ware(world, counter), Ok(None));
    let counter = find_shop(world, player, keeper, &format!("buy {wanted} from"), has_it)?;
    let Some(Stack { item, quantity: in_stock }) = (if typed.is_empty() { None } else { ware(world, &counter)? })
    else {
        refuse!["Name something that ", counter.keeper, " sells. ", command("list"), " shows what there is."];
    };
    let (currency, price) = (counter.shop.currency, counter.asking_price(&world.content, item));
    let affordable = world.players[player].inventory.count(currency).checked_div(price).unwrap_or(u32::MAX);
    let limits = [
        (in_stock, "That is all there is in stock."),
        (affordable, "That is all you can afford."),
        (items::room_for(world, player, item), "That is all you have room for."),
    ];
    let (most, why) = limits.into_iter().min_by_key(|&(most, _)| most).unwrap_or_default();
    if in_stock == 0 {
        refuse![counter.keeper.capitalized(), " is out of stock of that. Come back later."];
    }
    // Trying for at least one gets the refusal that names what is lacking.
    let amount = amount.unwrap_or(Amount::Count(1));
    let goods = Stack::new(item, amount.of(most).max(1));
    let cost = Stack::new(currency, goods.quantity * price);
    Transfer::new().take(player, cost).give(player, goods).commit(world)?;
    counter.set_count(world, item, in_stock - goods.quantity);
    let short = matches!(amount, Amount::Count(asked) if asked > goods.quantity).then(|| text![" ", why]);
    let counted = |stack| items::counted(&world.content, stack);
    world.tell(player, text!["You buy ", counted(goods), " for ", counted(cost), ".", short]);
    Ok(())
}

fn buys(counter: &Counter, item: ItemId) -> bool {
    let takes_credits = counter.shop.currency == ItemId::credits();
    takes_credits && item != ItemId::credits() && (counter.shop.buys_anything || counter.entry(item).is_some())
}

/// What the words offer, the shop that would take it, and what it would pay.
fn appraise(world: &mut World, player: PlayerId, args: &str, verb: &str) -> Outcome<(Counter, Stack, u64)> {
    let (offered, keeper) = split_around(args, &["to"]);
    let (amount, typed) = any_amount(offered)?;
    if typed.is_empty() {
        refuse!["Name the item: ", verb, " ore, ", verb, " 5 ore or ", verb, " all ore."];
    }
    let held = items::require_carried(world, player, typed, verb, |_| true)?;
    let counter = find_shop(world, player, keeper, &format!("{verb} {offered} to"), |_, shop| buys(shop, held.item))?;
    require_tradeable(world, held.item)?;
    if !buys(&counter, held.item) {
        refuse![counter.keeper.capitalized(), " doesn't buy ", phrase::plural(&world.content[held.item].name), "."];
    }
    let goods = Stack::new(held.item, amount.unwrap_or(Amount::Count(1)).of(held.quantity));
    let pay = counter.offer_for(world, goods);
    Ok((counter, goods, pay))
}

pub fn value(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (counter, goods, pay) = appraise(world, player, args, "value")?;
    let goods = items::counted(&world.content, goods);
    world.tell(player, text![counter.keeper.capitalized(), " would pay ", credits(pay), " for ", goods, "."]);
    Ok(())
}

pub fn sell(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    combat::require_free_to_part(world, player)?;
    let (counter, goods, pay) = appraise(world, player, args, "sell")?;
    let Some(in_stock) = counter.count(world, goods.item).checked_add(goods.quantity) else {
        refuse![counter.keeper.capitalized(), " has no room for that many."];
    };
    Transfer::new().take(player, goods).give(player, Stack::credits(as_quantity(pay)?)).commit(world)?;
    counter.set_count(world, goods.item, in_stock);
    world.tell(player, text!["You sell ", items::counted(&world.content, goods), " for ", credits(pay), "."]);
    Ok(())
}
