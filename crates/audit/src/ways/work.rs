//! Gathering and making.

use thoi_content::*;

use super::stories::{price, takings};
use super::{Doing, Ways, goods};
use crate::fact::Fact;
use crate::logic::{ALWAYS, Claim};
use crate::rates::{Activity, Patches, Site};

impl<'a> Ways<'a> {
    pub(super) fn gather(&mut self, here: Claim, gather: &'a Gather, owner: Owner, site: Site) {
        let skilled = self.skilled(here, gather.skill, gather.level, &gather.condition);
        let equipped = self.logic.and(skilled, gather.tool_type.clone().map(Fact::Tool));
        for entry in &gather.drops {
            let picked = self.logic.and(equipped, entry.level.map(|level| Fact::Level(gather.skill, level)));
            let doing = self.using(picked, gather.bait);
            self.yields_as(Fact::Gathered, doing, self.content.possible_drops([entry]));
        }
        let doing = self.using(equipped, gather.bait);
        self.yields_as(Fact::Gathered, doing, gather.nest_item.filter(|_| gather.nest_chance.is_some()));
        let from_the_start = gather.drops.iter().filter(|entry| entry.level.is_none_or(|level| level <= gather.level));
        let xp = from_the_start.map(|entry| gather.xp_for(entry)).max().unwrap_or_default();
        self.trains(doing.always, gather.skill, xp, ("gather from", owner), Activity::Gather(gather, site));
    }

    pub(super) fn steal(&mut self, here: Claim, steal: &'a Steal, owner: Owner, site: Site) {
        let skilled = self.skilled(here, Skill::Thieving, steal.level, &steal.condition);
        let equipped = self.logic.and(skilled, steal.tool_type.clone().map(Fact::Tool));
        let doing = self.using(equipped, []);
        self.yields_as(Fact::Gathered, doing, self.content.possible_drops(&steal.drops));
        self.trains(equipped, Skill::Thieving, steal.xp, ("steal from", owner), Activity::Steal(steal, site));
    }

    pub(super) fn rig(&mut self, here: Claim, rig: &'a Rig, owner: Owner) {
        let name = owner.name(self.content);
        let skilled = self.skilled(here, Skill::Scavenging, rig.level, &None);
        for &scrap in self.content.scrap() {
            let doing = self.using(skilled, [scrap]);
            self.yields_as(Fact::Made, doing, [rig.output]);
            let label = format!("identify `{scrap}` at {name}");
            self.trains(doing.always, Skill::Scavenging, rig.xp, ("identify at", owner), Activity::Untimed);
            let charges = rig.charges_per_piece(MAX_LEVEL, self.content[scrap].scrap_grade.unwrap_or(1));
            self.trade(doing.once, label, vec![(scrap, 1.0)], vec![(rig.output, charges.into())]);
        }
    }

    pub(super) fn station(&mut self, here: Claim, station: &'a Station, owner: Owner) {
        let name = owner.name(self.content);
        let allowed = self.provided(here, &station.condition);
        let skilled = self.logic.and(allowed, station.skill.map(|skill| Fact::Level(skill, station.level)));
        let (supplied, none) = (self.using(skilled, station.inputs.ids()), Effects::default());
        let action = station.action.as_ref().unwrap_or(&none);
        let doing = self.with_action(supplied, action);
        let deed = if station.inputs.is_empty() { Fact::Gathered } else { Fact::Made };
        self.yields_as(deed, doing, station.outputs.ids());
        if let Some(skill) = station.skill {
            self.trains(doing.always, skill, station.xp, ("use", owner), Activity::Use(station));
        }
        let chance = station.success.map_or(1.0, |success| success.chance(MAX_LEVEL, station.level));
        let inputs = [goods(&station.inputs, 1.0), price(action, chance)].concat();
        let outputs = [goods(&station.outputs, chance), takings(action, chance)].concat();
        self.trade(doing.once, format!("use {name}"), inputs, outputs);
    }

    pub(super) fn can_make(&mut self, base: Claim, recipe: &Recipe) -> Doing {
        let mut ready = self.skilled(base, recipe.skill(), recipe.level, &recipe.condition);
        for tool in &recipe.tools {
            ready = self.logic.and_any(ready, [Fact::Tool(tool.clone()), Fact::LentTool(tool.clone())]);
        }
        if !recipe.station.is_empty() {
            ready = self.logic.and_any(ready, recipe.station.iter().cloned().map(Fact::Station));
        }
        self.using(ready, recipe.inputs.ids())
    }

    /// A recipe that can be made again and again, apart from its product.
    pub(super) fn recipe(&mut self, base: Claim, recipe: &'a Recipe, product: Owner) -> Doing {
        let doing = self.can_make(base, recipe);
        let spoilt = recipe.failure.as_ref().and_then(|failure| failure.item);
        self.yields(doing, recipe.byproducts.ids().chain(spoilt));
        self.trains(doing.always, recipe.skill(), recipe.xp, (recipe.kind.verb(), product), Activity::Make(recipe));
        doing
    }

    pub(super) fn craft(&mut self, id: ItemId, recipe: &'a Recipe) {
        let doing = self.recipe(ALWAYS, recipe, Owner::Item(id));
        self.yields_as(Fact::Made, doing, [id]);
        let chance = 1.0 - recipe.failure_chance(MAX_LEVEL);
        let outputs = [vec![(id, f64::from(recipe.quantity) * chance)], goods(&recipe.byproducts, chance)].concat();
        self.trade(doing.once, format!("{} `{id}`", recipe.kind.verb()), goods(&recipe.inputs, 1.0), outputs);
    }

    pub(super) fn crop(&mut self, seed: ItemId, crop: &'a Crop) {
        self.patches.entry(&crop.patch).or_insert_with(|| Patches::of_type(self.content, &crop.patch));
        let ready = self.logic.and(ALWAYS, [Fact::Level(Skill::Farming, crop.level), Fact::Patch(crop.patch.clone())]);
        let doing = self.using(ready, [seed]);
        self.yields_as(Fact::Gathered, doing, [crop.produce]);
        let label = ("plant", Owner::Item(seed));
        self.trains(doing.always, Skill::Farming, crop.plant_xp + crop.harvest_xp, label, Activity::Grow(crop));
    }

    pub(super) fn fuel(&mut self, id: ItemId, fuel: &'a Firemaking) {
        let skilled = self.skilled(ALWAYS, Skill::Firemaking, fuel.level, &None);
        let equipped = self.logic.and(skilled, fuel.tool_type.clone().map(Fact::Tool));
        let doing = self.using(equipped, [id]);
        self.yields(doing, fuel.leaves);
        self.logic.gives(doing.once, [Fact::Near(fuel.fire)]);
        let activity = Activity::Steady { xp: fuel.xp, ticks: fuel.ticks };
        self.trains(doing.always, Skill::Firemaking, fuel.xp, ("burn", Owner::Item(id)), activity);
    }
}
