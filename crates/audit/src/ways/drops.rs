//! What drop tables give on average.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use thoi_content::{Content, DropEntry, DropTable, DropTableId, ItemId, Mob};

use super::{Goods, Ways};

/// Tables nested deeper than this add nothing to an average.
const DEEPEST_TABLE: usize = 8;

impl Ways<'_> {
    /// What one kill drops. An item may be listed more than once.
    pub fn average_loot(&self, mob: &Mob) -> Goods {
        let certain = mob.always_drops.iter().flat_map(|entry| self.average_pick([entry]));
        certain.chain(self.average_pick(&mob.drops)).collect()
    }

    pub fn average_pick<'e>(&self, entries: impl IntoIterator<Item = &'e DropEntry>) -> Goods {
        average_pick(&self.tables, entries)
    }
}

pub(super) fn table_averages(content: &Content) -> FxHashMap<DropTableId, Goods> {
    (0..DEEPEST_TABLE).fold(FxHashMap::default(), |shallower, _| {
        content.all::<DropTable>().map(|(id, table)| (id, average_pick(&shallower, &table.entries))).collect()
    })
}

fn average_pick<'e>(tables: &FxHashMap<DropTableId, Goods>, entries: impl IntoIterator<Item = &'e DropEntry>) -> Goods {
    let (mut totals, mut weights) = (BTreeMap::<ItemId, f64>::new(), 0.0);
    for entry in entries {
        weights += f64::from(entry.weight);
        let nested = entry.table.and_then(|table| tables.get(&table)).into_iter().flatten().copied();
        for (item, each) in nested.chain(entry.item.map(|item| (item, 1.0))) {
            *totals.entry(item).or_default() += each * entry.quantity.mean() * f64::from(entry.weight);
        }
    }
    totals.into_iter().map(|(item, total)| (item, total / weights)).collect()
}
