//! From what was typed to one recipe, a menu of them, or the reason that there is none.
//!
//! Every search starts from an index: the words of a name, or the items carried.

use thoi_content::{Craft, RecipeType};

use super::begin;
use super::plan::{Plan, Product, Workshop};
use crate::commands::args::{Amount, any_amount, skip_word};
use crate::commands::menu::Menu;
use crate::place::parse_direction;
use crate::prelude::*;
use crate::skills::home::{self, Fixture};
use crate::skills::site;
use crate::{items, phrase, target};

const MOST_OFFERED: usize = 24;

/// With no kind, any recipe will do.
pub fn make(world: &mut World, player: PlayerId, kind: Option<RecipeType>, args: &str) -> Outcome {
    let (amount, typed) = any_amount(args)?;
    let typed = without_station(&world.content, skip_word(typed, &["a", "an", "some", "the"]));
    let suits = |plan: &Plan| kind.is_none_or(|kind| plan.recipe.kind == kind);
    let plans = match typed.as_str() {
        "" => at_hand(world, player, kind),
        typed => named(world, player, typed, suits),
    };
    let verb = kind.map_or("make", RecipeType::verb);
    let guide = command(&kind.map_or("skills".to_owned(), |kind| format!("skills {}", kind.skill().key())));
    let building_at_home = typed.is_empty() && kind == Some(RecipeType::Build) && home::is_at_own(world, player);
    match plans.is_empty() {
        _ if building_at_home => offer_building(world, player, plans, amount),
        false => offer(world, player, plans, amount),
        true if typed.is_empty() => {
            let simplest = kind.and_then(|kind| world.content.recipes_of_type(kind).first());
            let example = simplest.map(|craft| example(&world.content, craft));
            refuse!["You carry nothing to ", verb, " with.", example, " ", guide, " shows what you can make."]
        }
        true => match named(world, player, &typed, |_| true).first() {
            Some(other) => {
                let line = format!("{} {typed}", other.recipe.kind.verb());
                refuse!["You can't ", verb, " that. Try ", command(&line), "."]
            }
            None => refuse!["You know no way to ", verb, " \"", typed, "\". ", guide, " shows what you can make."],
        },
    }
}

/// Leaves out the `on fire` of `cook trout on fire`, unless it is part of a name. Any station here will do.
fn without_station(content: &Content, typed: &str) -> String {
    let is_one_name = content.recipes_named(typed).any(|craft| content[craft.item].name.eq_ignore_ascii_case(typed));
    if is_one_name { typed } else { site::split(typed, &["at", "in", "on"]).0 }.to_lowercase()
}

fn using_carried(world: &World, player: PlayerId, wanted: impl Fn(ItemId) -> bool) -> impl Iterator<Item = &Craft> {
    let carried = world.players[player].inventory.iter().map(|stack| stack.item);
    carried.filter(move |&item| wanted(item)).flat_map(|item| world.content.recipes_using(item))
}

fn fixtures(world: &World) -> impl Iterator<Item = Plan> {
    home::fixtures(&world.content)
        .into_iter()
        .map(|(fixture, recipe)| Plan { product: Product::Fixture(fixture), recipe })
}

/// What uses something carried, and what could be built on this spot.
fn at_hand(world: &World, player: PlayerId, kind: Option<RecipeType>) -> Vec<Plan> {
    let crafts =
        using_carried(world, player, |_| true).filter(|craft| kind.is_none_or(|kind| craft.recipe.kind == kind));
    let mut plans: Vec<_> = crafts.map(Plan::from).collect();
    if kind == Some(RecipeType::Build) {
        let workshop = Workshop::of(world, player);
        plans.extend(fixtures(world).filter(|plan| workshop.has_site(plan)));
    }
    plans
}

/// By the name of the product or else, unless that was spelled out, of something carried.
fn named(world: &World, player: PlayerId, typed: &str, suits: impl Fn(&Plan) -> bool) -> Vec<Plan> {
    let content = &world.content;
    let next_door = parse_direction(typed).and_then(|way| content[*world.players[player].room].exits.get(way));
    if let Some(room) = next_door.map(|exit| Product::Fixture(Fixture::Room(exit.room))) {
        return fixtures(world).filter(|plan| plan.product == room && suits(plan)).collect();
    }
    let indexed = content.recipes_named(typed).map(Plan::from).chain(fixtures(world));
    let mut plans: Vec<_> =
        indexed.filter(|plan| suits(plan) && plan.names(content).any(|name| target::fits(typed, name))).collect();
    let is_exact = |plan: &Plan| plan.names(content).any(|name| name.eq_ignore_ascii_case(typed));
    if plans.iter().any(is_exact) {
        plans.retain(is_exact);
        return plans;
    }
    let workshop = Workshop::of(world, player);
    if !plans.iter().any(|plan| workshop.can_make(plan)) {
        let is_meant = |item: ItemId| target::fits(typed, &content[item].name);
        plans.extend(using_carried(world, player, is_meant).map(Plan::from).filter(suits));
    }
    plans
}

