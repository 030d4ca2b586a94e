//! Where each item comes from, and what other things want it.

use std::collections::BTreeSet;

use super::groups::Groups;
use super::owner::each_owned_part;
use super::places::Feature;
use crate::parts::Part;
use crate::*;

/// How a link's owner yields an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SourceKind {
    /// By the item's own recipe.
    Made(RecipeType),
    Gathered,
    /// From the owner, a seed.
    Grown,
    /// At a rig.
    Identified,
    /// By `use` on an object, or by a mod.
    Processed,
    Sold,
    /// For Assassin points.
    Points,
    Spawned,
    Dropped,
    Stolen,
    Searched,
    /// For a lap of a course.
    Lap,
    /// By an effect, such as a quest's reward.
    Given,
    /// For level 99.
    Mastery,
    /// After making, eating, drinking or burning the owner.
    LeftOver,
}

/// What a link's owner wants an item for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UseKind {
    /// The owner is what the recipe makes.
    Ingredient(RecipeType),
    Tool,
    Bait,
    /// The owner is a rig.
    Scrap,
    /// By `use` on an object, or by a mod.
    Processed,
    /// The owner is a mod.
    Charge,
    /// The owner is a weapon.
    Ammo,
    Currency,
    /// The owner is a hazard.
    Protection,
    /// Needed to attack or finish off a mob.
    Hunting,
    /// Taken by an effect.
    HandedOver,
    /// Tested for by a condition, or used on or given to the owner.
    Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link<K> {
    pub kind: K,
    /// The level that it takes, if any.
    pub needs: Option<(Skill, u32)>,
    pub owner: Owner,
}

#[derive(Default)]
pub(super) struct Links {
    sources: Groups<ItemId, Link<SourceKind>>,
    uses: Groups<ItemId, Link<UseKind>>,
}

impl Links {
    pub(super) fn build(content: &Content) -> Self {
        let mut links = Self::default();
        each_owned_part(content, |owner, part| {
            let needs = needs(content, part);
            let mut linker = Linker { content, links: &mut links, owner, needs };
            linker.sources(part);
            linker.uses(part);
        });
        links.sources.tidy();
        links.uses.tidy();
        links
    }
}

fn needs(content: &Content, part: Part) -> Option<(Skill, u32)> {
    Some(match part {
        Part::Recipe(recipe) => (recipe.skill(), recipe.level),
        Part::Gather(gather) => (gather.skill, gather.level),
        Part::Station(station) => (station.skill?, station.level),
        Part::Steal(steal) => (Skill::Thieving, steal.level),
        Part::Rig(rig) => (Skill::Scavenging, rig.level),
        Part::Crop(crop) => (Skill::Farming, crop.level),
        Part::Firemaking(fuel) => (Skill::Firemaking, fuel.level),
        Part::Module(module) => (Skill::Science, module.level),
        Part::Course(course) => (Skill::Agility, content.course_level(course)),
        Part::Mob(mob) => (Skill::Assassin, mob.assassin.as_ref()?.level),
        _ => return None,
    })
}

/// Adds the links of one part.
struct Linker<'a> {
    content: &'a Content,
    links: &'a mut Links,
    owner: Owner,
    needs: Option<(Skill, u32)>,
}

