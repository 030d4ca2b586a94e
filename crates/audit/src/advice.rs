//! Weak spots that don't stop anyone from playing.

use std::collections::BTreeSet;

use thoi_content::*;

use crate::fact::Fact;
use crate::progress::Progress;
use crate::report::{Finding, FindingKind};

/// A skill should offer something new at least this often.
const MOST_LEVELS_BETWEEN_UNLOCKS: u32 = 10;

pub fn find(content: &Content, progress: &Progress) -> Vec<Finding> {
    let mut advice = Vec::new();
    for skill in Skill::ALL.into_iter().filter(|&skill| skill != Skill::Hitpoints && progress.level(skill) == MAX_LEVEL)
    {
        let levels: BTreeSet<_> =
            progress.open_unlocks(skill).map(|unlock| unlock.level).chain([1, MAX_LEVEL]).collect();
        for (from, to) in
            levels.iter().zip(levels.iter().skip(1)).filter(|&(from, to)| to - from > MOST_LEVELS_BETWEEN_UNLOCKS)
        {
            advice.push(Finding::new(
                FindingKind::NothingNew,
                skill.key(),
                format!("{skill} unlocks nothing between levels {from} and {to}"),
            ));
        }
    }
    for (id, _) in content.all::<Item>().filter(|&(id, item)| is_gathered(content, id) && !has_use(content, id, item)) {
        advice.push(Finding::new(FindingKind::NoUse, id, format!("item `{id}` is gathered, but has no use")));
    }
    let objects = content.ids::<Object>().iter().map(|&id| (id.as_str(), Fact::Object(id)));
    let mobs = content.ids::<Mob>().iter().map(|&id| (id.as_str(), Fact::Mob(id)));
    let mods = content.ids::<Module>().iter().map(|&id| (id.as_str(), Fact::Module(id)));
    for (id, fact) in objects.chain(mobs).chain(mods).filter(|(_, fact)| !progress.has(fact)) {
        advice.push(Finding::new(
            FindingKind::Unused,
            id,
            format!("{fact} never comes into play: {}", progress.why_not(&fact)),
        ));
    }
    advice
}

fn is_gathered(content: &Content, id: ItemId) -> bool {
    id != ItemId::credits()
        && content.sources(id).any(|source| matches!(source.kind, SourceKind::Gathered | SourceKind::Grown))
}

fn has_use(content: &Content, id: ItemId, item: &Item) -> bool {
    let own = [
        item.equip_slot.is_some(),
        item.food.is_some(),
        item.potion.is_some(),
        item.search_table.is_some(),
        item.farming.is_some(),
        item.compost.is_some(),
        item.firemaking.is_some(),
        item.salvage.is_some(),
        item.cures_crops,
        !item.uses.is_empty(),
    ];
    own.contains(&true) || content.uses(id).next().is_some()
}
