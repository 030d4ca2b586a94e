//! Rolling drop tables.

use thoi_content::DropEntry;

use crate::dice::Dice;
use crate::prelude::*;

/// What the `quantity` of an entry that names a table means.
#[derive(Clone, Copy)]
pub enum SubRolls {
    /// That many copies of one pick: gathering, searching and stealing.
    Copies,
    /// That many picks: kills.
    Independent,
}

/// Bounds the work of one roll, however deep or wide the tables are.
const MOST_PICKS: u32 = 1000;

/// Makes one weighted pick.
pub fn roll(content: &Content, dice: &mut Dice, entries: &[DropEntry], sub_rolls: SubRolls) -> Vec<Stack> {
    let picked = dice.weighted(entries, |entry| entry.weight);
    picked.map_or_else(Vec::new, |entry| resolve(content, dice, entry, sub_rolls))
}

/// What one entry comes to. Each item appears once.
pub fn resolve(content: &Content, dice: &mut Dice, entry: &DropEntry, sub_rolls: SubRolls) -> Vec<Stack> {
    let mut loot: Vec<Stack> = Vec::new();
    let (mut waiting, mut picks_left) = (vec![(entry, 1u32)], MOST_PICKS);
    while let Some((entry, copies)) = waiting.pop() {
        let quantity = dice.between(entry.quantity.min, entry.quantity.max);
        let total = quantity.saturating_mul(copies);
        if let Some(item) = entry.item.filter(|&item| total > 0 && content.has(item)) {
            match loot.iter_mut().find(|stack| stack.item == item) {
                Some(stack) => stack.quantity = stack.quantity.saturating_add(total),
                None => loot.push(Stack::new(item, total)),
            }
        } else if let Some(table) = entry.table.and_then(|table| content.get(table)) {
            let (picks, copies) = match sub_rolls {
                SubRolls::Copies => (1, total),
                SubRolls::Independent => (quantity, copies),
            };
            for _ in 0..picks.min(picks_left) {
                picks_left -= 1;
                waiting.extend(dice.weighted(&table.entries, |entry| entry.weight).map(|entry| (entry, copies)));
            }
        }
    }
    loot
}
