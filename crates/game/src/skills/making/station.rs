//! An object's or mob's own `use` block.

use std::sync::Arc;

use thoi_content::{Deed, Effects, Station};

use crate::activity::{self, Activity, Next};
use crate::commands::args::Amount;
use crate::items::{self, Transfer};
use crate::place::things::ThingId;
use crate::prelude::*;
use crate::script::{condition, effects, using};
use crate::skills::{require_more, site, tell_routine, tools, xp};
use crate::{happening, phrase};

/// With no amount, one that takes inputs repeats until they run out, and any other works once.
pub fn begin(world: &mut World, player: PlayerId, id: ThingId, block: Arc<Station>, amount: Option<Amount>) -> Outcome {
    let usual = if block.inputs.is_empty() { Amount::Count(1) } else { Amount::All };
    // Only items can run out or fill the inventory, and so bring `all` to an end.
    let most = if block.inputs.is_empty() && block.outputs.is_empty() { 1 } else { u32::MAX };
    let working = Working { id, name: world.things[id].name(), left: amount.unwrap_or(usual).of(most), block };
    working.check(world, player)?;
    tell_routine(world, player, text!["You start ", working.label(), "."]);
    let delay = world.dice.ticks(working.block.ticks);
    activity::start(world, player, working, delay);
    Ok(())
}

struct Working {
    id: ThingId,
    name: Text,
    block: Arc<Station>,
    left: u32,
}

impl Working {
    fn spend(&self, player: PlayerId) -> Transfer {
        Transfer::new().take_all(player, self.block.inputs.iter().copied())
    }

    fn exchange(&self, player: PlayerId) -> Transfer {
        self.spend(player).give_all(player, self.block.outputs.iter().copied())
    }

    fn check(&self, world: &World, player: PlayerId) -> Outcome {
        let (block, thing) = (&self.block, site::still_here(world, player, self.id, &self.name)?);
        using::require_unguarded(world, player, self.id)?;
        let (allowed, blocked) = (block.condition.as_deref(), block.blocked_message.as_ref());
        condition::require(world, player, allowed, blocked, "You can't use that just now.")?;
        if let Some(skill) = block.skill {
            xp::require(world, player, skill, block.level, text!["use ", thing.the_name()])?;
        }
        block.inputs.iter().try_for_each(|&input| tools::require_supply(world, player, input.into()))?;
        self.exchange(player).check(world)
    }

    fn succeed(&self, world: &mut World, player: PlayerId) -> Outcome {
        let (block, nothing) = (&self.block, Effects::default());
        effects::apply_with(world, player, block.action.as_ref().unwrap_or(&nothing), self.exchange(player))?;
        let outputs = block.outputs.iter().copied().map(Stack::from);
        if !block.outputs.is_empty() {
            world.tell(player, text!["You get ", items::listed(&world.content, outputs.clone()), "."]);
        } else if block.action.is_none() {
            world.tell(player, text!["You use ", phrase::the(self.name.clone()), "."]);
        }
        let deed = if block.inputs.is_empty() { Deed::Gather } else { Deed::Make };
        outputs.for_each(|made| happening::note_deed(world, player, deed(made.item), made.quantity));
        xp::award_all(world, player, block.skill.map(|skill| (skill, block.xp)));
        Ok(())
    }
}

impl Activity for Working {
    fn label(&self) -> Text {
        text!["using ", phrase::the(self.name.clone())]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        self.check(world, player)?;
        let (block, place) = (&self.block, world.players[player].place());
        let level = block.skill.map_or(block.level, |skill| world.players[player].boosted(skill));
        if block.success.is_none_or(|success| world.dice.chance(success.chance(level, block.level))) {
            self.succeed(world, player)?;
        } else {
            self.spend(player).commit(world)?;
            world.tell(player, block.fail_message.as_ref().map_or_else(|| text!["It goes wrong."], |own| text![own]));
        }
        self.left -= 1;
        if self.left == 0 || world.players[player].place() != place {
            return Ok(Next::Done);
        }
        require_more(world, player, &block.inputs)?;
        self.check(world, player)?;
        Ok(Next::After(world.dice.ticks(block.ticks)))
    }
}
