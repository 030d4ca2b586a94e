//! `mail`: letters that wait for their readers.

use serde::{Deserialize, Serialize};

use super::{addressee, name_of, speech};
use crate::commands::args::{skip_word, split_word};
use crate::phrase;
use crate::player::CharacterId;
use crate::prelude::*;

const BOX_SIZE: usize = 50;
/// So that one sender can't fill a box.
const MOST_FROM_ONE: usize = 10;
const USAGE: &str = "To write: mail NAME and your words. Also: mail read 1, mail delete 1 and mail delete all.";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Letter {
    from: CharacterId,
    signed: Name,
    /// Unix time, in seconds.
    sent: u64,
    words: PlayerText,
    read: bool,
}

/// The letters that the player is shown, with their places in the box. Those of ignored senders are left out.
fn letters(world: &World, player: PlayerId) -> impl Iterator<Item = (usize, &Letter)> {
    let body = &world.players[player];
    let all = world.shared.mail.get(&body.id).into_iter().flatten().enumerate();
    all.filter(|(_, letter)| !body.contacts.ignored.contains(&letter.from))
}

pub fn mention_unread(world: &mut World, player: PlayerId) {
    let unread = letters(world, player).filter(|(_, letter)| !letter.read).count();
    if unread > 0 {
        world.tell(
            player,
            text!["You have ", phrase::count(unread as u64, "unread letter"), ". Type ", command("mail"), "."],
        );
    }
}

pub fn mail(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (word, rest) = split_word(args);
    let is_number = rest.is_empty() || rest.parse::<usize>().is_ok();
    match word.to_ascii_lowercase().as_str() {
        "" => world.tell(player, text![listing(world, player), "\n", USAGE]),
        "read" if is_number => return read(world, player, rest),
        "delete" => return delete(world, player, rest),
        _ => return send(world, player, skip_word(args, &["send", "to"])),
    }
    Ok(())
}

fn heading(world: &World, letter: &Letter) -> Text {
    text!["From ", letter.signed, ", ", world.time_since(letter.sent), " ago"]
}

fn listing(world: &World, player: PlayerId) -> Text {
    let lines = letters(world, player).zip(1u32..).map(|((_, letter), number)| {
        link(
            format!("mail read {number}"),
            text![number, ". ", heading(world, letter), (!letter.read).then_some(" (unread)")],
        )
    });
    Some(Text::join(lines, "\n")).filter(|view| !view.is_empty()).unwrap_or_else(|| text!["You have no mail."])
}

/// With no number, the first that is unread.
fn position(world: &World, player: PlayerId, typed: &str) -> Outcome<usize> {
    let found = match typed.parse::<usize>() {
        Ok(number) => number.checked_sub(1).and_then(|index| letters(world, player).nth(index)),
        Err(_) => letters(world, player).find(|(_, letter)| typed.is_empty() && !letter.read),
    };
    found.map(|(at, _)| at).ok_or_else(|| refusal!["There is no such letter. ", command("mail"), " lists them."])
}

fn read(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    let (at, character) = (position(world, player, typed)?, *world.players[player].id);
    world.shared.mail.edit_or_default(character)[at].read = true;
    let letter = &world.shared.mail[&character][at];
    world.tell(player, text![heading(world, letter), ":\n  ", Role::Tell.paint(&letter.words)]);
    Ok(())
}

fn delete(world: &mut World, player: PlayerId, typed: &str) -> Outcome {
    let character = *world.players[player].id;
    match typed.to_ascii_lowercase().as_str() {
        "" => refuse![USAGE],
        "all" => _ = world.shared.mail.remove(&character),
        number => {
            let at = position(world, player, number)?;
            world.shared.mail.edit_or_default(character).remove(at);
        }
    }
    world.tell(player, "Deleted.");
    Ok(())
}

fn send(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let (to, typed) = addressee(world, args)?;
    let (words, from) = (speech::words(world, player, typed, USAGE)?, *world.players[player].id);
    let held = world.shared.mail.get(&to).map_or(&[][..], Vec::as_slice);
    if held.len() >= BOX_SIZE || held.iter().filter(|letter| letter.from == from).count() >= MOST_FROM_ONE {
        refuse![name_of(world, to), " has no room for more of your letters until they delete some."];
    }
    let letter =
        Letter { from, signed: world.players[player].name.clone(), sent: world.unix_seconds(), words, read: false };
    world.shared.mail.edit_or_default(to).push(letter);
    world.tell(player, text!["Your letter is in the box of ", name_of(world, to), "."]);
    if let Some(reader) = world.online(to).filter(|&reader| !super::ignores(world, reader, player)) {
        mention_unread(world, reader);
    }
    Ok(())
}
