//! Planting and tending crops.

mod ground;
mod harvest;
mod plot;
mod views;

pub use ground::is_planted;
pub use harvest::harvest;
pub use plot::{Bed, Plots, Stage};
pub use views::{greet, inspect, state};

use std::sync::Arc;

use self::ground::{Ground, patch};
use self::harvest::reap;
use self::plot::Planting;
use super::{site, tools, xp};
use crate::commands::menu::Menu;
use crate::items::{self, Transfer};
use crate::place::things::{self, ThingId};
use crate::prelude::*;

pub fn plant(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (seed, typed) = site::split(args, &["in", "on", "at"]);
    let kinds: Vec<_> = things::around(world, player).filter_map(|(_, thing)| Some(&patch(thing)?.kind)).collect();
    if kinds.is_empty() {
        refuse!["There is no patch here to plant in. See ", command("help farming"), "."];
    }
    let grows_here = |item: &thoi_content::Item| item.farming.as_ref().is_some_and(|crop| kinds.contains(&&crop.patch));
    let seed = items::require_carried(world, player, seed, "plant", grows_here).or_else(|refusal| {
        items::require_carried(world, player, seed, "plant", |item| item.farming.is_some()).map_err(|_| refusal)
    })?;
    let kind = world.content[seed.item].farming.as_ref().map(|crop| &crop.patch);
    let suits = |ground: &Ground| Some(&ground.patch.kind) == kind;
    let ground =
        Ground::choose(world, player, typed.unwrap_or_default(), "plant in", |it| suits(it) && it.stage.is_none())
            .or_else(|_| Ground::choose(world, player, typed.unwrap_or_default(), "plant in", suits))?;
    sow(world, player, &ground, seed.item)
}

fn sow(world: &mut World, player: PlayerId, ground: &Ground, seed: ItemId) -> Outcome {
    let content = Arc::clone(&world.content);
    let Some(crop) = &content[seed].farming else { refuse!["That won't grow."] };
    let seeds = Stack::new(seed, crop.seeds);
    if crop.patch != ground.patch.kind {
        let needed = crate::phrase::a(text![crop.patch.replace('_', " "), " patch"]);
        refuse!["That won't grow in ", ground.name, ". It needs ", needed, "."];
    }
    if let (Some(planting), Some(stage)) = (ground.plot.planting, ground.stage) {
        let growing = items::plural_name(&content, planting.produce);
        refuse!["You already have ", growing, " in ", ground.name, ": ", stage.describe(), "."];
    }
    xp::require(world, player, Skill::Farming, crop.level, text!["plant ", items::counted(&content, seed.into())])?;
    tools::require(world, player, ground.patch.plant_tool.as_deref())?;
    Transfer::new().take(player, seeds).commit(world)?;
    let mut planting = Planting::new(seed, crop, world.unix_ms, &mut world.dice);
    ground.plot.compost.and_then(|item| content[item].compost.as_ref()).into_iter().for_each(|it| planting.enrich(it));
    ground.save(world, player, Some(planting));
    let outlook = planting.stage(world.unix_ms).describe();
    world.tell(
        player,
        text!["You plant ", items::counted(&content, seeds), " in ", ground.name, ". It will be ", outlook, "."],
    );
    xp::award(world, player, Skill::Farming, crop.plant_xp);
    Ok(())
}

pub fn water(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let is_dry = |ground: &Ground| ground.plot.planting.is_some_and(|planting| !planting.watered);
    let ground = Ground::choose(world, player, args, "water", is_dry)?;
    soak(world, player, &ground)
}

fn soak(world: &mut World, player: PlayerId, ground: &Ground) -> Outcome {
    let mut planting = ground.planting()?;
    ground.require_unripe()?;
    if planting.watered {
        refuse!["You have watered that already. Once is enough."];
    }
    tools::require(world, player, ground.patch.water_tool.as_deref())?;
    planting.water();
    ground.save(world, player, Some(planting));
    world.tell(player, text!["You water ", ground.name, "."]);
    Ok(())
}

