//! Turning scrap into charges at a rig.

use thoi_content::Deed;

use super::{site, tools, xp};
use crate::commands::args::{Amount, leading_amount};
use crate::happening;
use crate::items::{self, Transfer};
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;
use crate::script::using;

fn is_rig(thing: &Thing) -> bool {
    thing.object().is_some_and(|object| object.rig.is_some())
}

pub fn identify(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if !things::around(world, player).any(|(_, thing)| is_rig(thing)) {
        refuse!["Scrap is identified at a rig, and there is none here. See ", command("help scavenging"), "."];
    }
    let (amount, typed) = leading_amount(args)?;
    let (scrap, rig) = match site::split(typed, &["at", "in", "on", "with"]) {
        (scrap, Some(rig)) => (scrap, rig),
        (rig, None) if things::find(world, player, rig, is_rig)?.is_some() => ("", rig),
        (scrap, None) => (scrap, ""),
    };
    let id = things::require(world, player, rig, "identify scrap at", is_rig)?;
    let only = match scrap {
        "" | "scrap" => None,
        named => {
            Some(items::require_carried(world, player, named, "identify", |item| item.scrap_grade.is_some())?.item)
        }
    };
    feed(world, player, id, only, amount.unwrap_or(Amount::All))
}

pub(super) fn feed(world: &mut World, player: PlayerId, id: ThingId, only: Option<ItemId>, amount: Amount) -> Outcome {
    let (thing, content, body) = (&world.things[id], &world.content, &world.players[player]);
    let Some(rig) = thing.object().and_then(|object| object.rig.clone()) else { refuse!["That is no rig."] };
    using::require_unguarded(world, player, id)?;
    xp::require(world, player, Skill::Scavenging, rig.level, text!["work ", thing.the_name()])?;
    let (mut left, mut fed, mut charges, mut grades) = (amount.of(u32::MAX), Vec::new(), 0u32, 0);
    for stack in body.inventory.iter().filter(|stack| only.is_none_or(|item| item == stack.item)) {
        let Some(grade) = content[stack.item].scrap_grade.filter(|_| left > 0) else { continue };
        let pieces = stack.quantity.min(left);
        let each = rig.charges_per_piece(body.boosted(Skill::Scavenging), grade);
        let Some(total) = pieces.checked_mul(each).and_then(|more| more.checked_add(charges)) else {
            refuse!["That would make more charges than you can hold. Identify fewer."];
        };
        (left, charges, grades) = (left - pieces, total, grades + u64::from(pieces) * u64::from(grade));
        fed.push(Stack::new(stack.item, pieces));
    }
    if fed.is_empty() {
        refuse!["You have no scrap to identify.", tools::remedy(world, player, content.scrap())];
    }
    let made = Stack::new(rig.output, charges);
    let news = text![
        thing.the_name().capitalized(),
        " swallows ",
        items::listed(content, fed.clone()),
        ", and gives back ",
        items::counted(content, made),
        "."
    ];
    Transfer::new().take_all(player, fed).give(player, made).commit(world)?;
    world.tell(player, news);
    xp::award(world, player, Skill::Scavenging, rig.xp.scaled(grades, 1));
    happening::note_deed(world, player, Deed::Make(made.item), made.quantity);
    Ok(())
}
