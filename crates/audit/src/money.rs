//! Chains of buying, making and selling that end with more credits than they began with.

use std::collections::BTreeMap;

use thoi_content::{Content, ItemId};

use crate::fact::Fact;
use crate::progress::Progress;
use crate::report::{Finding, FindingKind};
use crate::ways::Trade;

/// The cost of what can only be worked for. Trades that multiply an item bring even this down.
const NOT_FOR_SALE: f64 = 1e12;
const MOST_ROUNDS: usize = 500;
/// Less than this is rounding.
const LEAST_PROFIT: f64 = 0.001;

/// The cheapest known way to get an item by trade alone.
#[derive(Clone, Copy)]
struct Cost<'a> {
    credits: f64,
    by: Option<&'a Trade>,
}

pub fn loops(content: &Content, progress: &Progress) -> Vec<Finding> {
    let open = progress.ways.trades.iter().filter(|trade| progress.holds(trade.when));
    let (sales, others): (Vec<_>, Vec<_>) = open.partition(|trade| credits_from(trade) > 0.0);
    let costs = costs(content, progress, &others, &resale_values(&sales));
    let mut best = BTreeMap::<ItemId, (f64, &Trade)>::new();
    for sale in sales {
        let profit = credits_from(sale) - cost_of_inputs(&costs, sale);
        let sold = main_input(&costs, sale).unwrap_or(ItemId::credits());
        if profit > best.get(&sold).map_or(LEAST_PROFIT, |&(profit, _)| profit) {
            best.insert(sold, (profit, sale));
        }
    }
    let describe = |(sold, (profit, sale))| {
        let message =
            format!("a loop makes {profit:.1} credits each time round: {}", steps(&costs, sale).join(", then "));
        Finding::new(FindingKind::MoneyLoop, sold, message)
    };
    best.into_iter().map(describe).collect()
}

fn credits_from(trade: &Trade) -> f64 {
    trade.outputs.iter().filter(|(item, _)| *item == ItemId::credits()).map(|(_, quantity)| quantity).sum()
}

/// The most that each item fetches when sold as it is.
fn resale_values(sales: &[&Trade]) -> BTreeMap<ItemId, f64> {
    let mut values = BTreeMap::<ItemId, f64>::new();
    for sale in sales {
        if let [(item, quantity)] = sale.inputs[..] {
            let value = values.entry(item).or_default();
            *value = value.max(credits_from(sale) / quantity);
        }
    }
    values
}

fn costs<'a>(
    content: &Content,
    progress: &Progress,
    trades: &[&'a Trade],
    resale: &BTreeMap<ItemId, f64>,
) -> BTreeMap<ItemId, Cost<'a>> {
    let had = content.ids().iter().filter(|&&item| progress.has(&Fact::Item(item)));
    let mut costs: BTreeMap<_, _> = had.map(|&item| (item, Cost { credits: NOT_FOR_SALE, by: None })).collect();
    costs.insert(ItemId::credits(), Cost { credits: 1.0, by: None });
    let fetches = |&(item, quantity): &(ItemId, f64)| quantity * resale.get(&item).unwrap_or(&0.0);
    for _ in 0..MOST_ROUNDS {
        let mut settled = true;
        for &trade in trades {
            let net = cost_of_inputs(&costs, trade) - trade.outputs.iter().map(fetches).sum::<f64>();
            for output @ &(item, quantity) in trade.outputs.iter().filter(|(_, quantity)| *quantity > 0.0) {
                let credits = (net + fetches(output)).max(0.0) / quantity;
                if costs.get(&item).is_none_or(|known| credits < known.credits - LEAST_PROFIT) {
                    costs.insert(item, Cost { credits, by: Some(trade) });
                    settled = false;
                }
            }
        }
        if settled {
            break;
        }
    }
    costs
}

fn cost_of(costs: &BTreeMap<ItemId, Cost>, (item, quantity): (ItemId, f64)) -> f64 {
    quantity * costs.get(&item).map_or(NOT_FOR_SALE, |cost| cost.credits)
}

fn cost_of_inputs(costs: &BTreeMap<ItemId, Cost>, trade: &Trade) -> f64 {
    trade.inputs.iter().map(|&input| cost_of(costs, input)).sum()
}

/// The input that most of the money goes on.
fn main_input(costs: &BTreeMap<ItemId, Cost>, trade: &Trade) -> Option<ItemId> {
    let goods = trade.inputs.iter().copied().filter(|&(item, _)| item != ItemId::credits());
    goods.max_by(|&a, &b| cost_of(costs, a).total_cmp(&cost_of(costs, b))).map(|(item, _)| item)
}

/// The trades that lead up to a sale, first to last.
fn steps<'a>(costs: &BTreeMap<ItemId, Cost<'a>>, sale: &'a Trade) -> Vec<&'a str> {
    let mut steps = Vec::new();
    let mut next = Some(sale);
    while let Some(trade) = next.filter(|trade| !steps.contains(&trade.label.as_str())) {
        steps.insert(0, trade.label.as_str());
        next = main_input(costs, trade).and_then(|item| costs.get(&item)?.by);
    }
    steps
}
