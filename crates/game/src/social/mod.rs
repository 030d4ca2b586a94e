//! Players talking to one another.

use crate::happening::{self, Happening};
use crate::prelude::*;

pub const COMMANDS: &[Command] = &[Command::immediate(&["say"], say).local()];

fn say(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    let words = PlayerText::new(args);
    if words.is_empty() {
        refuse!["Say what?"];
    }
    world.tell(player, text!["You say, \"", Role::Speech.paint(&words), "\""]);
    world.tell_others(player, &text![*world.players[player].name, " says, \"", Role::Speech.paint(&words), "\""]);
    happening::note(world, player, Happening::Said(words));
    Ok(())
}