impl Linker<'_> {
    fn yields(&mut self, kind: SourceKind, items: impl IntoIterator<Item = ItemId>) {
        let Self { owner, needs, .. } = *self;
        for item in items {
            self.links.sources.add(item, Link { kind, needs, owner });
        }
    }

    fn wants(&mut self, kind: UseKind, items: impl IntoIterator<Item = ItemId>) {
        let Self { owner, needs, .. } = *self;
        for item in items {
            self.links.uses.add(item, Link { kind, needs, owner });
        }
    }

    fn wants_tools<'t>(&mut self, tool_types: impl IntoIterator<Item = &'t String>) {
        for tool_type in tool_types {
            self.wants(UseKind::Tool, self.content.tools_of_type(tool_type).iter().copied());
        }
    }

    fn sources(&mut self, part: Part) {
        use SourceKind::*;
        let content = self.content;
        let own_item = match self.owner {
            Owner::Item(item) => Some(item),
            _ => None,
        };
        match part {
            Part::Recipe(recipe) => {
                self.yields(Made(recipe.kind), own_item);
                self.yields(LeftOver, recipe.byproducts.ids());
                self.yields(LeftOver, recipe.failure.as_ref().and_then(|failure| failure.item));
            }
            Part::Gather(gather) => {
                self.yields(Gathered, gather.nest_item);
                for entry in &gather.drops {
                    self.needs = Some((gather.skill, gather.level.max(entry.level.unwrap_or(1))));
                    self.yields(Gathered, content.possible_drops([entry]));
                }
            }
            Part::Item(item) => {
                let table = item.search_table.and_then(|id| content.get(id));
                self.yields(Searched, content.possible_drops(table.iter().flat_map(|table| &table.entries)));
                self.yields(LeftOver, item.food.as_ref().and_then(|food| food.leaves));
                self.needs = item.skill_cape.map(|skill| (skill, MAX_LEVEL));
                self.yields(Mastery, item.skill_cape.and(own_item));
            }
            Part::Mob(mob) => self.yields(Dropped, content.possible_drops(mob.drops.iter().chain(&mob.always_drops))),
            Part::Steal(steal) => self.yields(Stolen, content.possible_drops(&steal.drops)),
            Part::Crop(crop) => self.yields(Grown, [crop.produce]),
            Part::Rig(rig) => self.yields(Identified, [rig.output]),
            Part::Station(station) => self.yields(Processed, station.outputs.ids()),
            Part::Module(module) => self.yields(Processed, module.converts.iter().flat_map(|each| each.outputs.ids())),
            Part::Shop(shop) => self.yields(Sold, shop.items.iter().filter(|line| line.stock > 0).map(|line| line.id)),
            Part::Handler(handler) => self.yields(Points, handler.rewards.iter().map(|reward| reward.item)),
            Part::Course(course) => self.yields(Lap, course.token),
            Part::Effects(effects) => self.yields(Given, effects.give_item.ids()),
            Part::Potion(potion) => self.yields(LeftOver, potion.leaves),
            Part::Firemaking(fuel) => self.yields(LeftOver, fuel.leaves),
            _ => {}
        }
    }

    fn uses(&mut self, part: Part) {
        use UseKind::*;
        let content = self.content;
        self.needs = needs(content, part);
        match part {
            Part::Recipe(recipe) => {
                self.wants(Ingredient(recipe.kind), recipe.inputs.ids());
                self.wants_tools(&recipe.tools);
            }
            Part::Gather(gather) => {
                self.wants(Bait, gather.bait);
                self.wants_tools(&gather.tool_type);
            }
            Part::Module(module) => {
                self.wants(Charge, module.cost.ids());
                self.wants(Processed, module.converts.iter().flat_map(|each| each.inputs.ids()));
            }
            Part::Mob(Mob { assassin: Some(target), .. }) => {
                self.wants(Hunting, target.equipment.iter().copied().chain(target.finishing_item));
            }
            Part::Item(Item { weapon_type: Some(family), .. }) => {
                self.wants(Ammo, content.ammo_for(family).iter().copied())
            }
            Part::Patch(patch) => {
                self.wants_tools([&patch.plant_tool, &patch.water_tool, &patch.harvest_tool].into_iter().flatten())
            }
            Part::Steal(steal) => self.wants_tools(&steal.tool_type),
            Part::Firemaking(fuel) => self.wants_tools(&fuel.tool_type),
            Part::Rig(_) => self.wants(Scrap, content.scrap().iter().copied()),
            Part::Station(station) => self.wants(Processed, station.inputs.ids()),
            Part::Shop(shop) if shop.currency != ItemId::credits() => self.wants(Currency, [shop.currency]),
            Part::Hazard(hazard) => self.wants(Protection, hazard.required_item.iter().copied()),
            Part::Effects(effects) => self.wants(HandedOver, effects.take_item.ids()),
            Part::Condition(condition) => self.wants(Wanted, condition.items_wanted()),
            Part::UseInteraction(interaction) => self.wants(Wanted, [interaction.item]),
            Part::Trigger(trigger) => self.wants(Wanted, trigger.item),
            _ => {}
        }
    }
}

impl Content {
    /// Everything that yields an item, by kind and then by level, with rooms last.
    pub fn sources(&self, item: ItemId) -> impl Iterator<Item = Link<SourceKind>> {
        let listed = self.index.links.sources.get(&item).iter().copied();
        listed
            .chain(self.room_links(Feature::Spawns(item), SourceKind::Spawned))
            .chain(self.room_links(Feature::Gives(item), SourceKind::Given))
    }

    /// Everything else that wants an item. What it does by itself, such as healing, is in its own fields.
    pub fn uses(&self, item: ItemId) -> impl Iterator<Item = Link<UseKind>> {
        let listed = self.index.links.uses.get(&item).iter().copied();
        listed
            .chain(self.room_links(Feature::Takes(item), UseKind::HandedOver))
            .chain(self.room_links(Feature::Wants(item), UseKind::Wanted))
    }

    fn room_links<K: Copy>(&self, feature: Feature, kind: K) -> impl Iterator<Item = Link<K>> {
        let rooms = self.rooms_with(&feature).iter();
        rooms.map(move |&room| Link { kind, needs: None, owner: Owner::Room(room) })
    }

    /// Every item that some pick from `entries` can give, through any depth of tables.
    pub fn possible_drops<'a>(&'a self, entries: impl IntoIterator<Item = &'a DropEntry>) -> BTreeSet<ItemId> {
        let mut waiting: Vec<_> = entries.into_iter().collect();
        let (mut items, mut opened) = (BTreeSet::new(), BTreeSet::new());
        while let Some(entry) = waiting.pop() {
            items.extend(entry.item);
            let table = entry.table.filter(|&id| opened.insert(id)).and_then(|id| self.get(id));
            waiting.extend(table.iter().flat_map(|table| &table.entries));
        }
        items
    }
}
