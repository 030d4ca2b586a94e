//! What items and mods do.

use thoi_content::*;

use super::stories::{price, takings};
use super::{Doing, Ways, credits, goods};
use crate::fact::Fact;
use crate::logic::{ALWAYS, Claim};
use crate::rates::Activity;

impl<'a> Ways<'a> {
    pub(super) fn item(&mut self, id: ItemId, item: &'a Item) {
        let held = self.using(ALWAYS, [id]);
        self.logic.rule(vec![held.always], held.once);
        let usable = self.logic.and(held.once, item.levels_needed().map(|(skill, level)| Fact::Level(skill, level)));
        self.logic.gives(usable, [Fact::Usable(id)].into_iter().chain(item.tool_type.clone().map(Fact::Tool)));
        self.yields(held, item.food.as_ref().and_then(|food| food.leaves));
        self.yields(held, item.potion.as_ref().and_then(|potion| potion.leaves));
        self.weapon(usable, item);
        self.cases(held.once, &item.uses, &item.name);
        item.craft.iter().for_each(|recipe| self.craft(id, recipe));
        item.farming.iter().for_each(|crop| self.crop(id, crop));
        item.firemaking.iter().for_each(|fuel| self.fuel(id, fuel));
        if let Some(table) = item.search_table.and_then(|table| self.content.get(table)) {
            self.yields(held, self.content.possible_drops(&table.entries));
            self.trade(held.once, format!("search `{id}`"), vec![(id, 1.0)], self.average_pick(&table.entries));
        }
        if let Some(salvage) = &item.salvage {
            let skilled = self.skilled(held.always, Skill::Technology, salvage.level, &None);
            self.trains(skilled, Skill::Technology, salvage.xp, ("salvage", Owner::Item(id)), Activity::Untimed);
        }
        if let Some(skill) = item.skill_cape {
            let mastery = self.logic.claim(Fact::Level(skill, MAX_LEVEL));
            self.logic.rule(vec![mastery], held.once);
        }
    }

    pub(super) fn can_fire(&mut self, module: &Module) -> Doing {
        let skilled = self.skilled(ALWAYS, Skill::Science, module.level, &module.condition);
        self.using(skilled, module.cost.ids())
    }

    pub(super) fn module(&mut self, id: ModuleId, module: &'a Module) {
        let skilled = self.skilled(ALWAYS, Skill::Science, module.level, &module.condition);
        let fired = self.can_fire(module);
        self.logic.gives(fired.once, [Fact::Module(id)].into_iter().chain(module.station.clone().map(Fact::Station)));
        self.leads(fired.once, module.teleport);
        let label = format!("trigger {}", module.name);
        let cost = goods(&module.cost, 1.0);
        if let Some(action) = &module.action {
            let done = self.with_action(fired, action).once;
            self.trade(done, label.clone(), [price(action, 1.0), cost.clone()].concat(), takings(action, 1.0));
        }
        let mut targets: Vec<Claim> = Vec::new();
        for conversion in &module.converts {
            let doing = self.using(skilled, module.cost.ids().chain(conversion.inputs.ids()));
            self.yields_as(Fact::Made, doing, conversion.outputs.ids());
            self.trade(
                doing.once,
                label.clone(),
                [goods(&conversion.inputs, 1.0), cost.clone()].concat(),
                goods(&conversion.outputs, 1.0),
            );
            targets.push(doing.always);
        }
        if let Some(percent) = module.sell_percent {
            for item in self.tradeable() {
                let payment = credits(formulas::percent_of(self.content[item].value, percent).into());
                self.trade(
                    fired.once,
                    format!("{label} on `{item}`"),
                    [vec![(item, 1.0)], cost.clone()].concat(),
                    payment,
                );
            }
        }
        let repeats = if targets.is_empty() { fired.always } else { self.logic.any(targets) };
        if module.kind != ModuleType::Combat {
            let activity = Activity::Steady { xp: module.xp, ticks: module.ticks };
            self.trains(repeats, Skill::Science, module.xp, ("trigger", Owner::Module(id)), activity);
        }
    }

    /// The items that can be sold.
    pub(super) fn tradeable(&self) -> impl Iterator<Item = ItemId> + use<'a> {
        self.content.all::<Item>().filter(|(id, item)| item.tradeable && *id != ItemId::credits()).map(|(id, _)| id)
    }
}
