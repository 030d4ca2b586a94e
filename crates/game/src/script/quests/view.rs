//! `quests`: the journal as players read it.

use std::sync::Arc;

use thoi_content::{Deed, Goal, Markup, Quest, QuestId};

use super::Standing;
use crate::commands::args::split_word;
use crate::prelude::*;
use crate::script::{condition, effects};
use crate::target::{self, Candidate};

/// A quest that has been begun.
pub struct Summary<'a> {
    pub name: &'a str,
    /// What to do next. `None` once it is done.
    pub step: Option<Text>,
}

pub fn begun(world: &World, player: PlayerId) -> impl Iterator<Item = Summary<'_>> {
    world.players[player].quests.begun(&world.content).map(move |(id, quest, standing)| {
        let step = match standing {
            Standing::At(index) => Some(next_step(world, player, id, index)),
            Standing::Done => None,
        };
        Summary { name: &quest.name, step }
    })
}

pub fn quests(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let view = match split_word(args) {
        ("", _) => overview(world, player),
        (word, typed) if word.eq_ignore_ascii_case("skip") => return skip(world, player, typed),
        _ => match pick(args, world.content.all::<Quest>().map(|(id, quest)| (id, &**quest)))? {
            Some(id) => details(world, player, id),
            None => refuse!["There is no quest called \"", args, "\". ", command("quests"), " lists them."],
        },
    };
    world.tell(player, view);
    Ok(())
}

fn pick<'a>(typed: &str, quests: impl Iterator<Item = (QuestId, &'a Quest)>) -> Outcome<Option<QuestId>> {
    let quests: Vec<_> = quests.map(|(id, quest)| (id, quest, [id.to_string()])).collect();
    target::pick(typed, quests.iter().map(|(id, quest, aliases)| Candidate { thing: *id, name: &quest.name, aliases }))
}

fn skip(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    let content = Arc::clone(&world.content);
    let active = world.players[player].quests.active(&content).map(|(id, quest, _)| (id, quest));
    match pick(typed, active.filter(|(_, quest)| quest.skippable))? {
        Some(id) => effects::skip_quest(world, player, id, &content[id]),
        None if typed.is_empty() => refuse!["None of your quests can be skipped."],
        None => refuse!["You are on no quest called \"", typed, "\" that can be skipped."],
    }
}

pub fn heading(news: &str, quest: &Quest) -> Text {
    text![Role::Title.paint(news), ": ", title(&quest.name)]
}

fn title(name: &str) -> Text {
    text![link(format!("quests {name}"), Role::Quest.paint(name))]
}

fn overview(world: &World, player: PlayerId) -> Text {
    let (active, done): (Vec<_>, Vec<_>) = begun(world, player).partition(|summary| summary.step.is_some());
    let journal = &world.players[player].quests;
    let not_begun = world.content.all::<Quest>().filter(|&(id, _)| journal.standing(&world.content, id).is_none());
    let (open, later): (Vec<_>, Vec<_>) =
        not_begun.partition(|&(id, _)| condition::quest_available(world, player, id, &[]));

    let mut view = text![Role::Title.paint("Quests")];
    if active.is_empty() {
        view.line("You have none in progress.");
    }
    for summary in active {
        view.line(title(summary.name)).push(": ").push(summary.step);
    }
    let lists: [(&str, Vec<&str>); 3] = [
        ("Open to you", open.iter().map(|(_, quest)| quest.name.as_str()).collect()),
        ("Not yet", later.iter().map(|(_, quest)| quest.name.as_str()).collect()),
        ("Done", done.iter().map(|summary| summary.name).collect()),
    ];
    for (label, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
        view.line(Role::Title.paint(label)).push(": ").push(Text::join(names.into_iter().map(title), ", "));
    }
    if let Some((_, quest)) = open.first() {
        let example = command(&format!("quests {}", quest.name.to_lowercase()));
        view.line(Role::Hint.paint(text!["To learn where one starts, name it: ", example]));
    }
    view
}

