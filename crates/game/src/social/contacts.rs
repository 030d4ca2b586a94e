//! `friends` and `ignore`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::channels::Channel;
use super::{addressee, name_of};
use crate::commands::args::{skip_word, split_word};
use crate::player::CharacterId;
use crate::prelude::*;

const LONGEST_LIST: usize = 200;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Contacts {
    friends: BTreeSet<CharacterId>,
    pub(super) ignored: BTreeSet<CharacterId>,
    pub(super) channels_off: BTreeSet<Channel>,
}

pub fn ignores(world: &World, player: PlayerId, other: PlayerId) -> bool {
    world.players[player].contacts.ignored.contains(&world.players[other].id)
}

/// Only friends who have listed each other are told, so a list can't be used to stalk.
pub fn tell_friends(world: &mut World, player: PlayerId, news: &str) {
    let body = &world.players[player];
    let online = body.contacts.friends.iter().filter_map(|&friend| world.online(friend));
    let mutual: Vec<_> = online.filter(|&friend| world.players[friend].contacts.friends.contains(&body.id)).collect();
    world.tell_each(&mutual, &text!["Your friend ", *body.name, news]);
}

type List = fn(&mut Contacts) -> &mut BTreeSet<CharacterId>;

/// `news` follows the name.
fn change(world: &mut World, player: PlayerId, list: List, typed: &str, listed: bool, news: &str) -> Outcome {
    let (character, _) = addressee(world, typed)?;
    if character == *world.players[player].id {
        refuse!["That is you."];
    }
    let list = list(&mut world.players.edit(player).contacts);
    list.retain(|other| *other != character && world.shared.roster.contains_key(other));
    if listed && list.len() >= LONGEST_LIST {
        refuse!["That list holds ", LONGEST_LIST, " names, the most allowed."];
    }
    list.extend(listed.then_some(character));
    world.tell(player, text![name_of(world, character), news]);
    Ok(())
}

pub fn friends(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let list: List = |contacts| &mut contacts.friends;
    match split_word(&args.to_lowercase()) {
        ("", _) => {}
        ("remove", name) => return change(world, player, list, name, false, " is not on your list of friends now."),
        _ => return change(world, player, list, skip_word(args, &["add"]), true, " is on your list of friends."),
    }
    let friends = world.players[player].contacts.friends.iter().filter_map(|&friend| {
        let state =
            if world.online(friend).is_some() { Role::Good.paint("online") } else { Role::Dim.paint("offline") };
        Some(text![name_of(world, friend)?, ": ", state])
    });
    let view = Text::join(friends, "\n");
    if view.is_empty() {
        refuse!["Your list of friends is empty. To add one: friends add NAME"];
    }
    world.tell(player, view);
    Ok(())
}

pub fn ignore(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if !args.is_empty() {
        return change(
            world,
            player,
            |contacts| &mut contacts.ignored,
            args,
            true,
            " is ignored, until you unignore them.",
        );
    }
    let names = Text::list(world.players[player].contacts.ignored.iter().filter_map(|&id| name_of(world, id)), "and");
    world.tell(player, text!["You are ignoring ", if names.is_empty() { text!["nobody"] } else { names }, "."]);
    Ok(())
}

pub fn unignore(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    change(world, player, |contacts| &mut contacts.ignored, args, false, " is not ignored now.")
}
