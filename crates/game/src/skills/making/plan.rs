//! A recipe with what it makes, and what stands between a player and making it.

use std::sync::Arc;

use thoi_content::{Craft, Object, Recipe};

use crate::place::things::{self, ThingId};
use crate::prelude::*;
use crate::script::{condition, using};
use crate::skills::home::{self, Fixture};
use crate::skills::{tools, xp};
use crate::{items, phrase};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Product {
    Item(ItemId),
    Fixture(Fixture),
}

#[derive(Clone)]
pub struct Plan {
    pub product: Product,
    pub recipe: Arc<Recipe>,
}

impl From<&Craft> for Plan {
    fn from(craft: &Craft) -> Self {
        Self { product: Product::Item(craft.item), recipe: Arc::clone(&craft.recipe) }
    }
}

impl Plan {
    /// The product's name, then its aliases.
    pub fn names<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a str> + use<'a> {
        let (name, aliases): (&str, &[String]) = match self.product {
            Product::Item(id) => (&content[id].name, &content[id].aliases),
            Product::Fixture(Fixture::Furniture(id)) => {
                content.get(id).map_or((id.as_str(), &[]), |object| (&object.name, &object.aliases))
            }
            Product::Fixture(Fixture::Room(id)) => (&content[id].name, &[]),
        };
        std::iter::once(name).chain(aliases.iter().map(String::as_str))
    }

    pub fn name(&self, content: &Content) -> Text {
        match self.product {
            Product::Item(id) => items::name(content, id),
            Product::Fixture(_) => Role::Object.paint(self.names(content).next().map(str::to_lowercase)).into(),
        }
    }
}

/// Cheap to find, so that thousands of recipes can be sifted and only one explained.
enum Lack<'a> {
    Site(Fixture),
    Knowledge,
    Level,
    Station,
    Tool(&'a str),
    Input(Stack),
}

/// A player, with the stations and tools that their room offers.
pub struct Workshop<'a> {
    world: &'a World,
    player: PlayerId,
    fittings: Vec<(ThingId, &'a Object)>,
}

impl<'a> Workshop<'a> {
    pub fn of(world: &'a World, player: PlayerId) -> Self {
        let objects = things::around(world, player).filter_map(|(id, thing)| Some((id, &**thing.object()?)));
        let fittings = objects.filter(|(_, object)| !object.station_type.is_empty() || !object.lends_tools.is_empty());
        Self { world, player, fittings: fittings.collect() }
    }

    fn unguarded(&self) -> impl Iterator<Item = &'a Object> {
        let free = self.fittings.iter().filter(|&&(id, _)| using::guard_of(self.world, self.player, id).is_none());
        free.map(|&(_, object)| object)
    }

    pub fn missing_inputs<'r>(&self, recipe: &'r Recipe) -> impl Iterator<Item = Stack> + use<'a, 'r> {
        let inventory = &self.world.players[self.player].inventory;
        recipe
            .inputs
            .iter()
            .map(|&input| Stack::from(input))
            .filter(|input| inventory.count(input.item) < input.quantity)
    }

    pub fn has_site(&self, plan: &Plan) -> bool {
        match plan.product {
            Product::Item(_) => plan.recipe.station.is_empty() || self.unguarded().any(|it| serves(it, &plan.recipe)),
            Product::Fixture(fixture) => home::require_site(self.world, self.player, fixture).is_ok(),
        }
    }

    fn lack<'p>(&self, plan: &'p Plan) -> Option<Lack<'p>> {
        let (world, player, recipe) = (self.world, self.player, &plan.recipe);
        let has_tool = |tool: &String| {
            self.unguarded().any(|object| object.lends_tools.contains(tool))
                || tools::best(world, player, tool).is_some()
        };
        match plan.product {
            Product::Fixture(fixture) if !self.has_site(plan) => return Some(Lack::Site(fixture)),
            _ if !condition::allows(world, player, recipe.condition.as_deref()) => return Some(Lack::Knowledge),
            _ if world.players[player].boosted(recipe.skill()) < recipe.level => return Some(Lack::Level),
            _ if !recipe.station.is_empty() && !self.unguarded().any(|object| serves(object, recipe)) => {
                return Some(Lack::Station);
            }
            _ => {}
        }
        let input = self.missing_inputs(recipe).next().map(Lack::Input);
        input.or_else(|| recipe.tools.iter().find(|tool| !has_tool(tool)).map(|tool| Lack::Tool(tool)))
    }

    pub fn can_make(&self, plan: &Plan) -> bool {
        self.lack(plan).is_none()
    }

    pub fn require(&self, plan: &Plan) -> Outcome {
        let (world, player, recipe) = (self.world, self.player, &plan.recipe);
        if matches!(plan.product, Product::Item(item) if !world.content.has(item)) {
            refuse!["That can't be made just now."];
        }
        let deed = || text![recipe.kind.verb(), " ", phrase::a(plan.name(&world.content))];
        match self.lack(plan) {
            None => Ok(()),
            Some(Lack::Site(fixture)) => home::require_site(world, player, fixture),
            Some(Lack::Knowledge) => match &recipe.blocked_message {
                Some(message) => refuse![message],
                None => refuse!["You haven't learned how to ", deed(), "."],
            },
            Some(Lack::Level) => xp::require(world, player, recipe.skill(), recipe.level, deed()),
            Some(Lack::Station) => self.refuse_for_station(recipe, deed()),
            Some(Lack::Tool(tool)) => tools::require(world, player, Some(tool)).map(drop),
            Some(Lack::Input(input)) => tools::require_supply(world, player, input),
        }
    }

    fn refuse_for_station(&self, recipe: &Recipe, deed: Text) -> Outcome {
        let (world, content) = (self.world, &self.world.content);
        for &(id, _) in self.fittings.iter().filter(|(_, object)| serves(object, recipe)) {
            using::require_unguarded(world, self.player, id)?;
        }
        let kinds = recipe.station.iter().map(|kind| phrase::a(Role::Object.paint(kind.replace('_', " ")).into()));
        let objects = recipe.station.iter().flat_map(|kind| content.stations_of_type(kind));
        let room = tools::nearest(world, self.player, objects.flat_map(|&object| content.rooms_with_object(object)));
        let remedy = room.map(|room| text![" There is one at ", Role::RoomName.paint(&content[room].name), "."]);
        refuse!["You need ", Text::list(kinds, "or"), " to ", deed, ".", remedy]
    }
}

fn serves(object: &Object, recipe: &Recipe) -> bool {
    object.station_type.iter().any(|kind| recipe.station.contains(kind))
}
