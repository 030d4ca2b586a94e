//! The one recipe engine, behind every verb that makes something.

mod choose;
mod plan;
pub(super) mod station;

pub(super) use choose::{at_station, combining, from_item, make};

use thoi_content::Deed;

use self::plan::{Plan, Product, Workshop};
use super::{home, xp};
use crate::activity::{self, Activity, Next};
use crate::commands::args::Amount;
use crate::items::{self, Transfer};
use crate::prelude::*;
use crate::{happening, phrase};

/// With no amount, items are made until something runs out, and a part of a home once.
fn begin(world: &mut World, player: PlayerId, plan: &Plan, amount: Option<Amount>) -> Outcome {
    let left = match (plan.product, amount) {
        (Product::Fixture(home::Fixture::Room(_)), _) | (Product::Fixture(_), None) => 1,
        (_, amount) => amount.unwrap_or(Amount::All).of(u32::MAX),
    };
    let making = Making { name: plan.name(&world.content), plan: plan.clone(), left };
    making.check(world, player)?;
    world.tell(player, text!["You start ", making.label(), "."]);
    world.tell_onlookers(player, &text![*world.players[player].name, " starts ", making.label(), "."]);
    let delay = world.dice.ticks(plan.recipe.ticks);
    activity::start(world, player, making, delay);
    Ok(())
}

struct Making {
    plan: Plan,
    name: Text,
    /// How many are still wanted. A batch counts for all it makes, even if it fails.
    left: u32,
}

impl Making {
    fn check(&self, world: &World, player: PlayerId) -> Outcome {
        Workshop::of(world, player).require(&self.plan)?;
        self.exchange(player).check(world)
    }

    fn made(&self) -> Option<Stack> {
        match self.plan.product {
            Product::Item(item) => Some(Stack::new(item, self.plan.recipe.quantity)),
            Product::Fixture(_) => None,
        }
    }

    fn spend(&self, player: PlayerId) -> Transfer {
        Transfer::new().take_all(player, self.plan.recipe.inputs.iter().copied())
    }

    fn exchange(&self, player: PlayerId) -> Transfer {
        self.spend(player).give_all(player, self.made()).give_all(player, self.plan.recipe.byproducts.iter().copied())
    }

    fn succeed(&self, world: &mut World, player: PlayerId) -> Outcome {
        let recipe = &self.plan.recipe;
        self.exchange(player).commit(world)?;
        let made =
            self.made().map_or_else(|| phrase::a(self.name.clone()), |made| items::counted(&world.content, made));
        match &recipe.message {
            Some(message) => world.tell(player, message),
            None => world.tell(player, text!["You ", recipe.kind.verb(), " ", made, "."]),
        }
        match self.plan.product {
            Product::Item(item) => happening::note_deed(world, player, Deed::Make(item), recipe.quantity),
            Product::Fixture(fixture) => home::install(world, player, fixture),
        }
        xp::award(world, player, recipe.skill(), recipe.xp);
        Ok(())
    }

    fn fail(&self, world: &mut World, player: PlayerId) -> Outcome {
        let failure = self.plan.recipe.failure.as_ref();
        let spoiled = failure.and_then(|failure| failure.item);
        self.spend(player).give_all(player, spoiled).commit(world)?;
        let remains = spoiled.map(|item| text![", and are left with ", items::counted(&world.content, item.into())]);
        match failure.and_then(|failure| failure.message.as_ref()) {
            Some(message) => world.tell(player, message),
            None => world.tell(player, text!["You spoil ", phrase::the(self.name.clone()), remains, "."]),
        }
        Ok(())
    }
}

impl Activity for Making {
    fn label(&self) -> Text {
        text![self.plan.recipe.kind.verb(), "ing ", phrase::a(self.name.clone())]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        self.check(world, player)?;
        let recipe = &self.plan.recipe;
        let risk = recipe.failure_chance(world.players[player].boosted(recipe.skill()));
        if world.dice.chance(risk) { self.fail(world, player) } else { self.succeed(world, player) }?;
        self.left = self.left.saturating_sub(recipe.quantity);
        if self.left == 0 {
            return Ok(Next::Done);
        }
        super::require_more(world, player, &recipe.inputs)?;
        self.check(world, player)?;
        Ok(Next::After(world.dice.ticks(recipe.ticks)))
    }
}
