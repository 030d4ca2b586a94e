//! Builders' commands: editing rooms from inside the game, and looking behind the scenes.
//!
//! A command only says what is wanted, as an [`Order`]. The host works it out and writes the files
//! off the game's thread, through [`carry_out`].

mod inspect;
mod rooms;
mod workshop;

pub use workshop::{Built, FileChange, Order, carry_out};

use std::collections::BTreeMap;

use crate::account::StaffRole::Builder;
use crate::activity::{self, Activity, Next};
use crate::boundary::{Reply, Request};
use crate::player::CharacterId;
use crate::prelude::*;

const fn row(names: &'static [&'static str], run: fn(&mut World, PlayerId, &str) -> Outcome) -> Command {
    Command::instant(names, run).staff(Builder).help("building")
}

pub(crate) const COMMANDS: &[Command] = &[
    row(&["dig"], rooms::dig),
    row(&["undig"], rooms::undig),
    row(&["link"], rooms::link_rooms),
    row(&["unlink"], rooms::unlink),
    row(&["room"], rooms::room),
    row(&["undo"], undo),
    row(&["stat"], inspect::stat),
    row(&["flags"], inspect::list_flags),
    row(&["setflag"], inspect::setflag),
    row(&["setquest"], inspect::setquest),
    row(&["reload"], reload),
];

const EDITS_KEPT: usize = 100;
/// How long typed commands wait for the host's answer.
const PATIENCE_TICKS: u32 = 100;

/// Each builder's edits since the server started, oldest first.
#[derive(Default)]
pub(crate) struct History(BTreeMap<CharacterId, Vec<PastEdit>>);

struct PastEdit {
    /// Reads after "Undone: ".
    summary: String,
    changes: Vec<FileChange>,
}

/// Holds the builder's next lines back, so that `dig north Shed` and `north` can be typed together.
struct Building;

impl Activity for Building {
    fn label(&self) -> Text {
        text!["building"]
    }

    fn step(&mut self, _: &mut World, _: PlayerId) -> Outcome<Next> {
        Ok(Next::Done)
    }

    fn holds_queue(&self) -> bool {
        true
    }
}

fn ask(
    world: &mut World,
    player: PlayerId,
    order: Order,
    then: impl FnOnce(&mut World, Result<Built, String>) -> Text + 'static,
) {
    activity::start(world, player, Building, PATIENCE_TICKS);
    let serial = world.players[player].action.serial();
    let answered = move |world: &mut World, reply| {
        let Reply::Built(result) = reply else { return };
        if world.players.get(player).is_some_and(|builder| builder.action.serial() == serial) {
            activity::stop(world, player);
        }
        let report = then(world, result);
        world.tell(player, report);
    };
    world.host.ask(|ticket| Request::Build(ticket, order), answered);
}

fn submit(world: &mut World, player: PlayerId, order: Order) -> Outcome {
    let builder = *world.players[player].id;
    ask(world, player, order, move |world, result| match result {
        Err(reason) => text!["Nothing was changed. ", reason],
        Ok(built) => {
            let report = text![built.summary, "\n", saved(&built)];
            let edits = world.building.0.entry(builder).or_default();
            edits.drain(..edits.len().saturating_sub(EDITS_KEPT - 1));
            edits.push(PastEdit { summary: built.summary, changes: built.changes });
            report
        }
    });
    Ok(())
}

fn saved(built: &Built) -> Text {
    let sentences = [("Saved ", true), ("Deleted ", false)].map(|(verb, kept)| {
        let paths: Vec<_> = built.changes.iter().filter(|it| it.after.is_some() == kept).map(|it| &it.path).collect();
        (!paths.is_empty()).then(|| text![verb, Text::list(paths, "and"), "."])
    });
    let mut report = text![Role::Dim.paint(Text::join(sentences.into_iter().flatten(), " "))];
    if let Some(error) = &built.standing_error {
        report.line(Role::Warning.paint(text!["It may not show until this is put right: ", error]));
    }
    report
}

fn undo(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let builder = *world.players[player].id;
    let skipping = args.eq_ignore_ascii_case("skip");
    if !skipping && !args.is_empty() {
        refuse![command("undo"), " takes back your last edit. ", command("undo skip"), " keeps it and forgets it."];
    }
    let Some(edit) = world.building.0.get_mut(&builder).and_then(Vec::pop) else {
        refuse!["You have no edits to undo. They are remembered until the server stops."];
    };
    if skipping {
        world.tell(player, text!["Kept, and no longer undoable: ", edit.summary]);
        return Ok(());
    }
    ask(world, player, Order::Revert(edit.changes.clone()), move |world, result| match result {
        Ok(built) => text!["Undone: ", edit.summary, "\n", saved(&built)],
        Err(reason) => {
            world.building.0.entry(builder).or_default().push(edit);
            text!["Nothing was changed. ", reason, "\n", command("undo skip"), " passes over this edit."]
        }
    });
    Ok(())
}

fn reload(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    world.host.requests.push(Request::Reload);
    world.tell(player, "Reading every file again.");
    Ok(())
}
