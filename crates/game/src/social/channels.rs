//! Channels that reach the whole world, and what was last said on them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::speech::{self, Utterance};
use crate::player::CharacterId;
use crate::prelude::*;

const LINES_KEPT: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    Chat,
    Newbie,
}

impl Channel {
    fn name(self) -> &'static str {
        match self {
            Self::Chat => "chat",
            Self::Newbie => "newbie",
        }
    }
}

#[derive(Default)]
pub struct Channels([VecDeque<(CharacterId, Text)>; 2]);

pub fn speak(world: &mut World, player: PlayerId, channel: Channel, args: &str) -> Outcome {
    let name = channel.name();
    match args.to_ascii_lowercase().as_str() {
        "" | "history" => return history(world, player, channel),
        "off" => _ = world.players.edit(player).contacts.channels_off.insert(channel),
        "on" => _ = world.players.edit(player).contacts.channels_off.remove(&channel),
        _ => return broadcast(world, player, channel, args),
    }
    world.tell(player, text!["The ", name, " channel is now ", args.to_ascii_lowercase(), "."]);
    Ok(())
}

fn history(world: &mut World, player: PlayerId, channel: Channel) -> Outcome {
    let ignored = &world.players[player].contacts.ignored;
    let heard = world.channels.0[channel as usize].iter().filter(|(speaker, _)| !ignored.contains(speaker));
    let lines = Text::join(heard.map(|(_, line)| line), "\n");
    if lines.is_empty() {
        refuse!["Nothing has been said there lately. To speak, type ", channel.name(), " and your words."];
    }
    world.tell(player, lines);
    Ok(())
}

fn broadcast(world: &mut World, player: PlayerId, channel: Channel, args: &str) -> Outcome {
    let (name, words) = (channel.name(), speech::words(world, player, args, "Say what?")?);
    if world.players[player].contacts.channels_off.contains(&channel) {
        refuse!["You have that channel off. Type ", command(&format!("{name} on")), " first."];
    }
    let (minute, allowed) = (world.ticks_in(60), world.limits.channel_messages_per_minute);
    let debt = world.players[player].company.channel_debt.max(world.now) + minute / allowed.max(1);
    if debt > world.now + minute {
        refuse!["The channels take ", allowed, " messages a minute from each player. Wait a moment."];
    }
    world.players[player].company.channel_debt = debt;
    let line = text![Role::Channel.paint(text!["[", name, "] ", *world.players[player].name, ": ", words])];
    let history = &mut world.channels.0[channel as usize];
    history.push_back((*world.players[player].id, line.clone()));
    history.drain(..history.len().saturating_sub(LINES_KEPT));
    let tuned_in = world.players.iter().filter(|(_, other)| !other.contacts.channels_off.contains(&channel));
    let audience = tuned_in.map(|(id, _)| id).collect();
    speech::utter(world, player, audience, &Utterance { channel: name, to_speaker: line.clone(), to_others: line });
    Ok(())
}
