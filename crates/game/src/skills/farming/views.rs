//! How crops are getting on.

use super::ground::{Ground, patch, planting_in};
use super::plot::{Planting, Stage};
use crate::happening::Happening;
use crate::place::things::{self, Thing};
use crate::prelude::*;
use crate::{items, phrase};

fn summary(world: &World, planting: Planting) -> Text {
    text![items::plural_name(&world.content, planting.produce), ", ", planting.stage(world.unix_ms).describe()]
}

/// For `look`.
pub fn state(world: &World, player: PlayerId, thing: &Thing) -> Option<Text> {
    planting_in(world, player, thing).map(|planting| summary(world, planting))
}

/// The patches here or, where there are none, every crop.
pub fn inspect(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let here: Vec<_> = match args.to_lowercase().as_str() {
        "all" | "crops" => Vec::new(),
        "" => things::around(world, player).filter(|(_, thing)| patch(thing).is_some()).map(|(id, _)| id).collect(),
        typed => vec![Ground::choose(world, player, typed, "inspect", |_| true)?.id],
    };
    let reports = here.into_iter().map(|id| Ground::at(world, player, id).map(|ground| report(world, &ground)));
    let reports = reports.collect::<Outcome<Vec<_>>>()?;
    let view = if reports.is_empty() { overview(world, player)? } else { Text::join(reports, "\n") };
    world.tell(player, view);
    Ok(())
}

fn report(world: &World, ground: &Ground) -> Text {
    let compost = ground.plot.compost.map(|item| text![" It has had ", items::name(&world.content, item), "."]);
    let name = ground.name.clone().capitalized();
    let Some(planting) = ground.plot.planting else {
        return text![name, " is empty.", compost, " You could ", command("plant"), " in it."];
    };
    let advice = match planting.stage(world.unix_ms) {
        Stage::Ripe => text![" You can ", command("harvest"), " ", planting.quantity, "."],
        Stage::Diseased => text![" It won't grow until you ", command("cure"), " it."],
        Stage::Growing { .. } if planting.watered => text![" It is watered."],
        Stage::Growing { .. } => text![" You could ", command("water"), " it."],
    };
    text![name, " holds your ", summary(world, planting), ".", compost, advice]
}

fn overview(world: &World, player: PlayerId) -> Outcome<Text> {
    let mut table = Table::new(&["Crop", "Where", "State"]);
    for (bed, planting) in world.players[player].plots.plantings() {
        let room = Role::RoomName.paint(&world.content[bed.room].name).into();
        table.row([items::name(&world.content, planting.produce), room, planting.stage(world.unix_ms).describe()]);
    }
    if table.is_empty() {
        refuse!["You have nothing planted. See ", command("help farming"), "."];
    }
    Ok(table.render(world.layout(player)))
}

/// A listener: says at login which crops want attention.
pub fn greet(world: &mut World, player: PlayerId, happening: &Happening) {
    let Happening::LoggedIn(_) = happening else { return };
    let plantings = world.players[player].plots.plantings();
    let due = plantings.filter(|(_, planting)| !matches!(planting.stage(world.unix_ms), Stage::Growing { .. })).count();
    if due > 0 {
        let crops = phrase::count(due as u64, "crop");
        world.tell(player, text!["You have ", crops, " to see to: ", command("inspect all"), "."]);
    }
}
