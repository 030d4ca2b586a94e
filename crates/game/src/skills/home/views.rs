//! `home`, and what `look` adds in one.

use super::{furniture, is_at_own, is_built, own, visiting};
use crate::prelude::*;

pub fn home(world: &mut World, player: PlayerId, args: &str) -> Outcome {
    if world.content.home_rooms().is_empty() {
        refuse!["There are no homes in this world."];
    }
    match args.to_lowercase().as_str() {
        "" => world.tell(player, overview(world, player)),
        "lock" | "close" => visiting::set_locked(world, player, true),
        "unlock" | "open" => visiting::set_locked(world, player, false),
        _ => refuse!["Type ", command("home"), ", ", command("home lock"), " or ", command("home unlock"), "."],
    }
    Ok(())
}

fn overview(world: &World, player: PlayerId) -> Text {
    let content = &world.content;
    let mut table = Table::new(&["Room", "Holds"]);
    for &room in content.home_rooms() {
        let place = own(world, player, room);
        let holds = match content[room].home.as_ref().and_then(|home| home.craft.as_ref()) {
            Some(craft) if !is_built(world, place) => Role::Dim.paint(text!["not built: level ", craft.level]).into(),
            _ => {
                let spots = furniture(world, place).map(|(spot, piece)| match piece {
                    Some(piece) => Role::Object.paint(content[piece].name.clone()),
                    None => Role::Dim.paint(format!("no {}", spot.replace('_', " "))),
                });
                Text::join(spots, ", ")
            }
        };
        table.row([Role::RoomName.paint(&content[room].name).into(), holds]);
    }
    let doorstep = Role::RoomName.paint(&content[visiting::doorstep(world)].name);
    let door = match world.shared.homes.get(&world.players[player].id).is_some_and(|home| home.locked) {
        true => text!["It is locked: ", command("home unlock"), " lets visitors in."],
        false => text!["It is open to visitors: ", command("home lock"), " keeps them out."],
    };
    let mut view = text![Role::Title.paint("Your home"), ", entered from ", doorstep];
    view.line(table.render(world.layout(player))).line(door);
    view
}

/// Whose home this is or, for its owner, what could still be built in the room.
pub fn room_note(world: &World, player: PlayerId) -> Option<Text> {
    let place = world.players[player].place();
    let owner = world.shared.roster.get(&place.owner?)?;
    if !is_at_own(world, player) {
        return Some(text!["You are a guest in ", owner.name, "'s home."]);
    }
    let spots = furniture(world, place).filter(|(_, piece)| piece.is_none()).map(|(spot, _)| spot.replace('_', " "));
    let next_door = world.content[place.room].exits.iter().map(|(_, exit)| exit.room);
    let rooms = next_door.filter(|&room| !is_built(world, Place { room, ..place }));
    let open = Text::list(spots.chain(rooms.map(|room| world.content[room].name.to_lowercase())), "and");
    (!open.is_empty()).then(|| text!["Still to ", command("build"), ": ", open, "."])
}