fn details(world: &World, player: PlayerId, id: QuestId) -> Text {
    let quest = &world.content[id];
    let mut view = text![Role::Quest.paint(&quest.name)];
    match world.players[player].quests.standing(&world.content, id) {
        None => {
            let open = condition::quest_available(world, player, id, &[]);
            view.push(if open { " (not begun)" } else { " (not open to you yet)" });
            view.push(quest.description.as_ref().map(|description| text!["\n", description]));
            if let Some(needs) = quest.requirements.as_deref().and_then(|needs| unmet(world, player, needs)) {
                view.line(text!["You need ", needs, "."]);
            }
        }
        Some(Standing::At(index)) => {
            view.push(" (in progress)").line(next_step(world, player, id, index));
            if quest.skippable {
                view.line(text![command(&format!("quests skip {id}")), " ends it for good, with no rewards."]);
            }
        }
        Some(Standing::Done) => {
            view.push(" (done)").push(quest.epilogue.as_ref().map(|epilogue| text!["\n", epilogue]));
        }
    }
    view
}

/// The levels and earlier quests that are missing. Other requirements are the story's to tell.
fn unmet(world: &World, player: PlayerId, needs: &thoi_content::Condition) -> Option<Text> {
    let body = &world.players[player];
    let mut missing = Vec::new();
    for part in [needs].into_iter().chain(&needs.all_of).filter(|part| !part.not && !needs.not) {
        let levels = part.skills.iter().filter(|&(&skill, &level)| body.level(skill) < level);
        missing.extend(levels.map(|(skill, level)| text![skill.name(), " level ", level]));
        let undone =
            part.quest_done.iter().filter(|&&id| body.quests.standing(&world.content, id) != Some(Standing::Done));
        missing.extend(undone.filter_map(|&id| Some(text!["to finish ", title(&world.content.get(id)?.name)])));
    }
    (!missing.is_empty()).then(|| Text::list(missing, "and"))
}

/// Commands in a journal or a message can be clicked, except the one that ends a quest for good.
pub fn instructions(words: &Markup) -> Text {
    text![words].linking_commands(|line| !line.starts_with("quests skip"))
}

fn next_step(world: &World, player: PlayerId, id: QuestId, index: usize) -> Text {
    let stage = &world.content[id].stages[index];
    let mut step = instructions(&stage.journal);
    if stage.goals.len() > 1 || stage.goals.iter().any(|goal| goal.count > 1) {
        let count = |position| world.players[player].quests.count(id, position);
        let tallies =
            stage.goals.iter().enumerate().map(|(position, goal)| tally(&world.content, goal, count(position)));
        step.push(Role::Dim.paint(text![" (", Text::join(tallies, "; "), ")"]));
    }
    step
}

/// "copper ore gathered, 2 of 3".
pub(super) fn tally(content: &Content, goal: &Goal, count: u32) -> Text {
    let (name, verb) = match &goal.deed {
        Deed::Kill(id) => match content.get(*id) {
            Some(mob) if mob.is_task() => (Some(&mob.name), "done"),
            mob => (mob.map(|mob| &mob.name), "killed"),
        },
        Deed::Gather(id) => (Some(&content[*id].name), "gathered"),
        Deed::Make(id) => (Some(&content[*id].name), "made"),
        Deed::Equip(id) => (Some(&content[*id].name), "worn"),
        Deed::Hack(id) => (content.get(*id).map(|terminal| &terminal.name), "beaten"),
        Deed::Play(id) => (content.get(*id).map(|terminal| &terminal.name), "played"),
        Deed::Enter(id) => (Some(&content[*id].name), "visited"),
        Deed::Lap(id) => (content.get(*id).map(|course| &course.name), "laps"),
        Deed::Command(name) => (Some(name), "typed"),
    };
    text![name.map(|name| text![name, " "]), verb, ", ", count.min(goal.count), " of ", goal.count]
}
