//! A recipe with what it makes, and what stands between a player and making it.

use std::sync::Arc;

use thoi_content::{Craft, Object, Recipe};

use crate::place::things;
use crate::prelude::*;
use crate::script::{condition, using};
use crate::skills::home::{self, Fixture};
use crate::skills::{tools, xp};
use crate::{items, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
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
    stations: Vec<&'a str>,
    tools: Vec<&'a str>,
}

impl<'a> Workshop<'a> {
    pub fn of(world: &'a World, player: PlayerId) -> Self {
        let mut workshop = Self { world, player, stations: Vec::new(), tools: Vec::new() };
        let unguarded = things::around(world, player).filter(|&(id, _)| using::guard_of(world, player, id).is_none());
        for object in unguarded.filter_map(|(_, thing)| thing.object()) {
            workshop.stations.extend(object.station_type.iter().map(String::as_str));
            workshop.tools.extend(object.lends_tools.iter().map(String::as_str));
        }
        workshop.tools.extend(tools::usable(world, player).map(|(.., kind)| kind));
        workshop
    }

    fn has_station(&self, recipe: &Recipe) -> bool {
        recipe.station.is_empty() || recipe.station.iter().any(|kind| self.stations.contains(&kind.as_str()))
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
            Product::Item(_) => self.has_station(&plan.recipe),
            Product::Fixture(fixture) => home::require_site(self.world, self.player, fixture).is_ok(),
        }
    }

    fn lack<'p>(&self, plan: &'p Plan) -> Option<Lack<'p>> {
        let (world, player, recipe) = (self.world, self.player, &plan.recipe);
        let missing_tool = || recipe.tools.iter().find(|tool| !self.tools.contains(&tool.as_str()));
        match plan.product {
            Product::Fixture(fixture) if !self.has_site(plan) => Some(Lack::Site(fixture)),
            _ if !condition::allows(world, player, recipe.condition.as_deref()) => Some(Lack::Knowledge),
            _ if world.players[player].boosted(recipe.skill()) < recipe.level => Some(Lack::Level),
            _ if !self.has_station(recipe) => Some(Lack::Station),
            _ => self.missing_inputs(recipe).next().map(Lack::Input).or_else(|| Some(Lack::Tool(missing_tool()?))),
        }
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
        let serves = |object: &Arc<Object>| object.station_type.iter().any(|kind| recipe.station.contains(kind));
        for (id, _) in things::around(world, self.player).filter(|(_, thing)| thing.object().is_some_and(serves)) {
            using::require_unguarded(world, self.player, id)?;
        }
        let kinds = recipe.station.iter().map(|kind| phrase::a(Role::Object.paint(kind.replace('_', " ")).into()));
        let objects = recipe.station.iter().flat_map(|kind| content.stations_of_type(kind));
        let room = tools::nearest(world, self.player, objects.flat_map(|&object| content.rooms_with_object(object)));
        let remedy = room.map(|room| text![" There is one at ", Role::RoomName.paint(&content[room].name), "."]);
        refuse!["You need ", Text::list(kinds, "or"), " to ", deed, ".", remedy]
    }
}