/// `use anvil`, or `use bar on anvil`. `None` if the station makes nothing of the sort.
pub fn at_station(
    world: &mut World,
    player: PlayerId,
    kinds: &[String],
    input: Option<ItemId>,
    amount: Option<Amount>,
) -> Option<Outcome> {
    let made_here = |craft: &&Craft| craft.recipe.station.iter().any(|kind| kinds.contains(kind));
    let crafts = using_carried(world, player, |item| input.is_none_or(|input| input == item));
    let plans: Vec<_> = crafts.filter(made_here).map(Plan::from).collect();
    if !plans.is_empty() {
        return Some(offer(world, player, plans, amount));
    }
    let simplest = kinds.iter().find_map(|kind| world.content.recipes_at(kind).first()).filter(|_| input.is_none())?;
    Some(Err(refusal!["You carry nothing to work there.", example(&world.content, simplest)]))
}

fn example(content: &Content, craft: &Craft) -> Text {
    let inputs = items::listed(content, craft.recipe.inputs.iter().copied().map(Stack::from));
    let product = items::counted(content, Stack::new(craft.item, craft.recipe.quantity));
    text![" With ", inputs, ", say, you could make ", product, "."]
}

/// `use knife on log`.
pub fn combining(world: &mut World, player: PlayerId, pair: [ItemId; 2], amount: Option<Amount>) -> Option<Outcome> {
    let plans: Vec<_> = world.content.recipes_combining(pair[0], pair[1]).into_iter().map(Plan::from).collect();
    (!plans.is_empty()).then(|| offer(world, player, plans, amount))
}

/// `use log`: whatever can be made of it here and now.
pub fn from_item(world: &mut World, player: PlayerId, item: ItemId, amount: Option<Amount>) -> Option<Outcome> {
    let plans = ready(world, player, world.content.recipes_using(item).iter().map(Plan::from).collect());
    (!plans.is_empty()).then(|| show_menu(world, player, "What will you make?", plans, amount))
}

/// Those that could be begun now, each once, from the lowest level.
fn ready(world: &World, player: PlayerId, mut plans: Vec<Plan>) -> Vec<Plan> {
    let workshop = Workshop::of(world, player);
    plans.retain(|plan| workshop.can_make(plan));
    let mut seen = rustc_hash::FxHashSet::default();
    plans.retain(|plan| seen.insert(std::sync::Arc::as_ptr(&plan.recipe)));
    plans.sort_by_key(|plan| plan.recipe.level);
    plans
}

/// `plans` is not empty. If none can be made, the one nearest to it says why.
fn offer(world: &mut World, player: PlayerId, plans: Vec<Plan>, amount: Option<Amount>) -> Outcome {
    let possible = ready(world, player, plans.clone());
    if possible.len() > 1 {
        return show_menu(world, player, "Which will you make?", possible, amount);
    }
    let workshop = Workshop::of(world, player);
    let distance = |plan: &&Plan| {
        let missing = workshop.missing_inputs(&plan.recipe).count();
        (missing == plan.recipe.inputs.len(), !workshop.has_site(plan), missing, plan.recipe.level)
    };
    let Some(plan) = possible.first().or_else(|| plans.iter().min_by_key(distance)) else { return Ok(()) };
    begin(world, player, plan, amount)
}

/// Building replaces what stands there, so it is always asked about, with what is still out of reach.
fn offer_building(world: &mut World, player: PlayerId, mut plans: Vec<Plan>, amount: Option<Amount>) -> Outcome {
    let workshop = Workshop::of(world, player);
    plans.retain(|plan| matches!(plan.product, Product::Fixture(_)) || workshop.can_make(plan));
    plans.sort_by_key(|plan| plan.recipe.level);
    let level = world.players[player].boosted(Skill::Construction);
    let within_level = plans.partition_point(|plan| plan.recipe.level <= level);
    plans.truncate(within_level + 3);
    if plans.is_empty() {
        refuse!["There is nothing to build in this room. ", command("home"), " shows the others."];
    }
    show_menu(world, player, "What will you build?", plans, amount)
}

fn show_menu(world: &mut World, player: PlayerId, heading: &str, plans: Vec<Plan>, amount: Option<Amount>) -> Outcome {
    let (content, skipped) = (&world.content, plans.len().saturating_sub(MOST_OFFERED));
    let more =
        (skipped > 0).then(|| text![" For ", phrase::count(skipped as u64, "simpler thing"), ", type the name."]);
    let mut menu = Menu::new(text![heading, more]);
    for plan in plans.into_iter().skip(skipped) {
        let recipe = &plan.recipe;
        let batch = (recipe.quantity > 1).then(|| text![" x", recipe.quantity]);
        let inputs = items::listed(content, recipe.inputs.iter().copied().map(Stack::from));
        let beyond = world.players[player].boosted(recipe.skill()) < recipe.level;
        let level = beyond.then(|| Role::Warning.paint(text![" (level ", recipe.level, ")"]));
        let label = text![plan.name(content), batch, ", from ", inputs, level];
        menu.option(label, move |world, player| begin(world, player, &plan, amount));
    }
    menu.show(world, player);
    Ok(())
}
