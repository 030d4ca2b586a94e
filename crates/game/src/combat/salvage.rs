//! `salvage`: training Technology on components.

use crate::activity::{self, Activity, Next};
use crate::commands::args::{Amount, leading_amount};
use crate::items::{self, Transfer};
use crate::phrase;
use crate::place::things;
use crate::prelude::*;
use crate::skills::xp;

const TICKS_EACH: u32 = 2;

struct Salvaging {
    /// `None` for every component that the player has the level for.
    only: Option<ItemId>,
    left: u32,
}

impl Salvaging {
    fn next_part(&self, world: &World, player: PlayerId) -> Option<(ItemId, Xp)> {
        let body = &world.players[player];
        let wanted =
            body.inventory.iter().filter(|stack| self.left > 0 && self.only.is_none_or(|only| only == stack.item));
        let mut parts = wanted.filter_map(|stack| Some((stack.item, world.content[stack.item].salvage.as_ref()?)));
        parts.find(|(_, part)| part.level <= body.boosted(Skill::Technology)).map(|(item, part)| (item, part.xp))
    }
}

impl Activity for Salvaging {
    fn label(&self) -> Text {
        text!["salvaging components"]
    }

    fn step(&mut self, world: &mut World, player: PlayerId) -> Outcome<Next> {
        let Some((item, xp)) = self.next_part(world, player) else { return Ok(Next::Done) };
        super::require_free_to_part(world, player)?;
        Transfer::new().take(player, item).commit(world)?;
        self.left -= 1;
        let stations = things::around(world, player).filter_map(|(_, it)| Some((it, it.object()?.recharger.as_ref()?)));
        let station = stations.max_by_key(|(_, station)| station.xp_percent);
        let percent = station.map_or(100, |(_, station)| station.xp_percent);
        let at = station.map(|(thing, _)| text![" at ", thing.the_name()]);
        world.tell(player, text!["You strip down ", items::counted(&world.content, item.into()), at, "."]);
        xp::award(world, player, Skill::Technology, xp.scaled(percent.into(), 100));
        Ok(self.next_part(world, player).map_or(Next::Done, |_| Next::After(TICKS_EACH)))
    }
}

pub(super) fn salvage(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (amount, typed) = leading_amount(args)?;
    let everything = Salvaging { only: None, left: amount.unwrap_or(Amount::All).of(u32::MAX) };
    if typed.is_empty() && everything.next_part(world, player).is_some() {
        activity::start(world, player, everything, TICKS_EACH - 1);
        return Ok(());
    }
    let stack = items::require_carried(world, player, typed, "salvage", |item| item.salvage.is_some())?;
    begin(world, player, Stack::new(stack.item, everything.left))
}

/// Works through up to that many of a component.
pub fn begin(world: &mut World, player: PlayerId, stack: Stack) -> Outcome {
    let name = phrase::the(items::name(&world.content, stack.item));
    let Some(part) = &world.content[stack.item].salvage else { refuse!["You can't salvage ", name, "."] };
    xp::require(world, player, Skill::Technology, part.level, text!["salvage ", name])?;
    activity::start(world, player, Salvaging { only: Some(stack.item), left: stack.quantity }, TICKS_EACH - 1);
    Ok(())
}
