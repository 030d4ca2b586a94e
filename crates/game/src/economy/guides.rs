//! `source` and `uses`, answered from the world's own data.

use thoi_content::{Link, Owner, SourceKind, UseKind};

use crate::items;
use crate::prelude::*;

const MOST_OF_A_KIND: usize = 8;

pub fn source(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (content, item) = (&*world.content, items::any_item(&world.content, args)?);
    let mut view = text![Role::Title.paint("Where to get "), items::name(content, item)];
    for recipe in &content[item].craft {
        let inputs = items::listed(content, recipe.inputs.iter().map(|&count| Stack::from(count)));
        view.line(text!["Made with ", command(recipe.kind.verb()), " from ", inputs]);
        let stations =
            Text::list(recipe.station.iter().map(|station| crate::phrase::a(text![station.replace('_', " ")])), "or");
        view.push((!stations.is_empty()).then(|| text![", at ", stations]));
        view.push(text![" (", recipe.kind.skill().name(), " ", recipe.level, ")."]);
    }
    let links = content.sources(item).filter_map(|link| Some((source_heading(link.kind)?, entry(content, &link))));
    if !add_groups(&mut view, links) && content[item].craft.is_empty() {
        view.line("Nobody knows.");
    }
    world.tell(player, view);
    Ok(())
}

pub fn uses(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (content, item) = (&*world.content, items::any_item(&world.content, args)?);
    let mut view = text![Role::Title.paint("Uses for "), items::name(content, item)];
    let own = items::own_verbs(&content[item]);
    if !own.is_empty() {
        view.line(text!["You can ", Text::list(own.iter().map(|verb| Role::Command.paint(verb)), "or"), " it."]);
    }
    let links = content.uses(item).map(|link| (use_heading(link.kind), entry(content, &link)));
    if !add_groups(&mut view, links) && own.is_empty() {
        view.line(if content[item].tradeable { "It is good only for selling." } else { "Nobody knows." });
    }
    world.tell(player, view);
    Ok(())
}

/// Adds a line for each run of entries with one heading. False if there were none.
fn add_groups(view: &mut Text, links: impl Iterator<Item = (&'static str, impl FnOnce() -> Text)>) -> bool {
    let mut groups: Vec<(&str, Vec<Text>, usize)> = Vec::new();
    for (heading, entry) in links {
        match groups.last_mut().filter(|(last, ..)| *last == heading) {
            Some((_, entries, more)) if entries.len() == MOST_OF_A_KIND => *more += 1,
            Some((_, entries, _)) => entries.push(entry()),
            None => groups.push((heading, vec![entry()], 0)),
        }
    }
    for (heading, entries, more) in &groups {
        view.line(text![
            heading,
            ": ",
            Text::join(entries, "; "),
            (*more > 0).then(|| text!["; and ", *more, " more"]),
            "."
        ]);
    }
    !groups.is_empty()
}

fn entry<'a, K>(content: &'a Content, link: &Link<K>) -> impl FnOnce() -> Text + use<'a, K> {
    let (owner, needs) = (link.owner, link.needs.filter(|&(_, level)| level > 1));
    move || {
        let room = owner.rooms(content).first().map(|&room| &content[room]);
        let name = room.filter(|_| !matches!(owner, Owner::Room(_))).map(|room| text![", at ", room.name]);
        let area =
            room.and_then(|room| room.area.as_ref().filter(|&area| *area != room.name)).map(|area| text![", ", area]);
        text![owner.name(content), needs.map(|(skill, level)| text![" (", skill.name(), " ", level, ")"]), name, area]
    }
}

/// `None` for the item's own recipes, which are given in full.
fn source_heading(kind: SourceKind) -> Option<&'static str> {
    Some(match kind {
        SourceKind::Made(_) => return None,
        SourceKind::Gathered => "Gathered from",
        SourceKind::Grown => "Grown from",
        SourceKind::Identified => "Identified with",
        SourceKind::Processed => "Made by",
        SourceKind::Sold => "Sold by",
        SourceKind::Points => "Bought with Assassin points from",
        SourceKind::Spawned => "Lying about in",
        SourceKind::Dropped => "Dropped by",
        SourceKind::Stolen => "Stolen from",
        SourceKind::Searched => "Found in",
        SourceKind::Lap => "Earned on",
        SourceKind::Given => "Given by",
        SourceKind::Mastery => "Earned at level 99",
        SourceKind::LeftOver => "Left over from",
    })
}

fn use_heading(kind: UseKind) -> &'static str {
    match kind {
        UseKind::Ingredient(_) => "Goes into",
        UseKind::Tool => "A tool for",
        UseKind::Bait => "Bait for",
        UseKind::Scrap => "Identified with",
        UseKind::Processed => "Processed by",
        UseKind::Charge => "Powers",
        UseKind::Ammo => "Shot from",
        UseKind::Currency => "Spent with",
        UseKind::Protection => "Protects against",
        UseKind::Hunting => "Needed against",
        UseKind::HandedOver => "Handed over to",
        UseKind::Wanted => "Wanted by",
    }
}
