//! How a character looks, to their player and to others.

use crate::prelude::*;
use crate::{combat, hacking, items};

const MAX_DESCRIPTION_CHARS: usize = 400;

fn heading(body: &super::Player) -> Text {
    text![*body.name, ", combat level ", combat::level_of(body)]
}

fn health(world: &World, player: PlayerId) -> Text {
    let (body, layout) = (&world.players[player], world.layout(player));
    let (now, most) = (*body.hitpoints, body.max_hitpoints());
    let gauge = (!layout.reader).then(|| text![" ", thoi_text::bar(now.into(), most.into(), 10, layout)]);
    text!["Hitpoints: ", now, " of ", most, gauge]
}

pub fn hp(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    world.tell(player, health(world, player));
    Ok(())
}

pub fn score(world: &mut World, player: PlayerId, _: &str) -> Outcome {
    let body = &world.players[player];
    let mut view = Text::roomy();
    view.push(heading(body)).line(health(world, player)).line(combat::battery::reading(world, player));
    view.line("Total level: ").push(body.skills.total_level());
    view.line("Total XP: ").push(Grouped(body.skills.total_xp().points()));
    view.line("Credits: ").push(Role::Credits.paint(Grouped(body.credits().into())));
    if let Some(doing) = doing(world, player) {
        view.line(text!["You are ", doing, "."]);
    }
    world.tell(player, view);
    Ok(())
}

/// Completes "Ada is here, ...".
pub fn doing(world: &World, player: PlayerId) -> Option<Text> {
    let body = &world.players[player];
    (hacking::label(world, player))
        .or_else(|| body.step.map(|step| text!["heading ", step.direction.name()]))
        .or_else(|| body.action.label())
        .or_else(|| combat::cover_label(world, player))
        .or_else(|| body.link.is_none().then(|| text!["staring at nothing"]))
}

pub fn appearance(world: &World, player: PlayerId) -> Text {
    let body = &world.players[player];
    let mut view = heading(body);
    view.push(doing(world, player).map(|doing| text![", ", doing]));
    if let Some(description) = &*body.description {
        view.line("  ").push(description);
    }
    let worn = items::listed(&world.content, body.equipment.stacks().filter(|stack| world.content.has(stack.item)));
    if !worn.is_empty() {
        view.line(text!["Equipped with ", worn, "."]);
    }
    view
}

pub fn description(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if args.chars().count() > MAX_DESCRIPTION_CHARS {
        refuse!["A description can have ", MAX_DESCRIPTION_CHARS, " characters at most."];
    }
    if !args.is_empty() {
        crate::social::require_voice(world, player)?;
        *world.players.edit(player).description = (!args.eq_ignore_ascii_case("clear")).then(|| PlayerText::new(args));
    }
    let shown = match &*world.players[player].description {
        Some(description) => text!["Those who look at you read: ", description],
        None => text!["You have no description. Type description, and then what others should see."],
    };
    world.tell(player, shown);
    Ok(())
}
