//! Quest goals that wait for a command that doesn't exist.

use super::Report;
use crate::{Deed, Quest};

pub(super) fn check(report: &mut Report) {
    let commands = &report.options.commands;
    if commands.is_empty() {
        return;
    }
    for (id, quest) in report.content.all::<Quest>() {
        let goals = quest
            .stages
            .iter()
            .enumerate()
            .flat_map(|(at, stage)| stage.goals.iter().enumerate().map(move |goal| (at, goal)));
        for (stage, (at, goal)) in goals {
            if let Deed::Command(name) = &goal.deed
                && !commands.contains(&name.as_str())
            {
                let mut problems = report.problems(id);
                let mut problems = problems.at(["stages", &stage.to_string(), "goals", &at.to_string(), "command"]);
                problems.error(format!("there is no command `{name}`")).suggest(name, commands.iter().copied());
            }
        }
    }
}
