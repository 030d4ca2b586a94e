//! `symbol`: a player's own mark on a room.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thoi_text::ColorSpec;

use crate::commands::args::split_word;
use crate::player::color::parse_spec;
use crate::prelude::*;

pub type Marks = BTreeMap<RoomId, Mark>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub symbol: char,
    pub color: Option<ColorSpec>,
}

pub fn symbol(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let room = *world.players[player].room;
    let (typed, color) = split_word(args);
    if ["clear", "reset", "off"].iter().any(|word| typed.eq_ignore_ascii_case(word)) {
        world.players.edit(player).symbols.remove(&room);
        world.tell(player, "This room has its usual symbol again.");
        return Ok(());
    }
    let Some(symbol) = PlayerText::new(typed).as_str().parse().ok().filter(|_| thoi_text::cells(typed) == 1) else {
        refuse!["Give one narrow character, and a colour if you like: symbol $ DC. To undo it: symbol clear"];
    };
    let color = (!color.is_empty()).then(|| parse_spec(color)).transpose()?;
    world.players.edit(player).symbols.insert(room, Mark { symbol, color });
    world.tell(player, text!["On your maps, this room is now", title_mark(world, player, room), "."]);
    Ok(())
}

/// What follows the room's name in `look`.
pub fn title_mark(world: &World, player: PlayerId, room: RoomId) -> Option<Text> {
    let mark = world.players[player].symbols.get(&room)?;
    let symbol = mark.color.unwrap_or(ColorSpec::PLAIN).paint(mark.symbol);
    Some(text![" ", Role::Dim.paint('['), symbol, Role::Dim.paint(']')])
}
