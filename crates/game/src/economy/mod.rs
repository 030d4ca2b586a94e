//! Coming by items and parting with them: shops, the bank, trades, the exchange, and guides to where things come from.

mod bank;
mod exchange;
mod giving;
mod guides;
mod loadouts;
mod order_book;
mod searching;
mod shop;
mod stock;
mod trade;

pub use loadouts::Loadouts;
pub use order_book::{CollectionBox, Offer, OrderBook, PriceHistory, forget};
pub use stock::Stock;
pub use trade::{Side, call_off as call_off_trade};

use crate::happening::Happening;
use crate::prelude::*;
use crate::target::{self, Candidate};

pub const COMMANDS: &[Command] = &[
    Command::instant(&["list", "shop"], shop::list).help("shops"),
    Command::active(&["buy"], shop::buy).help("shops"),
    Command::active(&["sell"], shop::sell).help("shops"),
    Command::instant(&["value"], shop::value).help("shops"),
    Command::instant(&["bank"], bank::bank).local(),
    Command::active(&["deposit"], bank::deposit).help("bank"),
    Command::active(&["withdraw"], bank::withdraw).help("bank"),
    Command::active(&["loadout", "loadouts"], loadouts::loadout).help("bank"),
    Command::active(&["give"], giving::give),
    Command::active(&["trade"], trade::trade),
    Command::active(&["exchange"], exchange::exchange),
    Command::instant(&["price"], exchange::price).help("exchange"),
    Command::active(&["search", "open"], searching::search),
    Command::instant(&["source", "sources"], guides::source).local(),
    Command::instant(&["uses"], guides::uses).help("source").local().spelled_out(),
];

pub fn at_start(world: &mut World) {
    order_book::restore(world);
}

pub fn listen(world: &mut World, player: PlayerId, happening: &Happening) {
    match happening {
        Happening::Left(_) => trade::call_off(world, player),
        Happening::LoggedIn(_) => exchange::mention_box(world, player),
        _ => {}
    }
}

/// Another player in the same room.
fn neighbour(world: &World, player: PlayerId, typed: &str) -> Outcome<Option<PlayerId>> {
    let others = world.rooms[world.players[player].place()].players.iter().filter(|&&other| other != player);
    target::pick(
        typed,
        others.map(|&thing| Candidate { thing, name: world.players[thing].name.as_str(), aliases: &[] }),
    )
}

fn require_tradeable(world: &World, item: ItemId) -> Outcome {
    if !world.content[item].tradeable {
        refuse![crate::phrase::the(crate::items::name(&world.content, item)).capitalized(), " can't be traded."];
    }
    Ok(())
}

/// Money in words: "25 credits".
fn credits(amount: u64) -> Text {
    Role::Credits.paint(crate::phrase::count(amount, "credit")).into()
}

/// A sum as something that can be carried.
fn as_quantity(total: u64) -> Outcome<u32> {
    total.try_into().map_err(|_| refusal!["That comes to more than anyone can carry. Try fewer."])
}
