//! The recipes that make items, by type, station, input and name.

use std::sync::Arc;

use super::groups::Groups;
use crate::*;

/// A recipe with the item that it makes.
#[derive(Clone, Debug)]
pub struct Craft {
    pub item: ItemId,
    pub recipe: Arc<Recipe>,
}

#[derive(Default)]
pub(super) struct Recipes {
    by_type: Groups<RecipeType, Craft>,
    by_station: Groups<String, Craft>,
    by_input: Groups<ItemId, Craft>,
    by_word: Groups<String, Craft>,
}

fn words(name: &str) -> impl Iterator<Item = String> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

impl Recipes {
    pub(super) fn build(content: &Content) -> Self {
        let mut crafts = Vec::new();
        for (item, made) in content.all::<Item>() {
            crafts.extend(made.craft.iter().cloned().map(|recipe| Craft { item, recipe }));
        }
        crafts.sort_by_key(|craft| craft.recipe.level);
        let mut recipes = Self::default();
        for craft in crafts {
            for station in &craft.recipe.station {
                recipes.by_station.add(station.clone(), craft.clone());
            }
            for input in craft.recipe.inputs.ids() {
                recipes.by_input.add(input, craft.clone());
            }
            let made = &content[craft.item];
            for word in made.aliases.iter().chain([&made.name]).flat_map(|name| words(name)) {
                recipes.by_word.add(word, craft.clone());
            }
            recipes.by_type.add(craft.recipe.kind, craft);
        }
        recipes
    }
}

/// Every list here is by level, then by item id.
impl Content {
    pub fn recipes_of_type(&self, kind: RecipeType) -> &[Craft] {
        self.index.recipes.by_type.get(&kind)
    }

    pub fn recipes_at(&self, station_type: &str) -> &[Craft] {
        self.index.recipes.by_station.get(station_type)
    }

    pub fn recipes_using(&self, input: ItemId) -> &[Craft] {
        self.index.recipes.by_input.get(&input)
    }

    /// A short list, by word and with repeats, that holds every recipe whose product has all these
    /// words in a name. A word may be cut short, or be a plural.
    pub fn recipes_named(&self, typed: &str) -> impl Iterator<Item = &Craft> + use<'_> {
        let lists = words(typed).map(|word| {
            let stem = word.strip_suffix("es").or(word.strip_suffix('s')).filter(|stem| stem.len() > 1);
            self.index.recipes.by_word.under(stem.unwrap_or(&word))
        });
        let narrowest = lists.min_by_key(|lists| lists.iter().map(|list| list.len()).sum::<usize>());
        narrowest.into_iter().flatten().flatten()
    }

    /// For `use A on B`: recipes that take both, or take one with the other as a tool.
    pub fn recipes_combining(&self, a: ItemId, b: ItemId) -> Vec<&Craft> {
        let takes = |craft: &Craft, item| craft.recipe.inputs.ids().any(|input| input == item);
        let works_with = |craft: &Craft, tool: ItemId| {
            let tool_type = self[tool].tool_type.as_ref();
            tool_type.is_some_and(|tool_type| craft.recipe.tools.contains(tool_type))
        };
        let from_a = self.recipes_using(a).iter().filter(|craft| takes(craft, b) || works_with(craft, b));
        let from_b = self.recipes_using(b).iter().filter(|craft| !takes(craft, a) && works_with(craft, a));
        let mut found: Vec<_> = from_a.chain(from_b).collect();
        found.sort_by_key(|craft| (craft.recipe.level, craft.item));
        found
    }
}
