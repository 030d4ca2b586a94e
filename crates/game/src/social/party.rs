//! Parties: a private channel, walking together and sharing credit for kills.

use slotmap::{SlotMap, new_key_type};
use thoi_content::Direction;

use super::speech::{self, Utterance};
use super::{addressee, ignores};
use crate::commands::args::split_word;
use crate::commands::queue;
use crate::place::movement;
use crate::prelude::*;
use crate::{activity, combat, guard, hacking};

const LARGEST: usize = 8;

new_key_type! { pub struct PartyId; }

pub type Parties = SlotMap<PartyId, Party>;

pub struct Party {
    /// The first leads.
    members: Vec<PlayerId>,
    invited: Vec<PlayerId>,
}

fn members(world: &World, player: PlayerId) -> &[PlayerId] {
    world.players[player].company.party.map_or(&[], |party| &world.parties[party].members)
}

/// The others of the player's party who are in the same room.
pub fn companions(world: &World, player: PlayerId) -> Vec<PlayerId> {
    let here = world.players[player].place();
    members(world, player)
        .iter()
        .copied()
        .filter(|&other| other != player && world.players[other].place() == here)
        .collect()
}

fn require_party(world: &World, player: PlayerId) -> Outcome {
    if members(world, player).is_empty() {
        refuse!["You aren't in a party. To start one: party invite NAME"];
    }
    Ok(())
}

pub fn party(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (word, rest) = split_word(args);
    let word = word.to_ascii_lowercase();
    match word.as_str() {
        "invite" => return invite(world, player, rest),
        "join" => return join(world, player, rest),
        _ => require_party(world, player)?,
    }
    match word.as_str() {
        "" => world.tell(player, listing(world, player)),
        "say" => return speak(world, player, rest),
        "leave" => leave(world, player),
        "follow" => {
            world.players[player].company.follows ^= true;
            let follows = world.players[player].company.follows;
            world.tell(player, if follows { "You now follow the leader's steps." } else { "You stop following." });
        }
        "kick" => match named(world, rest)? {
            other if members(world, player)[0] == player && members(world, player).contains(&other) => {
                leave(world, other)
            }
            _ => refuse!["Only the leader can do that, and only to a member."],
        },
        _ => refuse!["Type party and then invite, join, leave, follow, kick or say."],
    }
    Ok(())
}

fn named(world: &World, typed: &str) -> Outcome<PlayerId> {
    world.online(addressee(world, typed)?.0).ok_or_else(|| refusal!["They aren't online."])
}

fn listing(world: &World, player: PlayerId) -> Text {
    let lines = members(world, player).iter().enumerate().map(|(at, &member)| {
        let body = &world.players[member];
        let health = text![*body.hitpoints, " of ", body.max_hitpoints(), " hitpoints"];
        text![*body.name, (at == 0).then_some(", leading"), ": ", health, ", at ", world.content[*body.room].name, "."]
    });
    Text::join(lines, "\n")
}

fn invite(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    let other = named(world, typed)?;
    if other == player || members(world, player).contains(&other) {
        refuse!["They are with you already."];
    }
    let id = world.players[player]
        .company
        .party
        .unwrap_or_else(|| world.parties.insert(Party { members: vec![player], invited: Vec::new() }));
    world.players[player].company.party = Some(id);
    let invited = &mut world.parties[id].invited;
    if invited.contains(&other) {
        refuse!["They have been invited already."];
    }
    invited.drain(..invited.len().saturating_sub(LARGEST));
    invited.push(other);
    world.tell(player, text!["You invite ", *world.players[other].name, " to your party."]);
    if !ignores(world, other, player) {
        let name = &*world.players[player].name;
        world.tell(other, text![name, " invites you to a party. To accept: ", command(&format!("party join {name}"))]);
    }
    Ok(())
}

fn join(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    let hosts = world.players[named(world, typed)?].company.party;
    let Some(id) = hosts.filter(|&id| world.parties[id].invited.contains(&player)) else {
        refuse!["They haven't invited you."];
    };
    if world.parties[id].members.len() >= LARGEST {
        refuse!["A party holds ", LARGEST, " players, and theirs is full."];
    }
    leave(world, player);
    world.parties[id].invited.retain(|&other| other != player);
    world.parties[id].members.push(player);
    world.players[player].company.party = Some(id);
    announce(world, id, &text![*world.players[player].name, " joins the party."]);
    world.tell(player, text!["Talk with p and your words. To walk with the leader: ", command("party follow")]);
    Ok(())
}

pub fn leave(world: &mut World, player: PlayerId) {
    let company = &mut world.players[player].company;
    company.follows = false;
    let Some(id) = company.party.take() else { return };
    announce(world, id, &text![*world.players[player].name, " leaves the party."]);
    world.parties[id].members.retain(|&other| other != player);
    if world.parties[id].members.is_empty() {
        world.parties.remove(id);
    }
}

fn announce(world: &mut World, id: PartyId, news: &Text) {
    world.tell_each(&world.parties[id].members.clone(), &Role::Party.paint(news).into());
}

pub fn speak(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    require_party(world, player)?;
    let words = speech::words(world, player, args, "Say what to your party?")?;
    let line = text![Role::Party.paint(text!["[party] ", *world.players[player].name, ": ", words])];
    let said = Utterance { channel: "party", to_speaker: line.clone(), to_others: line };
    speech::utter(world, player, members(world, player).to_vec(), &said);
    Ok(())
}

/// Call when a player begins a step. Followers keep the leader's pace, or they would soon be left behind.
pub fn lead(world: &mut World, leader: PlayerId, direction: Direction, due: Tick) {
    if members(world, leader).first() != Some(&leader) {
        return;
    }
    for follower in companions(world, leader) {
        let is_free = !queue::is_waiting(world, follower) && !hacking::is_jacked_in(world, follower);
        if world.players[follower].company.follows && world.players[follower].link.is_some() && is_free {
            guard::attempt(world, follower, |world| {
                combat::require_unlocked(world, follower, "follow")?;
                movement::go(world, follower, direction)?;
                if world.players[follower].step.is_some() {
                    activity::stop(world, follower);
                    movement::time_step(world, follower, direction, due);
                }
                Ok(())
            });
        }
    }
}
