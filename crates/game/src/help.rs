//! `help` and `commands`.

use std::collections::BTreeMap;
use std::sync::Arc;

use thoi_content::{Help, HelpId};

use crate::account::StaffRole;
use crate::prelude::*;
use crate::{commands, phrase};

pub const COMMANDS: &[Command] = &[
    Command::instant(&["help", "?"], help).preferred().local(),
    Command::instant(&["commands"], list_commands).help("help").local(),
];

/// The category of pages that only staff are shown in the index.
const STAFF: &str = "Staff";
/// The page that `help` alone shows above the index.
const FRONT_PAGE: &str = "help";
const MOST_MATCHES: usize = 15;

fn help(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (topic, role) = (args.to_lowercase(), world.role(player));
    let view = match find(world, &topic, role).and_then(|id| world.content.get(id)) {
        _ if topic.is_empty() => index(&world.content, role),
        Some(page) => text![Role::Title.paint(&page.name), "\n", body(page)],
        None => search(&world.content, &topic)?,
    };
    world.tell(player, view);
    Ok(())
}

/// Only a page's cross-references can be clicked. Its other commands are examples, such as `drop all`.
pub fn body(page: &Help) -> Text {
    text![page.description].linking_commands(|words| words.starts_with("help "))
}

pub fn find(world: &World, topic: &str, role: StaffRole) -> Option<HelpId> {
    let content = &world.content;
    let by_name = || {
        let is_named = |page: &Help| page.aliases.iter().chain([&page.name]).any(|name| name.to_lowercase() == topic);
        content.all::<Help>().find(|(_, page)| is_named(page)).map(|(id, _)| id)
    };
    let by_command = |row: &Command| content.find(row.help);
    (content.find(&topic.replace(' ', "_")))
        .or_else(|| world.commands.named(topic, role).and_then(by_command))
        .or_else(by_name)
        .or_else(|| world.commands.abbreviated(topic, role).and_then(by_command))
}

fn topic_link(id: HelpId) -> Text {
    text![link(format!("help {id}"), Role::Command.paint(id.as_str()))]
}

/// The pages that the index shows to someone of this role.
pub fn listed(content: &Content, role: StaffRole) -> impl Iterator<Item = (HelpId, &Arc<Help>)> {
    content.all::<Help>().filter(move |(_, page)| role > StaffRole::Player || page.category != STAFF)
}

fn index(content: &Content, role: StaffRole) -> Text {
    let mut categories = BTreeMap::<&str, Vec<Text>>::new();
    for (id, page) in listed(content, role) {
        categories.entry(&page.category).or_default().push(topic_link(id));
    }
    let front = content.find::<Help>(FRONT_PAGE).and_then(|id| content.get(id));
    let mut view = front.map_or_else(|| text!["Type help and a topic."], |page| text![body(page), "\n"]);
    for (category, topics) in categories {
        view.line(text![Role::Title.paint(category), ": ", Text::join(topics, ", ")]);
    }
    view
}

fn search(content: &Content, words: &str) -> Outcome<Text> {
    let mentions = |page: &Help| {
        let body = format!("{} {}", page.name, page.description.plain()).to_lowercase();
        words.split_whitespace().all(|word| body.contains(word))
    };
    let pages = content.all::<Help>().filter(|(_, page)| mentions(page));
    let found: Vec<_> = pages.take(MOST_MATCHES).map(|(id, _)| topic_link(id)).collect();
    if !found.is_empty() {
        return Ok(text!["No page has that name. It comes up in: ", Text::join(found, ", "), "."]);
    }
    match phrase::nearest(words, content.ids::<Help>().iter().map(|id| id.as_str())) {
        Some(near) => refuse!["There is no help on that. Did you mean ", command(&format!("help {near}")), "?"],
        None => refuse!["There is no help on that. ", command("help"), " lists the topics."],
    }
}

fn list_commands(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let role = world.role(player);
    let mut names: Vec<_> = commands::all().filter(|row| row.role <= role).map(Command::name).collect();
    names.sort_unstable();
    let links = names.into_iter().map(|name| link(format!("help {name}"), Role::Command.paint(name)));
    world.tell(player, text![Role::Title.paint("Commands"), ": ", Text::join(links, ", ")]);
    Ok(())
}
