//! What mods do outside a fight: utility, transport, enchanting and processing.

use std::sync::Arc;

use thoi_content::{Craft, Deed, Module, ModuleType, formulas};

use super::Mod;
use crate::activity::{self, Activity, Next};
use crate::combat::{self, stim};
use crate::happening;
use crate::items::{self, Transfer};
use crate::place::movement;
use crate::prelude::*;
use crate::script::{condition, effects};
use crate::skills::xp;

/// A mod that waits for the player's last attack or firing to be paid off.
struct Firing {
    module: Mod,
    work: Option<Work>,
}

/// What an enchanting or processing mod is to do.
enum Work {
    Convert(usize),
    Make(Craft),
    Sell(ItemId, u32),
}

pub fn begin(world: &mut World, player: PlayerId, module: Mod, typed: &str) -> Outcome {
    let takes_item = matches!(module.kind, ModuleType::Enchant | ModuleType::Processing);
    let work = takes_item.then(|| choose_work(world, player, &module, typed)).transpose()?;
    let firing = Firing { module, work };
    drop(firing.check(world, player)?);
    activity::start(world, player, firing, world.players[player].fighter.tempo.wait(world.now));
    Ok(())
}

fn choose_work(world: &World, player: PlayerId, module: &Module, typed: &str) -> Outcome<Work> {
    let (content, inventory) = (&world.content, &world.players[player].inventory);
    let crafts = module.station.as_ref().map_or(&[][..], |station| content.recipes_at(station));
    let work_on = |item: ItemId| {
        let converts = module.converts.iter().position(|each| each.inputs.ids().any(|input| input == item));
        let using = crafts.iter().filter(|craft| craft.recipe.inputs.ids().any(|input| input == item));
        let sells = module.sell_percent.filter(|_| content[item].tradeable && item != ItemId::credits());
        (converts.map(Work::Convert))
            .or_else(|| best_craft(world, player, using).map(Work::Make))
            .or(sells.map(|percent| Work::Sell(item, formulas::percent_of(content[item].value, percent))))
    };
    if typed.is_empty() && module.sell_percent.is_some() {
        refuse!["Trigger ", module.name, " on what? Name something that you carry."];
    }
    if let Some(craft) = crafts.iter().rfind(|craft| typed.is_empty() && can_make(world, player, craft)) {
        return Ok(Work::Make(craft.clone()));
    }
    let workable = inventory.iter().filter(|stack| work_on(stack.item).is_some());
    if let Some(work) = items::pick(content, typed, workable)?.and_then(|stack| work_on(stack.item)) {
        return Ok(work);
    }
    let products = crafts.iter().map(|craft| craft.item.into()).filter(|_| !typed.is_empty());
    let product = items::pick(content, typed, products)?.map(|stack| stack.item);
    let making = crafts.iter().filter(|craft| Some(craft.item) == product);
    let none = || refusal!["You carry nothing of the kind that ", module.name, " works on."];
    best_craft(world, player, making).map(Work::Make).ok_or_else(none)
}

/// The highest that the player could make now, or else the lowest, whose refusal will say what is missing.
fn best_craft<'a>(
    world: &World,
    player: PlayerId,
    mut crafts: impl DoubleEndedIterator<Item = &'a Craft> + Clone,
) -> Option<Craft> {
    crafts.clone().rfind(|craft| can_make(world, player, craft)).or_else(|| crafts.next()).cloned()
}

fn can_make(world: &World, player: PlayerId, craft: &Craft) -> bool {
    let inventory = &world.players[player].inventory;
    craft.recipe.inputs.iter().all(|input| inventory.count(input.item) >= input.quantity)
        && require_able(world, player, craft).is_ok()
}

fn require_able(world: &World, player: PlayerId, Craft { item, recipe }: &Craft) -> Outcome {
    xp::require(
        world,
        player,
        recipe.skill(),
        recipe.level,
        text!["make ", items::counted(&world.content, (*item).into())],
    )?;
    let (condition, message) = (recipe.condition.as_deref(), recipe.blocked_message.as_ref());
    condition::require(world, player, condition, message, "You don't know how to make that.")
}

impl Firing {
    /// What it uses up besides charges, and what it gives.
    fn exchange(&self) -> (Vec<Stack>, Vec<Stack>) {
        let stacks = |items: &thoi_content::Items| items.iter().map(|&count| Stack::from(count)).collect::<Vec<_>>();
        match &self.work {
            None => Default::default(),
            Some(Work::Sell(item, price)) => (vec![(*item).into()], vec![Stack::credits(*price)]),
            Some(Work::Convert(index)) => {
                let conversion = &self.module.converts[*index];
                (stacks(&conversion.inputs), stacks(&conversion.outputs))
            }
            Some(Work::Make(Craft { item, recipe })) => (
                stacks(&recipe.inputs),
                [vec![Stack::new(*item, recipe.quantity)], stacks(&recipe.byproducts)].concat(),
            ),
        }
    }

    /// The transfer that firing comes to, if it could be fired now.
    fn check(&self, world: &World, player: PlayerId) -> Outcome<Transfer> {
        super::require_ready(world, player, &self.module)?;
        if let Some(room) = self.module.teleport {
            combat::require_unlocked(world, player, "teleport")?;
            if !world.content.has(room) {
                refuse!["That mod leads nowhere just now."];
            }
        }
        if self.work.is_some() {
            combat::require_free_to_part(world, player)?;
        }
        if let Some(Work::Make(craft)) = &self.work {
            require_able(world, player, craft)?;
        }
        let (taken, given) = self.exchange();
        let transfer = super::cost(world, player, &self.module).take_all(player, taken).give_all(player, given);
        transfer.check(world).map(|()| transfer)
    }

    fn report(&self, world: &World) -> Text {
        let mut line = match &self.module.message {
            Some(message) => text![message],
            None => text!["You trigger ", self.module.name, "."],
        };
        if self.work.is_some() {
            let [taken, given] = <[_; 2]>::from(self.exchange()).map(|stacks| items::listed(&world.content, stacks));
            line.push(text![" It turns ", taken, " into ", given, "."]);
        }
        line
    }
}

impl Activity for Firing {
    fn label(&self) -> Text {
        text!["triggering ", self.module.name]
    }

    fn holds_queue(&self) -> bool {
        true
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        if let wait @ 1.. = world.players[player].fighter.tempo.wait(world.now) {
            return Ok(Next::After(wait));
        }
        let (module, transfer) = (Arc::clone(&self.module), self.check(world, player)?);
        match &module.action {
            Some(action) => effects::apply_with(world, player, action, transfer)?,
            None => transfer.commit(world)?,
        }
        let ticks = world.dice.ticks(module.ticks);
        world.players[player].fighter.tempo.spend(world.now, ticks);
        let results = module.stim.as_ref().map(|potion| stim::dose(world, player, potion));
        // An action's own message stands in for the usual line.
        if module.message.is_some() || results.is_some() || module.action.as_ref().is_none_or(|it| it.message.is_none())
        {
            world.tell(player, text![self.report(world), results]);
        }
        let for_recipe = match &self.work {
            Some(Work::Make(craft)) => Some((craft.recipe.skill(), craft.recipe.xp)),
            _ => None,
        };
        xp::award_all(world, player, [(Skill::Science, module.xp)].into_iter().chain(for_recipe));
        for made in self.exchange().1.into_iter().filter(|stack| stack.item != ItemId::credits()) {
            happening::note_deed(world, player, Deed::Make(made.item), made.quantity);
        }
        if let Some(room) = module.teleport {
            movement::teleport(world, player, movement::destination(world, player, room));
        }
        Ok(Next::Done)
    }
}
