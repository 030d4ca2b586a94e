//! Picking a ripe crop, one at a time.

use thoi_content::Deed;

use super::ground::Ground;
use super::plot::{Planting, Stage};
use crate::activity::{self, Activity, Next};
use crate::commands::args::leading_amount;
use crate::happening;
use crate::items::{self, Transfer};
use crate::place::things::ThingId;
use crate::prelude::*;
use crate::skills::{tools, xp};

pub fn harvest(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (amount, typed) = leading_amount(args)?;
    let ground = Ground::choose(world, player, typed, "harvest", |ground| ground.stage == Some(Stage::Ripe))?;
    reap(world, player, &ground, amount.map_or(u32::MAX, |amount| amount.of(u32::MAX)))
}

pub fn reap(world: &mut World, player: PlayerId, ground: &Ground, left: u32) -> Outcome {
    let harvest = Harvest { patch: ground.id, name: ground.name.clone(), left };
    harvest.check(world, player)?;
    world.tell(player, text!["You start ", harvest.label(), "."]);
    let delay = world.dice.ticks(world.rules.harvest_ticks);
    activity::start(world, player, harvest, delay);
    Ok(())
}

struct Harvest {
    patch: ThingId,
    name: Text,
    left: u32,
}

impl Harvest {
    fn check(&self, world: &World, player: PlayerId) -> Outcome<(Ground, Planting)> {
        let ground = Ground::at(world, player, self.patch)?;
        let planting = ground.planting()?;
        ground.require_healthy()?;
        if let Some(stage @ Stage::Growing { .. }) = ground.stage {
            refuse!["Not yet. Your crop will be ", stage.describe(), "."];
        }
        tools::require(world, player, ground.patch.harvest_tool.as_deref())?;
        Transfer::new().give(player, planting.produce).check(world)?;
        Ok((ground, planting))
    }
}

impl Activity for Harvest {
    fn label(&self) -> Text {
        text!["harvesting ", self.name]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        let (ground, mut planting) = self.check(world, player)?;
        Transfer::new().give(player, planting.produce).commit(world)?;
        (planting.quantity, self.left) = (planting.quantity.saturating_sub(1), self.left - 1);
        ground.save(world, player, Some(planting));
        world.tell(player, text!["You harvest ", items::counted(&world.content, planting.produce.into()), "."]);
        let earned = world.content[planting.seed].farming.as_ref().map(|crop| (Skill::Farming, crop.harvest_xp));
        xp::award_all(world, player, earned);
        happening::note_deed(world, player, Deed::Gather(planting.produce), 1);
        if planting.quantity == 0 {
            ground.clear(world, player);
            world.tell(player, text!["That is the last, and ", self.name, " is clear."]);
        }
        if planting.quantity == 0 || self.left == 0 {
            return Ok(Next::Done);
        }
        self.check(world, player)?;
        Ok(Next::After(world.dice.ticks(world.rules.harvest_ticks)))
    }
}
