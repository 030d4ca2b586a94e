//! Rules for items, stims, drops and shops.

use rustc_hash::FxHashSet;

use super::{Rules, rewards};
use crate::*;

impl Rules for Item {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
        problems.levels("requirements", &self.requirements);
        problems.pace("speed", self.speed);
        problems.pace("tool_speed", self.tool_speed);
        problems.pace("move_ticks", self.move_ticks);
        problems.positive("scrap_grade", self.scrap_grade);
        problems.unused(self.tool_speed.is_some() && self.tool_type.is_none(), "tool_speed", "without a `tool_type`");
        if self.equip_slot != Some(EquipSlot::Weapon) {
            let given = [
                ("weapon_type", self.weapon_type.is_some()),
                ("attack_type", self.attack_type.is_some()),
                ("speed", self.speed.is_some()),
                ("two_handed", self.two_handed),
            ];
            given.into_iter().for_each(|(field, given)| problems.unused(given, field, "without `equip_slot: weapon`"));
        }
        if self.equip_slot.is_none() {
            let given = [
                ("stats", self.stats != Stats::default()),
                ("ammo_for", !self.ammo_for.is_empty()),
                ("supplies", !self.supplies.is_empty()),
                ("graceful", self.graceful),
                ("move_ticks", self.move_ticks.is_some()),
            ];
            given.into_iter().for_each(|(field, given)| problems.unused(given, field, "without an `equip_slot`"));
        }
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        rewards::in_cases(content, "use", &self.uses, problems);
        if let Some(family) = self.weapon_type.as_ref().filter(|_| self.attack_type == Some(AttackType::Ranged))
            && content.ammo_for(family).is_empty()
        {
            let hint = format!("give some item `ammo_for: {family}`");
            problems
                .at(["weapon_type"])
                .warning(format!("there is no ammo for a `{family}`"))
                .code(Code::Dangling)
                .hint(hint);
        }
    }
}

impl Rules for Potion {
    fn validate(&self, problems: &mut Problems) {
        problems.percent("boost_percent", self.boost_percent);
        let most = MAX_LEVEL.cast_signed();
        for (skill, &boost) in &self.boosts {
            problems.at(["boosts"]).within(skill.key(), boost, -most, most, "a boost");
        }
    }
}

impl Rules for DropTable {
    fn validate(&self, problems: &mut Problems) {
        problems.filled("entries", &self.entries);
        problems.outside_gather("entries", &self.entries);
    }
}

impl Rules for DropEntry {
    fn validate(&self, problems: &mut Problems) {
        let outcomes = [self.item.is_some(), self.table.is_some(), self.nothing];
        if outcomes.into_iter().filter(|&given| given).count() != 1 {
            problems.error("a drop has exactly one outcome").hint("give one of `item:`, `table:` or `nothing: true`");
        }
        problems.positive("weight", self.weight);
        problems.positive("quantity", self.quantity.max);
        problems.level("level", self.level);
    }
}

impl Rules for Shop {
    fn validate(&self, problems: &mut Problems) {
        problems.percent("buy_percentage", self.buy_percentage);
        problems.percent("change_percentage", self.change_percentage);
        let for_credits = self.currency == ItemId::credits();
        let mut listed = FxHashSet::default();
        for (position, line) in self.items.iter().enumerate() {
            let mut problems = problems.entry("items", position);
            problems.require(
                listed.insert(line.id),
                "id",
                format_args!("`{}` is listed twice", line.id),
                "keep one of the two",
            );
            problems.pace("restock_ticks", line.restock_ticks);
            problems.positive("price", line.price);
            problems.unused(
                for_credits && line.price.is_some(),
                "price",
                "in a shop that takes credits, which charges the item's `value`",
            );
            let priced = for_credits || line.price.is_some();
            problems.require(
                priced,
                "id",
                format_args!("`{}` has no price in `{}`", line.id, self.currency),
                "add `price:`",
            );
        }
    }
}
