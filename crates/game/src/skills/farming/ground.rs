//! Finding the patch that a player means, and their plot in it.

use std::sync::Arc;

use thoi_content::{ObjectId, Patch};

use super::plot::{Bed, Planting, Plot, Stage};
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;
use crate::script::using;
use crate::skills::site;
use crate::target;

/// A patch within reach, as it stands for one player.
pub struct Ground {
    pub id: ThingId,
    pub name: Text,
    pub patch: Arc<Patch>,
    bed: Bed,
    pub plot: Plot,
    pub stage: Option<Stage>,
}

pub fn patch(thing: &Thing) -> Option<&Arc<Patch>> {
    thing.object()?.patch.as_ref()
}

/// `None` for what is no patch, and for one in someone else's home.
pub fn bed_of(world: &World, player: PlayerId, thing: &Thing) -> Option<Bed> {
    let is_open = thing.home.owner.is_none_or(|owner| owner == *world.players[player].id);
    patch(thing).and(thing.object_id()).filter(|_| is_open).map(|patch| Bed { room: thing.home.room, patch })
}

pub fn planting_in(world: &World, player: PlayerId, thing: &Thing) -> Option<Planting> {
    world.players[player].plots.get(bed_of(world, player, thing)?).planting
}

pub fn is_planted(world: &World, player: PlayerId, room: RoomId, patch: ObjectId) -> bool {
    world.players[player].plots.get(Bed { room, patch }).planting.is_some()
}

impl Ground {
    pub fn at(world: &World, player: PlayerId, id: ThingId) -> Outcome<Self> {
        let thing = site::still_here(world, player, id, &text!["patch"])?;
        using::require_unguarded(world, player, id)?;
        let (Some(patch), Some(bed)) = (patch(thing).cloned(), bed_of(world, player, thing)) else {
            refuse!["Only its owner can grow things in ", thing.the_name(), "."];
        };
        let plot = world.players[player].plots.get(bed);
        let stage = plot.planting.map(|planting| planting.stage(world.unix_ms));
        Ok(Self { id, name: thing.the_name(), patch, bed, plot, stage })
    }

    /// By the patch's name or its crop's. Among several, those that `wants` the job come first.
    pub fn choose(
        world: &World,
        player: PlayerId,
        typed: &str,
        verb: &str,
        wants: impl Fn(&Self) -> bool,
    ) -> Outcome<Self> {
        let grows_it = |thing: &Thing| {
            let is_named = |planting: Planting| target::fits(typed, &world.content[planting.produce].name);
            !typed.is_empty() && planting_in(world, player, thing).is_some_and(is_named)
        };
        let by_crop = things::around(world, player).find(|(_, thing)| grows_it(thing)).map(|(id, _)| id);
        let wanting: Vec<_> = things::around(world, player)
            .filter(|&(id, thing)| patch(thing).is_some() && Self::at(world, player, id).is_ok_and(|it| wants(&it)))
            .map(|(_, thing)| thing.object_id())
            .collect();
        let able = |thing: &Thing| wanting.contains(&thing.object_id());
        let by_name = site::choose(world, player, typed, verb, |thing| patch(thing).is_some(), able);
        Self::at(world, player, by_name.or_else(|refusal| by_crop.ok_or(refusal))?)
    }

    pub fn planting(&self) -> Outcome<Planting> {
        self.plot
            .planting
            .ok_or_else(|| refusal!["You have nothing growing in ", self.name, ". Try ", command("plant"), "."])
    }

    pub fn require_healthy(&self) -> Outcome {
        if self.stage == Some(Stage::Diseased) {
            refuse!["Your crop is diseased. Try ", command("cure"), ", or give it up with ", command("uproot"), "."];
        }
        Ok(())
    }

    pub fn require_unripe(&self) -> Outcome {
        if self.stage == Some(Stage::Ripe) {
            refuse!["Your crop is ripe already. Try ", command("harvest"), "."];
        }
        self.require_healthy()
    }

    pub fn save(&self, world: &mut World, player: PlayerId, planting: Option<Planting>) {
        world.players.edit(player).plots.set(self.bed, Plot { planting, ..self.plot });
    }

    pub fn clear(&self, world: &mut World, player: PlayerId) {
        world.players.edit(player).plots.set(self.bed, Plot::default());
    }
}
