//! `talk`: dialogue trees. A conversation keeps the tree that it began with.

use std::sync::Arc;

use thoi_content::{Talk, TalkOption};

use super::{condition, effects};
use crate::combat::assassin;
use crate::commands::args::{skip_word, split_around};
use crate::commands::menu::Menu;
use crate::place::things::{self, Thing, ThingId};
use crate::prelude::*;

pub fn talk(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (typed, _topic) = split_around(skip_word(args, &["to", "with"]), &["about"]);
    let has_words = |thing: &Thing| world.content.talk(thing).is_some() || assassin::is_handler(thing);
    let talks = |thing: &Thing| has_words(thing) && !(typed.is_empty() && thing.is_hidden());
    let speaker = things::require(world, player, typed, "talk to", talks)?;
    begin(world, player, speaker).unwrap_or(Ok(()))
}

/// `None` if the thing has nothing to say.
pub(super) fn begin(world: &mut World, player: PlayerId, speaker: ThingId) -> Option<Outcome> {
    let Some(talk) = world.content.talk(&world.things[speaker]).cloned() else {
        return assassin::is_handler(&world.things[speaker]).then(|| assassin::open_menu(world, player, speaker));
    };
    Some(reach(world, player, speaker, &talk, &talk.start))
}

fn reach(world: &mut World, player: PlayerId, speaker: ThingId, talk: &Arc<Talk>, name: &str) -> Outcome {
    let Some(node) = talk.nodes.get(name) else { refuse!["There is no answer to that."] };
    node.action.iter().try_for_each(|action| effects::check(world, player, action))?;
    world.players[player].menu = None;
    if let Some(message) = condition::describe(world, player, &node.message) {
        world.tell(player, message);
    }
    node.action.iter().try_for_each(|action| effects::apply(world, player, action))?;

    let is_offered = |option: &TalkOption| condition::allows(world, player, option.condition.as_deref());
    let offered: Vec<_> = node.options.iter().enumerate().filter(|(_, option)| is_offered(option)).collect();
    let Some(thing) = things::within_reach(world, player, speaker) else { return Ok(()) };
    let offers_contracts = name == talk.start && assassin::is_handler(thing);
    if offered.is_empty() {
        return if offers_contracts { assassin::open_menu(world, player, speaker) } else { Ok(()) };
    }
    let mut replies = Menu::new("");
    for (position, option) in offered {
        let (talk, name) = (Arc::clone(talk), name.to_owned());
        replies.option(&option.text, move |world, player| {
            choose(world, player, speaker, &talk, &talk.nodes[&name].options[position])
        });
    }
    if offers_contracts {
        replies.command("About contracts.", "contract".to_owned());
    }
    replies.show(world, player);
    Ok(())
}

fn choose(world: &mut World, player: PlayerId, speaker: ThingId, talk: &Arc<Talk>, option: &TalkOption) -> Outcome {
    if things::within_reach(world, player, speaker).is_none() {
        world.tell(player, "There is no longer anyone here to say that to.");
        return Ok(());
    }
    condition::require(world, player, option.condition.as_deref(), None, "You can't say that any more.")?;
    let next = option.goto.as_ref().and_then(|name| talk.nodes.get(name));
    next.iter().flat_map(|node| &node.action).try_for_each(|action| effects::check(world, player, action))?;
    world.tell(player, Role::Dim.paint(text!["You: ", option.text]));
    option.goto.iter().try_for_each(|name| reach(world, player, speaker, talk, name))
}
