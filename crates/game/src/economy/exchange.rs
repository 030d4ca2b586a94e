//! `exchange` and `price`.

use super::order_book::{self, MS_A_DAY, Offer, Want, history_key};
use super::{as_quantity, credits, require_tradeable};
use crate::commands::args::{Amount, leading_amount, parse_amount, split_around, split_word};
use crate::items::{self, Transfer};
use crate::place::things;
use crate::prelude::*;
use crate::{combat, phrase};

const USAGE: &str = "For example: exchange buy 10 iron ore at 25, or exchange sell all iron ore at 25.";
const DAYS_SHOWN: usize = 10;

pub fn exchange(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (word, rest) = split_word(args);
    match word.to_ascii_lowercase().as_str() {
        "" => world.tell(player, status(world, player)),
        "buy" => return make_offer(world, player, Want::Buy, rest),
        "sell" => return make_offer(world, player, Want::Sell, rest),
        "cancel" => return cancel(world, player, rest),
        "collect" => return collect(world, player),
        _ => refuse!["Type exchange and then buy, sell, cancel or collect. ", USAGE],
    }
    Ok(())
}

fn require_counter(world: &World, player: PlayerId) -> Outcome {
    if !things::around(world, player).any(|(_, thing)| thing.object().is_some_and(|object| object.exchange)) {
        refuse!["You need to be at a counter of the exchange. ", command("help exchange"), " says where."];
    }
    combat::require_free_to_part(world, player)
}

/// "buy 10 iron ore at 25 credits each".
fn terms(world: &World, offer: &Offer) -> Text {
    let goods = items::counted(&world.content, Stack::new(offer.item, offer.left));
    text![offer.want.verb(), " ", goods, " at ", credits(offer.price.into()), " each"]
}

fn status(world: &World, player: PlayerId) -> Text {
    let character = *world.players[player].id;
    let mut view = text![Role::Title.paint("Your offers")];
    for (id, number) in world.order_book.offers_of(character).zip(1u32..) {
        view.line(text![number, ". ", terms(world, &world.shared.offers[&id]).capitalized(), "."]);
    }
    if world.order_book.offers_of(character).next().is_none() {
        view.line(text!["None. ", USAGE]);
    }
    if let Some(waiting) = world.shared.collection_boxes.get(&character) {
        let named = waiting.iter().map(|(&item, &quantity)| phrase::count(quantity, &world.content[item].name));
        view.line(text!["Waiting for ", command("exchange collect"), ": ", Text::list(named, "and"), "."]);
    }
    view
}

pub fn mention_box(world: &mut World, player: PlayerId) {
    if world.shared.collection_boxes.contains_key(&world.players[player].id) {
        world.tell(player, text!["Something is waiting for you at the ", command("exchange"), "."]);
    }
}

fn require_marketable(world: &World, item: ItemId) -> Outcome {
    if item == ItemId::credits() {
        refuse!["Credits are what things are priced in."];
    }
    require_tradeable(world, item)
}

fn make_offer(world: &mut World, player: PlayerId, want: Want, args: &str) -> Outcome {
    require_counter(world, player)?;
    let (goods, price) = split_around(args, &["at", "@"]);
    let Some(Amount::Count(price)) = parse_amount(split_word(price.unwrap_or_default()).0)? else {
        refuse!["Say what price for each. ", USAGE];
    };
    let (amount, typed) = leading_amount(goods)?;
    let (item, left) = match (want, amount.unwrap_or(Amount::Count(1))) {
        (Want::Buy, Amount::All) => refuse!["Say how many. ", USAGE],
        (Want::Buy, Amount::Count(count)) => (items::any_item(&world.content, typed)?, count),
        (Want::Sell, amount) => {
            let held = items::require_carried(world, player, typed, "sell", |_| true)?;
            (held.item, amount.of(held.quantity))
        }
    };
    require_marketable(world, item)?;
    let offer = Offer { owner: *world.players[player].id, want, item, price, left };
    if world.order_book.offers_of(offer.owner).count() >= world.rules.exchange_offers {
        refuse!["You have ", world.rules.exchange_offers, " offers open, the most allowed. Cancel one first."];
    }
    let (staked, quantity) = offer.stake();
    Transfer::new().take(player, Stack::new(staked, as_quantity(quantity)?)).commit(world)?;
    world.tell(player, text!["You offer to ", terms(world, &offer), "."]);
    order_book::place(world, offer);
    Ok(())
}

fn cancel(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    require_counter(world, player)?;
    let index = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let Some(id) = index.and_then(|index| world.order_book.offers_of(*world.players[player].id).nth(index)) else {
        refuse!["Give the number of one of your offers. ", command("exchange"), " lists them."];
    };
    order_book::close(world, id);
    world.tell(player, "The offer is withdrawn.");
    collect(world, player)
}

fn collect(world: &mut World, player: PlayerId) -> Outcome {
    require_counter(world, player)?;
    let character = *world.players[player].id;
    let Some(mut waiting) = world.shared.collection_boxes.remove(&character) else {
        refuse!["Nothing is waiting for you."]
    };
    let mut taken = Vec::new();
    for (&item, quantity) in &mut waiting {
        let stack =
            Stack::new(item, items::room_for(world, player, item).min(as_quantity(*quantity).unwrap_or(u32::MAX)));
        if stack.quantity > 0 && Transfer::new().give(player, stack).commit(world).is_ok() {
            *quantity -= u64::from(stack.quantity);
            taken.push(stack);
        }
    }
    if !taken.is_empty() {
        world.tell(player, text!["You collect ", items::listed(&world.content, taken), "."]);
    }
    waiting.retain(|_, quantity| *quantity > 0);
    if !waiting.is_empty() {
        world.shared.collection_boxes.insert(character, waiting);
        world.tell(player, "You have no room for the rest, so it stays in your box.");
    }
    Ok(())
}

pub fn price(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let item = items::any_item(&world.content, args)?;
    require_marketable(world, item)?;
    let mut view = text![items::name(&world.content, item).capitalized(), ": shops value it at "];
    view.push(credits(world.content[item].value.into())).push('.');
    for want in [Want::Buy, Want::Sell] {
        let best = order_book::best(world, item, want)
            .map(|(_, offer)| text![Grouped(offer.left.into()), " at ", credits(offer.price.into())]);
        view.line(text!["Best offer to ", want.verb(), ": ", best.unwrap_or_else(|| text!["none"]), "."]);
    }
    let mut table = Table::new(&["Day", "Traded", "Average"]);
    for (day, &(volume, turnover)) in
        world.shared.prices.get(&history_key(item)).into_iter().flatten().rev().take(DAYS_SHOWN)
    {
        let when = match (world.unix_ms / MS_A_DAY).saturating_sub(*day) {
            0 => "today".to_owned(),
            days => format!("{} ago", phrase::count(days, "day")),
        };
        table.row([text![when], text![Grouped(volume)], text![Grouped(turnover / volume.max(1))]]);
    }
    view.line(if table.is_empty() { text!["None has been traded yet."] } else { table.render(world.layout(player)) });
    world.tell(player, view);
    Ok(())
}