pub fn compost(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (typed, with) = site::split(args, &["with"]);
    let ground = Ground::choose(world, player, typed, "compost", |ground| ground.plot.compost.is_none())?;
    let held =
        items::require_carried(world, player, with.unwrap_or_default(), "spread", |item| item.compost.is_some())?;
    spread(world, player, ground, held.item)
}

fn spread(world: &mut World, player: PlayerId, mut ground: Ground, item: ItemId) -> Outcome {
    let content = Arc::clone(&world.content);
    let Some(compost) = &content[item].compost else { refuse!["That would do the soil no good."] };
    ground.require_unripe()?;
    if ground.plot.compost.is_some() {
        refuse![ground.name.capitalized(), " has had its compost for this crop."];
    }
    Transfer::new().take(player, item).commit(world)?;
    ground.plot.compost = Some(item);
    ground.plot.planting.iter_mut().for_each(|planting| planting.enrich(compost));
    ground.save(world, player, ground.plot.planting);
    world.tell(player, text!["You dig ", items::counted(&content, item.into()), " into ", ground.name, "."]);
    xp::award(world, player, Skill::Farming, compost.xp);
    Ok(())
}

pub fn cure(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let ground = Ground::choose(world, player, args, "cure", |ground| ground.stage == Some(Stage::Diseased))?;
    let held = world.players[player].inventory.iter().find(|stack| world.content[stack.item].cures_crops);
    treat(world, player, &ground, held.map(|stack| stack.item))
}

fn treat(world: &mut World, player: PlayerId, ground: &Ground, cure: Option<ItemId>) -> Outcome {
    let mut planting = ground.planting()?;
    if ground.stage != Some(Stage::Diseased) {
        refuse!["Your crop is healthy."];
    }
    let Some(cure) = cure else {
        refuse!["You carry nothing that cures crops.", tools::remedy(world, player, world.content.crop_cures())];
    };
    Transfer::new().take(player, cure).commit(world)?;
    planting.cure(world.unix_ms);
    ground.save(world, player, Some(planting));
    world.tell(player, text!["Your crop picks up. It will be ", planting.stage(world.unix_ms).describe(), "."]);
    Ok(())
}

pub fn uproot(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let ground = Ground::choose(world, player, args, "uproot", |ground| ground.stage.is_some())?;
    let (id, crop) = (ground.id, items::plural_name(&world.content, ground.planting()?.produce));
    let question = text!["Dig up your ", crop, ", and get nothing for them?"];
    Menu::confirm(question, move |world, player| {
        let ground = Ground::at(world, player, id)?;
        ground.clear(world, player);
        world.tell(player, text!["You clear ", ground.name, "."]);
        Ok(())
    })
    .show(world, player);
    Ok(())
}

/// `use patch`, or an item on it. `None` if the thing is no patch, or the item nothing to a farmer.
pub(super) fn use_on(world: &mut World, player: PlayerId, id: ThingId, item: Option<ItemId>) -> Option<Outcome> {
    patch(&world.things[id])?;
    let ground = match Ground::at(world, player, id) {
        Ok(ground) => ground,
        Err(refusal) => return Some(Err(refusal)),
    };
    let content = Arc::clone(&world.content);
    let Some(item) = item else {
        return Some(match ground.stage {
            Some(Stage::Ripe) => reap(world, player, &ground, u32::MAX),
            _ => inspect(world, player, ""),
        });
    };
    let is_tool = |wanted: &Option<String>| tools::serves(&content[item], wanted.as_deref());
    Some(match &content[item] {
        seed if seed.farming.is_some() => sow(world, player, &ground, item),
        muck if muck.compost.is_some() => spread(world, player, ground, item),
        cure if cure.cures_crops => treat(world, player, &ground, Some(item)),
        _ if is_tool(&ground.patch.water_tool) => soak(world, player, &ground),
        _ if is_tool(&ground.patch.harvest_tool) => reap(world, player, &ground, u32::MAX),
        _ => return None,
    })
}
