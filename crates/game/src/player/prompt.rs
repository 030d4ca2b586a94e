//! The prompt that ends each burst of output.

use super::settings::{self, Toggle};
use crate::combat::{self, battery};
use crate::hacking;
use crate::prelude::*;

const DEFAULT: &str = "%h/%H hp>";
const DEFAULT_WITH_TECHS: &str = "%h/%H hp %b/%B bat>";
const MAX_CHARS: usize = 60;

pub fn of(world: &World, player: PlayerId) -> Text {
    let body = &world.players[player];
    if hacking::is_jacked_in(world, player) {
        return text![Role::Prompt.paint("hack> ")];
    }
    if !body.settings.is_on(Toggle::Prompt) {
        return Text::new();
    }
    let default = if battery::is_in_use(world, player) { DEFAULT_WITH_TECHS } else { DEFAULT };
    let format = body.settings.prompt.as_ref().map_or(default, PlayerText::as_str);
    text![Role::Prompt.paint(thoi_text::composed(|prompt| fill_in(world, player, format, prompt))), ' ']
}

fn fill_in(world: &World, player: PlayerId, format: &str, prompt: &mut Text) {
    let (body, mut pieces) = (&world.players[player], format.split('%'));
    prompt.push(pieces.next());
    for piece in pieces {
        let mut rest = piece.chars();
        match rest.next() {
            Some('h') => prompt.push(*body.hitpoints),
            Some('H') => prompt.push(body.max_hitpoints()),
            Some('b') => prompt.push(battery::level(world, player).0),
            Some('B') => prompt.push(battery::level(world, player).1),
            Some('t') => {
                let target = combat::target_health(world, player);
                prompt.push(target.map(|it| text![it.name, " ", it.hitpoints, "/", it.most]))
            }
            Some('c') => prompt.push(Grouped(body.credits().into())),
            Some('i') => prompt.push(crate::items::Holder::Inventory(player).free_slots(world)),
            Some('r') => prompt.push(&world.content[*body.room].name),
            other => prompt.push('%').push(other),
        };
        prompt.push(rest.as_str());
    }
}

pub fn prompt(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    match args.to_ascii_lowercase().as_str() {
        "" => {}
        word @ ("on" | "off") => return settings::toggle(world, player, &format!("prompt {word}")),
        "default" | "reset" => settings::change(world, player, |settings| settings.prompt = None),
        _ if args.chars().count() > MAX_CHARS => refuse!["A prompt can have ", MAX_CHARS, " characters at most."],
        _ => settings::change(world, player, |settings| settings.prompt = Some(PlayerText::new(args))),
    }
    let format = world.players[player].settings.prompt.as_ref().map_or(DEFAULT, PlayerText::as_str);
    world.tell(player, text!["Your prompt is: ", format, "\n", command("help prompt"), " lists the codes."]);
    Ok(())
}
