//! `say`, `emote` and `tell`, and the one way that a player's words reach others.

use super::{addressee, ignores, name_of};
use crate::happening::{self, Happening};
use crate::player::{CharacterId, Player};
use crate::prelude::*;
use crate::{feed, phrase};

/// Refuses a muted player anything that would put their words before others.
pub fn require_voice(world: &World, player: PlayerId) -> Outcome {
    let until = world.accounts[world.players[player].account].muted_until.unwrap_or(0);
    match until.checked_sub(world.unix_seconds()) {
        Some(left @ 1..) => refuse!["You are muted for another ", phrase::duration(left), "."],
        _ => Ok(()),
    }
}

/// What the player means to say, if they may.
pub(super) fn words(world: &World, player: PlayerId, typed: &str, usage: &str) -> Outcome<PlayerText> {
    require_voice(world, player)?;
    Some(PlayerText::new(typed)).filter(|words| !words.is_empty()).ok_or_else(|| refusal![usage])
}

pub(super) struct Utterance {
    pub channel: &'static str,
    pub to_speaker: Text,
    pub to_others: Text,
}

/// Delivers to each of `audience` who isn't ignoring the speaker.
pub(super) fn utter(world: &mut World, speaker: PlayerId, mut audience: Vec<PlayerId>, said: &Utterance) {
    let (character, talker) = (*world.players[speaker].id, world.players[speaker].name.clone());
    let hears = |listener: &Player| !listener.contacts.ignored.contains(&character);
    audience.retain(|&listener| listener != speaker && hears(&world.players[listener]));
    for (listeners, line) in [(&[speaker][..], &said.to_speaker), (&audience, &said.to_others)] {
        world.tell_each(listeners, line);
        feed::chat(world, listeners, said.channel, &talker, line);
    }
}

fn to_room(world: &mut World, player: PlayerId, said: &Utterance) {
    utter(world, player, world.rooms[world.players[player].place()].players.clone(), said);
}

pub fn say(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let words = words(world, player, args, "Say what?")?;
    let quoted = text![", \"", Role::Speech.paint(&words), "\""];
    let (to_speaker, to_others) = (text!["You say", quoted], text![*world.players[player].name, " says", quoted]);
    to_room(world, player, &Utterance { channel: "say", to_speaker, to_others });
    happening::note(world, player, Happening::Said(words));
    Ok(())
}

/// The star keeps an emote from passing for something that the game said.
pub fn emote(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let words = words(world, player, args, "Emote what? For example: emote waves.")?;
    let line = text![Role::Emote.paint(text!["* ", *world.players[player].name, " ", words])];
    to_room(world, player, &Utterance { channel: "emote", to_speaker: line.clone(), to_others: line });
    Ok(())
}

pub fn tell(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if args.is_empty() {
        refuse!["Tell whom what? For example: tell Ada hello"];
    }
    let (character, message) = addressee(world, args)?;
    tell_character(world, player, character, message)
}

pub fn reply(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let Some(character) = world.players[player].company.reply_to else { refuse!["Nobody has told you anything yet."] };
    tell_character(world, player, character, args)
}

fn tell_character(world: &mut World, player: PlayerId, character: CharacterId, message: &str) -> Outcome {
    let words = words(world, player, message, "Tell them what?")?;
    let Some(other) = world.online(character).filter(|&other| world.players[other].link.is_some()) else {
        refuse![name_of(world, character), " isn't online. You could send ", command("mail"), "."];
    };
    if !ignores(world, other, player) {
        world.players[other].company.reply_to = Some(*world.players[player].id);
    }
    let quoted = text![", \"", Role::Tell.paint(words), "\""];
    let to_speaker = text!["You tell ", *world.players[other].name, quoted];
    let to_others = text![*world.players[player].name, " tells you", quoted];
    utter(world, player, vec![other], &Utterance { channel: "tell", to_speaker, to_others });
    Ok(())
}
