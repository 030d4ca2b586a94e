//! Players' reports, and the queue that moderators work through.

use serde::{Deserialize, Serialize};

use crate::account::StaffRole;
use crate::commands::args::split_word;
use crate::phrase;
use crate::prelude::*;

const MOST_OPEN_EACH: usize = 5;
const MOST_LISTED: usize = 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    account: Name,
    character: Name,
    room: RoomId,
    /// Unix time, in seconds.
    made: u64,
    words: PlayerText,
}

fn line(world: &World, number: u64) -> Text {
    let report = &world.shared.reports[&number];
    let age = world.time_since(report.made);
    text![
        "Report ",
        number,
        ", from ",
        report.character,
        " in room ",
        report.room.as_str(),
        ", ",
        age,
        " ago: ",
        report.words
    ]
}

pub fn report(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (body, words) = (&world.players[player], PlayerText::new(args));
    if words.is_empty() {
        refuse!["Type report and then what is wrong: a bug, a typo, or how a player has behaved."];
    }
    if world.shared.reports.values().filter(|report| report.account == *body.owner).count() >= MOST_OPEN_EACH {
        refuse!["You have ", MOST_OPEN_EACH, " reports waiting. You can make another once one has been dealt with."];
    }
    let (account, character) = (body.owner.clone(), body.name.clone());
    let report = Report { account, character, room: *body.room, made: world.unix_seconds(), words };
    let number = world.shared.next_id("report", 1);
    world.shared.reports.insert(number, report);
    world.tell(player, "Thank you. The moderators have your report.");
    super::tell_staff(world, StaffRole::Moderator, &line(world, number));
    Ok(())
}

pub fn reports(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (word, number) = split_word(args);
    if word.is_empty() {
        let mut view = text![phrase::count(world.shared.reports.len() as u64, "open report"), "."];
        world.shared.reports.keys().take(MOST_LISTED).for_each(|&number| _ = view.line(line(world, number)));
        world.tell(player, view);
    } else if word.eq_ignore_ascii_case("close")
        && number.parse().is_ok_and(|number| world.shared.reports.remove(&number).is_some())
    {
        world.tell(player, "The report is closed.");
    } else {
        refuse!["Type reports to list them, or reports close and the number of one."];
    }
    Ok(())
}
