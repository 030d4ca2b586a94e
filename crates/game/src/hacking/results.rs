//! What a win, a loss and a forfeit pay.

use thoi_content::Deed;
use thoi_minigames::Ending;

use super::{Run, unplug};
use crate::happening;
use crate::prelude::*;
use crate::script::effects;
use crate::skills::xp;

impl Run {
    fn scaled(&self, base: u64) -> Xp {
        Xp::whole(base.saturating_mul((100 + self.level - self.terms.level).into()) / 100)
    }
}

/// Ends the player's game as won or lost.
pub fn conclude(world: &mut World, player: PlayerId, ending: Ending) -> Outcome {
    let seen_as =
        if ending == Ending::Lost { " is thrown off the terminal." } else { " cracks the terminal and jacks out." };
    let Some(run) = unplug(world, player, seen_as) else { return Ok(()) };
    let terminal = world.things.get(run.terminal).and_then(|thing| thing.object_id());
    terminal.into_iter().for_each(|id| happening::note_deed(world, player, Deed::Play(id), 1));
    let record = world.players.edit(player).hacking.of(run.info);
    let Ending::Won { bonus_units, score } = ending else {
        record.losses += 1;
        world.tell(player, Role::Bad.paint("Access denied. The terminal throws you out."));
        xp::award(world, player, Skill::Hacking, run.scaled(run.terms.lose_xp.into()));
        return Ok(());
    };
    let best = record.add_win(score).then(|| text![" Your best yet: ", score.value, " ", score.unit, "."]);
    world.tell(player, text![Role::Good.paint("Access granted. You jack out."), best]);
    let bonus = run.scaled(u64::from(bonus_units) * u64::from(run.terms.bonus_xp));
    xp::award(world, player, Skill::Hacking, run.scaled(run.terms.win_xp.into()) + bonus);
    terminal.into_iter().for_each(|id| happening::note_deed(world, player, Deed::Hack(id), 1));
    run.terms.on_win.as_ref().map_or(Ok(()), |reward| effects::apply(world, player, reward))
}

pub fn forfeit(world: &mut World, player: PlayerId) {
    let Some(run) = unplug(world, player, " jacks out.") else { return };
    world.tell(player, "You jack out, and leave the game unfinished.");
    if !run.game.has_progress() {
        return;
    }
    let (now, wait) = (world.now, world.rules.hack_forfeit_ticks);
    let records = &mut *world.players.edit(player).hacking;
    records.of(run.info).forfeits += 1;
    if records.forfeit_pays_from <= now {
        records.forfeit_pays_from = now + wait;
        xp::award(world, player, Skill::Hacking, run.scaled(run.terms.lose_xp.into()));
    }
}
